"""Pictures and images for the tests of tapes and discs."""

import gzip
import zipfile
from functools import cache
from io import BytesIO
from pathlib import Path
from random import Random

from retroplay.roms_layout.contents import Picture
from retroplay.roms_layout.images import FORMATS, write_image
from retroplay.roms_layout.screens.sprite import mode_15_file

SAMPLES = Path(__file__).parents[1] / "samples"
NAMES = [f"{format.family}{format.extension}" for format in FORMATS]
TAPES = [f"{format.family}{format.extension}" for format in FORMATS if format.medium == "tape"]

_random = Random(1)
PICTURES = {
    "spectrum": Picture(
        _random.randbytes(6144) + bytes(_random.randrange(128) for _ in range(768))
    ),
    "bbc": Picture(_random.randbytes(20480), tuple(_random.randrange(8) for _ in range(16))),
    "c64": Picture(_random.randbytes(10000), background=6, border=11),
    "cpc": Picture(_random.randbytes(16384), tuple(_random.sample(range(27), 16)), border=20),
    "st": Picture(
        _random.randbytes(32000), tuple(_random.randrange(0x800) & 0x777 for _ in range(16))
    ),
    "archimedes": Picture(mode_15_file(_random.randbytes(640 * 256))),
}


@cache
def ours(name):
    """Our image of a picture of noise, by a name such as c64.tap."""
    family, extension = name.split(".")
    return write_image(family, f".{extension}", "Eye", PICTURES[family])


def sample_path(name):
    family, extension = name.split(".")
    return SAMPLES / family / f"noise.{extension}.gz"


def sample(name):
    return gzip.decompress(sample_path(name).read_bytes())


def unusual(name):
    """An image that is easily misread, by a name such as two-sides.dsd."""
    return gzip.decompress((SAMPLES / "unusual" / f"{name}.gz").read_bytes())


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def written(path, data):
    path.write_bytes(data)
    return path


def saved(image, folder):
    return written(folder / f"image{image.format.extension}", image.data)


def files_of(image):
    return {
        entry.name: entry.data
        for entry in image.entries
        if entry.name and entry.kind != "directory"
    }


def patched(data, offset, replacement):
    return data[:offset] + replacement + data[offset + len(replacement) :]


def flipped(data, offset):
    return patched(data, offset, bytes([data[offset] ^ 1]))
