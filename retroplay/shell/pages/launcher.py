"""Draws the launcher: the machines, the games, the buttons, and a monitor for the demo."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from retroplay.games.catalogue import all_games
from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.presentation import presentation_of
from retroplay.games.kit.scene import Item
from retroplay.platforms import catalogue
from retroplay.platforms.catalogue import TITLES
from retroplay.platforms.drawing.canvas import Canvas, Hotspot
from retroplay.platforms.drawing.lettering import Style
from retroplay.platforms.drawing.rect import Rect, parts_for, rounded_down
from retroplay.platforms.drawing.styled import shortened, wrapped
from retroplay.session.session import Session
from retroplay.shell.pages.frame import PageFrame, draw_logo
from retroplay.shell.pages.layout import GAP, SCREEN, TARGET, Layout
from retroplay.shell.pages.stack import TAG_LINE, PageStack
from retroplay.shell.pages.strip import StripKey
from retroplay.shell.pages.widgets import (
    ACCENT,
    CARD,
    DIM,
    GROUND,
    WHITE,
    cap_width,
    draw_box,
    draw_cap,
    draw_card,
    draw_icon,
    draw_monitor,
    specification,
)

MACHINES, GAMES, BUTTONS = range(3)
_HINTS = (
    StripKey("↑ ↓", "Choose", "UP DOWN"),
    StripKey("← →", "Machine, game, play", "LEFT RIGHT"),
    StripKey("Enter", "Play", "RETURN", "A"),
    StripKey("H", "Help", "H", "Y"),
    StripKey("Tab", "Menu", "TAB"),
)
_QUIT = StripKey("Esc", "Quit", "ESCAPE", "B")
_MONITOR = Rect(154, 44, 332, 286)
_AREAS = Rect(8, 51, 140, 321), Rect(492, 51, 140, 177), Rect(492, 245, 140, 127)
_HEADINGS = "MACHINE", "GAME", "PLAY"
_MOST_GAMES = 5
_ICON_LINES = 48
_MAIN_BUTTON = 43
_TALLEST_BUTTON = 26
_LOGO = 22
_CAPTION = 25
_LOOK = Rect(492, 4, 140, 22)
_PLAYER = _LOOK.moved(-_LOOK.width - GAP, 0)
_COMPACT_LOOK_WIDTH = 50


class Places(NamedTuple):
    groups: tuple[list[Rect], list[Rect], list[Rect]]
    """The machines, the games and the buttons."""
    monitor: Rect


def frame_of(pages: PageStack) -> PageFrame:
    return PageFrame(pages.layout, _HINTS if pages.layout.browser else (*_HINTS, _QUIT))


def monitor(layout: Layout) -> Rect:
    return places(layout, 2).monitor


def games_shown(chosen: int) -> list[int]:
    """Return the number of the game that each place leads to, on the page that has `chosen`.

    If there are several pages, the last place leads to the next of them.
    """
    count = len(all_games())
    if count <= _MOST_GAMES:
        return list(range(count))
    on_a_page = _MOST_GAMES - 1
    first = rounded_down(chosen, on_a_page)
    end = min(first + on_a_page, count)
    return [*range(first, end), end % count]


def places(layout: Layout, button_count: int) -> Places:
    return _places(layout, button_count, min(len(all_games()), _MOST_GAMES))


@lru_cache(maxsize=16)
def _places(layout: Layout, button_count: int, game_count: int) -> Places:
    if layout.compact:
        return _compact_places(layout, button_count, game_count)
    machines, games, buttons = _AREAS
    main, rest = buttons.cut_top(_MAIN_BUTTON, GAP)
    lesser, _ = rest.cut_top(_TALLEST_BUTTON * (button_count - 1) - GAP)
    groups = (
        machines.rows(len(TITLES), GAP),
        games.rows(max(game_count, _MOST_GAMES - 1), GAP)[:game_count],
        [main, *lesser.rows(button_count - 1, GAP)],
    )
    return Places(groups, _MONITOR)


def _compact_places(layout: Layout, button_count: int, game_count: int) -> Places:
    """Put the games, machines and buttons in one panel, under the monitor or to its right."""
    room = layout.screen.rect.inset(GAP, GAP)
    if layout.upright:
        panel, side = room.cut_bottom(min(room.height * 2 // 3, 244))
    else:
        panel, side = room.cut_right(min(room.width * 3 // 5, 254), GAP)
    row = min(max((panel.height - 58) // 5, TARGET + GAP), 40)
    games, panel = panel.cut_top(panel.height - 5 * row, GAP)
    machines, panel = panel.cut_top(2 * row - GAP, GAP)
    upper, lower = machines.rows(2, GAP)
    lesser_count = button_count - 1
    lesser, main = panel.cut_bottom(parts_for(lesser_count, 2) * row - GAP, GAP)
    groups = (
        [*upper.columns(parts_for(len(TITLES), 2), GAP), *lower.columns(len(TITLES) // 2, GAP)],
        games.grid(game_count, game_count, GAP),
        [main, *lesser.grid(lesser_count, min(lesser_count, 2), GAP)],
    )
    _, side = side.cut_top(_LOGO)
    _, side = side.cut_bottom(_CAPTION)
    return Places(groups, side.centred(height=min(side.height, (side.width - 14) * 3 // 4 + 25)))


def draw(
    canvas: Canvas,
    pages: PageStack,
    buttons: Sequence[Item],
    group: int,
    chosen: Sequence[int],
    saved: Collection[str],
) -> None:
    """Draw the page. `group` has the focus, and `chosen` is the selected row of each group."""
    compact = pages.layout.compact
    (machine_places, game_places, button_places), monitor = places(pages.layout, len(buttons))
    if compact:
        canvas.fill(canvas.rect, *GROUND)
        logo = monitor.centred(width=SCREEN.text_width("retroplay", "big"))
        beside_look = monitor.right - _COMPACT_LOOK_WIDTH - GAP - logo.width - 2
        draw_logo(canvas, min(logo.x, beside_look), monitor.y - _LOGO + 1)
    else:
        frame_of(pages).draw(canvas, TAG_LINE)
        for number, (heading, area) in enumerate(zip(_HEADINGS, _AREAS, strict=True)):
            colour = ACCENT if number == group else DIM
            canvas.text(heading, area.x + 1, area.y - 12, *colour, style="bold")

    for row, (name, place) in enumerate(zip(TITLES, machine_places, strict=True)):
        _draw_machine(canvas, place, name, row == chosen[MACHINES], group == MACHINES, compact)
    games = list(all_games().values())
    shown = list(zip(games_shown(chosen[GAMES]), game_places, strict=False))
    if len(games) > _MOST_GAMES:
        _draw_more(canvas, shown.pop()[1], f"{chosen[GAMES] + 1} of {len(games)}")
    for row, place in shown:
        game = games[row]
        draw_game = _draw_game_tile if compact else _draw_game_row
        draw_game(canvas, place, game, row == chosen[GAMES], group == GAMES, game.name in saved)
    _draw_main_button(
        canvas, button_places[0], buttons[0], group == BUTTONS and not chosen[BUTTONS], compact
    )
    for row, (button, place) in enumerate(zip(buttons[1:], button_places[1:], strict=True), 1):
        _draw_button(canvas, place, button, row == chosen[BUTTONS], compact)

    demo = pages.session
    _draw_look(canvas, monitor, pages.app.storage.settings.get("look"), compact)
    draw_monitor(canvas, monitor, demo.platform.display, "Live demo" if demo.game.has_bot else "")
    if compact:
        _draw_compact_caption(canvas, monitor, demo)
    else:
        note = buttons[chosen[BUTTONS]].note if chosen[BUTTONS] else ""
        _draw_caption(canvas, monitor, demo, note)


def _draw_look(canvas: Canvas, monitor: Rect, look: str, compact: bool) -> None:
    """Draw the button that names the set on which the picture is shown, and changes it."""
    name = "CRT" if look == "crt" else look.title()
    if not compact:
        main, _ = draw_card(canvas, _LOOK, chosen=False, key="P")
        canvas.text(f"Picture: {name}", _LOOK.x + 8, _LOOK.centre[1] - 3, *main)
        draw_cap(canvas, "P", _LOOK.right - 6 - cap_width("P"), _LOOK.centre[1] - 7)
        return
    left = monitor.right - _COMPACT_LOOK_WIDTH
    target = Rect(left, monitor.y - _LOGO, _COMPACT_LOOK_WIDTH, TARGET)
    face, _ = target.cut_top(_LOGO - GAP)
    draw_box(canvas, face, CARD)
    canvas.text(name, face.centre[0], face.centre[1] - 3, *WHITE, align=0.5)
    canvas.hotspots.append(Hotspot(target, "P", f"Picture: {name}"))


def draw_player(canvas: Canvas, layout: Layout, name: str) -> None:
    """Draw who is playing as a button: in the header or, when compact, over the caption."""
    place = _PLAYER
    if layout.compact:
        above = monitor(layout)
        place = Rect(above.x, above.bottom + _CAPTION - TARGET, above.width, TARGET)
    canvas.cover(place)
    main, _ = draw_card(canvas, place, chosen=False, key="W")
    words = shortened(SCREEN, f"Playing: {name}", place.width - 32)
    x, y = place.centre
    if layout.compact:
        canvas.text(words, x, y - 3, *main, align=0.5)
    else:
        canvas.text(words, place.x + 8, y - 3, *main)
        draw_cap(canvas, "W", place.right - 6 - cap_width("W"), y - 7)


def _draw_machine(
    canvas: Canvas, place: Rect, name: str, chosen: bool, focused: bool, compact: bool
) -> None:
    machine = catalogue.MACHINES[name]
    main, lesser = draw_card(canvas, place, chosen, focused)
    if compact:
        words = machine.short_title
        roomy = place.height >= 34 and SCREEN.text_width(words) <= place.width - 2
        caption, above = place.cut_bottom(10 if roomy else 7)
        draw_icon(canvas, name, *above.centre)
        style: Style = "plain" if roomy else "small"
        canvas.text(words, caption.centre[0], caption.y, *main, style=style, align=0.5)
        return
    draw_icon(canvas, name, place.x + 20, place.centre[1])
    canvas.text(machine.title, place.x + 41, place.centre[1] - 9, *main)
    canvas.text(str(machine.year), place.x + 41, place.centre[1] + 3, *lesser)


def _draw_game_row(
    canvas: Canvas, place: Rect, game: GameSpec, chosen: bool, focused: bool, saved: bool
) -> None:
    main, lesser = draw_card(canvas, place, chosen, focused)
    icon, words = place.cut_left(46)
    _draw_game_icon(canvas, icon, game)
    roomy = place.height >= 40
    top = place.y + (5 if roomy else 2)
    title = _title_in(game, words.width - (30 if saved else 2))
    canvas.text(title, words.x, top, *main, style="bold")
    first, *rest = wrapped(SCREEN, game.blurb, words.width - 2)
    lines = [first, shortened(SCREEN, " ".join(rest), words.width - 2)] if rest else [first]
    for number, line in enumerate(lines):
        canvas.text(line, words.x, top + (13 + 11 * number if roomy else 10 + 10 * number), *lesser)
    if saved:
        canvas.text("SAVED", place.right - 5, top + 1, *lesser, style="small", align=1)


def _title_in(game: GameSpec, width: int) -> str:
    title = game.title
    while SCREEN.text_width(title, "bold") > width and len(title) > 3:
        title = title.removesuffix("..")[:-1] + ".."
    return title


def _draw_game_icon(canvas: Canvas, room: Rect, game: GameSpec) -> None:
    """Draw a game's icon, as much as fits, or else its emblem."""
    icon = Canvas(SCREEN, (room.width - 2, min(room.height - 2, _ICON_LINES)))
    if not game.one_file:
        draw_icon(icon, game.name, *icon.rect.centre)
    elif emblem := presentation_of(game).emblem:
        emblem(icon, icon.rect.centred(32, min(icon.height, 32)))
    canvas.blit(icon, *room.centred(icon.width, icon.height)[:2])


def _draw_more(canvas: Canvas, place: Rect, where: str) -> None:
    main, lesser = draw_card(canvas, place, chosen=False)
    x, y = place.centre
    canvas.text("More", x, y - 9, *main, style="bold", align=0.5)
    canvas.text(where, x, y + 3, *lesser, style="small", align=0.5)


def _draw_game_tile(
    canvas: Canvas, place: Rect, game: GameSpec, chosen: bool, focused: bool, saved: bool
) -> None:
    main, _ = draw_card(canvas, place, chosen, focused)
    x, y = place.centre
    if place.height >= 50:
        _draw_game_icon(canvas, place.moved(0, -5), game)
        canvas.text(_title_in(game, place.width - 2), x, y + 16, *main, style="bold", align=0.5)
    else:
        _draw_game_icon(canvas, place, game)
        canvas.hotspots[-1] = Hotspot(place, "", game.title)
    if saved:
        draw_box(canvas, Rect(place.right - 8, place.y + 2, 6, 6), ("green", 0.3))


def _draw_main_button(
    canvas: Canvas, place: Rect, button: Item, focused: bool, compact: bool
) -> None:
    if focused:
        draw_box(canvas, place.inset(-2, -2), ACCENT, radius=5)
    draw_box(canvas, place, ("green", -0.4), None if focused else ("green", 1))
    label = f"▶ {button.label}"
    if compact:
        canvas.text(label, place.centre[0], place.centre[1] - 7, *WHITE, style="big", align=0.5)
    else:
        canvas.text(label, place.x + 8, place.y + 7, *WHITE, style="big")
        canvas.text(
            shortened(SCREEN, button.note, place.width - 10), place.x + 8, place.y + 29, "green", 2
        )


def _draw_button(canvas: Canvas, place: Rect, button: Item, chosen: bool, compact: bool) -> None:
    main, _ = draw_card(canvas, place, chosen)
    x, y = place.centre
    if compact:
        canvas.text(button.label, x, y - 3, *main, align=0.5)
    else:
        canvas.text(button.label, place.x + 8, y - 3, *main)
        draw_cap(canvas, button.value, place.right - 6 - cap_width(button.value), y - 7)


def _draw_caption(canvas: Canvas, monitor: Rect, demo: Session, note: str) -> None:
    x = monitor.centre[0]
    pair = f"{demo.game.title} on the {demo.platform.title}"
    pair = pair if SCREEN.text_width(pair, "big") <= monitor.width else pair.replace(" the ", " ")
    canvas.text(pair, x, monitor.bottom + 8, *WHITE, style="big", align=0.5)
    canvas.text(note or specification(demo.platform), x, monitor.bottom + 31, *DIM, align=0.5)


def _draw_compact_caption(canvas: Canvas, monitor: Rect, demo: Session) -> None:
    x = monitor.centre[0]
    pair = f"{demo.game.title} on the {demo.platform.title}"
    pair = pair if SCREEN.text_width(pair) <= monitor.width else demo.platform.title
    canvas.text(pair, x, monitor.bottom + 3, *WHITE, align=0.5)
    if SCREEN.text_width(demo.game.blurb) <= monitor.width:
        canvas.text(demo.game.blurb, x, monitor.bottom + 14, *DIM, align=0.5)
