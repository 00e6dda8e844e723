"""Writes a tape's signal as a WAV file."""

import wave
from io import BytesIO

import numpy as np

from retroplay.roms_layout.tapes.signal import Signal

_AMPLITUDE = 24000  # headroom, because a square wave overshoots when it is resampled


def wav_bytes(signal: Signal, rate_hz: int = 44100) -> bytes:
    """A 16-bit mono WAV. Each edge falls on its nearest sample, so timing errors never add up."""
    ends = np.rint(signal.edges * rate_hz).astype(np.int64)
    samples = np.repeat(signal.levels.astype(np.int16) * _AMPLITUDE, np.diff(ends, prepend=0))
    file = BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setnchannels(1)
        sound.setsampwidth(samples.itemsize)
        sound.setframerate(rate_hz)
        sound.writeframes(samples.data)
    return file.getvalue()
