"""What is on a tape or disc, or in a screen file: the same types for every format."""

import zlib
from dataclasses import dataclass, field
from typing import Literal

from retroplay.errors import Error

Medium = Literal["tape", "disc", "screen"]
BY_ITS_PIXELS = "mode {} is a guess from its pixels; --mode chooses another"


class Unrecognised(Error):
    """The bytes are in none of the formats that were tried."""


@dataclass(frozen=True)
class Format:
    """A file format, and the family of machines that it belongs to."""

    name: str
    family: str  # spectrum, bbc, c64, cpc, st, archimedes or pocketpc
    medium: Medium
    extension: str
    other_extensions: tuple[str, ...] = ()

    @property
    def extensions(self) -> tuple[str, ...]:
        return (self.extension, *self.other_extensions)

    @property
    def platform(self) -> str:
        """The name of the earliest machine that can load this format."""
        return "plus3" if (self.family, self.medium) == ("spectrum", "disc") else self.family


@dataclass(frozen=True)
class Checksum:
    """A stored checksum. A file of many blocks reports its first bad one, or else its last."""

    value: int
    holds: bool


@dataclass(frozen=True)
class Entry:
    """A file or a block on a tape or disc. In an image that was read, `name` is printable ASCII."""

    name: str
    kind: str
    data: bytes = b""
    load_address: int | None = None
    exec_address: int | None = None
    checksum: Checksum | None = None
    offset: int = 0  # where it begins in the unpacked image
    starts_at_line: bool = False  # `exec_address` is a BASIC line number, as on the Spectrum

    @property
    def size(self) -> int:
        return len(self.data)

    @property
    def label(self) -> str:
        """The name, or for a block that has none, where it is."""
        return self.name or f"the block at offset {self.offset}"

    @property
    def crc32(self) -> int:
        """A CRC of the data, which identifies it even where the format stores no checksum."""
        return zlib.crc32(self.data)


@dataclass(frozen=True)
class Damage:
    """A fault in an image, and where it is."""

    offset: int
    reason: str


@dataclass(frozen=True)
class Image:
    """A tape, disc or screen file that has been read."""

    format: Format
    title: str
    entries: tuple[Entry, ...]
    damage: tuple[Damage, ...]
    data: bytes  # the whole image, unpacked
    notes: tuple[str, ...] = ()
    """What is unusual but no fault, such as copy protection."""


@dataclass(frozen=True)
class Picture:
    """Video memory and its registers, in the machine's own numbers.

    spectrum    6912 bytes; `border`
    bbc         20480 bytes of MODE 2, or of MODE 1 or 0 if `width` is 320 or 640; `palette` is the
                physical colour of up to 16 logical ones
    c64         8000 bitmap, 1000 screen and 1000 colour bytes, or in hires only the first 9000;
                `background` and `border`
    cpc         16384 bytes in `mode` 0 to 2; `palette` (up to 16) and `border` are firmware
                colours, 0 to 26
    st          32000 bytes in `mode` 0 (low) to 2 (high); `palette` is up to 16 words of 0x0RGB
    archimedes  a whole sprite file, which carries its own mode and palette
    pocketpc    RGB565 rows from the top, each of `width` pixels
    """

    memory: bytes
    palette: tuple[int, ...] = ()
    background: int = 0
    border: int = 0
    mode: int = 0
    width: int = 0
    teletext: bytes = field(default=b"", compare=False)
    """A page of MODE 7 for a BBC's program to show before it loads the picture."""
    source: str = field(default="", compare=False)
    """The file that holds the picture, if it was found on a tape or disc."""
    assumed: tuple[str, ...] = field(default=(), compare=False)
    """What the file does not say, and had to be guessed."""
