"""The teletext pages that come before and after a game, on a machine that has them."""

from collections.abc import Sequence

import numpy as np

from retroplay.games.kit.scene import Item
from retroplay.games.pentiles.rules.shapes import BOX, ORIENTATIONS
from retroplay.platforms.drawing.masks import drawn
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.video.teletext import (
    BLUE,
    COLUMNS,
    CYAN,
    DOUBLE_HEIGHT,
    GREEN,
    MAGENTA,
    MOSAIC,
    NEW_BACKGROUND,
    RED,
    SEPARATED,
    TEXT,
    WHITE,
    YELLOW,
    TeletextPage,
    cells,
)

_E = "####### ####### ##..... ##..... #####.. #####.. ##..... ##..... ####### #######"
_LETTERS = (
    "#######. ######## ##....## ##....## ######## #######. ##...... ##...... ##...... ##......",
    _E,
    "##....## ###...## ###...## ####..## ##.##.## ##.##.## ##..#### ##...### ##...### ##....##",
    "######## ######## " + "...##... " * 8,
    "## " * 10,
    "##..... " * 8 + "####### #######",
    _E,
    ".####### ######## ##...... ##...... #######. .####### ......## ......## ######## #######.",
)
_UPPER_STUDS = 0xFC
_LOWER_STUDS = 0xAF
_SHAPE_COLOURS = (YELLOW, CYAN, MAGENTA, GREEN, WHITE, RED, YELLOW, CYAN)
_MENU_ROW = 19
_MENU_COLUMNS = (3, 14, 25)
_QUESTION_ROWS = (10, 16)
_ANSWER_COLUMN = 20
_ANSWER_PITCH = 5


def loading_page() -> TeletextPage:
    page = _banner()
    block = np.pad(np.ones((3, 3), bool), ((0, 1), (0, 1)))
    for index, (forms, colour) in enumerate(
        zip(ORIENTATIONS.values(), _SHAPE_COLOURS, strict=True)
    ):
        shape = [[(x, y) in forms[0] for x in range(BOX)] for y in range(BOX)]
        row, column = divmod(index, 4)
        page.mosaic(9 + 5 * row, 3 + 9 * column, colour, np.kron(shape, block).astype(bool))
    _write_centred(page, 24, "After Alan Gray's game of 1983", CYAN)
    return page


def menu_place(index: int) -> Rect:
    row, column = divmod(index, len(_MENU_COLUMNS))
    return cells(_MENU_ROW + 2 * row, _MENU_COLUMNS[column] + 3, 11, 2)


def title_page(items: Sequence[Item], selected: int) -> TeletextPage:
    page = loading_page()
    for row in (_MENU_ROW, _MENU_ROW + 2):
        page.write(row, 0, TEXT + BLUE, NEW_BACKGROUND, TEXT + WHITE, DOUBLE_HEIGHT)
    for index, item in enumerate(items):
        row, column = divmod(index, len(_MENU_COLUMNS))

        _write_choice(page, _MENU_ROW + 2 * row, _MENU_COLUMNS[column], item, index == selected)
    return page


def answer_place(question: int, index: int) -> Rect:
    return cells(_QUESTION_ROWS[question], _ANSWER_COLUMN + _ANSWER_PITCH * index, _ANSWER_PITCH, 2)


def set_up_page(asked: Sequence[tuple[str, Sequence[Item], int]], muted: bool) -> TeletextPage:
    """Return the page of the questions so far. Each has its words, answers and selected answer."""
    page = _banner()
    for row, (words, answers, selected) in zip(_QUESTION_ROWS, asked, strict=False):
        page.write(row, 1, DOUBLE_HEIGHT, TEXT + YELLOW, words)
        for index, answer in enumerate(answers):
            column = _ANSWER_COLUMN + _ANSWER_PITCH * index - 1
            _write_choice(page, row, column, answer, index == selected)
        page.write(row + 3, 2, TEXT + GREEN, answers[selected].note)
    _write_centred(page, 23, f"0 turns the sound {'on' if muted else 'off'}", CYAN)
    return page


def farewell_page() -> TeletextPage:
    page = _banner()
    page.write(14, 10, DOUBLE_HEIGHT, TEXT + YELLOW, "Until next time")
    return page


def _banner() -> TeletextPage:
    page = TeletextPage()
    for row in range(1, 7):
        page.write(row, 0, TEXT + RED, NEW_BACKGROUND)
    name = np.hstack([np.pad(drawn(letter), ((1, 1), (0, 2))) for letter in _LETTERS])
    page.mosaic(2, 2, YELLOW, name[:, :-2])
    for row, studs in (0, _UPPER_STUDS), (7, _LOWER_STUDS):
        page.write(row, 0, MOSAIC + YELLOW, SEPARATED, " ", *[studs] * 35)
    return page


def _write_centred(page: TeletextPage, row: int, words: str, colour: int) -> None:
    page.write(row, (COLUMNS - len(words)) // 2 - 1, TEXT + colour, words)


def _write_choice(page: TeletextPage, row: int, column: int, item: Item, selected: bool) -> None:
    """Write a choice in double height. An arrow and the colour's code come before it."""
    if selected:
        page.write(row, column, DOUBLE_HEIGHT, "→", TEXT + YELLOW, item.label)
    else:
        colour = WHITE if item.enabled else MAGENTA
        page.write(row, column, DOUBLE_HEIGHT, " ", TEXT + colour, item.label)
