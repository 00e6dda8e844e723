"""Lays out and draws the frame round a machine's picture: its rim or case, the band and the keys.

The picture's place depends on the window and the machine alone, so it never moves.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from retroplay.host import shortcuts
from retroplay.platforms.drawing.canvas import Canvas, Hotspot
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.styled import shortened
from retroplay.platforms.video.display import Display
from retroplay.shell.pages import band, pocket_case
from retroplay.shell.pages.band import Choice, Speech
from retroplay.shell.pages.layout import GAP, SCREEN, TARGET, Layout
from retroplay.shell.pages.strip import (
    STRIP_HEIGHT,
    StripKey,
    draw_key_list,
    draw_strip,
    key_list_height,
    notice_fits,
)
from retroplay.shell.pages.widgets import DIM, GROUND, RIM, WHITE, draw_card, draw_rim, glass_in

MENU = StripKey("Tab", "Menu", shortcuts.MENU.key)

_BAND = 27
_COMPACT_BAND = 70
_LEAST_SIDE_PANEL = 110
_MENU_BUTTON = 54
_CASE_BELOW = 100
_LEAST_CASE_BELOW = 72


class Surround(NamedTuple):
    """All that the frame shows. It is drawn again only when this changes."""

    display: Display
    title: str = ""
    keys: tuple[StripKey, ...] = ()
    speech: Speech | None = None
    deck: Callable[[Canvas, Rect], None] | None = None
    """Draws in the band's place, when nothing is said. Equal ones must draw the same."""
    deck_width: int = 0
    """If not 0, the deck stays while something is said, and needs this much room."""
    has_menu: bool = True
    has_case: bool = True
    """False if a handheld's buttons would do nothing, and are left out where room is short."""
    held: frozenset[str] = frozenset()
    """The keys that are down, which a handheld's case lights."""
    captions: tuple[tuple[str, str], ...] = ()
    """What the case's buttons do now, by their keys."""


class Places(NamedTuple):
    glass: Rect
    band: Rect
    strip: Rect | None = None
    key_list: Rect | None = None
    header: Rect | None = None
    """On a phone, the menu's button with the title beside it."""
    case: pocket_case.Case | None = None


@lru_cache(maxsize=16)
def places_for(layout: Layout, display: Display) -> Places:
    room = layout.screen.rect
    if layout.compact and display.lcd:
        return _compact_handheld(room, display, layout.upright)
    if layout.compact:
        return _compact(room, display, layout)
    if display.lcd:
        _, inside = room.cut_top(pocket_case.TOP + 3)
        _, inside = inside.cut_bottom(pocket_case.CHIN + 4)
        case = pocket_case.case_round(glass_in(inside, display))
        assert case.glass
        side, _ = room.inset(8, 17).cut_right(room.right - 8 - case.body.right - 12)
        return Places(case.glass, side, key_list=side, case=case)
    strip, room = room.cut_bottom(STRIP_HEIGHT)
    row, tube = room.cut_bottom(_BAND, 2)
    return Places(glass_in(tube.inset(RIM, RIM + 1), display), row.inset(8, 0), strip)


def _compact(room: Rect, display: Display, layout: Layout) -> Places:
    strip = None
    if not layout.touch:
        strip, room = room.cut_bottom(STRIP_HEIGHT)
    whole = glass_in(room, display)
    if not layout.upright and room.width - whole.width >= _LEAST_SIDE_PANEL:
        side, tube = room.cut_right(room.width - whole.width)
        header, side = side.inset(GAP, GAP).cut_top(TARGET, GAP)
        return Places(glass_in(tube, display), side, strip, header=header)
    header, room = room.cut_top(TARGET + 2 * GAP)
    _, tube = room.cut_bottom(_COMPACT_BAND if layout.touch else _BAND + 2 * GAP)
    glass = glass_in(tube, display)._replace(y=tube.y)
    _, below = room.cut_top(glass.height)
    return Places(glass, below.inset(GAP, GAP), strip, header=header.inset(GAP, GAP))


def _compact_handheld(room: Rect, display: Display, upright: bool) -> Places:
    if upright:
        _, above = room.cut_bottom(_CASE_BELOW + _BAND)
        glass = glass_in(above, display)._replace(y=0)
        _, rest = room.cut_top(glass.height)
    else:
        glass = glass_in(room, display)._replace(x=GAP)
        _, rest = room.cut_left(glass.right)
    return Places(glass, rest.inset(GAP, GAP))


def draw_surround(canvas: Canvas, layout: Layout, surround: Surround, notice: str) -> None:
    places = places_for(layout, surround.display)
    canvas.blit(_backdrop(layout, surround.display))
    speech = surround.speech
    room = places.band
    beside_menu = ""
    menu = MENU if surround.has_menu and not places.header else None
    if places.strip:
        beside_keys = notice if notice_fits(notice, places.strip, menu) else ""
        draw_strip(canvas, places.strip, surround.keys, menu, beside_keys)
        notice = notice.removeprefix(beside_keys)
    if places.key_list:
        keys = [*surround.keys, *filter(None, [menu])]
        listed, room = room.cut_bottom(key_list_height(keys), GAP)
        draw_key_list(canvas, listed, keys)
        if notice:
            band.draw_card(canvas, room._replace(x=8), Speech(notice), touch=False)
    elif places.header and SCREEN.text_width(notice) < places.header.width - _MENU_BUTTON - 2 * GAP:
        beside_menu = notice
    elif notice:
        speech = _with_notice(speech, notice, layout)
    if places.header:
        _draw_header(canvas, places.header, surround, beside_menu)
    if layout.touch:
        speech = _with_buttons(speech, surround.keys)
    if surround.deck and not (speech and speech.words):
        deck, room = room.cut_top(_BAND)
        surround.deck(canvas, deck)
    elif surround.deck and speech and surround.deck_width:
        deck, room = _beside_words(room, speech, surround.deck_width, layout)
        if deck.height >= _BAND:
            surround.deck(canvas, deck)
    if places.case:
        _draw_case(canvas, places.case, surround)
    elif layout.compact and surround.display.lcd:
        speech = _draw_case_below(canvas, room, surround, speech)
    if speech and (layout.compact or surround.display.lcd):
        band.draw_card(canvas, room, speech, layout.touch)
    elif speech:
        band.draw_row(canvas, room if surround.deck_width else places.band, speech)


def _beside_words(room: Rect, speech: Speech, width: int, layout: Layout) -> tuple[Rect, Rect]:
    """Cut the band between a deck and a speech, which has the first claim."""
    if not layout.compact:
        return room.inset(room.width // 20, 0).cut_left(width, 4 * GAP)
    words, rest = room.cut_top(band.card_height(speech, room.width, layout.touch), GAP)
    deck, _ = rest.cut_top(_BAND if width <= room.width else 0)
    return deck, words


def _with_notice(speech: Speech | None, notice: str, layout: Layout) -> Speech:
    """Return the band with a notice in it. A question that waits for its answer stays."""
    if speech and speech.choices and layout.compact:
        return speech._replace(heading="", words=f"{notice}\n{speech.words}")
    return Speech(notice, choices=speech.choices if speech else ())


@lru_cache(maxsize=2)
def _backdrop(layout: Layout, display: Display) -> Canvas:
    canvas = Canvas(layout.screen)
    canvas.fill(canvas.rect, *GROUND)
    if not (layout.compact or display.lcd):
        draw_rim(canvas, places_for(layout, display).glass)
    return canvas


def _with_buttons(speech: Speech | None, keys: tuple[StripKey, ...]) -> Speech | None:
    """Return what a phone's band shows: no caps, and a button for each key that it needs."""
    said = speech or Speech()
    choices = [choice._replace(cap="") for choice in said.choices]
    choices += [Choice(key.does, key.key) for key in keys if key.on_touch]
    return said._replace(choices=tuple(choices)) if said.words or choices else None


def _draw_header(canvas: Canvas, header: Rect, surround: Surround, notice: str) -> None:
    """Draw the menu's button, and beside it a notice or else the title."""
    if surround.has_menu:
        button, header = header.cut_right(_MENU_BUTTON, GAP)
        main, _ = draw_card(canvas, button, chosen=False, key=MENU.key)
        canvas.text(MENU.does, button.centre[0], button.centre[1] - 3, *main, align=0.5)
    title = surround.title
    if SCREEN.text_width(title) > header.width - GAP:
        title = shortened(SCREEN, title.partition(" on the ")[0], header.width - GAP)
    canvas.text(notice or title, header.x + GAP, header.centre[1] - 3, *(WHITE if notice else DIM))


def _draw_case_below(
    canvas: Canvas, room: Rect, surround: Surround, speech: Speech | None
) -> Speech | None:
    """Draw a phone's case in the room that the band leaves. With none, the band gets Menu."""
    said = band.card_height(speech, room.width, touch=True) + GAP if speech else 0
    height = min(room.height - said, _CASE_BELOW)
    if surround.has_case and height >= _LEAST_CASE_BELOW:
        _draw_case(canvas, pocket_case.case_below(room.cut_bottom(height)[0]), surround)
        return speech
    speech = speech or Speech()
    return speech._replace(choices=(*speech.choices, Choice(MENU.does, MENU.key)))


def _draw_case(canvas: Canvas, case: pocket_case.Case, surround: Surround) -> None:
    captions = dict(surround.captions)
    pocket_case.draw_case(canvas, case, surround.held, captions)
    for place, key, _ in case.buttons:
        name = pocket_case.BUTTON_NAMES.get(key, key.title())
        canvas.hotspots.append(Hotspot(place, key, f"{name} {captions.get(key, '')}".strip()))
