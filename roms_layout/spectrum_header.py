"""The header fields that describe a Spectrum file, on tape and on a +3 disc."""

from typing import Any

from construct import Int16ul, Struct

from retroplay.roms_layout.contents import Entry

KINDS = ("BASIC", "number array", "character array", "code")
PARAMETERS = Struct("length" / Int16ul, "start" / Int16ul, "program_length" / Int16ul)

_NONE = 0x8000


def describe(name: str, type: int, parameters: Any, data: bytes, offset: int) -> Entry:
    kind = KINDS[type] if type < len(KINDS) else f"type {type}"
    load_address = parameters.start if kind == "code" else None
    line = parameters.start if kind == "BASIC" and parameters.start < _NONE else None
    return Entry(
        name, kind, data, load_address, line, offset=offset, starts_at_line=line is not None
    )


def parameters_of(file: Entry) -> dict[str, int]:
    if file.kind == "BASIC":
        line = _NONE if file.exec_address is None else file.exec_address
        return {"length": file.size, "start": line, "program_length": file.size}
    return {"length": file.size, "start": file.load_address or 0, "program_length": _NONE}
