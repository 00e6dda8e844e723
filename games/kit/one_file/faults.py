"""Turns an exception in an author's code into a few lines that point at that code."""

import linecache
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from retroplay.errors import Error, GameFault, IllegalAction

T = TypeVar("T")

_MOST_PLACES = 3
_LIBRARIES = {*sys.stdlib_module_names, "retroplay", "numpy", "PIL"}


def called(function: Callable[..., T], *arguments: Any) -> T:
    """Call an author's function. Whatever it raises becomes a GameFault."""
    try:
        return function(*arguments)
    except Exception as error:
        raise fault_from(error) from error


def fault_from(error: Exception) -> GameFault:
    from traceback import TracebackException, walk_tb  # only a mistake pays for this import

    places = [
        place(frame.f_code.co_filename, line, frame.f_code.co_name)
        for frame, line in walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").partition(".")[0] not in _LIBRARIES
        if not frame.f_code.co_filename.startswith("<")
    ]
    if isinstance(error, SyntaxError) and error.filename:
        places.append(place(error.filename, error.lineno or 1))
        what = f"{type(error).__name__}: {error.msg}"
    elif isinstance(error, IllegalAction):
        what = "only act may refuse, since there is no action to cancel elsewhere"
    elif isinstance(error, Error):
        what = str(error)
    else:
        what = "".join(TracebackException.from_exception(error).format_exception_only()).strip()
    nearest = list(dict.fromkeys(places))[-_MOST_PLACES:]
    return GameFault("\n".join([what, *nearest]))


def fault_in(function: Callable[..., Any], what: str) -> GameFault:
    """Return a fault that points at the start of a function whose result is wrong."""
    code = function.__code__
    return GameFault(f"{what}\n{place(code.co_filename, code.co_firstlineno)}")


def place(file: str, line: int, function: str = "<module>") -> str:
    linecache.checkcache(file)
    inside = "" if function.startswith("<") else f", in {function}"
    return f"  {Path(file).name}, line {line}{inside}: {linecache.getline(file, line).strip()}"
