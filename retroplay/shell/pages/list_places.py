"""Where a list page's items, words and picture go: rows on the desktop, and cards when compact."""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from retroplay.platforms.drawing.rect import Rect, parts_for
from retroplay.platforms.drawing.styled import wrapped
from retroplay.shell.pages.frame import NOTICE_HEIGHT, PageFrame
from retroplay.shell.pages.layout import GAP, PITCH, SCREEN, TARGET, Layout
from retroplay.shell.pages.strip import StripKey
from retroplay.shell.pages.widgets import RIM

LIST = Rect(8, 6, 206, 368)
SIDE = Rect(222, 6, 412, 368)
MORE = StripKey("N", "Next page", "N", "X", on_touch=True)
LEAST_SIDE = 70
"""The least side of a picture, or width of words, that is worth showing."""

_HEADING = 16
_SECTION = 12
_UNNAMED_SECTION = 4
_CARD_SECTION = 8
_TALLEST_ROW = 24
_LEAST_ROW = 15
_CARD_PITCH = TARGET + GAP
_USUAL_CARD = 120
_LEAST_CARD = 78
_NOTE_LINES = 3


class Contents(NamedTuple):
    length: int
    sections: Mapping[int, str]
    """The small headings that stand above some items, by their indices."""
    words: str
    top_room: int


class ListPlaces(NamedTuple):
    items: list[Rect]
    """The places of one page of the list."""
    sections: Mapping[int, str]
    """The headings that there is room for."""
    top: Rect
    words: Rect
    picture: Rect


def list_places(layout: Layout, contents: Contents) -> ListPlaces:
    if not layout.compact:
        return _rows(contents)
    body = PageFrame(layout, []).body
    if places := _sections_of_cards(body, layout.upright, contents):
        return places
    places = _cards(body, layout.upright, contents)
    if len(places.items) == contents.length:
        return places
    return _cards(PageFrame(layout, [MORE]).body, layout.upright, contents)


def _lines(words: str, width: int) -> int:
    return len(wrapped(SCREEN, words, width)) if words else 0


def _rows(contents: Contents) -> ListPlaces:
    sections = contents.sections
    _, room = LIST.cut_top(0 if sections else _HEADING)
    top, room = room.cut_top(contents.top_room)
    above = {index: _SECTION if name else _UNNAMED_SECTION for index, name in sections.items()}
    height = room.height + 2 - sum(above.values())
    pages = parts_for(contents.length, height // _LEAST_ROW)
    a_page = parts_for(contents.length, pages)
    pitch = min(height // a_page, _TALLEST_ROW)
    rows = []
    for index in range(a_page):
        _, room = room.cut_top(above.get(index, 0))
        row, room = room.cut_top(pitch - 2, 2)
        rows.append(row)
    lines = max(_lines(contents.words, SIDE.width), 2) + 2  # so most pages' pictures coincide
    words, side = SIDE.cut_bottom(PITCH * lines, 2)
    return ListPlaces(rows, sections, top, words, _below_notice(side).inset(RIM, RIM))


def _cards(body: Rect, upright: bool, contents: Contents) -> ListPlaces:
    """Lay out as many cards as fit. Upright, they are at the bottom, in reach of a thumb."""
    width = body.width
    height = body.height - contents.top_room
    if upright:
        height -= PITCH * _lines(contents.words, width)
    elif contents.words:
        width = width * 3 // 5
    most_rows = max((height + GAP) // _CARD_PITCH, 1)
    most_columns = max(width // _LEAST_CARD, 1)
    count = min(contents.length, most_rows * most_columns)
    usual = width // _USUAL_CARD if upright else 2
    needed = parts_for(count, most_rows)
    columns = min(max(min(usual, count), needed), most_columns)
    block_height = contents.top_room + parts_for(count, columns) * _CARD_PITCH - GAP
    if upright:
        block, rest = body.cut_bottom(block_height, GAP)
    else:
        column, rest = body.cut_right(min(columns * (_USUAL_CARD + GAP), width), GAP)
        block = column.centred(height=block_height)
    top, grid = block.cut_top(contents.top_room)
    return ListPlaces(grid.grid(count, columns, GAP), {}, top, *_words_and_picture(rest, contents))


def _sections_of_cards(body: Rect, upright: bool, contents: Contents) -> ListPlaces | None:
    """Lay out each section beneath its heading, or return None if they do not fit.

    The items before the first section and in an unnamed one share the last row, the first last.
    """
    named = {index: name for index, name in contents.sections.items() if name}
    if not named:
        return None
    starts = [*contents.sections, contents.length]
    groups = [range(start, end) for start, end in pairwise(starts) if start in named]
    loose = [index for index in range(contents.length) if not any(index in each for each in groups)]
    columns = _fewest_columns(groups, body)
    if columns is None:
        return None
    height = _height_of(groups, columns)
    if upright:
        block, rest = body.cut_bottom(height, GAP)
    else:
        column, rest = body.cut_right(columns * (_LEAST_CARD + GAP + 6), GAP)
        block = column.centred(height=height)
    places: dict[int, Rect] = {}
    for group in groups:
        _, block = block.cut_top(_CARD_SECTION)
        grid, block = block.cut_top(parts_for(len(group), columns) * _CARD_PITCH - GAP, GAP)
        places.update(zip(group, _filled(grid, len(group), columns), strict=True))
    places.update(zip(reversed(loose), block.columns(len(loose), GAP), strict=True))
    items = [places[index] for index in range(contents.length)]
    return ListPlaces(items, named, block._replace(height=0), *_words_and_picture(rest, contents))


def _fewest_columns(groups: list[range], body: Rect) -> int | None:
    for columns in range(3, body.width // _LEAST_CARD + 1):
        if _height_of(groups, columns) <= body.height:
            return columns
    return None


def _height_of(groups: list[range], columns: int) -> int:
    rows = sum(parts_for(len(group), columns) for group in groups)
    return len(groups) * _CARD_SECTION + rows * _CARD_PITCH + TARGET


def _filled(grid: Rect, count: int, columns: int) -> list[Rect]:
    """Share cards evenly among the fewest rows, each of which they fill."""
    rows = grid.rows(parts_for(count, columns), GAP)
    places: list[Rect] = []
    for number, row in enumerate(rows):
        in_row = (count - len(places)) // (len(rows) - number)
        places += row.columns(in_row, GAP)
    return places


def _words_and_picture(room: Rect, contents: Contents) -> tuple[Rect, Rect]:
    note_lines = _NOTE_LINES if room.width >= 2 * _USUAL_CARD else 2 * _NOTE_LINES
    lines = _lines(contents.words, max(room.width, LEAST_SIDE)) + note_lines
    words, rest = room.cut_bottom(PITCH * lines, GAP)
    return words, _below_notice(rest)


def _below_notice(room: Rect) -> Rect:
    return room.cut_top(NOTICE_HEIGHT - room.y)[1]
