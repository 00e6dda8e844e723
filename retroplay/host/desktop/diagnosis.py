"""Checks graphics, sound and gamepads for `retroplay doctor`, and suggests remedies."""

import sys
from importlib import import_module
from typing import NamedTuple

from retroplay.errors import Error
from retroplay.host.desktop.audio import stderr_silenced
from retroplay.host.desktop.driver import gl_config, opening_window, prepare_libraries

_LINUX = sys.platform == "linux"


class Finding(NamedTuple):
    found: str
    remedy: str = ""


def graphics() -> Finding:
    try:
        with opening_window():
            import pyglet

            window = pyglet.window.Window(64, 64, visible=False, config=gl_config())
    except Error as error:
        on_linux = "install libgl1 and libgl1-mesa-dri (Debian or Ubuntu)"
        drivers = on_linux if _LINUX else "update the graphics driver"
        return Finding(str(error), f"run it on a desktop, and {drivers}")
    info = window.context.get_info()
    found = f"{info.get_version_string()} on {info.get_renderer()}"
    window.close()
    return Finding(found)


def sound() -> Finding:
    prepare_libraries()
    try:
        import_module("pyglet.gl")
    except ImportError:
        return Finding("not tried, because pyglet's sound needs the OpenGL library too")
    with stderr_silenced():
        from pyglet.media import get_audio_driver

        driver = type(get_audio_driver()).__name__.removesuffix("Driver")
    if driver not in ("Silent", "NoneType"):
        return Finding(driver)
    library = ", and install libopenal1 or libpulse0" if _LINUX else ""
    return Finding("no device, so games will be silent", f"connect speakers or headphones{library}")


def gamepads() -> Finding:
    prepare_libraries()
    try:
        from pyglet.input import get_controllers

        names = [pad.name for pad in get_controllers()]
    except FileNotFoundError:  # a system with no input devices to list
        names = []
    except Exception as error:  # importing pyglet.input already calls the system's drivers
        found = f"cannot be used: {type(error).__name__}: {error}"
        return Finding(found, "the keyboard and mouse still work; to use one, update its driver")
    if names:
        return Finding(", ".join(names))
    access = "; if one is not found, join the group `input`" if _LINUX else ""
    return Finding("none", f"none is needed, and one can be plugged in at any time{access}")
