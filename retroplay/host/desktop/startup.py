"""Opens the window, or says in one line why it cannot be opened."""

import gc
import signal

from retroplay.errors import Error
from retroplay.host.desktop.driver import opening_window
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
