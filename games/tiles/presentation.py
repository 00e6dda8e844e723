"""Tiles' presentation: its colours, poster, scenes and commands."""

from retroplay.games.kit.presentation import Presentation
from retroplay.games.tiles import GAME, MATCH_BOARDS
from retroplay.games.tiles.music import PLAY_TUNE, TUNE
from retroplay.games.tiles.scenes.how_to_play import how_to_play
from retroplay.games.tiles.scenes.playing import Playing
from retroplay.games.tiles.scenes.title import TitlePage
from retroplay.games.tiles.view.pictures import draw_coin
from retroplay.games.tiles.view.poster import poster
from retroplay.platforms.drawing.screen import Brand

PRESENTATION = Presentation(
    # Fourteen with black, which always leaves two of sixteen registers for the house style.
    tones=(
        ("white", 0), ("yellow", 0), ("cyan", 0), ("navy", 0), ("blue", 0), ("red", 0),
        ("green", 0), ("orange", 0), ("mauve", 0), ("grey", -1), ("blue", 1), ("yellow", -1),
        ("forest", 0),
    ),
    poster=poster,
    title=TitlePage,
    playing=Playing,
    how_to_play=how_to_play,
    former_commands=("menu",),
    repeat_ms=(200, 70),
    play_music=PLAY_TUNE,
    music_runs_on=True,
    loading_music=TUNE,
    brand=Brand(GAME.title, "cyan"),
    emblem=draw_coin,
    more_demos=({"players": 2}, {"boards": MATCH_BOARDS}, {"opponent": "computer"}),
    makers=(
        ("Written for the Archimedes by", "Andrew Ayre, 1993"),
        ("Issued on", "Datafile PD CD 2"),
    ),
)  # fmt: skip
