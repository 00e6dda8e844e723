"""Draws and animates the grid: tiles flipping, the bomb's explosion and the coin's ripple."""

from functools import lru_cache
from math import cos, dist, pi
from typing import NamedTuple

import numpy as np

from retroplay.games.tiles.rules import events
from retroplay.games.tiles.rules.board import (
    COIN,
    COVERED,
    PLACES,
    SIDE,
    Kind,
    Place,
    Rows,
    mark_at,
)
from retroplay.games.tiles.sounds import FUSE_MS
from retroplay.games.tiles.view import explosion
from retroplay.games.tiles.view.faces import Size, cover, face
from retroplay.games.tiles.view.layout import GridPlace, layout_for, with_gap
from retroplay.games.tiles.view.sprites import draw_brackets, draw_rising_coin
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.screen import Screen

FLIP_MS = 160
RIPPLE_MS = 800
_BLAST_FRAME_MS = 80
_STILL_BLAST = 1
"""The one frame of the explosion that calm mode shows."""
_HEAD_START = 0.25
"""The fraction of a flip that is skipped, so that a click shows in the very next frame."""
_RIPPLE_REACH = 1.3 * SIDE
_RIPPLE_INKS: dict[Kind, Ink] = {"coin": "yellow", "newpos": "mauve"}


class _Flip(NamedTuple):
    before: str
    began_ms: int


class _Ripple(NamedTuple):
    centre: Place
    ink: Ink
    began_ms: int

    def ring(self, now_ms: int) -> list[Place]:
        """Return the tiles that the ripple is passing through."""
        radius = _RIPPLE_REACH * (now_ms - self.began_ms) / RIPPLE_MS
        return [place for place in PLACES if abs(dist(place, self.centre) - radius) < 0.5]


class _Blast(NamedTuple):
    centre: Place
    began_ms: int
    calm: bool

    def frame(self, now_ms: int) -> int | None:
        """Return the explosion's frame, or None while the fuse burns."""
        if now_ms < self.began_ms:
            return None
        if self.calm:
            return _STILL_BLAST
        return min((now_ms - self.began_ms) // _BLAST_FRAME_MS, explosion.FRAMES - 1)


class Grid:
    """The grid's running animations. They are drawn over the tiles as those will come to rest."""

    def __init__(self) -> None:
        self._flips: dict[Place, _Flip] = {}
        self._ripple: _Ripple | None = None
        self._blast: _Blast | None = None
        self._blast_frame: int | None = None

    def follow(self, what: object, now_ms: int, calm: bool) -> None:
        """Start a rules event's animation. `calm` leaves out the ripple, and stills the blast."""
        match what:
            case events.Turned(place, kind=kind):
                self._flips[place] = _Flip(COVERED, now_ms)
                if kind == "bomb":
                    self._blast = _Blast(place, now_ms + FUSE_MS, calm)
                if kind in _RIPPLE_INKS and not calm:
                    self._ripple = _Ripple(place, _RIPPLE_INKS[kind], now_ms)
            case events.CoinShown(place):
                self._flips[place] = _Flip(COVERED, now_ms)
                self._ripple = self._ripple and self._ripple._replace(centre=place)
            case events.BoardLaid(before=before):
                self._blast = None
                self._blast_frame = None
                marks = {place: mark_at(before, place) for place in PLACES}
                self._flips = {
                    place: _Flip(mark, now_ms) for place, mark in marks.items() if mark != COVERED
                }

    def advance(self, now_ms: int) -> bool:
        """Drop finished animations, and return whether the grid needs redrawing."""
        shown = self._blast_frame
        self._blast_frame = self._blast.frame(now_ms) if self._blast else None
        moving = bool(self._flips or self._ripple) or shown != self._blast_frame
        self._flips = {
            place: flip for place, flip in self._flips.items() if now_ms - flip.began_ms < FLIP_MS
        }
        if self._ripple and now_ms - self._ripple.began_ms >= RIPPLE_MS:
            self._ripple = None
        return moving

    def flipping(self, place: Place) -> bool:
        return place in self._flips

    def draw(self, canvas: Canvas, grid: GridPlace, tiles: Rows, now_ms: int) -> None:
        screen = canvas.screen
        size = grid.tile_size
        if ripple := self._ripple:
            sprite = cover(screen, size, ripple.ink)
            for place in ripple.ring(now_ms):
                if mark_at(tiles, place) == COVERED:
                    canvas.blit(sprite, *grid.tile(place)[:2])
        for place, flip in self._flips.items():
            turned = min(_HEAD_START + (1 - _HEAD_START) * (now_ms - flip.began_ms) / FLIP_MS, 1)
            width = round(size[0] * abs(cos(pi * turned)) / 2) * 2
            mark = flip.before if turned < 0.5 else mark_at(tiles, place)
            tile = grid.tile(place)
            canvas.fill(tile, "black")
            canvas.overlay(_edge_on(screen, mark, size, width), tile.x, tile.y)
        if ripple and screen.display.sprites and mark_at(tiles, ripple.centre) == COIN:
            progress = min((now_ms - ripple.began_ms) / RIPPLE_MS, 1)
            draw_rising_coin(canvas, grid.tile(ripple.centre), progress)
        if self._blast and self._blast_frame is not None:
            explosion.draw_explosion(canvas, grid, self._blast.centre, self._blast_frame)


def draw_turned_tiles(canvas: Canvas, grid: GridPlace, tiles: Rows) -> None:
    """Draw the face of each turned tile, over a backdrop in which all are covered."""
    screen = canvas.screen
    for place, mark in zip(PLACES, "".join(tiles), strict=True):
        if mark != COVERED:
            canvas.blit(face(screen, mark, grid.tile_size), *grid.tile(place)[:2])


@lru_cache(maxsize=128)
def _edge_on(screen: Screen, mark: str, size: Size, width: int) -> Canvas:
    """Return the sprite of a tile in mid-flip, squeezed to `width` pixels."""
    whole = cover(screen, size) if mark == COVERED else face(screen, mark, size)
    width = min(max(width, 2), size[0])
    sprite = Canvas(screen, size)
    left = (size[0] - width) // 2
    sprite.pixels[:, left : left + width] = whole.pixels[:, np.arange(width) * size[0] // width]
    return sprite.finished()


def draw_cursor(canvas: Canvas, tiles: Rows, place: Place, ink: Ink, sign: str = "") -> None:
    """Highlight a tile. A covered one takes `ink` and `sign`; a turned one stays legible."""
    screen = canvas.screen
    grid = layout_for(screen).grid
    tile = grid.tile(place)
    covered = mark_at(tiles, place) == COVERED
    if covered:
        canvas.blit(cover(screen, grid.tile_size, ink, sign), tile.x, tile.y)
    if screen.display.sprites:
        draw_brackets(canvas, tile, "white" if covered else ink)
    elif not screen.two_colour_cells:
        frame = with_gap(screen, tile)
        canvas.outline(frame, "white" if covered else ink, mark=Mark.POINTER)
        if not covered:
            canvas.outline(frame.inset(screen.dot, 1), "black")
    elif not covered:
        shape = face(screen, mark_at(tiles, place), grid.tile_size).pixels
        canvas.fill(tile, ink)
        canvas.paint(shape != shape[0, 0], tile.x, tile.y, "black")
