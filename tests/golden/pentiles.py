from tests.golden.script import Script


def fixed(*routes):
    """Each route is turns and moves by their first letters, and ends with a fix."""
    keys = {"y": "Y", "l": "LEFT", "r": "RIGHT", "d": "DOWN"}
    return "; ".join(" ".join([*(keys[letter] for letter in route), "RETURN"]) for route in routes)


DROP = "d" * 13
THREE = fixed(f"lll{DROP}", f"yy{DROP}", f"rrrr{DROP}")
HANDS = "; ".join(
    f"RETURN; {fixed(route)}" for route in (f"lll{DROP}", DROP, f"rrr{DROP}", f"l{DROP}")
)

SCRIPTS = {
    "loader": Script(start="loader"),
    "sliding": Script(f"{THREE}; Y {'DOWN ' * 8}; wait 2000"),
    "changing": Script(
        f"{HANDS}; wait 182000; C RETURN RIGHT RIGHT", options={"level": 3, "depth": 5}
    ),
    "result": Script(f"{THREE}; Q Y; wait 1300", platforms=("bbc", "spectrum", "pocketpc")),
    "turning": Script(
        f"{THREE}; Y; wait 2000", options={"deal": "TUVF"}, platforms=("bbc", "c64", "pocketpc")
    ),
    "set-up": Script("RETURN", start="title", platforms=("bbc",)),
    "title": Script(start="title", platforms=("spectrum", "bbc", "st", "pocketpc")),
    "how-to-play": Script("click How to play", start="title", platforms=("bbc", "archimedes")),
}
