"""Pentiles' presentation: its colours, poster, scenes, commands and set-up questions."""

from collections.abc import Iterator

from retroplay.games.kit.options import Options
from retroplay.games.kit.presentation import Presentation
from retroplay.games.kit.screens.scores import ScorePage
from retroplay.games.kit.screens.set_up import Answer, Question, SetUp
from retroplay.games.kit.screens.title import Title
from retroplay.games.kit.widgets.menu import opens
from retroplay.games.pentiles import GAME
from retroplay.games.pentiles.music import TUNE
from retroplay.games.pentiles.rules.field import ZONE_CELLS
from retroplay.games.pentiles.scenes.controls import COMMANDS
from retroplay.games.pentiles.scenes.how_to_play import how_to_play
from retroplay.games.pentiles.scenes.playing import Playing
from retroplay.games.pentiles.view.pictures import draw_chosen_game, draw_emblem
from retroplay.games.pentiles.view.poster import draw_title_art, poster
from retroplay.platforms.drawing.screen import Brand

_LEVELS = [
    Answer("1", "1", 1, "For novices: one piece at a time, and some to spare."),
    Answer("2", "2", 2, "Pick from five shapes. Changes and extra pieces cost points."),
    Answer("3", "3", 3, "As level 2, with an unmarked zone and under five minutes."),
]
_DEPTHS = [
    Answer(
        str(depth),
        str(depth),
        depth,
        f"The zone is {ZONE_CELLS // depth} by {depth}. Depth 6 suits novices.",
    )
    for depth in range(3, 7)
]


def _questions(answers: Options) -> Iterator[Question]:
    yield Question("level", "Skill level", "", _LEVELS[:1] if answers.get("deal") else _LEVELS)
    yield Question("depth", "Depth", "", _DEPTHS, usual=len(_DEPTHS) - 1)


def _title() -> Title:
    further = [
        opens("Scores", ScorePage),
    ]
    return Title(
        TUNE,
        lambda: SetUp(_questions, seeded=True, picture=draw_chosen_game),
        further,
        draw_title_art,
    )


PRESENTATION = Presentation(
    tones=(
        *((ink, 0) for ink in ("white", "yellow", "cyan", "navy", "red", "blue")),
        ("yellow", -1),
        ("yellow", 1),
        ("yellow", 2),
        ("yellow", -2),
        ("red", -1),
        ("white", -1),
        ("green", -1),
        ("grey", -1),
    ),
    poster=poster,
    title=_title,
    playing=Playing,
    how_to_play=how_to_play,
    commands=COMMANDS,
    repeat_ms=(200, 55),
    demo_options={"level": 2, "depth": 5},
    more_demos=({"level": 1}, {"level": 3, "depth": 4}),
    brand=Brand(GAME.title, "red"),
    emblem=draw_emblem,
    makers=(
        ("Published for the BBC Micro by", "Silverlind"),
        ("Its author", "Unnamed in the manual"),
    ),
)
