"""Opens the window, or says in one line why it cannot be opened."""

import gc
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

from retroplay.errors import Error
from retroplay.host.program import Program
from retroplay.storage.settings import Settings


def run_in_window(program: Program, settings: Settings) -> None:
    """Run a program until it finishes, the window is closed or the process is asked to end."""
    try:
        with opening_window():
            from retroplay.host.desktop.window import Window

            gc.freeze()  # or a collection would walk every imported module
            window = Window(program, settings)
    except Error as error:
        raise Error(f"{error}; `retroplay shot` draws pictures without a window") from None
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: window.ask_to_close())
    window.run()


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

        import_module("retroplay.host.desktop.window")
    except ImportError as error:
        remedy = " (on Debian or Ubuntu, install libgl1)" if sys.platform == "linux" else ""
        raise Error(f"a library for the window is missing: {error}{remedy}") from None
    try:
        pyglet.display.get_display()
    except Exception:  # each system's backend has exceptions of its own, with no common base
        raise Error("there is no display to open a window on") from None
    gl = pyglet.gl
    try:
        yield
    except (
        pyglet.window.WindowException,
        pyglet.graphics.shader.ShaderException,
        gl.ConfigException,
        gl.ContextException,
        gl.lib.MissingFunctionException,
    ):
        raise Error("the window needs OpenGL 3.3, which this display's driver lacks") from None
