"""Reads a file that may be gzipped or zipped, within a limit on its size."""

import zlib
from collections.abc import Collection, Sequence
from io import BytesIO
from os import PathLike
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from retroplay.errors import Error
from retroplay.roms_layout.contents import Damage

MAX_BYTES = 16 << 20
Source = bytes | str | PathLike[str]

_GZIP = b"\x1f\x8b\x08"
_ZIP = b"PK\x03\x04"
_ZIP_MEMBER = b"PK\x01\x02"
_UNPACK_ONE = "unpack the one that you want"
_MAX_ZIP_MEMBERS = 1000
_MAX_GZIP_MEMBERS = 1000
_GZIP_STEP = 512  # a fault in the stream loses what this much of it would have given


class Unpacked(NamedTuple):
    data: bytes
    damage: tuple[Damage, ...] = ()
    name: str = ""
    """The file's name, or its name inside a zip. Bare bytes have none."""


def unpack(source: Source, *extensions: Collection[str]) -> Unpacked:
    """A file, unpacked. In a zip, the first group of `extensions` that matches picks the member."""
    data = _within_limit(source if isinstance(source, bytes) else _read_file(Path(source)))
    name = "" if isinstance(source, bytes) else Path(source).name
    if data.startswith(_ZIP):
        name, data = _unzip(data, extensions)
    return (_gunzip(data) if data.startswith(_GZIP) else Unpacked(data))._replace(name=name)


def has_extension(name: str, extensions: Collection[str]) -> bool:
    return name.lower().removesuffix(".gz").endswith(tuple(extensions))


def _read_file(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():  # a pipe or a terminal would wait for ever
            raise Error(f"cannot read {str(path)!r}: it is not a file")
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Error(f"cannot read {str(path)!r}: {error.strerror}") from None
    except ValueError:
        raise Error(f"cannot read {str(path)!r}: it is not a file name") from None


def _within_limit(data: bytes) -> bytes:
    _check_size(len(data))
    return data


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        limit = f"{MAX_BYTES >> 20} MB"
        raise Error(f"the file is larger than the limit of {limit}, packed or unpacked")


def _gunzip(packed: bytes) -> Unpacked:
    data = bytearray()
    offset = 0
    for _ in range(_MAX_GZIP_MEMBERS):
        stream = zlib.decompressobj(wbits=zlib.MAX_WBITS | 16)
        while not stream.eof:
            step = packed[offset : offset + _GZIP_STEP]
            if not step:
                return _salvaged(data, f"the gzip stream is cut short at packed offset {offset}")
            try:
                data += stream.decompress(step)
            except zlib.error:
                return _salvaged(data, f"the gzip stream is corrupt near packed offset {offset}")
            _check_size(len(data))
            offset += len(step) - len(stream.unused_data)
        if not packed.startswith(_GZIP, offset):
            return Unpacked(bytes(data))
    return _salvaged(data, f"the gzip stream has more than {_MAX_GZIP_MEMBERS} parts")


def _salvaged(data: bytearray, reason: str) -> Unpacked:
    if not data:
        raise Error(reason)
    return Unpacked(bytes(data), (Damage(len(data), reason),))


def _unzip(packed: bytes, extensions: Sequence[Collection[str]]) -> tuple[str, bytes]:
    """The name and the bytes of the one image in a zip."""
    import zipfile  # slow to import, and seldom needed

    if packed.count(_ZIP_MEMBER) > _MAX_ZIP_MEMBERS:
        raise Error(f"the zip holds more than {_MAX_ZIP_MEMBERS} files; {_UNPACK_ONE}")
    try:
        with zipfile.ZipFile(BytesIO(packed)) as archive:
            member = archive.getinfo(_only_image(archive.namelist(), extensions))
            _check_size(member.file_size)
            # zipfile cannot bound what the other methods unpack to.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Error("the zip is packed by a method other than deflate; unpack it first")
            with archive.open(member) as file:
                return member.filename, _within_limit(file.read(MAX_BYTES + 1))
    except (zipfile.BadZipFile, zlib.error, EOFError, OverflowError, RuntimeError, ValueError):
        raise Error("the zip is damaged or needs a password") from None


def _only_image(names: list[str], extensions: Sequence[Collection[str]]) -> str:
    # macOS adds hidden files of its own to every zip.
    visible = (name for name in names if not PurePosixPath(name).name.startswith("."))
    files = [name for name in visible if not name.endswith("/")]
    groups = ([name for name in files if has_extension(name, group)] for group in extensions)
    images = next(filter(None, groups), files)
    if len(images) != 1:
        raise Error(f"the zip holds {len(images)} files that could be the image; {_UNPACK_ONE}")
    return images[0]
