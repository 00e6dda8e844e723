"""Eye's catalogue entry. Eye is a board game in which two spiral wheels recolour the squares."""

from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.options import Number, OneOf, SomeOf, Switch

SEATS = ("red", "blue", "yellow", "green")
PROBLEMS = 75

GAME = GameSpec(
    name="eye",
    title="Eye",
    blurb="Turn the spirals, claim your colour",
    package=__name__,
    home="spectrum",
    plays_online=True,
    options=(
        Number("players", "How many play", 2, 2, 4),
        SomeOf("computer", "Seats that the computer plays", SEATS),
        Number("strength", "The computer's strength (2 unless given)", None, 1, 4),
        Number("swap_every", "Moves between colour swaps (0 is never)", 0, 0, 255),
        Switch("any_time", "Win and capture on anyone's turn"),
        Switch("steal", "Controlled colours can be stolen"),
        Number("problem", "A problem from the book, to solve as red", None, 1, PROBLEMS),
    ),
    pace_ms=500,
    settings=(
        Switch("coach", "Coach", True),
        OneOf("pace", "Pace", "steady", ("slow", "steady", "quick")),
    ),
    scripted_settings=(("coach", False), ("pace", "quick")),
    is_exercise=lambda options: options.get("problem") is not None,
)
