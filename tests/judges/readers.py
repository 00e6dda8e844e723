"""Has other people's tools take the files or blocks out of a tape or disc, given its path."""

import re
import tempfile
from pathlib import Path

from pytest import importorskip

from tests.judges.programs import run


def dfs_files(path):
    with importorskip("oaknut.dfs").DFS.from_file(path) as disc:
        assert not disc.validate()
        return {file.name: file.read_bytes() for file in disc.path("$").iterdir()}


def adfs_files(path):
    with importorskip("oaknut.adfs").ADFS.from_file(path) as disc:
        assert not disc.validate()
        files = [folder / name for folder, _, names in disc.root.walk() for name in names]
        return {file.path.removeprefix("$."): file.read_bytes() for file in files}


def d64_files(path):
    run("d64-fsck", path)
    with importorskip("d64").DiskImage(path) as disc:
        return {file.name.decode(): file.open().read() for file in disc.iterdir()}


def c64_tape_files(path):
    with importorskip("tapfile").open(path) as tape:
        return {
            file.name.decode().rstrip(): file.start_addr.to_bytes(2, "little")
            + bytes(file.contents)
            for file in tape.getfiles()
        }


def cpm_files(path, format):
    """`format` is cpcdata, or pcw for the +3. Files keep their 128-byte headers and padding."""
    with tempfile.TemporaryDirectory() as folder:
        run("cpmcp", "-f", format, "-T", "edsk", path, "0:*", folder)
        return {file.name.upper(): file.read_bytes() for file in Path(folder).iterdir()}


def cpm_file(path, name):
    """One file from a CPC's data disc."""
    with tempfile.TemporaryDirectory() as folder:
        run("cpmcp", "-f", "cpcdata", "-T", "edsk", path, f"0:{name}", Path(folder) / name)
        return (Path(folder) / name).read_bytes()


def fat_files(path):
    with tempfile.TemporaryDirectory() as folder:
        run("mcopy", "-i", path, "::*", folder)
        return {file.name: file.read_bytes() for file in Path(folder).iterdir()}


def tzx_blocks(path):
    """The bytes of each data block of a .tap, .tzx or .cdt, as tzxtools reads them."""
    tape = importorskip("tzxlib.tzxfile").TzxFile()
    tape.read(str(path))
    return [bytes(block.tap.data) for block in tape.blocks if hasattr(block, "tap")]


def tzxlist(path):
    return run("tzxlist", path).decode(errors="replace")


def block_seconds(path):
    """The length of each block, as libspectrum would play it."""
    return [
        float(seconds) for seconds in re.findall(r"Block duration: ([\d.]+) sec", tzxlist(path))
    ]


def blocks_heard_in(wav):
    """The Spectrum blocks that tzxwav hears in a sound file."""
    run("tzxwav", "-o", wav.with_suffix(".heard.tzx"), wav)
    return tzx_blocks(wav.with_suffix(".heard.tzx"))
