"""The window on pyglet's Cocoa code, with a mock in the place of AppKit."""

import json
import sys
from ctypes.util import find_library
from functools import cache
from pathlib import Path

import pytest

from tests.judges.programs import run

pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not find_library("GL"),
    reason="the mock needs Linux's OpenGL library",
)
every_scale = pytest.mark.parametrize("scale", [1, 2])


@cache
def on_a_mac(scale):
    return json.loads(
        run(sys.executable, "-m", "tests.host.mock_mac", scale, cwd=Path(__file__).parents[2])
    )


@every_scale
def test_the_window_is_sized_in_points_and_painted_in_pixels(scale):
    results = on_a_mac(scale)
    assert results["opened"] == results["back"] == [1024, 768, 4 * scale]
    assert results["full screen"] == [1440, 900, 900 * scale / 192]


@every_scale
def test_a_click_lands_on_the_pixel_under_the_pointer(scale):
    assert on_a_mac(scale)["click"] == "@128,96"


def test_no_key_sticks_under_cmd_and_a_shortcut_works_twice():
    assert on_a_mac(2)["let go under Cmd"] == "+LEFT -LEFT +CTRL+K +CTRL+K"


def test_other_layouts_name_their_keys_as_on_other_systems():
    assert on_a_mac(2)["French"] == "+1 -1 +A -A +COMMA -COMMA"
    assert on_a_mac(2)["Russian"] == "+P -P +SLASH -SLASH"
