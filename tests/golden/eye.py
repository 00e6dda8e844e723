from tests.golden.script import Script


def set_up(squares="0,2 0,1 1,2 3,1 2,2 2,5 3,3 3,7 1,6 1,3 0,4 3,4"):
    return "; ".join(f"act place {square}" for square in squares.split())


SCRIPTS = {
    "loader": Script(start="loader"),
    "lifted": Script(f"{set_up()}; RIGHT DOWN DOWN RETURN"),
    "four-players": Script(
        f"{set_up()}; 2", platforms=("spectrum", "c64", "st"), options={"players": 4, "swap_every": 9}
    ),
    "mid-step": Script(f"{set_up()}; 2 2; wait 160", platforms=("spectrum", "cpc")),
    "won": Script(f"{set_up()}; act move 3,3 2,3; act end; act resign; wait 500", platforms=("spectrum",)),
    "title": Script(start="title", platforms=("spectrum", "bbc")),
    "prompt": Script("RETURN", start="title", platforms=("spectrum", "pocketpc")),
    "how-to-play": Script("click How to play; RIGHT RIGHT", start="title", platforms=("spectrum", "st")),
}
