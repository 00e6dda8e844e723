"""Draws one frame of play. The parts that change only when a piece hops or lands are cached."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from retroplay.games.kit.widgets import page
from retroplay.games.kit.widgets.footer import Key
from retroplay.games.threedris.rules.piece import Piece
from retroplay.games.threedris.rules.pit import Pit
from retroplay.games.threedris.rules.shapes import Cubes
from retroplay.games.threedris.rules.state import Seen
from retroplay.games.threedris.view import panel
from retroplay.games.threedris.view.clash import blacken_surplus, round_marks
from retroplay.games.threedris.view.gauge import draw_gauge
from retroplay.games.threedris.view.ghost import draw_ghost
from retroplay.games.threedris.view.layers import ink_of, top_shade
from retroplay.games.threedris.view.layout import Layout
from retroplay.games.threedris.view.motion import Snapshot
from retroplay.games.threedris.view.perspective import Perspective, looking_down, square_in
from retroplay.games.threedris.view.piece import draw_falling
from retroplay.games.threedris.view.pile import Aids, draw_pile
from retroplay.games.threedris.view.sketch import Stance
from retroplay.games.threedris.view.walls import draw_walls
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.house_style import Pen
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.styled import font_for, width_of, write


class Extras(NamedTuple):
    """What the play screen shows besides the game: key help, its standing and the display settings."""

    keys: tuple[Key, ...]
    remark: str
    best: int | None
    ghost: bool
    preview: bool
    aids: Aids
    calm: bool


def draw_game(
    canvas: Canvas,
    layout: Layout,
    seen: Seen,
    snapshot: Snapshot,
    extras: Extras,
    hint: Piece | None,
) -> None:
    view = layout.view(seen.level.pit_size)
    piece = seen.piece
    landing = seen.landing if extras.ghost and snapshot.settled else None
    falling = _layers_of(piece)
    canvas.blit(
        _panels(layout, seen._replace(piece=None, accelerating=False), extras, seen.nearly_full)
    )
    draw_gauge(canvas, layout.gauge, seen.pit, falling, _layers_of(landing), extras.aids.patterns)
    if piece:
        panel.draw_piece(canvas, layout, piece)

    outlines: list[tuple[Piece | None, Ink]] = [
        (hint, "cyan"),
        (None if landing == piece else landing, "yellow"),
    ]
    pile = still_pit(view, snapshot.pit, extras.aids, max(falling, default=None), seen.nearly_full)
    edge: Ink = "cyan" if snapshot.refusing else "white"
    draw_pit(canvas, pile, view, snapshot.pit, snapshot.stance, outlines, edge)
    draw_flash(canvas, view, snapshot.flashing, extras.calm)


@lru_cache(maxsize=2)
def still_pit(
    view: Perspective, pit: Pit, aids: Aids, lit: int | None = None, danger: bool = False
) -> Canvas:
    """The walls and the pile, in their place on a screen that is otherwise black."""
    canvas = Canvas(view.screen)
    draw_walls(canvas, view, lit, danger)
    draw_pile(canvas, view, pit, aids)
    blacken_surplus(canvas, view.mouth)
    return canvas


def draw_pit(
    canvas: Canvas,
    pile: Canvas,
    view: Perspective,
    pit: Pit,
    stance: Stance | None,
    outlines: list[tuple[Piece | None, Ink]],
    edge: Ink = "white",
) -> None:
    """Draw `pile`, then the piece, then the outline of each landing. The pile's marks show through all."""
    canvas.blit(pile, view.mouth.x, view.mouth.y, view.mouth)
    changed = [draw_falling(canvas, pile, view, stance, edge)] if stance else []
    changed += [
        draw_ghost(canvas, pile, view, pit, landed, ink) for landed, ink in outlines if landed
    ]
    if view.screen.two_colour_cells or not changed:
        return
    left = min(box.x for box in changed)
    top = min(box.y for box in changed)
    area = Rect(
        left,
        top,
        max(box.right for box in changed) - left,
        max(box.bottom for box in changed) - top,
    )
    window = np.s_[top : area.bottom, left : area.right]
    np.copyto(canvas.pixels[window], pile.pixels[window], where=round_marks(pile)[window])
    blacken_surplus(canvas, area)


def draw_small_pit(
    canvas: Canvas,
    room: Rect,
    pit: Pit,
    aids: Aids,
    piece: Stance | None = None,
    landed: Piece | None = None,
) -> Perspective:
    """Draw a pit in the middle of `room`, as an illustration. Returns how it is seen."""
    screen = canvas.screen
    size = (pit.width, pit.depth, pit.height)
    view = looking_down(screen, size, square_in(screen, room))
    draw_pit(canvas, still_pit(view, pit, aids), view, pit, piece, [(landed, "yellow")])
    return view


def draw_flash(canvas: Canvas, view: Perspective, cubes: Cubes, calm: bool = False) -> None:
    """Draw the tops of cubes in white or, for a player who wants no flashes, in their own colours."""
    for x, y, z in sorted(cubes, key=lambda cube: cube[2]):
        tile = view.tile(x, y, z + 1)
        ink = ink_of(z) if calm else "white"
        face = tile.inset(1, 1)
        if view.screen.two_colour_cells:
            face = Rect(tile.x, tile.y, tile.width - 1, tile.height - 1)
        canvas.fill(tile, "black")
        canvas.fill(face, ink, top_shade(view.screen, ink), Mark.POINTER)


def draw_message(
    canvas: Canvas, layout: Layout, lines: Sequence[str], ink: Ink, at_top: bool
) -> None:
    screen = canvas.screen
    pit = layout.pit
    font = font_for(screen, lines, pit.width - 2 * screen.column)
    half = (
        screen.snapped(max(width_of(screen, line, font) for line in lines) // 2) + 2 * screen.column
    )
    middle = screen.snapped(pit.centre[0])
    pitch = 8 if screen.two_colour_cells else 11
    height = 8 + pitch * len(lines)
    strip = Rect(middle - half, pit.y if at_top else pit.bottom - height, 2 * half, height).within(
        pit
    )
    page.draw_panel(canvas, strip, ink)
    for number, line in enumerate(lines):
        write(
            canvas,
            line,
            Rect(strip.x, strip.y + 4 + pitch * number, strip.width, pitch),
            Pen(ink),
            0.5,
            font,
        )


def _layers_of(piece: Piece | None) -> range:
    return (
        range(piece.pivot[2] + piece.pose.low[2], piece.pivot[2] + piece.pose.high[2] + 1)
        if piece
        else range(0)
    )


@lru_cache(maxsize=2)
def _panels(layout: Layout, seen: Seen, extras: Extras, danger: bool) -> Canvas:
    canvas = Canvas(layout.screen)
    canvas.blit(_backdrop(layout, extras.keys, danger))
    panel.draw_score(canvas, layout, seen, extras.remark)
    panel.draw_figures(canvas, layout, seen, extras.best)
    panel.draw_preview(canvas, layout, seen.next_shape if extras.preview else None)
    return canvas


@lru_cache(maxsize=4)
def _backdrop(layout: Layout, keys: tuple[Key, ...], danger: bool) -> Canvas:
    canvas = Canvas(layout.screen)
    panel.draw_background(canvas, layout, danger)
    panel.draw_keys(canvas, layout, keys)
    return canvas
