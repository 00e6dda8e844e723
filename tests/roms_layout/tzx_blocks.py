"""TZX blocks put together by hand from the format's description, not from our layouts."""

import zlib
from struct import pack

SIGNATURE = b"ZXTape!\x1a\x01\x14"


def sized(id, body):
    return bytes([id]) + pack("<I", len(body)) + body


def tone(length, count):
    return b"\x12" + pack("<HH", length, count)


def jump(distance):
    return b"\x23" + pack("<h", distance)


def csw(compression, data):
    return sized(
        0x18, pack("<H", 0) + (35_000).to_bytes(3, "little") + pack("<BI", compression, 3) + data
    )


CSW_RUNS = b"\x05\x00\x2c\x01\x00\x00\x07"
GENERALISED = sized(
    0x19,
    pack("<HIBBIBB", 0, 2, 2, 2, 3, 2, 2)
    + pack("<BHHBHH", 0, 2168, 0, 0, 667, 735)
    + pack("<BHBH", 0, 3, 1, 1)
    + pack("<BHHBHH", 0, 855, 855, 0, 1710, 1710)
    + b"\xa0",
)
PULSES = b"\x13\x02" + pack("<HH", 300, 400)
PURE_DATA = b"\x14" + pack("<HHBH", 500, 900, 2, 0) + b"\x01\0\0\x80"
TURBO = b"\x11" + pack("<6HBH", 2000, 600, 700, 500, 900, 2, 1, 0) + b"\x01\0\0\x00"
DIRECT = b"\x15" + pack("<HHB", 79, 0, 4) + b"\x02\0\0\xf0\xb0"
LOOP = b"\x24\x03\0"
END_LOOP = b"\x25"
RETURN = b"\x27"

BLOCKS = {
    "headerless": b"\x10\xe8\x03\x03\0\xff\x01\xfe",
    "custom data": TURBO,
    "pure tone": tone(1000, 4),
    "pulse sequence": PULSES,
    "direct recording": DIRECT,
    "c64 rom data": sized(0x16, bytes(36)),
    "c64 turbo data": sized(0x17, bytes(18)),
    "csw recording": csw(2, zlib.compress(CSW_RUNS)),
    "generalised data": GENERALISED,
    "pause": b"\x20\x0a\0",
    "group start": b"\x21\x03one",
    "group end": b"\x22",
    "jump": jump(1),
    "loop start": LOOP,
    "loop end": END_LOOP,
    "call sequence": b"\x26\x01\0\x01\0",
    "select": b"\x28\x05\0\x01\x01\0\x01A",
    "stop if 48k": sized(0x2A, b""),
    "signal level": sized(0x2B, b"\x01"),
    "text": b"\x30\x02hi",
    "message": b"\x31\x05\x02hi",
    "archive info": b"\x32\x09\0\x02\x02\x01X\x00\x03Eye",
    "hardware type": b"\x33\x01\0\x01\0",
    "emulation info": b"\x34" + bytes(8),
    "custom info": b"\x35POKEs           \x01\0\0\0\0",
    "snapshot": b"\x40\0\x02\0\0ab",
    "kansas city data": sized(0x4B, bytes(13)),
    "glue": b"ZXTape!\x1a\x01\x14",
    "block type 0x77": sized(0x77, b"future"),
}
EVERY_BLOCK = SIGNATURE + b"".join(BLOCKS.values())
