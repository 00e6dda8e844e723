"""Plays a program's sounds in a tab, which has no threads: a frame renders one block of each."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from typing import Protocol

import numpy as np

from retroplay.host.music import music_blocks
from retroplay.host.program import Played, Recording
from retroplay.platforms.sound.chip import Samples

_AHEAD_SECONDS = 0.8
_MUSIC = 0
"""The number of the music's voice. Each effect takes a new number."""


class Speaker(Protocol):
    """See static/speaker.js."""

    def audible(self, gain: float) -> bool: ...

    def queue(self, voice: int, samples: memoryview) -> None: ...

    def queued(self, voice: int) -> float: ...

    def stop(self, voice: int) -> None: ...


class _Effect:
    """An effect's blocks, each rendered when it is first wanted and then kept."""

    def __init__(self, effect: Played) -> None:
        self._rendered: list[Samples] = []
        self._rest = effect.chip.blocks(effect.sound)

    def blocks(self) -> Iterator[Samples]:
        for number in count():
            if number == len(self._rendered):
                if (block := next(self._rest, None)) is None:
                    return
                self._rendered.append(block)
            yield self._rendered[number]


_effect = lru_cache(maxsize=64)(_Effect)


class Audio:
    def __init__(self, speaker: Speaker) -> None:
        self._speaker = speaker
        self._music: Played | Recording | None = None
        self._voices: dict[int, Iterator[Samples]] = {}
        self._numbers = count(_MUSIC + 1)

    def update(self, effects: list[Played], music: Played | Recording | None, gain: float) -> None:
        if music != self._music:
            self._music = music
            self._speaker.stop(_MUSIC)
            self._voices.pop(_MUSIC, None)
            if music:
                self._voices[_MUSIC] = music_blocks(music)
        if not self._speaker.audible(gain):
            return
        for effect in dict.fromkeys(effects):  # the same sound twice at once is only louder
            self._voices[next(self._numbers)] = _effect(effect).blocks()
        for voice, blocks in list(self._voices.items()):
            if self._speaker.queued(voice) < _AHEAD_SECONDS:
                if (block := next(blocks, None)) is None:
                    del self._voices[voice]
                else:
                    self._speaker.queue(voice, np.ascontiguousarray(block.T).reshape(-1).data)
