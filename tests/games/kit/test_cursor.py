"""Moving through a grid of items, and choosing one."""

import pytest

from retroplay.games.kit.events import Pointer, Pressed
from retroplay.games.kit.requests import Notice
from retroplay.games.kit.scene import Item
from retroplay.games.kit.widgets.menu import Cursor
from retroplay.platforms.drawing.rect import Rect

ITEMS = [Item(name, lambda name=name: [Notice(name)], key=name) for name in "ABCDE"]
PLACES = Rect(0, 0, 240, 32).grid(5, 3)


def chosen(cursor, event):
    return [
        each.text for each in cursor.update(event, ITEMS, PLACES, 3) if isinstance(each, Notice)
    ]


@pytest.mark.parametrize(
    ("start", "command", "end"),
    [
        (0, "right", 1),
        (0, "left", 4),
        (4, "right", 0),
        (1, "down", 4),
        (2, "down", 4),
        (3, "down", 0),
    ],
)
def test_the_selection_wraps_and_never_lands_in_a_gap(start, command, end):
    cursor = Cursor(start)
    assert chosen(cursor, Pressed(command, command.upper())) == []
    assert cursor.index == end


def test_select_a_shortcut_and_a_click_each_choose():
    assert chosen(Cursor(1), Pressed("select", "RETURN")) == ["B"]
    assert chosen(Cursor(), Pressed(None, "D")) == ["D"]
    assert chosen(Cursor(), Pointer("down", *PLACES[2].centre, "left")) == ["C"]


def test_hovering_selects_without_choosing():
    cursor = Cursor()
    assert (chosen(cursor, Pointer("move", *PLACES[4].centre, None)), cursor.index) == ([], 4)


def test_pages_turn_to_their_first_item_and_wrap_both_ways():
    cursor = Cursor(7)
    cursor.turn_page(1, 3, 8)
    assert cursor.index == 0
    cursor.turn_page(-1, 3, 8)
    assert cursor.on_page(PLACES[:3], 8) == [*[None] * 6, *PLACES[:2]]


def test_left_and_right_stay_put_in_a_single_column():
    cursor = Cursor(2)
    assert cursor.update(Pressed("right", "RIGHT"), ITEMS, PLACES) == []
    assert cursor.index == 2
