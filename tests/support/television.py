"""Measures the sets on rendered pixels: brightness, moire, and where the curved glass puts a dot.

`python -m tests.support.television` prints a few such figures as JSON, and needs DISPLAY.
"""

import json
from dataclasses import replace
from types import SimpleNamespace

import numpy as np

from retroplay.games.catalogue import all_games
from retroplay.games.kit.presentation import presentation_of
from retroplay.host.television import CURVES
from retroplay.platforms.catalogue import find_platform
from tests.support.offscreen import Offscreen, layer_at

HOMES = {"TELEVISION": "spectrum", "MONITOR": "st", "GREEN": "cpc", "LCD": "pocketpc"}
_LIGHT = ((np.arange(256) / 255) ** 2.2).astype(np.float32)


def luminance(rgb):
    return _LIGHT[rgb] @ np.float32([0.2126, 0.7152, 0.0722])


def grey_frame(television, level_at):
    """A stand-in for a frame of the set's machine, with any grey level at each x and y."""
    display = replace(find_platform(HOMES[television]).display, border=(0, 0))
    y, x = np.mgrid[: display.layout.height, : display.layout.width]
    rgba = np.repeat(level_at(x, y).astype(np.uint8)[..., None], 4, axis=2)
    return SimpleNamespace(display=display, rgba=lambda *_, **__: rgba, identity=object())


def brightness(window, television, scale):
    """Return the mean light of each game's loading screen, against that of the sharp look."""
    display = find_platform(HOMES[television]).display
    ratios = []
    for game in all_games().values():
        frame = presentation_of(game).poster_frame(display)
        on_set = luminance(window.shown(layer_at(frame, scale, television))).mean()
        sharp = luminance(window.shown(layer_at(frame, scale, "SHARP"))).mean()
        ratios.append(float(on_set / sharp))
    return ratios


def moire(window, television, scale, chequered):
    """Return the height of broad ripples as a share of the mean light, on grey or a chequer."""
    if chequered:
        frame = grey_frame(television, lambda x, y: 255 * ((x + y) % 2))
        period = 2 * max(frame.display.pixel_aspect, 1) * scale
    else:
        frame = grey_frame(television, lambda x, y: np.full(x.shape, 128))
        period = scale
    light = luminance(window.shown(layer_at(frame, scale, television)))
    height, width = light.shape
    light = _blurred(light[height // 8 : height * 5 // 8, width // 8 : width // 2], period)
    y, x = (each.ravel() / 100 for each in np.indices(light.shape))
    shading = np.stack([np.ones_like(x), x, y, x * x, y * y, x * y], axis=1)
    ripples = light.ravel() - shading @ np.linalg.lstsq(shading, light.ravel())[0]
    return float(np.ptp(ripples) / light.mean())


def _blurred(light, period):
    """Blur away the wanted pattern, whose period is in window pixels."""
    sigma = max(0.62 * period, 3.8)
    reach = int(3.5 * sigma)
    bell = np.exp(-0.5 * (np.arange(-reach, reach + 1) / sigma) ** 2, dtype=np.float32)
    for _ in range(2):
        windows = np.lib.stride_tricks.sliding_window_view(light, len(bell), axis=0)
        light = (windows[::3] @ (bell / bell.sum())).T
    return light


def pointed_at(window, television, dot):
    """Light one native pixel, and return the pixel that a pointer on its light would be at."""
    frame = grey_frame(television, lambda x, y: 255 * ((x == dot[0]) & (y == dot[1])))
    layer = layer_at(frame, 3.25, television)
    light = luminance(window.shown(layer))
    rows, columns = np.nonzero(light > light.max() / 2)
    return layer.native(columns.mean(), rows.mean())


def figures():
    window = Offscreen(1280, 1024)
    scales = (2.1, 2.9)
    dots = [(14, 14), (145, 178)]
    return {
        television: {
            "brightness": brightness(window, television, 2),
            "flat": [moire(window, television, scale, False) for scale in scales],
            "chequer": [moire(window, television, scale, True) for scale in scales],
            "dots": [
                (dot, pointed_at(window, television, dot)) for dot in dots if television in CURVES
            ],
        }
        for television in HOMES
    }


if __name__ == "__main__":
    print(json.dumps(figures()))
