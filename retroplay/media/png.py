"""Encodes a PNG with zlib alone, because the browser has no Pillow."""

import struct
import zlib

import numpy as np

from retroplay.platforms.video.display import RgbImage

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH = 8
_TRUE_COLOUR = 2


def png_bytes(rgb: RgbImage) -> bytes:
    height, width, _ = rgb.shape
    # Each row begins with its filter, 0 for none.
    rows = np.pad(rgb.reshape(height, -1), ((0, 0), (1, 0)))
    chunks = {
        b"IHDR": struct.pack(">2I5B", width, height, _BIT_DEPTH, _TRUE_COLOUR, 0, 0, 0),
        b"IDAT": zlib.compress(rows.tobytes()),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )
