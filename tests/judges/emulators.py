"""Loads a tape or disc on an emulated machine, and gives the colour number of each pixel."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tests.judges.programs import run

SETTLING_CYCLES = (
    7_000_000  # two seconds, in which a program that ends would print over its picture
)
OPENSE = Path("/usr/share/spectrum-roms/opense.rom")
LAST_KEY = 23560
FLAGS = 23611
JSBEEB = Path(__file__).parent / "jsbeeb"
JSBEEB_FRAME = 625, 1024, 4
JSBEEB_PICTURE = np.s_[64 : 64 + 512 : 2, 200 : 200 + 640 : 4, :3]


def skoolkit_shows(tape, machine=48):
    """192 x 256: blue 1, red 2, green 4, and 8 more for bright, which black never is."""
    snapshot = tape.with_suffix(".z80")
    picture = tape.with_suffix(".png")
    run(
        "tap2sna.py",
        "-c",
        "fast-load=0",
        "-c",
        f"machine={machine}",
        tape.name,
        snapshot.name,
        cwd=tape.parent,
    )
    run("trace.py", "--max-tstates", SETTLING_CYCLES, snapshot, snapshot)
    run("sna2img.py", "--no-animation", snapshot, picture)
    rgb = np.asarray(Image.open(picture).convert("RGB"))
    bright = np.where(rgb.max(axis=2) > 0xF0, 8, 0)
    return np.where(rgb > 0, [2, 4, 1], 0).sum(axis=2) + bright


def fuse_memory(tape, seconds=90):
    """A 48K Spectrum's video memory after LOAD "" of the tape's pulses, with the free OpenSE ROM.

    Fuse will not type for an unknown ROM, so its debugger puts each key where BASIC looks.
    """
    if not (OPENSE.exists() and shutil.which("fuse-sdl")):
        pytest.skip("fuse-emulator-sdl and opense-basic are not installed")
    steps = [
        (100 + 10 * index, [f"set {LAST_KEY} {key}", f"set {FLAGS} [{FLAGS}] | 32", "continue"])
        for index, key in enumerate(b'LOAD ""\r')
    ]
    steps.append(
        (50 * seconds, [*(f"print [{address}]" for address in range(0x4000, 0x5B00)), "exit 0"])
    )
    script = "\n".join(
        "\n".join(
            [f"break time 0 if spectrum:frames == {frame}", f"commands {number}", *commands, "end"]
        )
        for number, (frame, commands) in enumerate(steps, 1)
    )
    flags = (
        "--machine 48 --no-sound --speed 100000 --rate 50 "
        "--no-traps --no-accelerate-loader --detect-loader"
    )
    output = run(
        *("env", f"HOME={tape.parent}", "SDL_VIDEODRIVER=dummy", "fuse-sdl", *flags.split()),
        *("--rom-48", OPENSE, "--debugger-command", script, "--tape", tape),
    )
    return bytes(int(line, 16) for line in output.splitlines() if line.startswith(b"0x"))


def _need_jsbeeb():
    if not (JSBEEB / "node_modules" / "jsbeeb").exists():
        pytest.skip(
            "jsbeeb is not installed: run `npm install --ignore-scripts` in tests/judges/jsbeeb"
        )


def jsbeeb_shows(image):
    """256 x 160: red 1, green 2, blue 4. A disc is booted with SHIFT held; a tape is CHAINed."""
    _need_jsbeeb()
    frame = image.with_suffix(".rgba")
    run("node", JSBEEB / "load.js", image.resolve(), frame.resolve(), seconds=1200)
    rgb = np.fromfile(frame, np.uint8).reshape(JSBEEB_FRAME)[JSBEEB_PICTURE]
    return np.where(rgb > 0x80, [1, 2, 4], 0).sum(axis=-1)


def jsbeeb_teletext(codes, folder):
    """250 x 640: the colours in which jsbeeb's teletext chip shows 1000 codes, or -1 if blended."""
    _need_jsbeeb()
    page = folder / "page"
    picture = folder / "page.rgba"
    page.write_bytes(codes.tobytes())
    run("node", JSBEEB / "teletext.js", page, picture)
    rgb = np.fromfile(picture, np.uint8).reshape(250, 640, 4)[..., :3]
    return np.where(np.isin(rgb, (0, rgb.max())).all(axis=2), (rgb > 128) @ [1, 2, 4], -1)
