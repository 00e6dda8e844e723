"""The host's parts that need no window. The gamepad is a stand-in that sends pyglet's events."""

from types import SimpleNamespace as Vector

import numpy as np
import pytest

from retroplay.host import geometry
from retroplay.host.desktop.audio_stream import Stream
from retroplay.host.desktop.gamepads import Gamepads
from retroplay.host.pacing import STEP_MS, Pacer
from retroplay.platforms.catalogue import TITLES, find_platform
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.sound.chip import RATE


def test_a_gamepad_is_a_joystick_that_does_not_chatter_or_stick():
    heard = []
    notices = []
    pads = Gamepads(
        lambda key: heard.append(f"+{key}"), lambda key: heard.append(f"-{key}"), notices.append
    )
    for x in (0.5, 0.7, 0.5, 0.7, 0.1):
        pads.on_stick_motion("pad", "leftstick", Vector(x=x, y=0))
    pads.on_dpad_motion("pad", Vector(x=0, y=1))
    pads.on_button_press("pad", "a")
    pads.on_disconnect("pad")
    assert heard == ["+JOY_RIGHT", "-JOY_RIGHT", "+JOY_UP", "+JOY_FIRE", "-JOY_UP", "-JOY_FIRE"]
    assert notices == ["A gamepad was disconnected"]


@pytest.mark.parametrize("hz", [24, 50, 60, 144])
def test_game_time_keeps_pace_at_any_frame_rate(hz):
    pacer = Pacer()
    assert sum(pacer.steps(1 / hz) for _ in range(10 * hz)) * STEP_MS == 10_000


def test_a_long_stall_is_dropped():
    assert Pacer().steps(3600) * STEP_MS == 200


@pytest.mark.parametrize("name", TITLES)
def test_the_picture_fits_at_true_aspect_and_whole_scaling_is_whole(name):
    display = find_platform(name).display
    room = Rect(0, 0, 1366, 767)
    placing = geometry.inset_placing(display, room, whole=True)
    area = placing.covering(geometry.trimmed(display))
    assert placing.across / placing.down == pytest.approx(display.pixel_aspect)
    assert placing.down in (2, 3)
    assert room.contains(area.x, area.y) and room.contains(area.right - 1, area.bottom - 1)


def test_a_stream_renders_little_at_a_time_and_never_runs_dry_before_its_end():
    blocks = iter([np.full((RATE // 10, 2), 0.5, np.float32)] * 5)
    stream = Stream(blocks)
    stream.render(seconds=3, until=0)
    heard = np.frombuffer(stream.read(4 * RATE), "<i2")
    assert (len(heard), np.count_nonzero(heard)) == (2 * RATE, 2 * RATE // 5)
    stream.render(seconds=3, until=np.inf)
    assert len(stream.read(4 * RATE)) == 4 * RATE * 3 // 10
    assert stream.read(4) == b""
