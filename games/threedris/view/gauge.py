"""The depth gauge beside the pit, which has a numbered slot for each layer."""

from functools import lru_cache

from retroplay.games.threedris.rules.piece import LAYER_BITS
from retroplay.games.threedris.rules.pit import Pit
from retroplay.games.threedris.view.layers import colour_mark, figure, ink_of, top_shade
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen


def draw_gauge(
    canvas: Canvas, rect: Rect, pit: Pit, falling: range, landing: range, patterned: bool
) -> None:
    """Draw the slots: solid under the pile, white at `falling` layers and yellow at `landing` ones."""
    pile = -(-pit.mask.bit_length() // LAYER_BITS)
    canvas.blit(
        _gauge(canvas.screen, rect, pit.height, pile, falling, landing, patterned), rect.x, rect.y
    )


@lru_cache(maxsize=16)
def _gauge(
    screen: Screen,
    rect: Rect,
    layers: int,
    pile: int,
    falling: range,
    landing: range,
    patterned: bool,
) -> Canvas:
    sprite = Canvas(screen, (rect.width, rect.height))
    pitch = rect.height // layers // 8 * 8 if screen.celled else rect.height // layers
    bottom = rect.height - (rect.height - pitch * layers) // 16 * 8
    for z in range(layers):
        tab: Ink | None = "white" if z in falling else "yellow" if z in landing else None
        slot = _slot(screen, rect.width, pitch, z, z in falling or z < pile, tab, patterned)
        sprite.blit(slot, 0, bottom - (z + 1) * pitch)
    return sprite.finished()


@lru_cache(maxsize=72)
def _slot(
    screen: Screen, width: int, height: int, z: int, filled: bool, tab: Ink | None, patterned: bool
) -> Canvas:
    sprite = Canvas(screen, (width, height))
    ink = ink_of(z)
    number = figure(screen, z + 1)
    slot = Rect(screen.dot, 0, width - screen.dot * (1 + (width > 8)), height - 1)
    foot = slot._replace(y=8, height=slot.height - 8)
    shade = top_shade(screen, ink)
    if filled:
        sprite.fill(slot, ink, shade, Mark.DETAIL)
    elif not patterned:
        sprite.fill(foot._replace(y=foot.centre[1], height=2), ink, shade)
    if patterned and foot.height > 0:
        sprite.paint(
            colour_mark(ink, foot.width, foot.height),
            foot.x,
            foot.y,
            "black" if filled else ink,
            shade,
        )
    if tab:
        sprite.fill(slot._replace(height=8), tab, 0, Mark.TEXT)
    x = slot.x + (slot.width - number.shape[1] + 1) // 2
    sprite.paint(number, x, 2, "black" if filled or tab else "cyan", mark=Mark.TEXT)
    return sprite.finished()
