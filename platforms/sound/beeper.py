"""Models the Spectrum's one-bit speaker, which programs drove with timed loops.

A tune plays two voices at once, like the engines that switched between voices faster than the ear
can follow. Not modelled: the whistle of that switching, contended memory, and the tiny speaker.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

import numpy as np

from retroplay.platforms.sound.chip import Blocks, Chip
from retroplay.platforms.sound.driver import divided, tracks
from retroplay.platforms.sound.mixer import Channel, MixingChip
from retroplay.platforms.sound.notes import Section, Sound
from retroplay.platforms.sound.synth import NOISE_STEPS_PER_CYCLE, Synth, one_bit_noise

_CLOCKS_PER_STEP = 8  # a delay loop is trimmed by 4 T-states in each half of a cycle
_LONGEST_DELAY = 0xFFFF
_LOWEST_HZ = 60
_TONES = 2  # the harmony is heard only where the lead or the bass is left out
_DRUM_SECONDS = 0.025  # a drum stops the tones, so it has to be brief
_QUIETEST_DRUM = 0.48  # one bit cannot tap softly, so hi-hats are left out
_GAIN = 0.12


@dataclass(frozen=True)
class Beeper(MixingChip):
    clock_hz: float
    name: ClassVar[str] = "beeper"
    has_spare_voices: ClassVar[bool] = False  # a tune takes the whole processor

    @property
    def range_hz(self) -> tuple[float, float]:
        return _LOWEST_HZ, np.inf

    def _channels(self, section: Section, synth: Synth) -> Iterator[Channel]:
        voices = list(tracks(section))
        drums = [
            track.muted((track.age >= _DRUM_SECONDS) | (track.volume < _QUIETEST_DRUM))
            for track in voices
            if track.part == "drums"
        ]
        drumming = np.any([track.volume > 0 for track in drums], axis=0)
        tones = [track.muted(drumming) for track in voices if track.part != "drums"][:_TONES]
        for track in drums + tones:
            tone, hiss = track.split(np.where(track.volume > 0, _GAIN, 0))
            base_hz = self.clock_hz / _CLOCKS_PER_STEP
            hz = divided(base_hz, track.hz, _LONGEST_DELAY)
            # One bit has no volume: a quieter note is a thinner pulse.
            yield Channel(synth.pulse(hz, track.level / 2, tone))
            register = partial(one_bit_noise, 15, 14)
            yield Channel(synth.noise(register, hz * NOISE_STEPS_PER_CYCLE, hiss))


@dataclass(frozen=True)
class BeeperAnd(Chip):
    """Plays effects on the beeper and tunes on a second chip, as on the 128K Spectrums."""

    beeper: Beeper
    music: Chip

    @property
    def name(self) -> str:
        return f"{self.beeper.name} and {self.music.name}"

    def blocks(self, sound: Sound) -> Blocks:
        return (self.beeper if sound.is_effect else self.music).blocks(sound)
