"""The errors that a user can cause. The first line of each message names the cause."""

from collections.abc import Callable, Iterable


class Error(Exception):
    """The base of every error that a user can cause and put right."""


class UsageError(Error):
    """A name, option or argument that makes no sense. The command line exits with status 2."""


class IllegalAction(Error):
    """An action that the rules refuse. The message is short enough to show on a game's screen."""


class GameFault(Error):
    """A mistake in an author's own game. Lines that point at their code follow the first."""


def as_text(value: object, convert: Callable[[object], str] = str) -> str:
    """Convert any value to text, even an integer with more digits than Python will print."""
    try:
        return convert(value)
    except (ValueError, RecursionError):
        return "a value too large to print"


def brief(value: object) -> str:
    """Return a value's repr, cut to fit in a one-line message."""
    return " ".join(as_text(value, repr)[:40].splitlines())


def known_name(given: object, names: Iterable[str], kind: str) -> str:
    """Return the name that `given` spells in any letter case, or raise and suggest the nearest."""
    by_lower = {name.lower(): name for name in names}
    wanted = as_text(given).strip().lower()
    if wanted in by_lower:
        return by_lower[wanted]

    from difflib import get_close_matches  # only a mistake pays for this import

    if nearest := get_close_matches(wanted, by_lower, n=1, cutoff=0.5):
        advice = f"did you mean {by_lower[nearest[0]]!r}?"
    else:
        advice = f"choose from {', '.join(by_lower.values())}" if by_lower else "there are none"
    raise UsageError(f"there is no {kind} {as_text(given)[:40]!r}; {advice}")
