"""Shows steps one event at a time, slowly enough to follow. The rules have already moved on."""

from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from retroplay.games.eye import sounds
from retroplay.games.eye.rules import events
from retroplay.games.eye.scenes.commentary import news_of
from retroplay.games.eye.scenes.steps import Step, trail_of
from retroplay.games.eye.view.table import Motion, Move, Table
from retroplay.games.kit.requests import PlaySound, Redraw
from retroplay.games.kit.scene import Requests
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.sound.notes import Sound


class Pace(NamedTuple):
    warning_ms: int
    """How long a counter or a wheel's button is picked out before it is used."""
    slide_ms: int
    wheel_ms: int
    rest_ms: int
    news_ms: int


PACES = {
    "slow": Pace(900, 500, 800, 700, 3000),
    "steady": Pace(450, 320, 550, 350, 2200),
    "quick": Pace(0, 180, 360, 0, 1600),
}


_FIRST_LOOK_MS = 700


class Shot(NamedTuple):
    """What is shown for a while. Its table's motion, if any, takes all of this time."""

    table: Table
    ms: int
    news: str = ""
    sound: Sound | None = None


def _shots_of(
    step: Step, pace: Pace, screen: Screen, trail: tuple[Move, ...], own: bool
) -> Iterator[Shot]:
    """Yield a step's shots.

    A rival's move is picked out first and added to `trail`; one's `own` is brisk.
    """
    moving = PACES["quick"] if own else pace
    previous = step.before
    for event, state in step.stages:
        sound = sounds.sound_of(event, state)
        news = news_of(event, screen)
        if isinstance(event, events.Moved | events.Evicted | events.Turned):
            turned = isinstance(event, events.Turned)
            spot = event.step if isinstance(event, events.Turned) else event.source
            yield Shot(Table(previous, about_to_move=spot, trail=trail), moving.warning_ms, news)
            lit = spot if turned else None
            motion = Table(state, Motion(event, 0), about_to_move=lit, trail=trail)
            yield Shot(motion, moving.wheel_ms if turned else moving.slide_ms, news, sound)
            sound = None
        if isinstance(event, Move) and not own:
            trail = (*trail, event)
        shown = Table(state, trail=trail)
        if isinstance(event, events.Captured):
            shown = shown._replace(targets=state.squares_of(event.colour))
        elif isinstance(event, events.SeatOut):
            shown = Table(previous, trail=trail, targets=event.squares)
        if news or sound:
            yield Shot(shown, pace.news_ms if news else 0, news, sound)
        previous = state


class Animator:
    """A queue of shots, run by the ticks of the scene that owns it."""

    def __init__(self) -> None:
        self._shots: deque[Shot] = deque()
        self._elapsed_ms = 0

    @property
    def busy(self) -> bool:
        return bool(self._shots)

    @property
    def remaining_ms(self) -> int:
        return sum(shot.ms for shot in self._shots) - self._elapsed_ms

    @property
    def news(self) -> str:
        return self._shots[0].news if self._shots else ""

    def table(self) -> Table | None:
        if not self._shots:
            return None
        table, ms, *_ = self._shots[0]
        if table.motion is None:
            return table
        return table._replace(motion=Motion(table.motion.event, self._elapsed_ms / ms))

    def show(
        self,
        step: Step,
        pace: Pace,
        screen: Screen,
        trail: tuple[Move, ...] = (),
        caption: str = "",
        own: bool = False,
    ) -> Requests:
        """Show a step after whatever is being shown. `caption` is said where there is no news."""
        return self._add(list(_shots_of(step, pace, screen, trail, own)), caption)

    def _add(self, shots: Sequence[Shot], caption: str) -> Requests:
        begun = [] if self._shots else _sound(shots[:1])
        self._shots += [shot._replace(news=shot.news or caption) for shot in shots]
        return [*begun, *self.tick(0)]

    def replay(
        self, steps: Sequence[Step], pace: Pace, screen: Screen, caption: str = ""
    ) -> Requests:
        """Show steps from the position before the first, in place of whatever was being shown."""
        self.clear()
        shots = [Shot(Table(steps[0].before), _FIRST_LOOK_MS)] if steps else []
        for number, step in enumerate(steps):
            shots += _shots_of(step, pace, screen, trail_of(steps[:number]), own=False)
            if step.stages:
                after = Table(step.stages[-1].state, trail=trail_of(steps[: number + 1]))
                last_look = _FIRST_LOOK_MS if step is steps[-1] else 0
                shots.append(Shot(after, pace.rest_ms + last_look))
        return self._add(shots, caption)

    def tick(self, ms: int) -> Requests:
        if not self._shots:
            return []
        self._elapsed_ms += ms
        requests: Requests = [Redraw()] if self._shots[0].table.motion else []
        while self._shots and self._elapsed_ms >= self._shots[0].ms:
            self._elapsed_ms -= self._shots.popleft().ms
            requests += [Redraw(), *_sound([self._shots[0]] if self._shots else [])]
        if not self._shots:
            self._elapsed_ms = 0
        return requests

    def finish_motion(self) -> Requests:
        """Skip the rest of a slide or a wheel's step, lest it stay half done behind a dialog."""
        moving = self._shots and self._shots[0].table.motion
        return self.tick(self._shots[0].ms - self._elapsed_ms) if moving else []

    def clear(self) -> None:
        self._shots.clear()
        self._elapsed_ms = 0


def _sound(shots: Sequence[Shot]) -> Requests:
    return [PlaySound(shot.sound) for shot in shots if shot.sound]
