"""Draws the frame round a machine's picture: its rim or case, the band and the keys."""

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
from retroplay.shell.pages.layout import GAP, SCREEN, Layout
from retroplay.shell.pages.places import BAND, CASE_BELOW, Places, places_for
from retroplay.shell.pages.strip import (
    StripKey,
    draw_key_list,
    draw_strip,
    key_list_height,
    notice_fits,
)
from retroplay.shell.pages.widgets import DIM, GROUND, WHITE, draw_card, draw_rim

MENU = StripKey("Tab", "Menu", shortcuts.MENU.key)

_LEAST_CASE_BELOW = 72


class Surround(NamedTuple):
    """All that the frame shows. It is drawn again only when this changes."""

    display: Display
    title: str = ""
    keys: tuple[StripKey, ...] = ()
    speech: Speech | None = None
    deck: Callable[[Canvas, Rect], None] | None = None
    """Draws in the band, before any speech. Equal ones must draw the same."""
    deck_width: int = 0
    """The room that the deck needs beside a speech. With 0, it gives way to any words."""
    has_menu: bool = True
    has_case: bool = True
    """False if a handheld's buttons would do nothing, and are left out where room is short."""
    held: frozenset[str] = frozenset()
    """The keys that are down, which a handheld's case lights."""
    captions: tuple[tuple[str, str], ...] = ()
    """What the case's buttons do now, by their keys."""


def draw_surround(canvas: Canvas, layout: Layout, surround: Surround, notice: str) -> None:
    places = places_for(layout, surround.display)
    canvas.blit(_backdrop(layout, surround.display))
    if layout.compact and surround.display.lcd:
        _draw_compact_handheld(canvas, places.band, surround, notice, layout.touch)
    elif layout.compact:
        _draw_compact_tube(canvas, places, surround, notice, layout.touch)
    elif surround.display.lcd:
        _draw_handheld(canvas, places, surround, notice)
    else:
        _draw_tube(canvas, places, surround, notice)


@lru_cache(maxsize=2)
def _backdrop(layout: Layout, display: Display) -> Canvas:
    canvas = Canvas(layout.screen)
    canvas.fill(canvas.rect, *GROUND)
    if not (layout.compact or display.lcd):
        draw_rim(canvas, places_for(layout, display).glass)
    return canvas


def _draw_tube(canvas: Canvas, places: Places, surround: Surround, notice: str) -> None:
    assert places.strip
    menu = MENU if surround.has_menu else None
    speech = surround.speech or Speech()
    if not notice_fits(notice, places.strip, menu):
        speech = Speech(notice, choices=speech.choices)
        notice = ""
    draw_strip(canvas, places.strip, surround.keys, menu, notice)
    room = places.band
    if surround.deck and not speech.words:
        surround.deck(canvas, room)
    elif surround.deck and surround.deck_width:
        deck, room = room.inset(room.width // 20, 0).cut_left(surround.deck_width, 4 * GAP)
        surround.deck(canvas, deck)
    band.draw_row(canvas, room, speech)


def _draw_handheld(canvas: Canvas, places: Places, surround: Surround, notice: str) -> None:
    keys = [*surround.keys, MENU] if surround.has_menu else surround.keys
    listed, room = places.band.cut_bottom(key_list_height(keys), GAP)
    draw_key_list(canvas, listed, keys)
    band.draw_card(canvas, room._replace(x=8), Speech(notice), touch=False)
    _draw_case(canvas, pocket_case.case_round(places.glass), surround)
    _draw_band(canvas, room, surround, surround.speech or Speech(), touch=False)


def _draw_compact_tube(
    canvas: Canvas, places: Places, surround: Surround, notice: str, touch: bool
) -> None:
    assert places.menu
    if places.strip:
        draw_strip(canvas, places.strip, surround.keys)
    if surround.has_menu:
        _draw_menu_button(canvas, places.menu)
    title = places.title
    if title and notice and SCREEN.text_width(notice) <= title.width:
        canvas.text(notice, title.x + GAP, title.centre[1] - 3, *WHITE)
        notice = ""
    elif title:
        words = _fitting_title(surround.title, title.width)
        canvas.text(words, title.x + GAP, title.centre[1] - 3, *DIM)
    speech = _with_notice(_compact_speech(surround, touch), notice, places.band, touch)
    _draw_band(canvas, places.band, surround, speech, touch)


def _draw_compact_handheld(
    canvas: Canvas, room: Rect, surround: Surround, notice: str, touch: bool
) -> None:
    """Draw the case's controls in the room that the band leaves. With none, the band gets Menu."""
    speech = _compact_speech(surround, touch)
    _, above_case = room.cut_bottom(_LEAST_CASE_BELOW, GAP)
    speech = _with_notice(speech, notice, above_case, touch)
    said = band.card_height(speech, room.width, touch)
    if surround.has_case and said <= above_case.height:
        controls, _ = room.cut_bottom(min(room.height - said - GAP, CASE_BELOW))
        _draw_case(canvas, pocket_case.case_below(controls), surround)
    elif surround.has_menu:
        speech = speech._replace(choices=(*speech.choices, Choice(MENU.does, MENU.key)))
    _draw_band(canvas, room, surround, speech, touch)


def _draw_band(canvas: Canvas, room: Rect, surround: Surround, speech: Speech, touch: bool) -> None:
    """Draw the deck and, beneath it, the speech as a card. If room is short, words come first."""
    deck, beneath = room.cut_top(BAND)
    has_room = band.card_height(speech, room.width, touch) <= beneath.height
    if surround.deck and (not speech.words or (surround.deck_width and has_room)):
        surround.deck(canvas, deck)
        room = beneath
    band.draw_card(canvas, room, speech, touch)


def _compact_speech(surround: Surround, touch: bool) -> Speech:
    """Return the band's speech. A phone's has no caps, and a button for each key that it needs."""
    speech = surround.speech or Speech()
    if not touch:
        return speech
    choices = [choice._replace(cap="") for choice in speech.choices]
    choices += [Choice(key.does, key.key) for key in surround.keys if key.on_touch]
    return speech._replace(choices=tuple(choices))


def _with_notice(speech: Speech, notice: str, room: Rect, touch: bool) -> Speech:
    """Return the speech with a notice above it. If both do not fit, only a question stays."""
    if not notice:
        return speech
    both = Speech(f"{notice}\n{speech.words}".strip(), choices=speech.choices)
    if speech.choices or band.card_height(both, room.width, touch) <= room.height:
        return both
    return Speech(notice)


def _draw_menu_button(canvas: Canvas, button: Rect) -> None:
    main, _ = draw_card(canvas, button, chosen=False, key=MENU.key)
    canvas.text(MENU.does, button.centre[0], button.centre[1] - 3, *main, align=0.5)


def _fitting_title(title: str, width: int) -> str:
    if SCREEN.text_width(title) <= width:
        return title
    game, _, _ = title.partition(" on the ")
    return shortened(SCREEN, game, width)


def _draw_case(canvas: Canvas, case: pocket_case.Case, surround: Surround) -> None:
    captions = dict(surround.captions)
    pocket_case.draw_case(canvas, case, surround.held, captions)
    for place, key, _ in case.buttons:
        name = pocket_case.BUTTON_NAMES.get(key, key.title())
        canvas.hotspots.append(Hotspot(place, key, f"{name} {captions.get(key, '')}".strip()))
