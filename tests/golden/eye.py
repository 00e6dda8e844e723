from tests.golden.script import Script


def set_up(squares="0,2 0,1 1,2 3,1 2,2 2,5 3,3 3,7 1,6 1,3 0,4 3,4"):
    return "; ".join(f"act place {square}" for square in squares.split())


BLUES_TURN = "act move 1,6 2,6; act end; act turn b cw; act move 3,7 2,0; wait 600"
BLUE_IN_SHAPE = set_up("0,0 1,1 1,2 1,5 2,4 3,0 0,5 3,4 3,5 0,3 2,7 2,6")
BLUE_WINS = f"{BLUE_IN_SHAPE}; act move 2,4 3,3; act end; act turn a cw"
THREE = ("spectrum", "c64", "st")

SCRIPTS = {
    "loader": Script(start="loader"),
    "lifted": Script(f"{set_up()}; RIGHT DOWN DOWN RETURN"),
    "last-turn": Script(f"{set_up()}; {BLUES_TURN}", platforms=(*THREE, "pocketpc")),
    "warning": Script(
        f"{BLUE_IN_SHAPE}; act move 2,4 3,3; wait 400; 2", platforms=(*THREE, "archimedes")
    ),
    "four-players": Script(
        f"{set_up()}; 2", platforms=THREE, options={"players": 4, "swap_every": 9}
    ),
    "mid-step": Script(f"{set_up()}; 2 2; wait 160", platforms=("spectrum", "cpc")),
    "won": Script(f"{BLUE_WINS}; wait 500", platforms=("spectrum",)),
    "review": Script(
        f"{BLUE_WINS}; wait 4000; click Review; wait 500; G", platforms=(*THREE, "bbc")
    ),
    "problem": Script(platforms=("spectrum", "pocketpc"), options={"problem": 1}),
    "problems": Script(
        "click Practice; wait 500; click Problems", start="title", platforms=("spectrum", "st")
    ),
    "lesson": Script(
        "click Practice; wait 500; click Lesson", start="title", platforms=("c64", "pocketpc")
    ),
    "how-to-play": Script(
        "click How to play; RIGHT RIGHT RIGHT RIGHT", start="title", platforms=("spectrum", "st")
    ),
}
