"""Plays streams through pyglet. Importing this module opens the sound device, if there is one."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from pyglet.media import Player, get_audio_driver
from pyglet.media.codecs.base import AudioData, AudioFormat, Source
from pyglet.media.player_worker_thread import PlayerWorkerThread

from retroplay.host.desktop.audio_stream import Stream
from retroplay.platforms.sound.chip import RATE

_FORMAT = AudioFormat(channels=2, sample_size=16, sample_rate=RATE)
_EFFECTS_AT_ONCE = 6
_ALC_CONNECTED = 0x313


class _Source(Source):
    audio_format: Any = _FORMAT

    def __init__(self, stream: Stream) -> None:
        self._stream = stream

    def is_precise(self) -> bool:
        return True

    def seek(self, timestamp: float) -> None:
        """Do nothing. pyglet rewinds a source as it lets go of it."""

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> AudioData | None:
        data = self._stream.read(int(num_bytes))
        return AudioData(data, len(data)) if data else None


class _Voice(Player):
    """A player that never calls the driver from pyglet's loop, where a failure ends the game."""

    ended = False

    def on_eos(self) -> None:
        self.ended = True

    def start(self, stream: Stream) -> None:
        self.next_source()
        self.ended = False
        stream.started = True
        self.queue(_Source(stream))
        self.play()

    def __del__(self) -> None:
        """Leave the driver alone: `Device.close` has released the player, or the device is gone."""


class Device:
    """A fixed pool of players, because drivers run out if one is made for every sound.

    No method raises. Whatever the driver raises, on this thread or its own, sets `failed` instead.
    """

    def __init__(self) -> None:
        self.failed = False
        self._music = _Voice()
        self._effects = [_Voice() for _ in range(_EFFECTS_AT_ONCE)]
        self._is_unplugged = _unplugged_check()
        self._usual_hook = threading.excepthook
        threading.excepthook = self._on_thread_failure

    def set_gain(self, gain: float) -> None:
        with self._guarded():
            for voice in (self._music, *self._effects):
                voice.volume = gain

    def play_effect(self, stream: Stream) -> None:
        """Play an effect on an idle player, or else on the one that started longest ago."""
        voice = next((voice for voice in self._effects if voice.source is None), self._effects[0])
        self._effects.remove(voice)
        self._effects.append(voice)
        with self._guarded():
            voice.start(stream)

    def play_music(self, stream: Stream) -> None:
        with self._guarded():
            self._music.start(stream)

    def stop_music(self) -> None:
        with self._guarded():
            self._music.next_source()

    def poll(self) -> None:
        """Release the players that have finished, and see whether the device is still there."""
        with self._guarded():
            self.failed |= self._is_unplugged()
            for voice in (self._music, *self._effects):
                if voice.ended and voice.source:
                    voice.next_source()

    def close(self) -> None:
        with self._guarded():
            for voice in (self._music, *self._effects):
                voice.next_source()

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception:  # each driver has exceptions of its own, and some fail by assertion
            self.failed = True

    def _on_thread_failure(self, failure: threading.ExceptHookArgs) -> None:
        if isinstance(failure.thread, PlayerWorkerThread):
            self.failed = True
        else:
            self._usual_hook(failure)


def _unplugged_check() -> Callable[[], bool]:
    """Return a test for a lost OpenAL device, which raises nothing and must be asked."""
    driver: Any = get_audio_driver()
    is_openal = type(driver).__name__ == "OpenALDriver"
    if not is_openal or "ALC_EXT_disconnect" not in driver.device.get_extensions():
        return lambda: False
    from pyglet.media.drivers.openal import lib_alc

    def is_unplugged() -> bool:
        connected = lib_alc.ALCint(1)
        lib_alc.alcGetIntegerv(driver.device._al_device, _ALC_CONNECTED, 1, connected)
        return not connected.value

    return is_unplugged
