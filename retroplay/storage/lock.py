"""A lock on a folder, so that two running copies take turns to read and then replace a file in it.

The system releases the lock when its holder dies. Where there are no locks, as in a browser or on
some network drives, the block runs without one. The `filelock` package would add asyncio to
start-up.
"""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from retroplay.errors import Error
from retroplay.storage.files import attempt, shown

_PATIENCE_S = 2
_POLL_S = 0.002

if sys.platform == "win32":
    import msvcrt

    def _open(folder: Path) -> int:
        return os.open(folder / ".lock", os.O_RDWR | os.O_CREAT)

    def _take(handle: int) -> None:
        msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)

else:

    def _open(folder: Path) -> int:
        return os.open(folder, os.O_RDONLY)

    def _take(handle: int) -> None:
        import fcntl

        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Create the folder if it is missing, and hold its lock for the length of the block."""
    with attempt("write", folder):
        folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as cleanup:
        with suppress(OSError, ImportError):
            handle = _open(folder)
            cleanup.callback(os.close, handle)
            _wait_for(handle, folder)
        yield


def _wait_for(handle: int, folder: Path) -> None:
    deadline = time.monotonic() + _PATIENCE_S
    while time.monotonic() < deadline:
        # These are how POSIX and Windows say that it is held.
        with suppress(BlockingIOError, PermissionError):
            _take(handle)
            return
        time.sleep(_POLL_S)
    raise Error(f"cannot write in {shown(folder)}: another copy of retroplay is holding it")
