"""Starts the command line, for `retroplay` and `python -m retroplay`.

This file imports almost nothing, so that Ctrl+C is handled from the first moment.
"""

import gc
import os
import signal
import sys


def run() -> None:
    interrupted = False

    def interrupt(*_: object) -> None:
        nonlocal interrupted
        interrupted = True
        raise KeyboardInterrupt

    try:
        # A background job ignores Ctrl+C.
        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            signal.signal(signal.SIGINT, interrupt)
        _replace_closed_streams()
        gc.set_threshold(100_000)  # importing makes many objects and no garbage
        from retroplay.cli.main import main

        main()
    except (KeyboardInterrupt, Exception):
        # An interrupted import can surface as another exception, as numpy's does.
        if not interrupted:
            raise
        sys.exit("retroplay: interrupted")


def _replace_closed_streams() -> None:
    """Point each closed standard stream at the null device: libraries do not expect None."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115, PTH123


if __name__ == "__main__":
    run()
