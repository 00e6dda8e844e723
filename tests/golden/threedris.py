from tests.golden.script import Script

ROUTES = (
    "LEFT LEFT UP UP",
    "RIGHT RIGHT UP UP",
    "LEFT LEFT DOWN DOWN",
    "E RIGHT RIGHT DOWN",
    "Q",
    "W LEFT LEFT",
)
PILE = "; ".join(f"{route} SPACE; wait 400" for route in ROUTES)

SCRIPTS = {
    "loader": Script(start="loader"),
    "falling": Script(f"{PILE}; wait 6000; RIGHT; wait 300", options={"level": 2}),
    "turning": Script(
        f"{PILE}; wait 6000; E; wait 40", platforms=("pocketpc", "spectrum"), options={"level": 3}
    ),
    "height-numbers": Script(
        f"ESCAPE; click Settings; wait 500; click Height numbers; RIGHT ESCAPE; "
        f"{PILE}; Q; wait 300",
        platforms=("spectrum", "c64", "pocketpc"),
        options={"level": 1, "mode": "sprint"},
    ),
    "swapped": Script(
        f"{PILE}; V Q; wait 300", platforms=("pocketpc", "archimedes", "st"), options={"level": 1}
    ),
    "danger": Script(f"{'SPACE ' * 7}; wait 2000", platforms=("spectrum", "cpc")),
    "set-up": Script("RETURN 1", start="title", platforms=("spectrum", "pocketpc")),
    "test-pad": Script(
        "click Settings; wait 500; click Stylus settings", start="title", platforms=("pocketpc",)
    ),
    "over": Script(f"{'SPACE ' * 12}; wait 1500", platforms=("pocketpc", "bbc")),
    "title": Script(start="title", platforms=("pocketpc", "spectrum", "st")),
    "name": Script(f"{'SPACE ' * 12}; wait 1500; RETURN A D A", platforms=("pocketpc", "spectrum")),
    "how-to-play": Script("click How to play; RIGHT RIGHT", start="title", platforms=("pocketpc",)),
}
