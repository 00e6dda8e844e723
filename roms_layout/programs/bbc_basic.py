"""Tokenises the few words of BBC BASIC that the BBC's and the Archimedes' programs use."""

import re

from construct import Byte, Const, GreedyBytes, Int16ub, Struct

TOKENS = {
    b"DATA": b"\xdc",
    b"FALSE": b"\xa3",
    b"FOR": b"\xe3",
    b"INKEY": b"\xa6",
    b"MODE": b"\xeb",
    b"NEXT": b"\xed",
    b"OFF": b"\x87",
    b"READ": b"\xf3",
    b"REPEAT": b"\xf5",
    b"TO": b"\xb8",
    b"UNTIL": b"\xfd",
    b"VDU": b"\xef",
}
STAY = "REPEAT UNTIL FALSE"

_LINE = Struct(Const(b"\r"), "number" / Int16ub, "length" / Byte, "text" / GreedyBytes)
_LINE_OVERHEAD = 4
_END = b"\r\xff"


def tokenise(*lines: str) -> bytes:
    """A tokenised program of these lines, numbered 10, 20 and so on."""
    program = b""
    for number, line in enumerate(lines, 1):
        text = line.encode("ascii")
        if not line.startswith("*"):
            text = re.sub(rb"[A-Z]+", lambda word: TOKENS.get(word[0], word[0]), text)
        line_fields = {"number": number * 10, "length": len(text) + _LINE_OVERHEAD, "text": text}
        program += _LINE.build(line_fields)
    return program + _END
