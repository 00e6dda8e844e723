"""Loads a tape or disc on an emulated machine, and gives the colour number of each pixel that it shows."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from tests.judges.programs import run

SETTLING_CYCLES = 7_000_000  # two seconds, in which a program that ends would print over its picture
JSBEEB = Path(__file__).parent / "jsbeeb"
JSBEEB_FRAME = 625, 1024, 4
JSBEEB_PICTURE = np.s_[64 : 64 + 512 : 2, 200 : 200 + 640 : 4, :3]


def skoolkit_shows(tape, machine=48):
    """192 x 256: blue 1, red 2, green 4, and 8 more for bright, which black never is."""
    snapshot, picture = tape.with_suffix(".z80"), tape.with_suffix(".png")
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
    return (rgb > 0) @ [2, 4, 1] + 8 * (rgb.max(axis=2) > 0xF0)


def jsbeeb_shows(image):
    """256 x 160: red 1, green 2, blue 4. A disc is booted with SHIFT held; a tape is CHAINed."""
    if not (JSBEEB / "node_modules" / "jsbeeb").exists():
        pytest.skip("jsbeeb is not installed: run `npm install --ignore-scripts` in tests/judges/jsbeeb")
    frame = image.with_suffix(".rgba")
    run("node", JSBEEB / "load.js", image.resolve(), frame.resolve(), seconds=1200)
    return (np.fromfile(frame, np.uint8).reshape(JSBEEB_FRAME)[JSBEEB_PICTURE] > 0x80) @ [1, 2, 4]
