"""Plays a program's sounds, rendering a little in each frame, a few seconds ahead."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from time import monotonic, perf_counter
from typing import TYPE_CHECKING

from retroplay.host.desktop.audio_stream import Stream
from retroplay.host.music import music_blocks
from retroplay.host.program import Played, Recording

if TYPE_CHECKING:
    from retroplay.host.desktop.audio_device import Device

_RENDERING_SECONDS = 0.003
"""No further block is begun once a frame has spent this long on rendering."""
_PRIMED_SECONDS = 1.0
"""How much of a sound is rendered before it starts. pyglet takes 0.9 s at once."""
_AHEAD_SECONDS = 3.0


class Audio:
    """Plays effects and music. It loads no audio driver until the gain is above zero.

    If the device fails, `notify` is told once, and the rest of the run is silent.
    """

    def __init__(self, notify: Callable[[str], None]) -> None:
        self._notify = notify
        self._device: Device | None = None
        self._lost = False
        self._gain = 0.0
        self._effects: list[Stream] = []
        self._wanted: Played | Recording | None = None
        self._wanted_at = 0.0
        self._music: Stream | None = None

    def update(self, effects: list[Played], music: Played | Recording | None, gain: float) -> None:
        """Start the new effects, and keep the music going. Call it in every frame."""
        if self._device and self._device.failed and not self._lost:
            self._lost = True
            self._notify("The sound device has stopped. The game goes on in silence")
        if self._lost or not (gain or self._device):
            return
        if not gain:
            effects = []
            music = None
        if music != self._wanted:
            self._wanted = music
            self._wanted_at = monotonic()
            self._music = Stream(music_blocks(music)) if music else None
            if self._device:
                self._device.stop_music()
        device = self._device or _open_device()
        self._device = device
        if gain != self._gain:
            self._gain = gain
            device.set_gain(gain)
        # The same sound twice at once is only louder.
        self._effects += [Stream(chip.blocks(sound)) for chip, sound in dict.fromkeys(effects)]
        until = perf_counter() + _RENDERING_SECONDS
        self._feed_effects(device, until)
        if self._music:
            self._feed_music(self._music, device, until)
        device.poll()

    def close(self) -> None:
        if self._device:
            self._device.close()

    def _feed_effects(self, device: "Device", until: float) -> None:
        for stream in self._effects:
            stream.render(inf, until)
            if not stream.started and stream.holds(_PRIMED_SECONDS):
                device.play_effect(stream)
        self._effects = [stream for stream in self._effects if not stream.complete]

    def _feed_music(self, stream: Stream, device: "Device", until: float) -> None:
        """Render some music, and start it when primed."""
        late = 0.0
        if not stream.started and not isinstance(self._wanted, Played):
            late = monotonic() - self._wanted_at  # a recording skips this, to match its picture
        stream.render(_AHEAD_SECONDS + late, until)
        if not stream.started and stream.holds(_PRIMED_SECONDS + late):
            stream.skip(late)
            device.play_music(stream)


def _open_device() -> "Device":
    with stderr_silenced():
        from retroplay.host.desktop.audio_device import Device
    return Device()


@contextmanager
def stderr_silenced() -> Iterator[None]:
    """Silence standard error, to which ALSA writes directly when there is no sound card."""
    if sys.stderr is None:
        yield
        return
    original = os.dup(2)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(original, 2)
        os.close(original)
        os.close(nowhere)
