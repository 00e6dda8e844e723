"""Opening the window, or saying in one line why it cannot be opened."""

import signal
import sys
from typing import TYPE_CHECKING

from retroplay.errors import Error
from retroplay.host.program import Program
from retroplay.storage.settings import Settings

if TYPE_CHECKING:
    from retroplay.host.window import Window

_INSTEAD = "`retroplay shot` draws pictures without a window"


def run_in_window(program: Program, settings: Settings) -> None:
    """Returns when the program has finished, the window is closed or the process is asked to end."""
    window = _open(program, settings)
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: window.ask_to_close())
    try:
        window.run()
    finally:
        program.save()


def prepare_libraries() -> None:
    """Must come before any import of pyglet's window, input or media, or of PyOpenGL's functions."""
    import OpenGL
    import pyglet

    OpenGL.ERROR_CHECKING = False
    pyglet.options.debug_gl = False
    pyglet.options.shadow_window = False  # it would need a display merely to be imported
    pyglet.options.dpi_scaling = "real"  # sizes and the pointer are all in the framebuffer's pixels


def _open(program: Program, settings: Settings) -> "Window":
    prepare_libraries()
    try:
        import pyglet.window

        from retroplay.host.window import Window
    except ImportError as error:
        remedy = " (on Debian or Ubuntu, install libgl1)" if sys.platform == "linux" else ""
        raise Error(f"a library for the window is missing: {error}{remedy}; {_INSTEAD}") from None
    try:
        pyglet.display.get_display()
    except Exception:  # each system's backend has exceptions of its own, with no common base
        raise Error(f"there is no display to open a window on; {_INSTEAD}") from None
    gl = pyglet.gl
    try:
        return Window(program, settings)
    except (
        pyglet.window.WindowException,
        pyglet.graphics.shader.ShaderException,
        gl.ConfigException,
        gl.ContextException,
        gl.lib.MissingFunctionException,
    ):
        raise Error(f"the window needs OpenGL 3.3, which this display's driver lacks; {_INSTEAD}") from None
