"""How a game is drawn and controlled: the `PRESENTATION` in its `presentation.py`."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from importlib import import_module
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from retroplay.games.kit.commands import Command, KeyTable
from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.options import Options
from retroplay.games.kit.scene import Scene
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.inks import Tone
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import NO_BRAND, Brand, Screen, screen_for
from retroplay.platforms.sound.notes import Sound
from retroplay.platforms.video.display import Display, Frame

if TYPE_CHECKING:  # only the BBC Micro waits for it
    from retroplay.platforms.video.teletext import TeletextPage

_NONE: Mapping[str, Any] = MappingProxyType({})


class Presentation(NamedTuple):
    tones: tuple[Tone, ...]
    """The colours for a programmable palette, most important first.

    A house style takes the registers that a frame leaves unused.
    """
    poster: Callable[[Screen], Canvas]
    """Draws the loading screen. It is given `screen.multicolour`."""
    title: Callable[[], Scene]
    playing: Callable[[], Scene]
    how_to_play: Callable[[], Scene]
    commands: tuple[Command, ...] = ()
    former_commands: tuple[str, ...] = ()
    """Commands that earlier releases had. A stored rebinding of one is passed over."""
    key_tables: Mapping[str, KeyTable] = _NONE
    """Key overrides by platform name. Apart from its `home`, a game names machines only here."""
    repeat_ms: tuple[int, int] = (280, 100)
    """The delay before a held direction repeats, and the interval between repeats."""
    demo_options: Options = _NONE
    more_demos: tuple[Options, ...] = ()
    """The options of further demos, which take turns with the first."""
    play_music: Sound | None = None
    """Quiet music in play. It needs the `music` setting, and a chip with voices to spare."""
    music_runs_on: bool = False
    """True if games are so short that `play_music` goes on through the ending, into the next."""
    loading_music: Sound | None = None
    """The title's tune, if the original started it on a blank screen while it was still loading."""
    teletext_title: Callable[[], "TeletextPage"] | None = None
    """The page that a machine with teletext shows while its tape loads, instead of a plain one."""
    brand: Brand = NO_BRAND
    """The title and accent colour that the shared pages show."""
    emblem: Callable[[Canvas, Rect], None] | None = None
    """Draws the game's badge, at any size from 16 lines up, on a dark or a light ground."""
    makers: tuple[tuple[str, str], ...] = ()
    """The original's makers: each a role and a name, such as ("Publisher", "Prism")."""

    def screen(self, display: Display) -> Screen:
        return screen_for(display, self.tones, self.brand)

    def poster_frame(self, display: Display) -> Frame:
        return _poster_frame(self.poster, self.screen(display))


@lru_cache(maxsize=2)
def _poster_frame(poster: Callable[[Screen], Canvas], screen: Screen) -> Frame:
    picture = poster(screen.multicolour)
    canvas = Canvas(screen)
    canvas.blit(picture)
    canvas.border = picture.border
    return canvas.frame()


def presentation_of(game: GameSpec) -> Presentation:
    """Return a game's presentation, which is imported only when it is first wanted."""
    if game.one_file:
        return cast(Presentation, game.one_file.presentation)
    return cast(Presentation, import_module(f"{game.package}.presentation").PRESENTATION)
