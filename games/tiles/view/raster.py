"""Draws the top of the screen on a machine with raster bars: the logo or a name over a bar."""

from retroplay.games.tiles.view.logo import draw_block_logo
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.inks import Ink, Tone
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.styled import draw_heading

_EDGES: dict[Ink, tuple[Tone, ...]] = {
    "blue": (("cyan", 0), ("white", 0), ("blue", 0)),
    "yellow": (("yellow", -2), ("yellow", -1), ("pink", 0), ("yellow", 0), ("white", 0)),
    "green": (("grey", -1), ("green", 0), ("green", 0), ("green", 1), ("white", 0)),
}
"""The lines at a bar's top, and mirrored at its bottom."""
_MIDDLES: dict[Ink, Tone] = {"blue": ("blue", -1), "yellow": ("yellow", 0), "green": ("green", 1)}


def _draw_bar(canvas: Canvas, header: Rect, ink: Ink) -> None:
    edge = _EDGES[ink]
    middle = [_MIDDLES[ink]] * (header.height - 2 * len(edge) - 2)
    tones: list[Tone] = [("black", 0), *edge, *middle, *reversed(edge), ("black", 0)]
    for line, tone in zip(header.rows(header.height), tones, strict=True):
        canvas.fill(line._replace(x=0, width=canvas.width), *tone, Mark.RASTER)


def draw_logo_on_bar(canvas: Canvas, header: Rect) -> Rect:
    """Draw the logo in multicolour, and return where it went."""
    _draw_bar(canvas, header, "blue")
    picture = Canvas(canvas.screen.multicolour, (header.width // 2, header.height))
    logo = draw_block_logo(picture, picture.rect)
    canvas.blit(picture.finished(), header.x, header.y)
    return header.centred(width=2 * logo.width)


def draw_words_on_bar(canvas: Canvas, header: Rect, words: str, ink: Ink) -> None:
    _draw_bar(canvas, header, ink)
    picture = Canvas(canvas.screen.multicolour, (header.width // 2, header.height))
    face = canvas.screen.style.figures._replace(size=(7, 14), nib=(2, 3), fill="black", gap=1)
    draw_heading(picture, words, picture.rect, face)
    canvas.blit(picture.finished(), header.x, header.y)
