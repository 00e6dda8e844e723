"""What a game's `draw` is given: a stage of square pixels, enlarged and centred on the screen."""

from functools import lru_cache
from math import floor

import numpy as np

from retroplay.errors import UsageError, brief
from retroplay.games.kit.one_file.art import Sprite, TileMap, ink_named
from retroplay.games.kit.one_file.fitter import WASH, Fitter, Zoom, is_scenery
from retroplay.platforms.drawing.canvas import CLEAR, Canvas, Mark
from retroplay.platforms.drawing.house_style import Pen
from retroplay.platforms.drawing.inks import ideal_rgb
from retroplay.platforms.drawing.lettering import set_in
from retroplay.platforms.drawing.masks import Mask, stretched
from retroplay.platforms.drawing.rect import Rect, rounded_down
from retroplay.platforms.drawing.styled import write

LARGEST = (240, 160)
"""The largest stage that fits every machine."""

_CAPTION = 16
_LETTER = 8
_WHITE = Pen("white")
_RIM = (0.25, 1.25, 0.9, 0.45)
"""How light each line of the rim round a rich screen's stage is, from the inside out."""


class Setting:
    """Where one game's stage lies on one screen, and what surrounds it."""

    def __init__(self, fitter: Fitter, size: tuple[int, int]) -> None:
        screen = fitter.screen
        width, height = size
        unit = screen.column / 8
        down = max(int(min(screen.width / unit / width, (screen.height - _CAPTION) / height)), 1)
        self.fitter = fitter
        self.zoom = Zoom(down * unit, down)
        room = screen.rect.cut_top(_CAPTION)[1]
        centred = room.centred(int(width * self.zoom.across), height * down)
        self.rect = centred._replace(x=screen.snapped(centred.x), y=rounded_down(centred.y, 8))
        self.caption_y = self.rect.y - _CAPTION + (0 if screen.two_colour_cells else 3)
        self.surround = self._backdrop() if fitter.rich else Canvas(screen)

    def on_stage(self, x: int, y: int) -> tuple[int, int]:
        return int((x - self.rect.x) / self.zoom.across), (y - self.rect.y) // self.zoom.down

    def _backdrop(self) -> Canvas:
        """Return a wash of colour, with a metal rim round the stage."""
        screen = self.fitter.screen
        down, across = np.indices((screen.height, screen.width))
        rgb = ideal_rgb(*WASH) * (0.2 + 0.8 * down / screen.height)[..., None]
        pens = self.fitter.rich_pens(rgb, dither=True)
        rect = self.rect
        beside = np.maximum(rect.x - 1 - across, across - rect.right) // screen.dot
        outside = np.maximum(beside, np.maximum(rect.y - 1 - down, down - rect.bottom))
        metal = ideal_rgb("grey", 0) * np.take(_RIM, outside, mode="clip")[..., None]
        rim = self.fitter.rich_pens(metal, dither=False)
        return self.fitter.canvas_of(np.where(outside < len(_RIM), rim, pens))


class Stage:
    """Places are in the stage's pixels, from its top left. What lies beyond it is clipped."""

    __slots__ = ("_canvas", "_drawn", "_fitter", "_setting", "_zoom", "caption")

    def __init__(self, setting: Setting) -> None:
        screen = setting.fitter.screen
        self._setting = setting
        self._fitter = setting.fitter
        self._zoom = setting.zoom
        self._canvas = Canvas(screen, setting.rect[2:])
        self._canvas.pixels[:] = screen.palette.solid("black")
        self._drawn: list[Sprite | TileMap] = []
        self.caption: object = ""
        """One line above the stage."""

    def draw(self, art: Sprite | TileMap, x: float = 0, y: float = 0, flip: bool = False) -> None:
        """Draw a sprite or a map with its top left at (x, y). `flip` swaps left and right."""
        if not isinstance(art, Sprite | TileMap):
            raise UsageError(f"draw takes a Sprite or a TileMap, not {brief(art)}")
        self._drawn.append(art)
        canvas = self._canvas
        across, down = self._zoom
        sprite = self._fitter.fitted(art, self._zoom, bool(flip))
        left = floor(x * across)
        top = floor(y * down)
        if not canvas.screen.display.sprites:
            canvas.blit(sprite, left, top)
            return
        # Nothing would clip a hardware sprite to the stage.
        within = (
            0 <= left <= canvas.width - sprite.width and 0 <= top <= canvas.height - sprite.height
        )
        if is_scenery(art):
            self._cover(sprite.rect.moved(left, top))
            canvas.blit(sprite, left, top)
        elif within:
            canvas.overlay(sprite, left, top)
        else:
            canvas.blit(sprite, left, top)

    def fill(self, x: float, y: float, width: float, height: float, ink: str) -> None:
        pen = _pen(self._fitter, ink)
        if width <= 0 or height <= 0:
            return
        left, top = self._at(x, y)
        right, bottom = self._at(x + width, y + height)
        rect = Rect(left, top, max(right - left, 1), max(bottom - top, 1))
        self._cover(rect)
        rows = slice(max(top, 0), max(rect.bottom, 0))
        self._canvas.pixels[rows, max(left, 0) : max(rect.right, 0)] = pen

    def text(self, text: object, x: float, y: float, ink: str = "white") -> None:
        """Write a line from (x, y). Each letter takes 8 by 8 of the stage's pixels."""
        words = str(text)
        left, top = self._at(x, y)
        if words:
            line = _line(self._fitter, words, self._zoom, ink)
            left += (round(len(words) * _LETTER * self._zoom.across) - line.width) // 2
            self._cover(line.rect.moved(left, top))
            self._canvas.blit(line, left, top)

    def _show_on(self, canvas: Canvas) -> None:
        setting = self._setting
        canvas.blit(setting.surround)
        canvas.blit(self._canvas.finished(), setting.rect.x, setting.rect.y)
        if words := str(self.caption):
            line = _line(self._fitter, words, Zoom(canvas.screen.column / 8, 1), "white")
            if line.width > canvas.width:
                write(canvas, words, Rect(0, setting.caption_y, canvas.width, _LETTER), _WHITE, 0.5)
            else:
                left = canvas.screen.snapped((canvas.width - line.width) // 2)
                canvas.blit(line, left, setting.caption_y)

    def _share_drawn(self) -> float:
        return float(np.mean(self._canvas.pixels != self._canvas.screen.palette.solid("black")))

    def _at(self, x: float, y: float) -> tuple[int, int]:
        return floor(x * self._zoom.across), floor(y * self._zoom.down)

    def _cover(self, rect: Rect) -> None:
        if self._canvas.screen.display.sprites:
            self._canvas.cover(rect)


@lru_cache(maxsize=256)
def _pen(fitter: Fitter, ink: str) -> int:
    return fitter.pen((ink_named(ink), 0))


@lru_cache(maxsize=256)
def _line(fitter: Fitter, words: str, zoom: Zoom, ink: str) -> Canvas:
    if zoom.across < 1:
        mask = set_in(words, "narrow")
    else:
        cells = stretched(np.hstack([_letter(letter) for letter in words]), 1, zoom.down)
        mask = cells[:, (np.arange(cells.shape[1] * zoom.across) / zoom.across).astype(int)]
    mark = Mark.TEXT if fitter.screen.celled else Mark.PLAIN
    line = fitter.canvas_of(np.where(mask, _pen(fitter, ink) | mark, CLEAR))
    line.record_text(words, line.rect, mask)
    return line


@lru_cache(maxsize=256)
def _letter(letter: str) -> Mask:
    glyph = set_in(letter, "regular", bold=True)[:_LETTER, :_LETTER]
    spare = _LETTER - glyph.shape[1]
    return np.pad(glyph, ((0, 0), (spare // 2, spare - spare // 2)))
