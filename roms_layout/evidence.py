"""Ranks the formats that a file could be in. Content decides, and its name only breaks a tie."""

from collections.abc import Callable, Iterable
from enum import IntEnum
from typing import NamedTuple

from retroplay.roms_layout.contents import Format
from retroplay.roms_layout.listing import Broken
from retroplay.roms_layout.unpack import has_extension


class Evidence(IntEnum):
    """How strongly a file's bytes point to a format."""

    NONE = 0
    SIZE = 1
    """Only the size fits, which counts for nothing unless the file's name agrees."""
    WEAK = 2
    """The bytes mostly make sense."""
    STRUCTURE = 3
    """A header or a directory makes sense throughout."""
    SIGNATURE = 4
    CHECKSUM = 5


class Match(NamedTuple):
    """A format that a file could be in."""

    format: Format
    evidence: Evidence
    named: bool
    """Whether the file's name has the format's extension."""

    @property
    def is_guess(self) -> bool:
        return self.evidence == Evidence.WEAK and not self.named


def match(format: Format, weigh: Callable[[bytes], Evidence], data: bytes, name: str) -> Match:
    """How well a file fits a format. `weigh` is the `evidence` function of the format's reader."""
    named = has_extension(name, format.extensions)
    try:
        evidence = weigh(data)
    except Broken:
        evidence = Evidence.NONE
    return Match(format, Evidence.WEAK if named and evidence == Evidence.SIZE else evidence, named)


def best(matches: Iterable[Match]) -> Match | None:
    """The match with the strongest evidence, if any has enough. Among equals, the first wins."""
    enough = [each for each in matches if each.evidence >= Evidence.WEAK]
    return max(enough, key=lambda each: (each.evidence, each.named), default=None)
