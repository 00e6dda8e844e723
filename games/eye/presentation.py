"""Eye's presentation: its palette, scenes and keys. The key tables follow the manual."""

from retroplay.games.eye.scenes.how_to_play import how_to_play
from retroplay.games.eye.scenes.playing import Playing
from retroplay.games.eye.scenes.title import EyeTitle
from retroplay.games.eye.view.colours import INKS
from retroplay.games.eye.view.emblem import draw_emblem
from retroplay.games.eye.view.poster import poster
from retroplay.games.kit.commands import Command, KeyTable
from retroplay.games.kit.presentation import Presentation
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.screen import Brand

_SOLIDS: tuple[Ink, ...] = ("white", "cyan", "navy", *INKS, "night")
_SINCLAIR: KeyTable = {"save": ("CAPS_SHIFT+X",)}

PRESENTATION = Presentation(
    tones=(
        *((ink, 0) for ink in _SOLIDS),
        ("red", -1), ("green", -1), ("yellow", -1), ("red", 1), ("mauve", -1),
    ),
    poster=poster,
    brand=Brand("Eye", "red"),
    emblem=draw_emblem,
    title=EyeTitle,
    playing=Playing,
    how_to_play=how_to_play,
    commands=(
        Command("select", "Place or pick up", ("SPACE",)),
        Command("a acw", "Wheel A anticlockwise", ("1",)),
        Command("a cw", "Wheel A clockwise", ("2",)),
        Command("b acw", "Wheel B anticlockwise", ("3",)),
        Command("b cw", "Wheel B clockwise", ("4",)),
        Command("end", "End the turn", ("E", "BUTTON_B")),
        Command("again", "Show the last turn", ("R", "BUTTON_C")),
        Command("danger", "Show the threat", ("D",)),
        Command("hint", "Hint", ("T",)),
        Command("save", "Save", ("S",)),
        Command("help", "How to play", ("I",)),
        Command("seat", "Computer opponent"),
        Command("abandon", "End the game"),
        Command("up_left", "Up and left"),
        Command("up_right", "Up and right"),
        Command("down_left", "Down and left"),
        Command("down_right", "Down and right"),
    ),
    former_commands=("options",),
    key_tables={
        "spectrum": _SINCLAIR,
        "spectrum128": _SINCLAIR,
        "plus3": _SINCLAIR,
        "c64": {
            "up": ("U",), "down": ("N",), "left": ("H",), "right": ("J",),
            "up_left": ("Y",), "up_right": ("I",), "down_left": ("B",), "down_right": ("M",),
            "select": ("RETURN", "SPACE"), "seat": ("F1",), "help": ("K",),
        },
        # The manual's table is ambiguous between these two, so both save.
        "cpc": {"save": ("SHIFT+S", "SHIFT+X")},
        "st": {"seat": ("X",), "abandon": ("ESCAPE",)},
    },
    makers=(
        ("Published by", "Endurance Games, 1987"),
        ("Under licence from", "Finger Products"),
        ("Authors", "Toni Baker / Kerry Kevill\nIris Luttring / Billy Barry"),
        ("The original's music", "G. DeWild"),
    ),
    demo_options={"strength": 1, "computer": ("red", "blue")},
)  # fmt: skip
