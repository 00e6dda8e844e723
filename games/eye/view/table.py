"""Draws the board with all that is on it: counters, marks and the wheels' buttons."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from retroplay.games.eye.rules import board, events
from retroplay.games.eye.rules.state import State
from retroplay.games.eye.view import marks, wheels
from retroplay.games.eye.view.counters import counter
from retroplay.games.eye.view.layout import Layout, Spot
from retroplay.games.eye.view.pieces import blit_centred, diamond, wheel_button
from retroplay.games.eye.view.rosette import Rosette
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.rect import Rect

_TURN_FRAMES = 6


class Motion(NamedTuple):
    """An animation in progress: a counter's slide or a wheel's step.

    The state is already past it.
    """

    event: events.Moved | events.Evicted | events.Turned
    progress: float


class Table(NamedTuple):
    """Everything that is shown on the board in one frame."""

    state: State
    motion: Motion | None = None
    cursor: Spot | None = None
    lifted: int | None = None
    preview: str | None = None
    """A wheel step whose colours are shown in place of the state's."""
    about_to_move: Spot | None = None
    """A counter or a wheel's button, picked out just before a rival uses it."""
    trail: tuple[marks.Move, ...] = ()
    threatened: frozenset[int] = frozenset()
    framed: frozenset[int] = frozenset()
    """The squares that the news is about."""

    @property
    def colours(self) -> tuple[int, ...]:
        return self.state.colours_after(self.preview) if self.preview else self.state.colours

    @property
    def phase(self) -> int:
        return (
            board.phase_after(self.state.phase, self.preview) if self.preview else self.state.phase
        )

    @property
    def still(self) -> "Table":
        """The table with its motion rounded down to the last change that `draw_still` shows."""
        if self.motion is None:
            return self
        event, progress = self.motion
        frame = int(progress * _TURN_FRAMES) if isinstance(event, events.Turned) else 0
        return self._replace(motion=Motion(event, frame / _TURN_FRAMES))


@lru_cache(maxsize=2)
def _backdrop(rosette: Rosette, area: Rect) -> Canvas:
    screen = rosette.screen
    canvas = Canvas(rosette.screen)
    if screen.shading != "flat":
        canvas.fill(
            screen.rect,
            "night",
            np.linspace(0.9, 0, screen.height)[:, None] if screen.shading == "continuous" else 0,
        )
    canvas.blit(wheels.spirals(rosette), area.x, area.y)
    return canvas


@lru_cache(maxsize=4)
def _scenery(rosette: Rosette, area: Rect, colours: tuple[int, ...]) -> Canvas:
    canvas = Canvas(rosette.screen)
    canvas.blit(_backdrop(rosette, area))
    wheels.draw_squares(canvas, rosette, area, colours)
    return canvas


def draw_table(canvas: Canvas, layout: Layout, table: Table, lettered: bool) -> None:
    """Draw the backdrop and the board. `lettered` adds each square's colour as a letter."""
    draw_still(canvas, layout, table, lettered)
    draw_sliding(canvas, layout, table)


def draw_sliding(canvas: Canvas, layout: Layout, table: Table) -> None:
    """Draw the counter that is on its way between two squares, if there is one."""
    if not table.motion or isinstance(move := table.motion.event, events.Turned):
        return
    screen = canvas.screen
    (x, y) = layout.centre(move.target)
    (from_x, from_y) = layout.centre(move.source)
    left = (1 - table.motion.progress) ** 2
    grid = 8 if screen.two_colour_cells else 1
    place = (
        x + round((from_x - x) * left / grid) * grid,
        y + round((from_y - y) * left / grid) * grid,
    )
    seat = next(seat for seat, squares in enumerate(table.state.counters) if move.target in squares)
    blit_centred(canvas, counter(screen, seat, wheels.counter_radius(layout.rosette), False), place)
    if screen.two_colour_cells:
        wheels.keep_orange(canvas, layout.rosette, layout.board, table.colours)


def draw_still(canvas: Canvas, layout: Layout, table: Table, lettered: bool) -> None:
    """Draw all of the table but a sliding counter."""
    state = table.state
    area = layout.board
    colours = _draw_squares(canvas, layout, table)
    destinations = () if table.lifted is None else state.destinations(table.lifted)
    covered = state.occupied.union(destinations)
    if lettered:
        wheels.draw_letters(canvas, layout.rosette, area, colours, covered)
    _draw_hub(
        canvas,
        layout,
        state,
        "?" if table.preview else state.moves_left or state.to_place[state.turn],
    )
    trail = table.trail[-marks.LONGEST_TRAIL :]
    marks.draw_arrows(canvas, layout, trail)
    for square in table.framed or _winning_squares(state):
        marks.draw_frame(canvas, layout, square)
    if isinstance(table.cursor, int):
        marks.draw_frame(canvas, layout, table.cursor)
    for square in destinations:
        blit_centred(
            canvas,
            diamond(canvas.screen, wheels.counter_radius(layout.rosette)),
            layout.centre(square),
        )
    _draw_counters(canvas, layout, table)
    _draw_wheel_buttons(canvas, layout, table)
    marks.draw_numbers(canvas, layout, trail, covered)
    marks.draw_threat(canvas, layout, table.threatened)
    if canvas.screen.two_colour_cells:
        wheels.keep_orange(canvas, layout.rosette, area, colours)


def _draw_squares(canvas: Canvas, layout: Layout, table: Table) -> tuple[int, ...]:
    """Draw the squares, and return the colours that they were given."""
    area = layout.board
    colours = table.colours
    motion = table.motion
    if not (motion and isinstance(motion.event, events.Turned)):
        canvas.blit(_scenery(layout.rosette, area, colours))
        return colours
    # The new colours spread out from the hub while the wheel's arms sweep over them.
    frame = int(motion.progress * _TURN_FRAMES)
    changed = (frame + 1) * board.RINGS // _TURN_FRAMES * board.PLACES
    colours = (
        colours[:changed]
        + board.colours_at(motion.event.phase_before, table.state.swapped)[changed:]
    )
    canvas.blit(_scenery(layout.rosette, area, colours))
    wheel, way = motion.event.step.split()
    turned = (frame if way == "cw" else _TURN_FRAMES - 1 - frame) + 1
    canvas.blit(
        wheels.turning_arms(layout.rosette, wheel, turned / (_TURN_FRAMES + 1)), area.x, area.y
    )
    return colours


def _winning_squares(state: State) -> frozenset[int]:
    if state.winner is None or state.held_colour(state.winner) is None:
        return frozenset()
    return state.counters[state.winner] & state.fullest_colour(state.winner)


def _draw_hub(canvas: Canvas, layout: Layout, state: State, pupil: str | int) -> None:
    x, y = layout.board.centre
    seat = state.turn if state.winner is None else state.winner
    blit_centred(canvas, wheels.hub(layout.rosette, seat), (x, y))
    big = layout.rosette.radius > 100 and not canvas.screen.wide
    if pupil and not state.over:
        canvas.text(
            str(pupil), x, y - (7 if big else 4), "white", style="big" if big else "bold", align=0.5
        )


def _draw_counters(canvas: Canvas, layout: Layout, table: Table) -> None:
    screen = canvas.screen
    radius = wheels.counter_radius(layout.rosette)
    motion = table.motion
    picked = table.about_to_move if table.lifted is None else table.lifted
    ringed = table.state.evictable if picked is None and table.cursor is not None else {picked}
    sliding = (
        motion.event.target if motion and not isinstance(motion.event, events.Turned) else None
    )
    for seat, squares in enumerate(table.state.counters):
        for square in sorted(squares - {sliding}):
            blit_centred(
                canvas, counter(screen, seat, radius, square in ringed), layout.centre(square)
            )


def _draw_wheel_buttons(canvas: Canvas, layout: Layout, table: Table) -> None:
    used = {move.step for move in table.trail if isinstance(move, events.Turned)}
    for step in board.STEPS:
        rect = layout.buttons[step]
        chosen = step in (table.preview or table.cursor, table.about_to_move)
        ground: Ink | None = "white" if chosen else marks.TRAIL if step in used else None
        canvas.blit(
            wheel_button(canvas.screen, step, rect.width, rect.height, ground), rect.x, rect.y
        )
