"""Pentiles' presentation: its colours, poster, scenes and commands."""

from retroplay.games.kit.presentation import Presentation
from retroplay.games.pentiles import GAME
from retroplay.games.pentiles.scenes.controls import COMMANDS
from retroplay.games.pentiles.scenes.how_to_play import how_to_play
from retroplay.games.pentiles.scenes.playing import Playing
from retroplay.games.pentiles.scenes.title import TitlePage
from retroplay.games.pentiles.view.pictures import draw_emblem
from retroplay.games.pentiles.view.poster import poster
from retroplay.games.pentiles.view.teletext import loading_page
from retroplay.platforms.drawing.screen import Brand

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
    teletext_title=loading_page,
    title=TitlePage,
    playing=Playing,
    how_to_play=how_to_play,
    commands=COMMANDS,
    repeat_ms=(200, 55),
    demo_options={"level": 2, "depth": 5},
    more_demos=({"level": 1}, {"level": 3, "depth": 4}),
    brand=Brand(GAME.title, "red"),
    emblem=draw_emblem,
    makers=(
        ("Written for the BBC Micro by", "Alan Gray, 1983"),
        ("Published by", "Silverlind"),
    ),
)
