"""The title screen, which is the game's art above a menu, and the demo that it starts if idle."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from retroplay.errors import Error
from retroplay.games.kit.events import Entered, Event, Happened, Pressed, Tick
from retroplay.games.kit.online import OnlineGame
from retroplay.games.kit.presentation import presentation_of
from retroplay.games.kit.requests import Quit, Redraw, Resume, ToTitle
from retroplay.games.kit.scene import (
    MOVE,
    Context,
    Demo,
    Item,
    KeyHint,
    Push,
    Requests,
    Scene,
    Sentence,
)
from retroplay.games.kit.screens.credits import Credits
from retroplay.games.kit.screens.online_games import title_sentence
from retroplay.games.kit.widgets import page
from retroplay.games.kit.widgets.menu import Cursor, confirm, opens
from retroplay.games.kit.widgets.pictures import Picture
from retroplay.games.kit.widgets.timers import DemoEndTimer, IdleTimer
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect, Unit
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import draw_box, font_for, write
from retroplay.platforms.sound.notes import Sound

IDLE_MS = 20_000
MOST_FURTHER = 2
_COLUMNS = 3
_ROWS = 2
_EDGE = 4


def art_area(screen: Screen) -> Rect:
    """Return the part of the title screen that the menu leaves to the game, in whole cells."""
    height = 40 if screen.two_colour_cells else _ROWS * (screen.style.tall + 1) + _EDGE + 4
    return screen.rect.cut_bottom(height, unit=Unit(1, 8))[1]


def title_items(context: Context, new_game: Item, further: Sequence[Item]) -> list[Item]:
    """Return a title's choices. Continue has its place even when there is nothing to continue.

    This reads files, so call it on `Entered`.
    """
    saved = context.player_data.unfinished()
    resume = Item("Continue", lambda: [Resume(saved)] if saved else [], enabled=bool(saved))
    how_to_play = opens("How to play", presentation_of(context.game).how_to_play)
    return [new_game, resume, how_to_play, *further, opens("Credits", Credits)]


def title_hints(item: Item) -> list[KeyHint]:
    return [KeyHint(MOVE, "Choose"), KeyHint("select", item.label), KeyHint("back", "Quit")]


class Title(Scene):
    """A title whose menu is `title_items`.

    `art` draws in `art_area`, once for each screen. Without it, the title shows the top of the
    poster.
    """

    def __init__(
        self,
        tune: Sound | None,
        new_game: Callable[[], Scene],
        further: Sequence[Item],
        art: Picture | None = None,
    ) -> None:
        if len(further) > MOST_FURTHER:
            raise Error(f"a title has room for only {MOST_FURTHER} choices of the game's own")
        self.music = tune
        self._new_game = new_game
        self._further = further
        self._art = art
        self.cursor = Cursor()
        self.items: list[Item] = []
        self._online_games: tuple[OnlineGame, ...] = ()
        self._idle = IdleTimer(IDLE_MS)

    def update(self, event: Event, context: Context) -> Requests:
        if self._idle.expired(event) and context.game.has_bot:
            return [Demo(Attract(presentation_of(context.game).playing()))]
        if isinstance(event, Tick):
            before = self._online_games
            self._online_games = context.online_games()
            return [Redraw()] if self._online_games != before else []
        if isinstance(event, Entered):
            self.items = title_items(context, opens("New game", self._new_game), self._further)
        if isinstance(event, Pressed) and event.command == "back":
            return [Push(confirm(f"Leave {context.game.title}?", [Quit()], context))]
        return self.cursor.update(event, self.items, self.places(context.screen), _COLUMNS)

    def draw(self, canvas: Canvas, context: Context) -> None:
        screen = context.screen
        style = screen.style
        places = self.places(context.screen)
        if self._art:
            canvas.blit(_drawn(screen, self._art))
        else:
            canvas.blit(
                presentation_of(context.game).poster(screen.multicolour), part=art_area(screen)
            )
        strip = _strip(screen)
        draw_box(canvas, style.strip, strip)
        draw_box(canvas, style.strip_edge, strip.cut_top(_EDGE, unit=screen.unit)[0])
        room = places[0].width - 4 * screen.dot
        font = font_for(screen, (item.label for item in self.items), room)
        for index, (item, place) in enumerate(zip(self.items, places, strict=True)):
            selected = index == self.cursor.index and not canvas.under_dialog
            if not item.enabled:
                write(canvas, item.label, place, style.faint, 0.5, font)
            elif screen.two_colour_cells:
                draw_box(canvas, style.bar if selected else None, place)
                pen = style.bar.pen if selected else style.label
                write(canvas, item.label, place, pen, 0.5, font)
            else:
                page.draw_button(canvas, place, item.label, selected, font)

    def hints(self, context: Context) -> Sequence[KeyHint]:
        return title_hints(self.items[self.cursor.index])

    def sentence(self, context: Context) -> Sentence | None:
        return title_sentence(self._online_games)

    def places(self, screen: Screen) -> list[Rect]:
        _, room = _strip(screen).cut_top(_EDGE, unit=screen.unit)
        room = room.inset(screen.dot, 0)
        if screen.two_colour_cells:
            return room.grid(len(self.items), _COLUMNS, unit=screen.unit)
        gap = 1 if screen.wide else 2
        room = room.centred(height=_ROWS * screen.style.tall + gap)
        return room.grid(len(self.items), _COLUMNS, gap)


def _strip(screen: Screen) -> Rect:
    return screen.rect.cut_top(art_area(screen).height)[1]


@lru_cache(maxsize=4)
def _drawn(screen: Screen, art: Picture) -> Canvas:
    canvas = Canvas(screen)
    art(canvas, art_area(screen))
    return canvas


class Attract(Scene):
    """A demo: shows a game's own scene, silently, until a key is pressed or the game ends."""

    playing = True

    def __init__(self, shown: Scene) -> None:
        self._shown = shown
        self._ending = DemoEndTimer()

    def update(self, event: Event, context: Context) -> Requests:
        if page.is_press(event) or self._ending.expired(event, context):
            return [ToTitle()]
        if not isinstance(event, Tick | Happened | Entered):
            return []
        return [
            request for request in self._shown.update(event, context) if isinstance(request, Redraw)
        ]

    def draw(self, canvas: Canvas, context: Context) -> None:
        self._shown.draw(canvas, context)

    def hints(self, context: Context) -> Sequence[KeyHint]:
        return [KeyHint("select", "End the demo")]
