"""Models the AY-3-8912 and its clone the YM2149: three square waves, noise and one envelope.

The YM plays a tune's plain bass with its envelope running as a saw, the buzz that ST musicians
liked. Not modelled: the other envelope shapes, tone and noise together on a channel, and the
unevenness of the real volume steps, which are taken as 3 dB each (1.5 dB in the YM's envelope).
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from retroplay.platforms.sound.driver import Track, divided, share, stepped, tracks
from retroplay.platforms.sound.mixer import Channel, MixingChip
from retroplay.platforms.sound.notes import Section
from retroplay.platforms.sound.synth import (
    NOISE_STEPS_PER_CYCLE,
    Harmonics,
    Signal,
    Synth,
    added,
    one_bit_noise,
    square,
)

_DIVIDER = 16
_LONGEST_TONE = 4095
_LONGEST_NOISE = 31
_ENVELOPE_DIVIDER = 256
_LONGEST_ENVELOPE = 0xFFFF
_LEVELS = np.append(0, 2 ** (np.arange(-14, 1) / 2))
_ENVELOPE_LEVELS = np.append(2 ** (np.arange(0, -31, -1) / 4), 0)
# The lead has channel B, in the middle; the bass has A, on the left; the rest share C.
_SIDES = {"bass": (1.3, 0.5), "harmony": (0.5, 1.3), "drums": (0.5, 1.3)}
_GAIN = 0.15


@dataclass(frozen=True)
class Ay(MixingChip):
    clock_hz: float
    stereo: bool = False
    name: ClassVar[str] = "AY-3-8912"

    def _channels(self, section: Section, synth: Synth) -> Iterator[Channel]:
        for track in share(tracks(section), 3):
            sides = _SIDES.get(track.part, (1, 1)) if self.stereo else (1, 1)
            yield Channel(self._signal(track, synth), *sides)

    def _signal(self, track: Track, synth: Synth) -> Signal:
        if self._buzzes(track):
            # The envelope takes the volume's place, so this voice is either on or off.
            hz = divided(self.clock_hz / _ENVELOPE_DIVIDER, track.hz, _LONGEST_ENVELOPE)
            return synth.tone(_buzz, hz, np.where(track.volume > 0, _GAIN, 0))
        base_hz = self.clock_hz / _DIVIDER
        tone, hiss = track.split(_GAIN * stepped(track.level, _LEVELS))
        hz = divided(base_hz, track.hz, _LONGEST_TONE)
        shift_hz = divided(base_hz, track.hz * NOISE_STEPS_PER_CYCLE, _LONGEST_NOISE)
        return added(
            synth.tone(square, hz, tone),
            synth.noise(partial(one_bit_noise, 17, 14), shift_hz, hiss),
        )

    def _buzzes(self, track: Track) -> bool:
        """Whether a track is played with the envelope generator. Only the ST's tunes do that."""
        return False


@dataclass(frozen=True)
class Ym(Ay):
    name: ClassVar[str] = "YM2149"

    def _buzzes(self, track: Track) -> bool:
        return track.part == "bass" and track.instrument == "plain"


def _buzz(k: Harmonics) -> NDArray[np.complex128]:
    """Return the harmonics of the envelope's falling staircase: the sum of a saw for each step."""
    jumps = 2 * (_ENVELOPE_LEVELS - np.roll(_ENVELOPE_LEVELS, 1))
    steps = len(jumps)
    return np.asarray(np.fft.fft(jumps)[k.astype(int) % steps] / (np.pi * k))
