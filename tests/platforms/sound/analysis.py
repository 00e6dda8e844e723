"""The chips at their machines' clocks, and ways to measure what they make."""

import numpy as np
import pytest

from retroplay.platforms.sound.ay import Ay, Ym
from retroplay.platforms.sound.beeper import Beeper
from retroplay.platforms.sound.chip import RATE
from retroplay.platforms.sound.pcm import Pcm
from retroplay.platforms.sound.sid import Sid
from retroplay.platforms.sound.sn76489 import Sn76489
from retroplay.platforms.sound.vidc import Vidc

CHIPS = {
    "beeper": Beeper(3_500_000),
    "sn": Sn76489(4_000_000),
    "ay": Ay(1_773_400),
    "ay-stereo": Ay(1_000_000, stereo=True),
    "ym": Ym(2_000_000),
    "sid": Sid(985_248),
    "vidc": Vidc(),
    "pcm": Pcm(),
}
every_chip = pytest.mark.parametrize("chip", CHIPS.values(), ids=CHIPS)


def joined(blocks):
    return np.concatenate([np.zeros((0, 2), np.float32), *blocks])


def between(samples, start, end):
    """The left channel from one time to another."""
    return samples[round(start * RATE) : round(end * RATE), 0].astype(float)


def spectrum(signal):
    """Frequencies, and the power at each."""
    signal = np.asarray(signal, float)
    size = 4 * len(signal)
    power = np.abs(np.fft.rfft((signal - signal.mean()) * np.kaiser(len(signal), 12), size)) ** 2
    return np.fft.rfftfreq(size, 1 / RATE), power


def pitch(signal):
    """The strongest frequency, found between the bins by fitting a parabola."""
    hz, power = spectrum(signal)
    peak = power.argmax()
    below, at, above = np.log(power[peak - 1 : peak + 2])
    return hz[peak] + hz[1] * (below - above) / (2 * (below - 2 * at + above))


def cents(hz, reference):
    return abs(1200 * np.log2(hz / reference))


def share_db(signal, chosen):
    """The share of the power at the frequencies that `chosen` picks."""
    hz, power = spectrum(signal)
    return 10 * np.log10(power[chosen(hz)].sum() / power.sum())


def near(centre, width=20):
    return lambda hz: np.abs(hz - centre) < width


def aliasing_db(signal, fundamental):
    """The share of the power that is audible and over 60 Hz from any harmonic."""
    return share_db(
        signal,
        lambda hz: (np.abs(hz - np.rint(hz / fundamental) * fundamental) > 60) & (hz < 20_000),
    )


def click_db(signal):
    """For high notes: the peak under 1 kHz, where only a click can reach, against the whole."""
    low = np.fft.rfft(signal) * (np.fft.rfftfreq(len(signal), 1 / RATE) < 1000)
    return 20 * np.log10(np.abs(np.fft.irfft(low)).max() / np.abs(signal).max())


def loudness_db(samples):
    return 20 * np.log10(samples.std())
