"""Turns a program's music into samples, in blocks that a host can spread over its frames."""

from collections.abc import Iterator

from retroplay.host.program import Played, Recording
from retroplay.platforms.sound.chip import Samples


def music_blocks(music: Played | Recording) -> Iterator[Samples]:
    """Render a recording once, or a tune for ever. A block takes a few milliseconds at most."""
    if isinstance(music, Played):
        while True:
            yield from music.chip.blocks(music.sound)
    else:
        yield from music.blocks()
