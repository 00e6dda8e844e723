from tests.golden.script import Script

FAMILIES = ("spectrum", "bbc", "c64", "cpc", "st", "archimedes", "pocketpc")


def fixed(*routes):
    """Each route is turns and moves by their first letters, and ends with a fix."""
    keys = {"y": "Y", "n": "N", "l": "LEFT", "r": "RIGHT", "u": "UP"}
    return "; ".join(" ".join([*(keys[letter] for letter in route), "F"]) for route in routes)


RISE = "u" * 11
THREE = fixed(f"nlll{RISE}", f"yyn{RISE}", f"nrrrr{RISE}")
HANDS = "; ".join(
    f"1; {fixed(route)}" for route in (f"nllll{RISE}", f"n{RISE}", f"nrrrr{RISE}", f"nl{RISE}")
)

SCRIPTS = {
    "loader": Script(start="loader"),
    "sliding": Script(f"{THREE}; Y {'UP ' * 8}; wait 2000"),
    "changing": Script(
        f"wait 82000; {HANDS}; wait 500; Y Y N",
        options={"level": 3, "depth": 5},
        platforms=FAMILIES,
    ),
    "extras": Script(
        f"{HANDS}; {'1 N F ' * 3}; wait 500; RIGHT RIGHT",
        options={"level": 2},
        platforms=("bbc", "spectrum", "st"),
    ),
    "result": Script(f"{THREE}; Q Y; wait 1300", platforms=("bbc", "spectrum", "pocketpc")),
    "turning": Script(
        f"{THREE}; Y; wait 2000", options={"deal": "TUVF"}, platforms=("bbc", "c64", "pocketpc")
    ),
    "arrows": Script("N", options={"deal": "T"}, platforms=("bbc", "archimedes")),
    "set-up": Script("RETURN 2", start="title", platforms=("bbc",)),
    "title": Script(start="title", platforms=("spectrum", "bbc", "c64", "st", "pocketpc")),
    "how-to-play": Script("click How to play", start="title", platforms=("bbc", "archimedes")),
}
