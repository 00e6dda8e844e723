"""Seeded random input, through every screen of every pair."""

import socket
from itertools import product
from random import Random

import pytest

from retroplay.games.catalogue import all_games
from retroplay.host.program import Touch
from retroplay.platforms.catalogue import TITLES
from retroplay.records.timeline import Timeline
from tests.support.frame import touch_in_machine
from tests.support.window_driver import opened

COMMON = [
    "UP",
    "DOWN",
    "DOWN",
    "LEFT",
    "RIGHT",
    "RETURN",
    "RETURN",
    "SPACE",
    "JOY_FIRE",
    "JOY_DOWN",
    "JOY_LEFT",
]
RARE = [
    *"QWEASDZYNCMIHKPX1234567",
    *[
        "ESCAPE",
        "TAB",
        "END",
        "SHIFT",
        "BACKSPACE",
        "F1",
        "COMMA",
        "PERIOD",
        "SLASH",
        "PAD_X",
        "CTRL+K",
        "CTRL+Z",
    ],
]
MOST_ESCAPES = 10


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    """Random typing may spell a server's address."""

    def refuse(*_, **__):
        raise OSError("no network in this test")

    monkeypatch.setattr(socket, "getaddrinfo", refuse)


def disturb(host, random):
    program, roll = host.program, random.random()
    layout = program.frame().display.layout
    if roll < 0.45:
        host.keys(random.choice(COMMON))
    elif roll < 0.62:
        host.keys(random.choice(RARE))
    elif roll < 0.67:
        random.choice([program.key_down, program.key_up])(random.choice(COMMON + RARE))
    elif roll < 0.87:
        button = random.choice(["left", "left", None, None, "right", "middle"])
        if host.in_game and roll < 0.83:
            screen = host.session.platform.display.layout
            x = random.randrange(-9, screen.width + 9)
            program.point(touch_in_machine(program, x, random.randrange(screen.height), button))
        else:
            x = random.randrange(layout.width)
            program.point(Touch(x, random.randrange(layout.height), (-1, -1), button))
    elif roll < 0.88:
        random.choice([program.release_all, lambda: host.keys("CTRL+G")])()
    else:
        for _ in range(random.choice([1, 1, 3, 10])):
            host.program.think()
            host.program.tick(random.choice([20, 20, 700]))
    host.program.take_sounds()
    host.program.inset()
    host.program.controls()


def check_it_can_be_left(host):
    stack = getattr(host.program.top, "stack", None)
    if stack and len(stack.scenes) > 1:
        top = stack.scenes[-1]
        host.program.release_all()
        # Eye's lesson asks before it is left, and a second Esc would answer No.
        for keys in [*["ESCAPE"] * MOST_ESCAPES, "ESCAPE Y", "ESCAPE Y", ""]:
            if top not in stack.scenes or host.stack is not stack or host.program.finished():
                return
            host.keys(keys)
        pytest.fail(f"Esc does not leave {top}")


def check_a_save_loads(host):
    session = host.program.session
    if host.in_game and session.timeline:
        saved = session.storage.saves.save(session.timeline.record())
        assert Timeline.replayed(saved.loaded()).seen.status() == host.status()


@pytest.mark.parametrize("events", [150, pytest.param(5000, marks=pytest.mark.slow)])
@pytest.mark.parametrize(("game", "platform"), list(product(all_games(), TITLES)))
def test_soak(game, platform, events):
    random, line = Random(f"{game} {platform} {events}"), f"{game} --platform {platform}"
    host = opened(line)
    for number in range(1, events + 1):
        disturb(host, random)
        if number % 50 == 0:
            check_a_save_loads(host)
            check_it_can_be_left(host)
        if host.program.finished() or number % 500 == 0:
            host = opened(line)


@pytest.mark.parametrize("events", [150, pytest.param(3000, marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("game", "platform", "options"),
    [
        ("3dris", "pocketpc", {"mode": "sprint", "level": 1}),
        ("3dris", "spectrum", {"mode": "sprint", "level": 3}),
        ("3dris", "pocketpc", {"mode": "practice", "level": 2}),
        ("3dris", "c64", {"mode": "practice", "level": 3}),
        ("tiles", "pocketpc", {"boards": 5}),
        ("tiles", "spectrum", {"boards": 5, "opponent": "computer"}),
        ("tiles", "archimedes", {"opponent": "computer"}),
        ("pentiles", "pocketpc", {"level": 2}),
        ("pentiles", "bbc", {"level": 3, "depth": 3}),
    ],
)
def test_soak_in_other_modes(game, platform, options, events):
    random = Random(f"{game} {platform} {events}")
    for _ in range(events // 50):
        host = opened(f"{game} --platform {platform} --loader off")
        host.session.start(options, seed=random.randrange(1000))
        for _ in range(50):
            disturb(host, random)
        check_a_save_loads(host)
        check_it_can_be_left(host)


@pytest.mark.parametrize("events", [100, pytest.param(2000, marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("game", "platform"), [("pentiles", "c64"), ("tiles", "st"), ("3dris", "pocketpc")]
)
def test_soak_in_todays_game(game, platform, events):
    """Each run finds the last one's files, so it resumes the first try or else practises."""
    random = Random(f"{game} {platform} {events}")
    for _ in range(events // 50):
        host = opened(f"{game} --platform {platform} --loader off --daily")
        assert host.session.context().day
        for _ in range(50):
            disturb(host, random)
        check_a_save_loads(host)
        check_it_can_be_left(host)
