"""`retroplay inspect`: what is on a tape or disc, or in a screen file."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from retroplay.errors import Error, UsageError
from retroplay.platforms.catalogue import find_platform

if TYPE_CHECKING:
    from retroplay.platforms.platform import Platform
    from retroplay.roms_layout.any_file import Opened
    from retroplay.roms_layout.contents import Entry, Image

_HEADINGS = ("Offset", "Name", "Kind", "Bytes", "Load", "Run", "CRC-32", "Checksum")
_RIGHT_ALIGNED = ("Offset", "Bytes")


def reading_options() -> list[click.Option]:
    """The flags that settle how a file is read, where its content does not."""
    machine = "The machine, where several can load the file."
    mode = "A BBC's or CPC's screen mode, or an ADFS L disc's sides: 0 interleaved, 1 in sequence."
    return [
        click.Option(["--platform"], metavar="P", help=machine),
        click.Option(["--mode"], type=click.IntRange(0, 2), metavar="N", help=mode),
    ]


def open_as(file: Path, platform_name: str | None, mode: int | None) -> tuple["Opened", "Platform"]:
    """Read a file, and choose the machine that loads it."""
    from retroplay.media.images import formats_of
    from retroplay.roms_layout.any_file import open_file

    named = None if platform_name is None else find_platform(platform_name)
    opened = open_file(file, named.family if named else None, mode)
    format = opened.image.format
    platform = named or find_platform(format.platform)
    can_load = format.medium == "screen" or format in formats_of(platform)
    if platform.family != format.family or not can_load:
        raise UsageError(
            f"the {platform.title} cannot load this {format.name}; "
            f"use --platform {format.platform}, or none"
        )
    return opened, platform


@click.command(params=[*reading_options()])
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print the same facts as JSON.")
def inspect(file: Path, as_json: bool, platform: str | None, mode: int | None) -> None:
    """List what is on a tape or disc, or in a screen file. Exits with 1 if it is damaged."""
    opened, _ = open_as(file, platform, mode)
    facts = _facts(opened)
    click.echo(json.dumps(facts, indent=2) if as_json else "\n".join(_lines(facts, opened.image)))
    raise_if_damaged(opened.image, file)


def raise_if_damaged(image: "Image", file: Path) -> None:
    if image.damage:
        first = image.damage[0]
        more = len(image.damage) - 1
        rest = f" (and {more} more)" if more else ""
        raise Error(f"{str(file)!r} is damaged at offset {first.offset}: {first.reason}{rest}")


def _facts(opened: "Opened") -> dict[str, Any]:
    image = opened.image
    return {
        "format": image.format.name,
        "platform": image.format.platform,
        "medium": image.format.medium,
        "size": len(image.data),
        "title": image.title,
        "entries": [_entry_facts(entry) for entry in image.entries],
        "picture": _picture_facts(opened),
        "picture_file": (opened.picture and opened.picture.source) or None,
        "notes": list(opened.notes),
        "damage": [{"offset": fault.offset, "reason": fault.reason} for fault in image.damage],
    }


def _entry_facts(entry: "Entry") -> dict[str, Any]:
    checksum = entry.checksum
    return {
        "name": entry.name,
        "kind": entry.kind,
        "offset": entry.offset,
        "size": entry.size,
        "load_address": entry.load_address,
        "exec_address": entry.exec_address,
        "crc32": f"{entry.crc32:08x}",
        "checksum": checksum and {"value": checksum.value, "ok": checksum.holds},
    }


def _picture_facts(opened: "Opened") -> dict[str, int] | None:
    if opened.picture is None:
        return None
    import numpy as np

    from retroplay.media.images import frame_of

    rgba = frame_of(opened.picture, find_platform(opened.image.format.platform)).rgba()
    return {
        "width": rgba.shape[1],
        "height": rgba.shape[0],
        "colours": len(np.unique(rgba.view(np.uint32))),
    }


def _lines(facts: dict[str, Any], image: "Image") -> list[str]:
    title = f' "{image.title}"' if image.title else ""
    lines = [f"{image.format.name}{title}, {len(image.data):,} bytes", ""]
    lines += _table([_row(entry) for entry in image.entries]) if image.entries else ["No entries."]
    picture = "none"
    if facts["picture"]:
        picture = "{width}x{height} in {colours:,} colours".format(**facts["picture"])
    source = f", from {facts['picture_file']}" if facts["picture_file"] else ""
    lines += ["", f"Picture: {picture}{source}", *(f"Note: {note}" for note in facts["notes"])]
    return lines + [f"Damage at offset {fault.offset}: {fault.reason}" for fault in image.damage]


def _row(entry: "Entry") -> tuple[str, ...]:
    load, run = (
        "" if address is None else f"{address:04X}"
        for address in (entry.load_address, entry.exec_address)
    )
    if run and entry.starts_at_line:
        run = f"line {entry.exec_address}"
    check = ""
    if entry.checksum:
        verdict = "ok" if entry.checksum.holds else "BAD"
        check = f"{entry.checksum.value:02X} {verdict}"
    crc = f"{entry.crc32:08x}" if entry.size else ""
    return str(entry.offset), entry.name, entry.kind, str(entry.size), load, run, crc, check


def _table(rows: list[tuple[str, ...]]) -> list[str]:
    """The rows as aligned lines under their headings. Empty columns are left out."""
    columns = [column for column in zip(_HEADINGS, *rows, strict=True) if any(column[1:])]
    aligned = []
    for column in columns:
        align = str.rjust if column[0] in _RIGHT_ALIGNED else str.ljust
        width = max(map(len, column))
        aligned.append([align(cell, width) for cell in column])
    return ["  ".join(row).rstrip() for row in zip(*aligned, strict=True)]
