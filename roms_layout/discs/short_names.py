"""Converts 8.3 file names to and from the eleven bytes that CP/M and FAT directories store."""

from retroplay.roms_layout.listing import padded, printable


def short_name(name: str) -> bytes:
    stem, _, extension = name.partition(".")
    return padded(stem, 8) + padded(extension, 3)


def spelled(stored: bytes) -> str:
    stem = printable(stored[:8])
    extension = printable(stored[8:])
    return f"{stem}.{extension}" if extension else stem
