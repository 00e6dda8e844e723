"""The `Listing` that a reader fills with what it finds, and the limits on what a file can hold."""

from dataclasses import dataclass, field
from io import BytesIO
from typing import Any

from construct import Construct, ConstructError

from retroplay.roms_layout.contents import Damage, Entry, Format, Image

MAX_ENTRIES = 65536
MAX_BLOCKS = 65536
MAX_DAMAGE = 100
MAX_NOTES = 100
MAX_DEPTH = 32
MAX_PICTURE_SIDE = 2048
MAX_LISTED_BYTES = 32 << 20  # files may share sectors, so they can add up to more than the image

_PRINTABLE = [chr(code) if " " <= chr(code) <= "~" else f"\\x{code:02x}" for code in range(256)]
_LONGEST_NAME = 80
_SHORT_NAME = 8


class Broken(Exception):
    """Raised for damage that a reader cannot get past."""

    def __init__(self, offset: int, reason: str) -> None:
        super().__init__(reason)
        self.damage = Damage(offset, reason)


@dataclass
class Listing:
    """What a reader has found so far. It raises `Broken` when a file exceeds a limit."""

    title: str = ""
    entries: list[Entry] = field(default_factory=list)
    damage: list[Damage] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    mode: int | None = None  # the reading that the user chose, where a format has several
    _listed_bytes: int = 0

    def add(self, entry: Entry) -> None:
        self._listed_bytes += entry.size
        if len(self.entries) == MAX_ENTRIES:
            raise Broken(entry.offset, f"more than {MAX_ENTRIES} entries; the rest was not read")
        if self._listed_bytes > MAX_LISTED_BYTES:
            limit = f"{MAX_LISTED_BYTES >> 20} MB"
            raise Broken(entry.offset, f"files add up to over {limit}; the rest was not read")
        self.entries.append(entry)

    def damaged(self, offset: int, reason: str) -> None:
        """Record damage that the reader can get past."""
        if len(self.damage) == MAX_DAMAGE:
            raise Broken(offset, f"more than {MAX_DAMAGE} faults; the rest was not read")
        self.damage.append(Damage(offset, reason))

    def note(self, text: str) -> None:
        """Record something that is unusual but no fault."""
        if text not in self.notes and len(self.notes) < MAX_NOTES:
            self.notes.append(text)

    def protected(self, sign: str) -> None:
        """Record a sign of copy protection."""
        self.note(f"{sign}, which is taken for copy protection")

    def check_length(self, length: int, expected: int) -> None:
        """Record that a disc's image stops early. It is sound if the files listed so far are."""
        if length < expected and self.damage:
            self.damaged(length, f"the image is {expected - length} bytes short")
        elif length < expected:
            self.note(f"the image stops {expected - length:,} bytes early, but its files are whole")

    def image(self, format: Format, data: bytes) -> Image:
        entries = tuple(self.entries)
        return Image(format, self.title, entries, tuple(self.damage), data, tuple(self.notes))


def parse_at(layout: Construct, data: bytes, offset: int, what: str) -> Any:
    """Parse `layout` at an offset, or raise `Broken` naming `what`. `Tell` counts in the image."""
    stream = BytesIO(data)
    stream.seek(offset)
    try:
        return layout.parse_stream(stream)
    except ConstructError:
        raise Broken(min(offset, len(data)), f"{what} is cut short or malformed") from None


def check_block_count(count: int, offset: int) -> None:
    if count > MAX_BLOCKS:
        raise Broken(offset, f"more than {MAX_BLOCKS} blocks; the rest was not read")


def check_picture_size(width: int, height: int, offset: int) -> None:
    if not (0 < width <= MAX_PICTURE_SIDE and 0 < height <= MAX_PICTURE_SIDE):
        limit = f"a side is 1 to {MAX_PICTURE_SIDE}"
        raise Broken(offset, f"a picture of {width}x{height} is not read; {limit}")


def printable(name: bytes, padding: bytes = b" \0") -> str:
    """A name from an image as ASCII text, with control codes escaped, so safe to print."""
    return "".join(_PRINTABLE[code] for code in name.rstrip(padding)[:_LONGEST_NAME])


def program_name(title: str) -> str:
    """A title reduced to the eight letters and digits that every machine's filing system allows."""
    letters = "".join(letter for letter in title if letter.isascii() and letter.isalnum())
    return letters[:_SHORT_NAME]


def padded(name: str, length: int, padding: bytes = b" ") -> bytes:
    return name.encode("ascii")[:length].ljust(length, padding)


def is_blank(data: bytes) -> bool:
    """Whether every byte is the same, as on a part of a disc that has never been written."""
    return not data.strip(data[:1])


def pieces(data: bytes, size: int) -> list[bytes]:
    return [data[start : start + size] for start in range(0, len(data), size)]
