"""The board: the marks that can lie under the tiles, and how they are dealt."""

from typing import Literal

from retroplay.games.kit.rng import Rng

Place = tuple[int, int]
"""A tile's column and row; 0,0 is top left."""
Kind = Literal["arrow", "bonus", "plus", "bomb", "newpos", "coin"]

SIDE = 10
PLACES = tuple((column, row) for row in range(SIDE) for column in range(SIDE))

COVERED, COIN, BOMB, NEWPOS, BONUS, PLUS = "#$*N-+"
LEFT, RIGHT, UP, DOWN = ARROWS = ("<", ">", "^", "v")
KINDS: dict[str, Kind] = {
    COIN: "coin",
    BOMB: "bomb",
    NEWPOS: "newpos",
    BONUS: "bonus",
    PLUS: "plus",
    **dict.fromkeys(ARROWS, "arrow"),
}

MOST_BOMBS = 5
EACH_OTHER_SPECIAL = 3

Rows = tuple[str, ...]
"""A whole grid, as ten strings of ten marks."""


def mark_at(rows: Rows, place: Place) -> str:
    return rows[place[1]][place[0]]


def with_mark(rows: Rows, place: Place, mark: str) -> Rows:
    column, row = place
    return (*rows[:row], rows[row][:column] + mark + rows[row][column + 1 :], *rows[row + 1 :])


def true_arrows(place: Place, coin: Place) -> str:
    """Return the arrows that are true at `place`: one in the coin's row or column, else two."""
    arrows = ""
    if coin[0] != place[0]:
        arrows += LEFT if coin[0] < place[0] else RIGHT
    if coin[1] != place[1]:
        arrows += UP if coin[1] < place[1] else DOWN
    return arrows


def lay(rng: Rng, coin_not_at: Place | None = None) -> tuple[Rows, Place, Rng]:
    """Deal a new board. Return its marks, the coin's place and the advanced generator."""
    coin, rng = rng.choice([place for place in PLACES if place != coin_not_at])
    bombs, rng = rng.choice(range(1, MOST_BOMBS + 1))
    others, rng = rng.shuffled([place for place in PLACES if place != coin])
    specials = BOMB * bombs + (NEWPOS + BONUS + PLUS) * EACH_OTHER_SPECIAL
    marks = {coin: COIN, **dict(zip(others, specials, strict=False))}
    for place in others[len(specials) :]:
        marks[place], rng = rng.choice(true_arrows(place, coin))
    rows = tuple("".join(marks[column, row] for column in range(SIDE)) for row in range(SIDE))
    return rows, coin, rng
