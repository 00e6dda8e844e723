"""Names the formats that retroplay does not read, so that a refusal can say what a file is."""

import re
from collections.abc import Container
from typing import NamedTuple

from retroplay.roms_layout.contents import Unrecognised
from retroplay.roms_layout.unpack import has_extension


class Unsupported(Unrecognised):
    """The file is in a known format that is not read."""


class _Known(NamedTuple):
    """A format and its marks. A file must have every mark that is given."""

    description: str
    start: bytes = b""
    """A regular expression for the first bytes."""
    sizes: Container[int] | None = None
    extension: str = ""
    """Given only for a format whose content is not enough to know it by."""


_DEGAS_HEADER = 34
_DEGAS_LINE = 160
_TALL_DEGAS_SIZES = {
    _DEGAS_HEADER + _DEGAS_LINE * lines + tail for lines in range(201, 801) for tail in (0, 32)
}
_OVERSCAN_SIZES = range(20_000, 33_025)  # up to two banks of 16K, with a header and padding
_OVERSCAN = "an Amstrad CPC overscan screen"

_KNOWN = (
    _Known("an Atari ST MSA disc (.msa)", rb"\x0e\x0f\0.\0[\0\1]"),
    _Known("an Atari ST Pasti disc (.stx)", rb"RSY\0"),
    _Known("an Atari ST program", rb"\x60\x1a\0"),
    _Known("a Spectrum 512 picture (.spc)", rb"SP\0\0"),
    _Known("a Commodore 64 T64 archive (.t64)", rb"C64S? tape"),
    _Known("a Commodore 64 GCR disc (.g64)", rb"GCR-15[47]1"),
    _Known("a Commodore 64 cartridge (.crt)", rb"C64 CARTRIDGE"),
    _Known("a Commodore 64 PC64 file (.p00)", rb"C64File\0"),
    _Known("a Commodore 16 tape", rb"C16-TAPE-RAW"),
    _Known("a ZX Spectrum PZX tape (.pzx)", rb"PZXT"),
    _Known("a ZX Spectrum snapshot (.szx)", rb"ZXST"),
    _Known("a ZX Spectrum input recording (.rzx)", rb"RZX!"),
    _Known("a ZX Spectrum TR-DOS archive (.scl)", rb"SINCLAIR"),
    _Known("an Amstrad CPC snapshot (.sna)", rb"MV - SNA"),
    _Known("an Amstrad CPC cartridge (.cpr)", rb"RIFF....AMS!"),
    _Known("an Archimedes protected disc (.apd)", rb"APDX0001"),
    _Known("a RISC OS ArcFS archive", rb"Archive\0"),
    _Known("a CSW tape recording (.csw)", rb"Compressed Square Wave\x1a"),
    _Known("an IPF disc (.ipf)", rb"CAPS\0"),
    _Known("an HFE disc (.hfe)", rb"HXC(PICFE|HFEV3)"),
    _Known("an Amiga disc (.adf)", rb"DOS[\0-\7]", (901_120,)),
    _Known("an IFF picture", rb"FORM....ILBM"),
    _Known("a WAV sound file", rb"RIFF....WAVE"),
    _Known("a PNG picture", rb"\x89PNG"),
    _Known("a GIF picture", rb"GIF8[79]a"),
    _Known("a JPEG picture", rb"\xff\xd8\xff[\xdb\xe0\xe1]"),
    _Known("a 7-Zip archive", rb"7z\xbc\xaf"),
    _Known("a RAR archive", rb"Rar!\x1a"),
    _Known(
        "a DEGAS picture taller than 200 lines", rb"\0[\0\1]([\0-\x0f].){16}", _TALL_DEGAS_SIZES
    ),
    # An AMSDOS header for a file called .SCR, or for one that loads at &0200 and fills both banks.
    _Known(_OVERSCAN, rb"\0[ -~]{8}SCR", _OVERSCAN_SIZES),
    _Known(_OVERSCAN, rb"\0[ -~]{11}.{6}\x02..\0\x02..[\x78-\x7f]", _OVERSCAN_SIZES),
    _Known(_OVERSCAN, sizes=_OVERSCAN_SIZES, extension=".scr"),
    _Known("a Commodore 1571 disc (.d71)", sizes=(349_696, 351_062)),
    _Known("a ZX Spectrum snapshot (.sna)", sizes=(49_179, 131_103, 147_487)),
    _Known("a ZX Spectrum screen without its colours", sizes=(6144,), extension=".scr"),
    _Known("a ZX Spectrum ULAplus screen", sizes=(6976,), extension=".scr"),
    _Known("a Timex screen", sizes=(12_288, 12_289, 12_352), extension=".scr"),
    _Known("a BBC Micro MODE 4 screen (.bb4)", sizes=(10_240,), extension=".bb4"),
    _Known("a BBC Micro MODE 5 screen (.bb5)", sizes=(10_240,), extension=".bb5"),
    _Known("a Spectrum 512 picture (.spu)", sizes=(51_104,), extension=".spu"),
    _Known("a Commodore 1581 disc (.d81)", sizes=(819_200, 822_400), extension=".d81"),
    _Known("a Commodore 64 program (.prg)", rb"\x01\x08", extension=".prg"),
    _Known("a ZX Spectrum snapshot (.z80)", extension=".z80"),
    _Known("a ZX Spectrum TR-DOS disc (.trd)", extension=".trd"),
    _Known("a ZX Spectrum +D disc (.mgt)", extension=".mgt"),
    _Known("a ROM", extension=".rom"),
)
EXTENSIONS = {found for known in _KNOWN for found in re.findall(r"\((\.\w+)\)", known.description)}
"""The extensions by which one of these is picked out of a zip."""


def refuse_if_known(data: bytes, name: str, subject: str) -> None:
    """Raise `Unsupported` if a file is in one of these formats. The message calls it `subject`."""
    for known in _KNOWN:
        if (
            re.match(known.start, data, re.DOTALL)
            and (known.sizes is None or len(data) in known.sizes)
            and has_extension(name, [known.extension])
        ):
            raise Unsupported(f"{subject} is {known.description}, which retroplay does not read")
