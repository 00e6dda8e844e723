"""Writes the panel's short lines, each in the longest wording that its room allows."""

from functools import lru_cache

from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.house_style import Pen
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.drawing.styled import fonts_of, width_of, write


def least_width(screen: Screen, words: str) -> int:
    return width_of(screen, words, fonts_of(screen)[-1])


def write_fitting(
    canvas: Canvas,
    wordings: tuple[str, ...],
    rect: Rect,
    ink: Ink,
    align: float = 0.5,
    like: str = "",
) -> None:
    """Write the first wording that fits, in the machine's font for prose if that fits too.

    That font must also fit `like`, so that a line which changes keeps one font.
    """
    words, font = _fitting(canvas.screen, wordings, rect.width, like)
    write(canvas, words, rect, Pen("grey+" if ink == "grey" else ink), align, font)


@lru_cache(maxsize=256)
def _fitting(screen: Screen, wordings: tuple[str, ...], width: int, like: str) -> tuple[str, str]:
    fonts = fonts_of(screen)
    prose = screen.style.prose_font
    usable = prose in fonts and width_of(screen, like, prose) <= width
    fitting = (words for words in wordings if least_width(screen, words) <= width)
    return next(fitting, wordings[-1]), prose if usable else fonts[-1]
