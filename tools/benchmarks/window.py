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

import numpy as np
import psutil

import retroplay
from retroplay.games.kit.presentation import presentation_of
from retroplay.games.threedris import GAME
from retroplay.games.threedris.rules import DROP
from retroplay.games.threedris.rules.pit import Pit
from retroplay.games.threedris.view.above import Above
from retroplay.games.threedris.view.cutaway import Cutaway
from retroplay.games.threedris.view.layout import layout_for
from retroplay.games.threedris.view.pit_view import Aids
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


def visible_faces(pit: Pit, view: Above) -> list[list[int]]:
    """The corners and colour of each face that is open to the air and turned to the eye."""
    cubes = set(pit.cubes)
    faces = []
    for x, y, z in sorted(cubes, key=lambda cube: cube[2]):
        inward_x = 1 if 2 * x < pit.width else -1
        inward_y = 1 if 2 * y < pit.depth else -1
        a = max(x, x + inward_x)
        b = max(y, y + inward_y)
        top = z + 1
        hidden_by = {
            (x, y, top): [(x, y, top), (x + 1, y, top), (x + 1, y + 1, top), (x, y + 1, top)],
            (x + inward_x, y, z): [(a, y, z), (a, y + 1, z), (a, y + 1, top), (a, y, top)],
            (x, y + inward_y, z): [(x, b, z), (x + 1, b, z), (x + 1, b, top), (x, b, top)],
        }
        for neighbour, corners in hidden_by.items():
            if neighbour not in cubes:
                pixels = view.camera.at(np.array(corners, float)).round().astype(int)
                faces.append([*pixels.ravel().tolist(), 8 + z % 3])
    return faces


def pit(folder: Path) -> Iterator[str]:
    """Time the drawing of a full pit. Pyxel is given only the faces that can be seen from above."""
    filled = well_filled()
    pit = filled.seen.pit
    size = filled.seen.level.pit_size
    screen = presentation_of(GAME).screen(find_platform(GAME.home).display)
    layout = layout_for(screen, size, above=True)
    above = Above(screen, size, layout.large.room)
    faces = visible_faces(pit, above)
    path = folder / "faces.json"
    path.write_text(json.dumps(faces))
    theirs = subprocess.check_output([*PYXEL, path], stderr=subprocess.DEVNULL).split()
    yield (
        f"The {len(pit.cubes)}-cube pit, Pyxel drawing {len(faces)} outlined faces: "
        f"{median(map(float, theirs)):.3f} ms"
    )

    canvas = Canvas(screen)
    kept = Canvas(screen)
    copying = repeat(lambda: canvas.blit(kept), number=1, repeat=200)
    yield f"The same pit in a frame with no landing: {median(copying) * 1000:.3f} ms"
    record = filled.record()
    for name, view in ("above", above), ("cut-away", Cutaway(screen, size, layout.small.room)):
        prepared = repeat(partial(_prepare, view), number=1, repeat=1)[0]
        taken = []
        timeline = Timeline(GAME, record.options, record.seed)
        for action in record.actions:
            timeline.act(action.text)
            if action.text == DROP:
                draw = partial(view.draw_still, kept, timeline.seen.pit, Aids(), danger=False)
                taken += repeat(draw, number=1, repeat=1)
        yield (
            f"Its last ten landings, which show new faces, {name}: "
            f"{median(taken[-10:]) * 1000:.3f} ms, after {prepared * 1000:.0f} ms at the start"
        )


def _prepare(view) -> None:
    while view.prepare_a_little():
        pass


def run(quick: bool) -> Iterator[str]:
    with TemporaryDirectory() as name, watched(Path(name)) as display:
        os.environ |= {"RETROPLAY_HOME": name, "SDL_AUDIODRIVER": "dummy", "ALSOFT_DRIVERS": "null"}
        yield from starts(display, 3 if quick else 41)
        yield from waiting_and_answering(display, Path(name), 2 if quick else 10)
        yield from pit(Path(name))
