"""Measures what a frame of 3Dris costs, from rules to RGB."""

import time
from itertools import cycle
from random import Random
from statistics import median, quantiles

from retroplay.games.kit.requests import Act, SetSetting
from retroplay.games.kit.rng import Rng
from retroplay.games.threedris import GAME
from retroplay.games.threedris.bot import think
from retroplay.games.threedris.rules import DROP, MOVES, TURNS
from retroplay.games.threedris.rules.state import Seen
from retroplay.platforms.catalogue import TITLES, find_platform
from retroplay.records.timeline import Timeline
from retroplay.session.kinds import LocalGame
from retroplay.session.session import Session
from retroplay.storage.storage import Storage

CUBES = 200
FRAME_MS = 20
FRAMES_A_KEY = 4
"""Keys come before a move or turn has finished, so the piece is never at rest."""
KEYS = ("LEFT", "Q", "UP", "E", "RIGHT", "W", "DOWN", "A", "D", "S")
KEYS_A_DROP = 8
FRAMES_A_DROP = 10
FRAMES_A_LOCK = 28
"""Enough for a drop and a clear."""
_TRIES = 200


def well_filled(cubes: int = CUBES) -> Timeline:
    """Return a seeded game at level 3 with `cubes` or more settled, and a new piece at the top.

    Its `seen.pit.cubes` and `seen.piece.cubes` are the cubes to draw.
    """
    timeline = Timeline(GAME, {"level": 3}, seed=1)
    random = Random(1)
    while len(timeline.seen.pit.cubes) < cubes:
        _, plan = min(_random_plan(timeline.seen, random) for _ in range(_TRIES))
        for action in (*plan, DROP):
            timeline.act(action)
    return timeline


def _random_plan(seen: Seen, random: Random) -> tuple[int, list[str]]:
    """Try some random turns and moves. Returns how high the piece would land, and the actions."""
    pit = seen.pit
    piece = seen.piece
    plan = []
    slides = [name for name in random.sample(list(MOVES), 2) for _ in range(random.randrange(4))]
    for name in (*random.choices(list(TURNS), k=2), *slides):
        after = pit.turn(piece, *TURNS[name]) if name in TURNS else piece.moved(*MOVES[name])
        if after and pit.fits(after):
            piece = after
            plan.append(name)
    return sum(z for _, _, z in pit.landing(piece).cubes), plan


def frame_costs(platform: str, rounds: int) -> tuple[list[float], list[float]]:
    """Return the CPU milliseconds of frames while the piece is steered, and while it drops."""
    session = Session(GAME, find_platform(platform), Storage.in_memory())
    record = well_filled().record()
    keys = cycle(KEYS)
    steered = []
    landing = []

    def tap(key: str, frames: int, costs: list[float]) -> None:
        for frame in range(frames):
            began = time.process_time()
            if frame == 0:
                session.stack.key_down(key)
                session.stack.key_up(key)
            session.tick(FRAME_MS)
            session.stack.redraw()
            session.stack.frame().rgba()
            costs.append((time.process_time() - began) * 1000)

    for _ in range(rounds):
        session.begin(LocalGame(Timeline.replayed(record)))
        session.stack.frame()
        for _ in range(KEYS_A_DROP):
            tap(next(keys), FRAMES_A_KEY, steered)
        tap("SPACE", FRAMES_A_DROP, landing)
        if session.timeline.seen.over:
            raise RuntimeError("the pit overflowed, so some frames had no piece in them")
    return steered, landing


def lock_costs(platform: str, view: str, timeline: Timeline, pieces: int) -> list[float]:
    """Return the CPU milliseconds of the dearest frame after each lock, as the computer plays on.

    Each pile is new to the view, and some of them have planes cleared.
    """
    session = Session(GAME, find_platform(platform), Storage.in_memory())
    session.begin(LocalGame(timeline))
    session.stack.carry_out([SetSetting("3dris.view", view)])
    session.stack.frame()
    costs = []
    while len(costs) < pieces and not session.timeline.seen.over:
        session.stack.carry_out([Act(action) for action in _plan(session.timeline.seen)])
        frames = []
        for _ in range(FRAMES_A_LOCK):
            began = time.process_time()
            session.tick(FRAME_MS)
            session.stack.frame().rgba()
            frames.append((time.process_time() - began) * 1000)
        costs.append(max(frames))
    return costs


def _plan(seen: Seen) -> tuple[str, ...]:
    thinking = think(seen, Rng(0))
    try:
        while True:
            next(thinking)
    except StopIteration as thought:
        return thought.value


def run(quick: bool) -> list[str]:
    lines = []
    for platform in TITLES:
        steered, landing = frame_costs(platform, rounds=3 if quick else 30)
        every = steered + landing
        lines.append(
            f"3Dris frame, {CUBES} cubes and a moving piece, {platform}: "
            f"median {median(every):.2f} ms, "
            f"99th percentile {quantiles(every, n=100, method='inclusive')[-1]:.2f} ms of CPU time "
            f"({len(every)} frames, {len(landing)} of them of drops)"
        )
        locks = []
        for view in "above", "cutaway":
            for timeline in Timeline(GAME, {"level": 3}, seed=2), well_filled():
                locks += lock_costs(platform, view, timeline, pieces=3 if quick else 30)
        lines.append(
            f"3Dris, the dearest frame after each of {len(locks)} locks, {platform}: "
            f"median {median(locks):.2f} ms, worst {max(locks):.2f} ms of CPU time"
        )
    return lines
