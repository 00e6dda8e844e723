"""The error of `convert` on the C64 beside npm's retropixels, and its time on every machine.

The photos are scikit-image's samples, and none was used to tune the fitting. Both programs get the
same 160x200 pixels and the Colodore palette. The error is the mean CIEDE2000 difference.
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps
from skimage import color, data, filters

from retroplay.media.photos import photo_frame
from retroplay.platforms.catalogue import TITLES, find_platform
from retroplay.platforms.video.colours import nearest
from retroplay.platforms.video.vic import COLODORE

PEER = "retropixels@0.8.1"
PHOTOS = (
    "astronaut.png", "chelsea.png", "coffee.png", "rocket.jpg", "motorcycle_left.png",
    "hubble_deep_field.jpg", "retina.jpg", "ihc.png", "camera.png", "coins.png",
)  # fmt: skip
SETTINGS = tuple(product(("bayer4x4", "bayer8x8", "bayer2x2", "none"), ("xyz", "yuv", "rgb")))
"""Each dither and colour space of retropixels. The first is its default."""
BLUR = (1.5, 0.75)
"""Lines and wide pixels: the standard deviation of the blur that stands for a viewer's distance."""

Pixels = NDArray[Any]


def run(quick: bool) -> Iterator[str]:
    paths = [Path(data.data_dir, name) for name in (PHOTOS[:1] if quick else PHOTOS)]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        install = ["npm", "install", "--ignore-scripts", "--silent", "--prefix", name, PEER]
        subprocess.run(install, check=True)
        yield from _report(np.array([_compared(path, folder) for path in paths]))
        yield from _times(paths[0], folder)


def _compared(path: Path, folder: Path) -> list[list[float]]:
    """By measure, the error of ours dithered, of ours flat, and of each of the peer's settings."""
    wide = ImageOps.fit(Image.open(path).convert("RGB"), (320, 200)).resize((160, 200))
    photo = wide.resize((320, 200), Image.Resampling.NEAREST)
    photo.save(folder / "photo.png")
    display = find_platform("c64").display
    ours = [photo_frame(photo, display, dither=dither).rgb() for dither in (True, False)]
    theirs = [_peers(folder, *setting) for setting in SETTINGS]
    wanted = np.asarray(wide) / 255
    results = [each[:, ::2] / 255 for each in (*ours, *theirs)]
    return [[_error(see(wanted), see(each)) for each in results] for see in MEASURES.values()]


def _peers(folder: Path, dither: str, space: str) -> Pixels:
    """The picture by retropixels. Two of its colours are one level from ours, and are made ours."""
    flags = f"-p colodore -s none -d {dither} -c {space} -f png --overwrite -o peer.png photo.png"
    command = ["node", "node_modules/retropixels/cli.js", *flags.split()]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    rgb = np.asarray(Image.open(folder / "peer.png").convert("RGB"), float)
    pixels: Pixels = COLODORE[nearest(rgb, COLODORE)]
    return pixels


def _blurred(rgb: Pixels) -> Pixels:
    blurred: Pixels = filters.gaussian(rgb, BLUR, channel_axis=2)
    return blurred


def _blurred_light(rgb: Pixels) -> Pixels:
    blurred: Pixels = color.xyz2rgb(_blurred(color.rgb2xyz(rgb)))
    return blurred


MEASURES = {"blurred as light": _blurred_light, "blurred as sRGB": _blurred, "sharp": np.asarray}


def _error(wanted: Pixels, shown: Pixels) -> float:
    return float(color.deltaE_ciede2000(color.rgb2lab(wanted), color.rgb2lab(shown)).mean())


def _report(errors: Pixels) -> Iterator[str]:
    yield f"C64, mean CIEDE2000 over {len(errors)} photos, beside {PEER}"
    for name, by_photo in zip(MEASURES, errors.swapaxes(0, 1), strict=True):
        dithered = by_photo[:, 0]
        flat = by_photo[:, 1]
        default = by_photo[:, 2]
        best = by_photo[:, 2:].min(axis=1)
        yield (
            f"  {name}: ours {dithered.mean():.2f}, with --no-dither {flat.mean():.2f}; "
            f"its default {default.mean():.2f}, its best for each photo {best.mean():.2f}. "
            f"Our default wins {(dithered < default).sum()} against its default, "
            f"and our best {(np.minimum(dithered, flat) < best).sum()} against its best"
        )


def _times(path: Path, folder: Path) -> Iterator[str]:
    large = folder / "large.jpg"
    Image.open(path).convert("RGB").resize((6000, 4000)).save(large)
    yield "The whole command, in seconds, for a small photo and for one of 24 million pixels"
    for name in TITLES:
        command = [sys.executable, "-m", "retroplay", "convert", "--platform", name, "-o", "o.png"]
        seconds = (f"{_seconds([*command, str(each)], folder):.2f}" for each in (path, large))
        yield f"  {name}: {', '.join(seconds)}"


def _seconds(command: list[str], folder: Path) -> float:
    began = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - began
