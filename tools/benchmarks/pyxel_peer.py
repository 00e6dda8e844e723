"""The Pyxel program that we are compared with: shows a still screen, or times a file's faces."""

import json
import sys
import time
from pathlib import Path

import pyxel

pyxel.init(320, 240, display_scale=3, fps=50)


def draw_still() -> None:
    pyxel.cls(7)
    pyxel.text(8, 8, "waiting", 0)


def time_faces(faces: list[list[int]]) -> None:
    for _ in range(200):
        began = time.perf_counter()
        pyxel.cls(0)
        for ax, ay, bx, by, cx, cy, dx, dy, colour in faces:
            pyxel.tri(ax, ay, bx, by, cx, cy, colour)
            pyxel.tri(ax, ay, cx, cy, dx, dy, colour)
            for edge in ((ax, ay, bx, by), (bx, by, cx, cy), (cx, cy, dx, dy), (dx, dy, ax, ay)):
                pyxel.line(*edge, 0)
        print((time.perf_counter() - began) * 1000)


if sys.argv[1:]:
    time_faces(json.loads(Path(sys.argv[1]).read_text()))
else:
    pyxel.run(lambda: None, draw_still)
