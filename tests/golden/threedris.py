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
    "over": Script(f"{'SPACE ' * 12}; wait 1500", platforms=("pocketpc", "bbc")),
    "title": Script(start="title", platforms=("pocketpc",)),
    "name": Script(f"{'SPACE ' * 12}; wait 1500; RETURN A D A", platforms=("pocketpc", "spectrum")),
    "how-to-play": Script("click How to play; RIGHT RIGHT", start="title", platforms=("pocketpc",)),
}
