"""The sets, judged on the pixels that OpenGL renders."""

import json
import os
import subprocess
import sys
from statistics import median
from unittest.mock import MagicMock

import pytest

from retroplay.host.painter import Painter
from retroplay.host.program import Viewport
from retroplay.host.television import CURVES, set_for
from retroplay.platforms.catalogue import TITLES, find_platform
from retroplay.storage.settings import Settings
from tests.host.xvfb import display
from tests.support.offscreen import layer_at
from tests.support.television import HOMES, grey_frame
from tests.support.window_driver import opened


@pytest.fixture(scope="module")
def figures():
    with display() as name:
        command = [sys.executable, "-m", "tests.support.television"]
        return json.loads(subprocess.check_output(command, env=os.environ | {"DISPLAY": name}))


def test_brightness_moire_and_the_pointer_on_every_set(figures):
    for television in HOMES:
        found = figures[television]
        dimmest = 0.75 if television == "GREEN" else 0.9
        assert dimmest < median(found["brightness"]) < 1.1, television
        assert max(found["flat"]) < 0.025, television
        assert max(found["chequer"]) < 0.06, television
    for television in CURVES:
        lit, pointed = zip(*figures[television]["dots"], strict=True)
        assert pointed == lit, television


def test_each_machine_has_its_usual_set():
    sets = {name: set_for(find_platform(name).display, "crt") for name in TITLES}
    assert {name for name in sets if sets[name] == "MONITOR"} == {"st", "archimedes", "cpc", "bbc"}
    assert [sets[name] for name in ("spectrum", "c64")] == ["TELEVISION"] * 2
    assert sets["pocketpc"] == set_for(find_platform("pocketpc").display, "green") == "LCD"


def test_the_green_screen_turns_on_the_colour_blind_marks_only_while_it_is_chosen():
    settings = Settings(None)
    marks = []
    for look in ("green", "crt"):
        settings.override("look", look)
        marks.append(settings.get("colour_marks"))
    assert marks == [True, False]


@pytest.mark.parametrize("viewport", [Viewport(1280, 800), Viewport(390, 720, True, True)])
def test_the_launcher_names_the_look_and_changes_it(viewport):
    host = opened("")
    app = host.program
    app.fit(viewport)
    for name in ("Sharp", "CRT", "Green", "Sharp"):
        assert host.settings.get("look") == name.lower()
        (button,) = (each for each in app.controls() if each.label.startswith(f"Picture: {name}"))
        host.click(*button.rect.centre)


def test_only_a_layer_that_has_changed_is_sent():
    gpu = MagicMock()
    gpu.texture.side_effect = range(1, 7)
    painter = Painter(gpu)
    back, front, next_front = (
        layer_at(grey_frame("LCD", lambda x, y: x), 2, "SHARP") for _ in range(3)
    )
    painter.paint([back, front], 700)
    gpu.fill.reset_mock()
    painter.paint([back, next_front], 700)
    assert [call.args[0] for call in gpu.fill.call_args_list] == [4]
