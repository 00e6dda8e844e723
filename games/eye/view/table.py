"""Draws the board with all that is on it: counters, marks and the wheels' buttons."""

from collections import defaultdict
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from retroplay.games.eye.rules import board, events
from retroplay.games.eye.rules.state import State
from retroplay.games.eye.view import rims, spirals
from retroplay.games.eye.view.colours import INKS, shade_of
from retroplay.games.eye.view.counters import counter, emblem
from retroplay.games.eye.view.cursor import Selection, Spot
from retroplay.games.eye.view.diamonds import Diamonds
from retroplay.games.eye.view.layout import Layout
from retroplay.games.eye.view.plan import MARGIN, Plan, shrunk
from retroplay.games.eye.view.rosette import Rosette
from retroplay.games.eye.view.sprites import blit_centred
from retroplay.games.eye.view.squares import (
    NO_MARKS,
    Marks,
    badge,
    has_ring,
    highlight,
    square_sprite,
    trail_ink,
)
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.masks import Mask, angles, grown
from retroplay.platforms.drawing.rect import Rect

Move = events.Placed | events.Moved | events.Turned | events.Evicted

_TURN_FRAMES = 6
_LONGEST_TRAIL = 9
"""A badge has room for one digit."""


class Motion(NamedTuple):
    """A counter's slide or a wheel's step, in progress. The state is already past it."""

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
    """A counter or a wheel's button, picked out just before it is used."""
    trail: tuple[Move, ...] = ()
    threatened: frozenset[int] = frozenset()
    threatening: int | None = None
    """The seat whose threat that is."""
    targets: frozenset[int] = frozenset()
    """The squares that the news, a hint or the lesson is about."""

    @property
    def colours(self) -> tuple[int, ...]:
        return self.state.colours_after(self.preview) if self.preview else self.state.colours

    @property
    def phase(self) -> int:
        phase = self.state.phase
        return board.phase_after(phase, self.preview) if self.preview else phase

    @property
    def turning(self) -> events.Turned | None:
        event = self.motion.event if self.motion else None
        return event if isinstance(event, events.Turned) else None

    @property
    def sliding(self) -> events.Moved | events.Evicted | None:
        event = self.motion.event if self.motion else None
        return None if isinstance(event, events.Turned) else event

    @property
    def still(self) -> "Table":
        """The table with its motion rounded down to the last change that `draw_still` shows."""
        if self.motion is None:
            return self
        frame = int(self.motion.progress * _TURN_FRAMES) if self.turning else 0
        return self._replace(motion=Motion(self.motion.event, frame / _TURN_FRAMES))

    def advising(self, action: str) -> "Table":
        """Return the table with an action marked on it, wherever the cursor may go."""
        advised = Selection()
        advised.prepare(action)
        if isinstance(advised.cursor, str):
            return self._replace(about_to_move=advised.cursor)
        return self._replace(targets=frozenset({advised.cursor}), about_to_move=advised.lifted)

    def marks(self) -> dict[int, Marks]:
        """Return what is on each square that has anything."""
        state = self.state
        found: defaultdict[Spot | None, dict[str, Any]] = defaultdict(dict)
        for number, move in enumerate(self.trail[-_LONGEST_TRAIL:], 1):
            if isinstance(move, events.Placed):
                found[move.square]["arrived"] = move.square in state.occupied
            elif not isinstance(move, events.Turned):
                found[move.source] |= {"number": number, "towards": move.target}
                found[move.target]["arrived"] = move.target in state.occupied
        for seat, squares in enumerate(state.counters):
            for square in squares:
                found[square]["seat"] = seat
        if self.sliding:
            found[self.sliding.target] = {}
        picked = self.about_to_move if self.lifted is None else self.lifted
        may_evict = picked is None and self.cursor is not None
        flags = {
            "hollow": state.evictable if may_evict else [picked],
            "destination": () if self.lifted is None else state.destinations(self.lifted),
            "starred": (self.threatened or _winning_squares(state)) - self.targets,
            "target": self.targets,
            "cursor": [self.cursor],
        }
        for flag, spots in flags.items():
            for spot in spots:
                found[spot][flag] = True
        return {spot: Marks(**on) for spot, on in found.items() if isinstance(spot, int)}


def _winning_squares(state: State) -> frozenset[int]:
    if state.winner is None or state.held_colour(state.winner) is None:
        return frozenset()
    return state.counters[state.winner] & state.fullest_colour(state.winner)


def draw_still(canvas: Canvas, layout: Layout, table: Table, patterned: bool) -> None:
    """Draw the ground and all of the table but a sliding counter and the cursor's ring."""
    plan = layout.plan
    area = layout.board
    colours, turned = _colours_and_turn(table)
    canvas.blit(_ground(layout))
    if isinstance(plan, Diamonds):
        _draw_rims(canvas, layout, plan, table, turned)
        rims.draw_links(canvas, plan, colours)
    elif isinstance(plan, Rosette):
        _draw_spirals(canvas, layout, plan, table)
    marks = table.marks()
    for square, patch in enumerate(plan.patches):
        on_it = marks.get(square, NO_MARKS)
        sprite = square_sprite(plan, square, colours[square], patterned, on_it)
        canvas.blit(sprite, area.x + patch.x, area.y + patch.y)
    if table.turning and isinstance(plan, Rosette):
        arms = spirals.turning_arms(plan, table.turning.step[0], turned % 1)
        canvas.blit(arms, area.x, area.y)
    _draw_hub(canvas, layout, table)
    _number_wheel_steps(canvas, layout, table)


def draw_moving(canvas: Canvas, layout: Layout, table: Table) -> None:
    """Draw what sprites would: marks in a third colour, the cursor's ring and a sliding counter."""
    plan = layout.plan
    screen = plan.screen
    for square, marks in table.marks().items() if screen.display.sprites else ():
        if marks.starred or marks.target:
            patch = plan.patches[square]
            canvas.overlay(highlight(plan, square, marks.starred), patch.x, patch.y)
    if isinstance(table.cursor, int) and has_ring(screen):
        patch = plan.patches[table.cursor]
        x = layout.board.x + patch.x
        y = layout.board.y + patch.y
        canvas.overlay(_ring(plan, table.cursor), x, y)
    if not (table.motion and table.sliding):
        return
    from_x, from_y = layout.centre(table.sliding.source)
    x, y = layout.centre(table.sliding.target)
    left = (1 - table.motion.progress) ** 2
    x += round((from_x - x) * left)
    y += round((from_y - y) * left)
    seat = table.state.owner(table.sliding.target) or 0
    if has_ring(screen):
        sprite = counter(screen, seat, plan.counter_radius)
        canvas.overlay(sprite, x - sprite.width // 2, y - sprite.height // 2)
    else:
        _draw_shadow(canvas, plan, seat, x, y)


def _draw_shadow(canvas: Canvas, plan: Plan, seat: int, x: int, y: int) -> None:
    """Draw a counter as a black disc with its emblem cut out, which changes no cell's colours."""
    disc = np.hypot(*(np.indices((14, 14)) - 6.5)) < 6.8
    disc[3:11, 3:11] &= ~emblem(seat)
    canvas.paint(disc & _insides(plan)[y - 7 : y + 7, x - 7 : x + 7], x - 7, y - 7, "black")


@lru_cache(maxsize=2)
def _insides(plan: Plan) -> Mask:
    return shrunk(plan.squares >= 0, 1)


@lru_cache(maxsize=len(board.SQUARES))
def _ring(plan: Plan, square: int) -> Canvas:
    """Draw a ring round a square, in its patch, which keeps off every other square."""
    screen = plan.screen
    patch = plan.patches[square]
    height, width = patch.mask.shape
    across = MARGIN * screen.dot
    taken = np.pad(plan.squares >= 0, ((MARGIN, MARGIN), (across, across)))
    taken = taken[patch.y + MARGIN :, patch.x + across :][:height, :width]
    ring = grown(patch.mask, 2, 3) if screen.wide else ~shrunk(~patch.mask, screen.dot, 3)
    if isinstance(plan, Diamonds):
        ring &= shrunk(~patch.mask, screen.dot)
    sprite = Canvas(screen, (width, height))
    sprite.paint(ring & ~taken, 0, 0, "white")
    return sprite.finished()


def _colours_and_turn(table: Table) -> tuple[tuple[int, ...], float]:
    """Return the colours to show, and the steps clockwise of its place that a turning wheel is.

    The new colours spread out from the hub while the wheel turns.
    """
    if not (table.motion and table.turning):
        return table.colours, 0
    frame = int(table.motion.progress * _TURN_FRAMES)
    changed = (frame + 1) * board.RINGS // _TURN_FRAMES * board.PLACES
    before = board.colours_at(table.turning.phase_before, table.state.swapped)
    left = 1 - (frame + 1) / (_TURN_FRAMES + 1)
    clockwise = table.turning.step.endswith(" cw")
    return table.colours[:changed] + before[changed:], -left if clockwise else left


@lru_cache(maxsize=2)
def _ground(layout: Layout) -> Canvas:
    """Draw the backdrop, with whatever on it never changes."""
    screen = layout.plan.screen
    canvas = Canvas(screen)
    if screen.shading == "continuous":
        canvas.fill(screen.rect, "night", np.linspace(0.9, 0, screen.height)[:, None])
    elif screen.shading == "ramp" and not screen.wide:
        canvas.fill(screen.rect, "night")
    if isinstance(layout.plan, Rosette):
        canvas.blit(spirals.wheels(layout.plan), layout.board.x, layout.board.y)
    return canvas


def _chosen_step(table: Table) -> str | None:
    spots = (table.about_to_move, table.preview, table.cursor)
    return next((step for spot in spots for step in board.STEPS if step == spot), None)


def _draw_spirals(canvas: Canvas, layout: Layout, plan: Rosette, table: Table) -> None:
    screen = plan.screen
    chosen = _chosen_step(table)
    if chosen and not table.turning:
        canvas.blit(spirals.lit_arms(plan, chosen[0]), layout.board.x, layout.board.y)
    for step in board.STEPS:
        place = layout.buttons[step]
        button = spirals.wheel_button(screen, step, place.width, place.height, step == chosen)
        canvas.blit(button, place.x, place.y)


def _draw_rims(canvas: Canvas, layout: Layout, plan: Diamonds, table: Table, turned: float) -> None:
    stands = dict(zip(board.WHEELS, map(float, table.state.wheels), strict=True))
    if table.turning:
        stands[table.turning.step[0]] += turned
    elif table.preview:
        stands[table.preview[0]] += 1 if table.preview.endswith(" cw") else -1
    canvas.blit(rims.rims(plan, *stands.values()))
    chosen = _chosen_step(table)
    for step in board.STEPS:
        place = layout.buttons[step]
        ink: Ink = "yellow" if step == chosen else "white"
        canvas.blit(rims.arrow(plan, step, ink, step == chosen))
        word = plan.screen.lettering(f"WHEEL {step[0].upper()}", "small")
        x = place.right - word.shape[1] - 1 if step.endswith(" cw") else place.x + 1
        y = place.y + 1 if step[0] == "a" else place.bottom - len(word)
        if step == chosen:
            canvas.fill(Rect(x - 1, y - 1, word.shape[1] + 2, 7), ink)
            ink = "black"
        canvas.paint(word, x, y, ink, mark=Mark.TEXT)


def _number_wheel_steps(canvas: Canvas, layout: Layout, table: Table) -> None:
    """Number the last turn's wheel steps, in a row from each button."""
    screen = layout.plan.screen
    size = 8 if screen.two_colour_cells else 13
    for step in board.STEPS:
        place = layout.buttons[step]
        moves = enumerate(table.trail[-_LONGEST_TRAIL:], 1)
        numbers = [n for n, move in moves if isinstance(move, events.Turned) and move.step == step]
        half_width = size // 2 if screen.two_colour_cells else screen.across(size / 2)
        x = place.right - half_width if step.endswith(" cw") else place.x + half_width
        room = 3 if screen.two_colour_cells else 2
        for index, number in enumerate(numbers[-room:]):
            away = index * size + size // 2
            y = place.bottom + away if step[0] == "a" else place.y - away
            if isinstance(layout.plan, Diamonds):
                x = place.x - away if step.endswith(" cw") else place.right + away
                y = place.y + 4 if step[0] == "a" else place.bottom - 4
            blit_centred(canvas, badge(screen, str(number), trail_ink(screen)), (x, y))


def _draw_hub(canvas: Canvas, layout: Layout, table: Table) -> None:
    state = table.state
    x, y = layout.board.centre
    seat = state.turn if state.winner is None else state.winner
    blit_centred(canvas, _hub(layout.plan, seat), (x, y))
    count = state.moves_left or state.to_place[state.turn]
    if state.over or not count:
        return
    pupil = "?" if table.preview else str(count)
    if layout.plan.radius > 100 and not canvas.screen.wide:
        canvas.text(pupil, x, y - 7, "white", style="big", align=0.5)
    else:
        canvas.text(pupil, x, y - 4, "white", style="bold", align=0.5)


@lru_cache(maxsize=8)
def _hub(plan: Plan, seat: int) -> Canvas:
    """Draw the hub as an iris in the mover's colour."""
    screen = plan.screen
    radius = 11.3 if isinstance(plan, Diamonds) else plan.radius * 0.185
    width = 2 * screen.across(radius + 2) + plan.width % 2
    height = 2 * round(radius + 2) + plan.height % 2
    sprite = Canvas(screen, (width, height))
    right, down = screen.offsets(width, height, width / 2, height / 2)
    distance = np.hypot(right, down)
    pupil = max(radius * 0.47, 6.4)
    iris = np.minimum(radius - distance, distance - pupil) + 0.5
    fibres = np.sin(angles(right, down) * (10 if screen.wide else 18))
    if screen.shading == "flat":
        streaks = (fibres > 0.35) & (distance > pupil + 1.5) & (distance < radius - 1.7)
        sprite.paint((iris > 0.5) & ~streaks, 0, 0, INKS[seat], shade_of(screen, seat))
    else:
        sprite.paint(distance < radius + 1.3, 0, 0, "black")
        shade = fibres * 0.45 + (right + down) / radius * 0.4 - 0.2
        sprite.paint(iris, 0, 0, INKS[seat], np.minimum(shade, 0.45))
    return sprite.finished()
