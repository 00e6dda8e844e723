from tests.golden.script import Script

FAMILIES = ("spectrum", "bbc", "c64", "cpc", "st", "archimedes", "pocketpc")
HUNT = "; ".join(
    f"wait 1400; act turn {place}" for place in ["1,0", "8,1", "4,6", "5,6", "2,8", "4,4"]
)
FOUND = "wait 9000; act turn 4,6; act turn 8,1; act turn 6,5; wait 1300"
MATCH = "wait 3000; act turn 4,6; act turn 6,5; wait 3000; act turn 3,3; wait 300"

SCRIPTS = {
    "loader": Script(start="loader"),
    "two-players": Script(f"{HUNT}; wait 200; RIGHT RIGHT", options={"players": 2}),
    "fresh": Script(platforms=("spectrum",)),
    "newpos": Script(
        "act turn 4,6; wait 200; act turn 7,0; wait 40", platforms=("archimedes", "spectrum")
    ),
    "found": Script(FOUND, platforms=("archimedes", "spectrum", "cpc")),
    "match": Script(MATCH, options={"boards": 5}, platforms=("bbc", "st", "pocketpc")),
    "bomb": Script("act turn 3,2; wait 520", platforms=("archimedes", "spectrum")),
    "menu": Script(
        f"{HUNT}; wait 200; TAB; click Tiles menu; click Yes", platforms=("archimedes", "c64")
    ),
    "title": Script(start="title", platforms=FAMILIES),
    "how-to-play": Script("click How to play; RIGHT", start="title", platforms=("st",)),
}
