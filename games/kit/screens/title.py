"""The title screen, which is the game's art above a menu, and the demo that it starts if idle."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from retroplay.games.kit.daily import has_daily
from retroplay.games.kit.events import Entered, Event, Happened, Pressed, Tick
from retroplay.games.kit.presentation import presentation_of
from retroplay.games.kit.requests import Quit, Redraw, ToTitle
from retroplay.games.kit.scene import Context, Demo, Item, Push, Requests, Scene
from retroplay.games.kit.screens.credits import Credits
from retroplay.games.kit.screens.days import today_item
from retroplay.games.kit.screens.load import SaveMenu
from retroplay.games.kit.screens.online_games import continue_items
from retroplay.games.kit.widgets import footer, page
from retroplay.games.kit.widgets.menu import Cursor, Menu, back_item, confirm, opens
from retroplay.games.kit.widgets.pictures import Picture
from retroplay.games.kit.widgets.timers import DemoEndTimer, IdleTimer
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import draw_box, font_for, fonts_of, width_of, write
from retroplay.platforms.sound.notes import Sound

IDLE_MS = 20_000
_COLUMNS = _ROWS = 3
_EDGE = 4
_LEAST_BUTTON = 12


def art_area(screen: Screen) -> Rect:
    """Return the part of the title that the menu leaves to the game, in whole cells."""
    pitch = screen.style.row + 2 * (screen.height > 200)
    menu_height = _ROWS * pitch + screen.style.footer.height + 6
    return screen.rect._replace(height=(screen.height - menu_height) // 8 * 8)


def title_items(
    context: Context, first: Item, further: Sequence[Item], most: int = _COLUMNS * _ROWS
) -> list[Item]:
    """Return a title's menu: `first`, Continue, Today, How to play, `further`, Load and Credits.

    If they are more than `most`, the last go under More. This reads files, so call it on `Entered`.
    """
    items = [
        first,
        *continue_items(context),
        *([today_item()] if has_daily(context.game) else []),
        opens("How to play", presentation_of(context.game).how_to_play),
        *further,
        opens("Load", SaveMenu),
        opens("Credits", Credits),
    ]
    return (
        items
        if len(items) <= most
        else [*items[: most - 1], opens("More", lambda: _More(items[most - 1 :]))]
    )


class _More(Menu):
    heading = "More"

    def __init__(self, items: list[Item]) -> None:
        super().__init__()
        self._items = items

    def items(self, context: Context) -> list[Item]:
        return [*self._items, back_item()]


class Title(Scene):
    """A title whose menu is `title_items`.

    `art` draws in `art_area`, once for each screen. Without it, the title shows the top of the
    poster.
    """

    def __init__(
        self,
        tune: Sound,
        new_game: Callable[[], Scene],
        further: Sequence[Item],
        art: Picture | None = None,
    ) -> None:
        self.music = tune
        self._new_game = new_game
        self._further = further
        self._art = art
        self._cursor = Cursor()
        self._items: list[Item] = []
        self._idle = IdleTimer(IDLE_MS)

    def update(self, event: Event, context: Context) -> Requests:
        if self._idle.expired(event):
            return [Demo(Attract(presentation_of(context.game).playing()))]
        if isinstance(event, Tick):
            return []
        if isinstance(event, Entered):
            self._items = title_items(context, opens("New game", self._new_game), self._further)
        if isinstance(event, Pressed) and event.command == "back":
            return [Push(confirm(f"Leave {context.game.title}?", [Quit()], context))]
        return self._cursor.update(
            event, self._items, self._places(context.screen), self._columns(context.screen)
        )

    def draw(self, canvas: Canvas, context: Context) -> None:
        screen = context.screen
        style = screen.style
        places = self._places(context.screen)
        if self._art:
            canvas.blit(_drawn(screen, self._art))
        else:
            canvas.blit(
                presentation_of(context.game).poster(screen.multicolour), part=art_area(screen)
            )
        top = art_area(screen).height
        draw_box(canvas, style.strip, Rect(0, top, screen.width, screen.height - top))
        draw_box(
            canvas, style.strip_edge, Rect(0, top, screen.width, page.whole_cells(screen, _EDGE))
        )
        least = max(width_of(screen, item.label, fonts_of(screen)[-1]) for item in self._items)
        as_buttons = places[0].height >= _LEAST_BUTTON and least <= places[0].width - 6 * screen.dot
        room = places[0].width - (6 if as_buttons else 3) * screen.dot
        font = font_for(screen, (item.label for item in self._items), room)
        for index, (item, place) in enumerate(zip(self._items, places, strict=True)):
            selected = index == self._cursor.index and not canvas.under_dialog
            if as_buttons:
                button = place.inset(screen.dot * (1 if screen.wide else 2), 0)._replace(
                    height=place.height - 1
                )
                page.draw_button(canvas, button, item.label, selected, font)
            else:
                draw_box(canvas, style.bar if selected else None, place)
                write(
                    canvas, item.label, place, style.bar.pen if selected else style.label, 0.5, font
                )
        footer.draw_key_help(
            canvas, footer.usual_keys(context, back="Quit"), _footer_area(screen), style.hint
        )

    def _columns(self, screen: Screen) -> int:
        """Return four columns if that saves a row and the labels fit, and otherwise three."""
        room = screen.width // (_COLUMNS + 1) - screen.column - 4 * screen.dot
        fit = all(
            width_of(screen, item.label, screen.style.prose_font) <= room for item in self._items
        )
        return _COLUMNS + (fit and len(self._items) in (7, 8) and not screen.two_colour_cells)

    def _places(self, screen: Screen) -> list[Rect]:
        columns = self._columns(screen)
        top = art_area(screen).height + _EDGE + 1
        rows = -(-len(self._items) // columns)
        room = _footer_area(screen).y - 1 - top
        pitch = 8 if screen.two_colour_cells else min(room // rows, screen.style.tall)
        top = (
            page.whole_cells(screen, top)
            if screen.two_colour_cells
            else top + (room - rows * pitch) // 2
        )
        area = Rect(0, top, screen.width, room).inset(
            screen.column // 2 * (not screen.two_colour_cells), 0
        )
        places = area._replace(height=rows * pitch).grid(rows * columns, columns, unit=screen.unit)
        return places[: len(self._items)]


def _footer_area(screen: Screen) -> Rect:
    place = screen.style.footer
    return place._replace(
        x=(screen.width - place.width) // 2,
        y=page.whole_cells(screen, max(place.y, screen.height - place.height - 2)),
    )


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
