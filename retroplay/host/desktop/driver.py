"""Loads the window's libraries and the graphics driver, or says in one line why it cannot.

This file imports nothing heavy until it is called.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib import import_module
from threading import Thread
from typing import TYPE_CHECKING

from retroplay.errors import Error

if TYPE_CHECKING:
    from pyglet.gl import Config

_TURN_SECONDS = 0.00001
"""How long the importer may keep this thread from its next call to the driver."""


def prepare_libraries() -> None:
    """Configure pyglet and PyOpenGL, before their windows, input or media are imported."""
    import OpenGL
    import pyglet

    OpenGL.ERROR_CHECKING = False
    pyglet.options.debug_gl = False
    pyglet.options.shadow_window = False  # it would need a display merely to be imported
    # Either way, a window is sized in the screen's units (points on a Mac), the pointer in pixels.
    pyglet.options["dpi_scaling"] = "platform" if pyglet.compat_platform == "darwin" else "real"


@contextmanager
def opening_window() -> Iterator[None]:
    """Import the window's libraries, and turn any failure to open a window into an `Error`."""
    prepare_libraries()
    try:
        import pyglet.window
    except ImportError as error:
        raise _missing(error) from None
    try:
        pyglet.display.get_display()
    except Exception:  # each system's backend has exceptions of its own, with no common base
        raise Error("there is no display to open a window on") from None
    gl = pyglet.gl
    try:
        yield
    except ImportError as error:
        raise _missing(error) from None
    except (
        pyglet.window.WindowException,
        pyglet.graphics.shader.ShaderException,
        gl.ConfigException,
        gl.ContextException,
        gl.lib.MissingFunctionException,
    ):
        raise Error("the window needs OpenGL 3.3, which this display's driver lacks") from None


def _missing(error: ImportError) -> Error:
    remedy = " (on Debian or Ubuntu, install libgl1)" if sys.platform == "linux" else ""
    return Error(f"a library for the window is missing: {error}{remedy}")


@cache
def gl_config() -> "Config":
    """Choose an OpenGL 3.3 configuration, which loads the driver."""
    import pyglet

    wanted = pyglet.gl.Config(
        double_buffer=True,
        major_version=3,
        minor_version=3,
        forward_compatible=True,  # macOS offers no other
        alpha_size=8,  # unused, but pyglet reads every match, and this leaves half of Mesa's
    )
    return pyglet.display.get_display().get_default_screen().get_best_config(wanted)


@contextmanager
def importing(module: str) -> Iterator[None]:
    """Import a module on another thread, while this one waits for the driver or the display.

    Those keep the main thread, as macOS demands. A failure is left for the next import to raise.
    """

    def import_quietly() -> None:
        with suppress(ImportError):
            import_module(module)

    importer = Thread(target=import_quietly)
    usual_turn = sys.getswitchinterval()
    sys.setswitchinterval(_TURN_SECONDS)
    importer.start()
    try:
        yield
    finally:
        importer.join()
        sys.setswitchinterval(usual_turn)


def load_driver_while_importing(module: str) -> None:
    """Load the driver early, and import a module meanwhile.

    This opens no window. A driver that fails is reported later, when one must open.
    """
    import_module("numpy")  # the system loads one library at a time, so it would only wait
    with suppress(Error), opening_window(), importing(module):
        gl_config()
