"""The 64 bytes that describe a CPC file, on tape and at the start of its AMSDOS header."""

from construct import Byte, Bytes, Default, Int16ul, Padding, Struct

HEADER = Struct(
    "name" / Bytes(16),
    "block" / Default(Byte, 0),
    "last" / Default(Byte, 0),
    "type" / Byte,
    "block_length" / Default(Int16ul, 0),
    "load_address" / Int16ul,
    "first" / Default(Byte, 0),
    "length" / Int16ul,
    "exec_address" / Int16ul,
    Padding(36),
)
TYPES = {"BASIC": 0x00, "binary": 0x02, "screen": 0x04, "ASCII": 0x16}

_PROTECTED = 0x01
_CONTENTS = 0x0E


def kind_of(type: int) -> str:
    kinds = {code & _CONTENTS: kind for kind, code in TYPES.items()}
    kind = kinds.get(type & _CONTENTS, f"type {type}")
    return f"protected {kind}" if type & _PROTECTED else kind
