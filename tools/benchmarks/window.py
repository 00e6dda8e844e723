"""Measures the real window against Pyxel's under Xvfb, both as near 960x720 as they allow."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from timeit import repeat

import psutil

import retroplay
from retroplay.games.kit.presentation import presentation_of
from retroplay.games.threedris import GAME
from retroplay.games.threedris.rules import DROP
from retroplay.games.threedris.rules.pit import Pit
from retroplay.games.threedris.view.layout import layout_for
from retroplay.games.threedris.view.perspective import Perspective
from retroplay.games.threedris.view.pile import Aids, draw_pile
from retroplay.games.threedris.view.walls import draw_walls
from retroplay.platforms.catalogue import find_platform
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.records.timeline import Timeline
from tools.benchmarks.commands import RETROPLAY
from tools.benchmarks.pit import well_filled
from tools.benchmarks.screen_watch import Watched, seconds_until, watched

PYXEL = [sys.executable, str(Path(__file__).with_name("pyxel_peer.py"))]
BARE = [sys.executable, str(Path(__file__).with_name("bare_window.py"))]
SIZE = ("960", "720")


@contextmanager
def running(command: list[str], display: Watched) -> Iterator[tuple[psutil.Process, float]]:
    """Start a program. Gives the process, and the seconds that it took to show something."""
    time.sleep(0.2)
    empty = display.sample()
    began = time.perf_counter()
    with psutil.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            yield process, seconds_until(lambda: _differs_widely(display.sample(), empty), began)
        finally:
            process.kill()


def _differs_widely(one: bytes, other: bytes) -> bool:
    return one != other and sum(a != b for a, b in zip(one, other, strict=True)) > 50


def resize_and_focus() -> None:
    script = [
        "search",
        "--onlyvisible",
        "--name",
        "retroplay",
        "windowsize",
        "%1",
        *SIZE,
        "windowfocus",
        "%1",
    ]
    subprocess.run(["xdotool", *script], check=True)
    time.sleep(2)


def at_rest(process: psutil.Process, seconds: int) -> tuple[float, float]:
    """Return the per cent of one core used, and the resident megabytes."""
    return process.cpu_percent(seconds), process.memory_info().rss / 1e6


def starts(display: Watched, rounds: int) -> Iterator[str]:
    commands = {
        "Pyxel": PYXEL,
        "the libraries alone": BARE,
        "retroplay eye": [RETROPLAY, "eye"],
        "the launcher": [RETROPLAY],
    }
    taken: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(rounds):
        for name, command in commands.items():
            with running(command, display) as (_, seconds):
                taken[name].append(seconds)
    for name, seconds in taken.items():
        ratio = median(seconds) / median(taken["Pyxel"])
        yield f"Start to first frame, {name}: {median(seconds):.3f} s, {ratio:.2f} times Pyxel's"


def waiting_and_answering(display: Watched, folder: Path, seconds: int) -> Iterator[str]:
    with running(PYXEL, display) as (process, _):
        time.sleep(2)
        yield "Pyxel on a still screen: {:.1f}% of a core, {:.0f} MB".format(
            *at_rest(process, seconds)
        )
    retroplay.start("eye", seed=1).save(folder / "eye.json")
    game = [RETROPLAY, "--load", str(folder / "eye.json"), "--loader", "off"]
    with running(game, display) as (process, _):
        resize_and_focus()
        yield "Eye, waiting for the player: {:.1f}% of a core, {:.0f} MB".format(
            *at_rest(process, seconds)
        )

    heard = folder / "heard.wav"
    (folder / "alsoft.conf").write_text(f"[wave]\nfile={heard}\n")
    os.environ |= {"ALSOFT_DRIVERS": "wave", "ALSOFT_CONF": str(folder / "alsoft.conf")}
    with running(game, display):
        resize_and_focus()
        display.tap("i")  # its pages change the whole picture, and click
        delays = [_answer(display, heard, key) for key in ("Right", "Left") * 2 * seconds]
    for name, each in zip(("picture", "sound"), zip(*delays, strict=True), strict=True):
        usual = median(each) * 1000
        worst = max(each) * 1000
        yield f"Key press to {name}: median {usual:.0f} ms, worst {worst:.0f} ms of {len(each)}"


def _answer(display: Watched, heard: Path, key: str) -> tuple[float, float]:
    time.sleep(0.313)
    with heard.open("rb") as sound:
        sound.seek(0, os.SEEK_END)
        before = display.sample()
        began = time.perf_counter()
        display.tap(key)
        seen = seconds_until(lambda: display.sample() != before, began)
        return seen, seconds_until(lambda: any(sound.read()), began)


def pit(folder: Path) -> Iterator[str]:
    """Time the drawing of a full pit. Pyxel is given only the faces that can be seen."""
    pit = well_filled().seen.pit
    screen = presentation_of(GAME).screen(find_platform(GAME.home).display)
    view = layout_for(screen).view((pit.width, pit.depth, pit.height))
    cubes = set(pit.cubes)
    faces = []
    for x, y, z in sorted(cubes, key=lambda cube: cube[2]):
        near_x = x + 1 if 2 * x < pit.width else x
        near_y = y + 1 if 2 * y < pit.depth else y
        hidden_by = {
            (x, y, z + 1): [
                (x, y, z + 1),
                (x + 1, y, z + 1),
                (x + 1, y + 1, z + 1),
                (x, y + 1, z + 1),
            ],
            (2 * near_x - x - 1, y, z): [
                (near_x, y, z),
                (near_x, y + 1, z),
                (near_x, y + 1, z + 1),
                (near_x, y, z + 1),
            ],
            (x, 2 * near_y - y - 1, z): [
                (x, near_y, z),
                (x + 1, near_y, z),
                (x + 1, near_y, z + 1),
                (x, near_y, z + 1),
            ],
        }
        for corners in (
            corners for neighbour, corners in hidden_by.items() if neighbour not in cubes
        ):
            pixels = [(view.xs[c][a], view.ys[c][b] - view.mouth.y) for a, b, c in corners]
            faces.append([*(number for pixel in pixels for number in pixel), 8 + z % 3])
    (folder / "faces.json").write_text(json.dumps(faces))
    theirs = median(
        map(
            float,
            subprocess.check_output(
                [*PYXEL, folder / "faces.json"], stderr=subprocess.DEVNULL
            ).split(),
        )
    )
    canvas = Canvas(screen)
    cached = Canvas(screen)

    def afresh(view: Perspective, pit: Pit) -> None:
        draw_walls(cached, view, lit=pit.height - 1)
        draw_pile(cached, view, pit, Aids())

    yield f"The {len(cubes)}-cube pit, Pyxel drawing {len(faces)} outlined faces: {theirs:.3f} ms"
    for name, draw in (
        ("drawn afresh from prepared faces", partial(afresh, view, pit)),
        ("in any other frame", lambda: canvas.blit(cached)),
    ):
        yield f"The same pit {name}: {median(repeat(draw, number=1, repeat=200)) * 1000:.3f} ms"

    record = well_filled().record()
    fresh = Perspective(screen, view.size, view.mouth, view.floor)
    taken = []
    timeline = Timeline(GAME, record.options, record.seed)
    for action in record.actions:
        timeline.act(action.text)
        if action.text == DROP:
            taken += repeat(partial(afresh, fresh, timeline.seen.pit), number=1, repeat=1)
    landing_ms = median(taken[-10:]) * 1000
    yield f"Its last ten landings, which also prepare new faces: {landing_ms:.3f} ms"


def run(quick: bool) -> Iterator[str]:
    with TemporaryDirectory() as name, watched(Path(name)) as display:
        os.environ |= {"RETROPLAY_HOME": name, "SDL_AUDIODRIVER": "dummy", "ALSOFT_DRIVERS": "null"}
        yield from starts(display, 3 if quick else 15)
        yield from waiting_and_answering(display, Path(name), 2 if quick else 10)
        yield from pit(Path(name))
