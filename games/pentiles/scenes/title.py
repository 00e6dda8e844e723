"""The title and the farewell, which are teletext pages on a machine that has them."""

from collections.abc import Sequence

from retroplay.games.kit.events import Entered, Event, Tick
from retroplay.games.kit.requests import PlaySound, ToTitle
from retroplay.games.kit.scene import Context, KeyHint, Requests, Scene
from retroplay.games.kit.screens.scores import ScorePage
from retroplay.games.kit.screens.title import Title
from retroplay.games.kit.widgets import page
from retroplay.games.kit.widgets.menu import opens
from retroplay.games.pentiles import sounds
from retroplay.games.pentiles.music import TUNE
from retroplay.games.pentiles.scenes.set_up import NewGame
from retroplay.games.pentiles.view import teletext
from retroplay.games.pentiles.view.poster import draw_title_art
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen


class TitlePage(Title):
    def __init__(self) -> None:
        super().__init__(TUNE, NewGame, [opens("Scores", ScorePage)], draw_title_art)

    def update(self, event: Event, context: Context) -> Requests:
        self.music = sounds.FALLING_TUNE if context.screen.teletext else TUNE
        return super().update(event, context)

    def draw(self, canvas: Canvas, context: Context) -> None:
        if context.screen.teletext:
            canvas.teletext = teletext.title_page(self.items, self.cursor.index)
        else:
            super().draw(canvas, context)

    def places(self, screen: Screen) -> list[Rect]:
        if screen.teletext:
            return [teletext.menu_place(index) for index in range(len(self.items))]
        return super().places(screen)


class Farewell(Scene):
    """Plays its tune, and then goes to the title."""

    def __init__(self) -> None:
        self._left_ms = round(1000 * sounds.FAREWELL.seconds)

    def update(self, event: Event, context: Context) -> Requests:
        if isinstance(event, Entered):
            return [PlaySound(sounds.FAREWELL)]
        if isinstance(event, Tick):
            self._left_ms -= event.ms
        return [ToTitle()] if page.is_press(event) or self._left_ms <= 0 else []

    def draw(self, canvas: Canvas, context: Context) -> None:
        if context.screen.teletext:
            canvas.teletext = teletext.farewell_page()

    def hints(self, context: Context) -> Sequence[KeyHint]:
        return [KeyHint("select", "Title")]
