"""3Dris's palette, scenes and key commands."""

from retroplay.games.kit.presentation import Presentation
from retroplay.games.threedris.music import PLAY_TUNE
from retroplay.games.threedris.scenes.controls import COMMANDS
from retroplay.games.threedris.scenes.how_to_play import how_to_play
from retroplay.games.threedris.scenes.menus import title
from retroplay.games.threedris.scenes.playing import Playing
from retroplay.games.threedris.view.emblem import draw_emblem
from retroplay.games.threedris.view.layers import INKS
from retroplay.games.threedris.view.poster import poster
from retroplay.platforms.drawing.screen import Brand

PRESENTATION = Presentation(
    tones=(
        ("white", 0),
        ("yellow", 0),
        ("cyan", 0),
        *((ink, shade) for shade in (0, -1, -2) for ink in INKS),
        ("yellow", -1),
        ("grey", -1),
        ("white", -1),
    ),
    poster=poster,
    brand=Brand("3Dris", "green"),
    emblem=draw_emblem,
    makers=(("The original is by", "PeJo Software"),),
    title=title,
    playing=Playing,
    how_to_play=how_to_play,
    play_music=PLAY_TUNE,
    commands=COMMANDS,
    repeat_ms=(200, 90),
    demo_options={"level": 1},
    more_demos=({"level": 0, "mode": "sprint"}, {"level": 3, "mode": "practice"}),
)
