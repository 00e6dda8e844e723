"""Draws the parts of a house style: boxes, text and headings. Each is cached as a sprite."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from retroplay.platforms.drawing.canvas import CLEAR, Canvas, Mark
from retroplay.platforms.drawing.faces import can_trace, traced
from retroplay.platforms.drawing.house_style import Box, Cycle, Face, Paint, Pen, Tile
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.lettering import cap_height, set_in
from retroplay.platforms.drawing.masks import Mask, grown, shifted
from retroplay.platforms.drawing.paints import painted, pen_of
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.video.memory_layout import Pixels

_FACE_MARGIN = 4
"""Room round a heading for its outline and shadows."""


def _put(
    sprite: Canvas, pens: Pixels, x: int = 0, y: int = 0, mask: Mask | bool = True, mark: int = 0
) -> None:
    height, width = pens.shape
    np.copyto(
        sprite.pixels[y : y + height, x : x + width], pens | mark, where=(pens != CLEAR) & mask
    )


@lru_cache(maxsize=256)
def _box_sprite(screen: Screen, box: Box, width: int, height: int, accent: Ink) -> Canvas:
    def pens(paint: Paint | None, size: tuple[int, int] = (width, height)) -> Pixels:
        return painted(screen, paint, *size, accent)

    sprite = Canvas(screen, (width, height))
    top, xs = np.ogrid[:height, :width]
    left = xs // screen.dot
    right = (width - 1 - xs) // screen.dot
    bottom = height - 1 - top
    across = np.minimum(left, right)
    down = np.minimum(top, bottom)
    depth = np.minimum(np.minimum(across, down), across + down - box.cut)
    lit = np.minimum(left, top) < np.minimum(right, bottom)
    _put(sprite, pens(box.fill), mask=depth >= 0, mark=Mark.RASTER if box.raster else Mark.PLAIN)
    for number, ring in enumerate(box.rings):
        light, dark = ring if isinstance(ring, tuple) else (ring, ring)
        edge = np.where(lit, pens(light), pens(dark))
        _put(sprite, edge, mask=depth == number, mark=Mark.DETAIL)
    if box.stud:
        inset_x, inset_y = box.stud_inset
        size = box.stud.size
        for x in (inset_x, width - inset_x - size[0]):
            for y in (inset_y, height - inset_y - size[1]):
                _put(sprite, pens(box.stud, size), x, y)
    if box.end and box.has_end(width, height):
        _put(sprite, pens(box.end, box.end.size), width - box.end.size[0])
    return sprite.finished()


def draw_box(canvas: Canvas, box: Box | None, rect: Rect, accent: Ink | None = None) -> None:
    """Draw a box, if there is one. `accent` stands in for the game's own accent colour."""
    if box and rect.width > 0 and rect.height > 0:
        accent = accent or canvas.screen.accent
        sprite = _box_sprite(canvas.screen, box, rect.width, rect.height, accent)
        canvas.blit(sprite, rect.x, rect.y)


@lru_cache(maxsize=32)
def _tile_sprite(screen: Screen, tile: Tile) -> Canvas:
    sprite = Canvas(screen, tile.size)
    _put(sprite, painted(screen, tile, *tile.size, screen.accent))
    return sprite.finished()


def draw_tile(canvas: Canvas, tile: Tile, x: int, y: int) -> None:
    canvas.blit(_tile_sprite(canvas.screen, tile), x, y)


def stencil(
    canvas: Canvas, mask: Mask, x: int, y: int, paint: Paint | Pixels, mark: Mark = Mark.PLAIN
) -> None:
    """Paint one of a house style's paints, or an array of pens, through a mask."""
    height, width = mask.shape
    screen = canvas.screen
    sprite = Canvas(screen, (width, height))
    if not isinstance(paint, np.ndarray):
        paint = painted(screen, paint, width, height, screen.accent)
    _put(sprite, paint, mask=mask, mark=mark)
    canvas.blit(sprite, x, y)


@lru_cache(maxsize=16)
def fonts_of(screen: Screen) -> tuple[str, ...]:
    """Return the fonts that a label may be set in, from the machine's own down to the narrowest."""
    if screen.two_colour_cells:
        return screen.style.font, "compact"  # rows of cells leave no room for descenders
    return tuple(dict.fromkeys((screen.style.font, screen.style.prose_font, *_plain_fonts(screen))))


def prose_fonts_of(screen: Screen) -> tuple[str, ...]:
    """Return the fonts that a paragraph may be set in, from the most open down to the narrowest."""
    style = screen.style
    return tuple(dict.fromkeys((style.lower_case_font or style.prose_font, *_plain_fonts(screen))))


def _plain_fonts(screen: Screen) -> tuple[str, ...]:
    if screen.wide:
        return ("narrow",)
    return "regular", "regular condensed" if screen.thin else "compact"


def _mask(screen: Screen, text: str, font: str, bold: bool = False) -> Mask:
    name, _, condensed = font.partition(" ")
    return set_in(text, name, bold or bool(condensed), 1 if condensed else screen.dot)


@lru_cache(maxsize=256)
def width_of(screen: Screen, text: str, font: str = "") -> int:
    """Return the width of a line in `font`, which defaults to the machine's own."""
    return int(_mask(screen, text, font or screen.style.font).shape[1]) if text else 0


def font_for(screen: Screen, lines: Iterable[str], width: int, fonts: Sequence[str] = ()) -> str:
    """Return the first font in which every line fits `width`, or else the last."""
    fonts = fonts or fonts_of(screen)
    lines = tuple(lines)
    fitting = (
        font for font in fonts if all(width_of(screen, line, font) <= width for line in lines)
    )
    return next(fitting, fonts[-1])


def shortened(screen: Screen, text: str, width: int, font: str = "") -> str:
    """Return the text, cut short and ended with two dots if it is wider than `width`."""
    text = text[: max(width, 3)]
    while len(text) > 3 and width_of(screen, text, font) > width:
        text = text[:-3] + ".."
    return text


@lru_cache(maxsize=256)
def _text_sprite(
    screen: Screen, text: str, pen: Pen, font: str, width: int, accent: Ink
) -> tuple[Canvas, int]:
    """Return a line that fits `width`, and the height of its capitals."""
    if not font or width_of(screen, text, font) > width:
        fonts = fonts_of(screen)
        narrower = fonts[fonts.index(font) :] if font in fonts else fonts
        font = font_for(screen, [text], width, narrower)
    text = shortened(screen, text, width, font)
    mask = _mask(screen, text, font, pen.bold)
    mask = mask if mask.shape[1] <= width else _mask(screen, text, font)
    height, width = mask.shape
    capitals = cap_height(font)
    sprite = Canvas(screen, (width + 1, height + 1))
    if pen.shadow is not None:
        _put(sprite, painted(screen, pen.shadow, width, height, accent), 1, 1, mask)
    fill = painted(screen, pen.fill, width, capitals, accent)
    fill = np.pad(fill, ((0, height - capitals), (0, 0)), "edge")
    _put(sprite, fill, mask=mask, mark=Mark.TEXT)
    sprite.record_text(text, Rect(0, 0, width, height), mask)
    return sprite.finished(), capitals


def write(
    canvas: Canvas,
    text: str,
    rect: Rect,
    pen: Pen,
    align: float = 0,
    font: str = "",
    accent: Ink | None = None,
) -> Rect:
    """Draw one line, centred in `rect` from top to bottom, and return where it went.

    It is set in `font`, or the machine's own. If it is too wide it takes a narrower font, and as a
    last resort it is shortened.
    """
    if not text:
        return Rect(rect.x + int(rect.width * align), rect.y, 0, rect.height)
    accent = accent or canvas.screen.accent
    sprite, capitals = _text_sprite(canvas.screen, text, pen, font, rect.width, accent)
    x = rect.x + int((rect.width - sprite.width + 1) * align)
    y = rect.y + (rect.height - capitals) // 2
    canvas.blit(sprite, x, y)
    return Rect(x, y, sprite.width - 1, capitals)


def _start_of(screen: Screen, word: str, width: int, font: str) -> str:
    """Return as much of a word as fits `width`, and at least one letter."""
    ends = range(2, len(word))
    return word[: 1 + bisect(ends, width, key=lambda end: width_of(screen, word[:end], font))]


@lru_cache(maxsize=256)
def wrapped(screen: Screen, text: str, width: int, font: str = "") -> tuple[str, ...]:
    """Wrap text to `width`. Newlines are kept, and a word too long for a line is broken."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split():
            if line and width_of(screen, f"{line} {word}", font) > width:
                lines.append(line)
                line = ""
            line = f"{line} {word}".lstrip()
            while len(line) > 1 and width_of(screen, line, font) > width:
                lines.append(_start_of(screen, line, width, font))
                line = line[len(lines[-1]) :]
        lines.append(line)
    return tuple(lines)


def _narrower(face: Face) -> Face | None:
    """Return the next smaller version of a face, or None if it has none."""
    width, height = face.size
    nib_width, nib_height = face.nib
    if face.cell:
        return face._replace(
            cell=0, size=(width - 2, height), nib=(nib_width - 1, nib_height), gap=2
        )
    if width > 3 * nib_width or (nib_width <= 2 and width > 2 * nib_width + 1):
        return face._replace(size=(width - 1, height))
    if nib_width > 2:
        # Thinner strokes keep letters open, but leave no room for a bevel or serifs.
        nib = (nib_width - 1, nib_height - 1 if nib_height > 3 else nib_height)
        bevel = face.bevel if nib_width > 4 else None
        return face._replace(nib=nib, serif=face.serif * 2 // 3, gap=min(face.gap, 2), bevel=bevel)
    return None


@lru_cache(maxsize=64)
def _fitted_face(screen: Screen, text: str, face: Face, width: int, height: int) -> Face | None:
    if not can_trace(text):
        return None
    smaller: Face | None = face
    if face.size[1] > height:
        nib = (face.nib[0], min(face.nib[1], height // 5))
        smaller = face._replace(size=(face.size[0], height), nib=nib)
    while smaller:
        at_least = len(text.replace(" ", "").replace("I", "")) * smaller.size[0] * 0.8
        if at_least <= width and traced(text, smaller, screen.aspect).shape[1] <= width:
            break
        smaller = _narrower(smaller)
    return smaller


@lru_cache(maxsize=64)
def _face_sprite(screen: Screen, text: str, face: Face, line_in_cell: int) -> Canvas:
    letters = traced(text, face, screen.aspect) > 0.4
    height, width = letters.shape
    margin = _FACE_MARGIN
    accent = screen.accent
    sprite = Canvas(screen, (width + 2 * margin, height + 2 * margin))

    def flood(mask: Mask, colour: Paint) -> None:
        _put(sprite, painted(screen, colour, sprite.width, sprite.height, accent), mask=mask)

    shape = np.pad(letters, margin)
    edge = shape if face.outline is None else grown(shape)
    for right, down, colour in face.shadows:
        flood(shifted(edge, right, down), colour)
    if face.outline is not None:
        flood(edge, face.outline)
    if isinstance(face.fill, Cycle):
        pens = np.array([pen_of(screen, colour, accent) for colour in face.fill.colours], np.int32)
        by_letter = np.cumsum(np.diff(letters.any(axis=0), prepend=0) > 0) - 1
        by_row = (np.arange(height)[:, None] + line_in_cell) // 8
        turns = by_letter if face.cell else by_row
        fill = np.broadcast_to(pens.take(turns, mode="wrap"), letters.shape)
    else:
        fill = painted(screen, face.fill, width, height, accent)
    letters[[height - line for line in face.etched if height > 16]] = False
    _put(sprite, fill, margin, margin, letters, Mark.TEXT)
    if face.bevel:
        flood(shape & ~(shifted(shape, -1, 0) & shifted(shape, 0, -1)), face.bevel[1])
        flood(shape & ~(shifted(shape, 1, 0) & shifted(shape, 0, 1)), face.bevel[0])
    sprite.record_text(text, Rect(margin, margin, width, height), letters)
    return sprite.finished()


def draw_heading(
    canvas: Canvas,
    text: str,
    rect: Rect,
    face: Face | None = None,
    align: float = 0.5,
    pen: Pen | None = None,
) -> Rect:
    """Draw text in the machine's heading face, or in `face`, narrowed to fit `rect`.

    Text that cannot be traced in that room is written with `pen` instead. Returns where the text
    went.
    """
    screen = canvas.screen
    face = _fitted_face(screen, text, face or screen.style.heading, rect.width, rect.height)
    if face is None:
        return write(canvas, text, rect, pen or screen.style.value, align)
    cover = traced(text, face, screen.aspect)
    height, width = cover.shape
    x = rect.x + int((rect.width - width) * align)
    y = rect.y + (rect.height - height) // 2
    place = Rect(x - x % (face.cell or 1), y, width, height)
    if face.smooth:
        rgb = screen.palette.rgb(painted(screen, face.fill, 1, height, screen.accent))
        canvas.photo(rgb, x, y, cover, dither=False)
        canvas.record_text(text, place, cover > 0.5)
    else:
        sprite = _face_sprite(screen, text, face, y % 8)
        canvas.blit(sprite, place.x - _FACE_MARGIN, y - _FACE_MARGIN)
    return place
