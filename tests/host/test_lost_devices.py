"""A sound server that stops, and gamepads that fail, in the real window."""

import shutil
import subprocess
import sys
from contextlib import closing

import pytest

from tests.host.xvfb import Running, display, until
from tests.judges.programs import run

TELLS_NOTICES = """
import pyglet
from retroplay.shell.app import App

def notify(self, text):
    with open({notices!r}, "a") as file:
        print(text, file=file)

App.notify = notify
"""
BROKEN_IMPORT = """
import sys

class Finder:
    def find_spec(self, name, *_):
        if name == "pyglet.input":
            raise AttributeError("function 'XInputGetState' not found")

sys.meta_path.insert(0, Finder())
"""
BROKEN_POLLING = """
import sys, types

module = sys.modules["pyglet.input"] = types.ModuleType("pyglet.input")
exec('''
import pyglet

class ControllerManager:
    def __init__(self):
        pyglet.app.platform_event_loop.select_devices.add(self)

    def push_handlers(self, **_): ...
    def get_controllers(self): return []
    def poll(self): return True
    def select(self): raise OSError(19, "No such device")
''', module.__dict__)
"""


@pytest.fixture
def launcher(tmp_path, monkeypatch):
    """Write a module that runs retroplay after some set-up, and that files every notice."""

    def write(setup):
        code = TELLS_NOTICES.format(notices=str(tmp_path / "notices.txt")) + setup
        (tmp_path / "launcher.py").write_text(
            f"{code}\nfrom retroplay.__main__ import run\nrun()\n"
        )
        return "launcher"

    (tmp_path / "notices.txt").touch()
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PYTHONPATH", ":".join(sys.path))
    with display() as name:
        monkeypatch.setenv("DISPLAY", name)
        yield write


def plays_on_with_one_notice(window, notices):
    until(notices.read_text, "a notice")
    window.keys("Down Up ctrl+k")
    until(lambda: "Spectrum 128" in window.caption(), "the next machine")
    window.quit()
    notice, machine = notices.read_text().splitlines()
    assert machine == "ZX Spectrum 128K"
    return notice


@pytest.mark.parametrize("driver", ["pulse", "openal"])
def test_a_sound_server_that_stops_costs_only_the_sound(launcher, tmp_path, monkeypatch, driver):
    if not shutil.which("pulseaudio"):
        pytest.skip("pulseaudio is not installed")
    socket = tmp_path / "pulse"
    for name in "HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME":
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{socket}.socket")
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")
    monkeypatch.setenv("ALSOFT_DRIVERS", "pulse")
    monkeypatch.setenv("ALSOFT_LOGLEVEL", "0")
    listener = f"module-native-protocol-unix socket={socket}.socket"
    modules = ["-L", "module-null-sink", "-L", listener]
    command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--disable-shm", *modules]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as server:
        try:
            until(socket.with_suffix(".socket").exists, "the sound server")
            module = launcher(f"pyglet.options.audio = [{driver!r}]")
            with closing(Running("eye --loader off", module)) as window:
                until(lambda: run("pactl", "list", "short", "sink-inputs"), "the title's tune")
                server.kill()
                assert "sound device" in plays_on_with_one_notice(window, tmp_path / "notices.txt")
        finally:
            server.kill()


@pytest.mark.parametrize("fault", [BROKEN_IMPORT, BROKEN_POLLING], ids=["import", "polling"])
def test_failing_gamepads_cost_only_the_gamepads(launcher, tmp_path, fault):
    with closing(Running("eye --loader off --mute", launcher(fault))) as window:
        assert "amepad" in plays_on_with_one_notice(window, tmp_path / "notices.txt")


def test_the_doctor_names_the_cause_and_goes_on(launcher):
    report = run(sys.executable, "-m", launcher(BROKEN_IMPORT), "doctor").decode()
    assert "XInputGetState" in report and "Score server" in report
