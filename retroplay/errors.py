"""The errors that a user can cause. Each message is one line that names the cause."""

from collections.abc import Iterable


class Error(Exception):
    """Anything that a user can cause and put right."""


class UsageError(Error):
    """A name, option or argument that makes no sense. The command line exits with status 2."""


class IllegalAction(Error):
    """An action that the rules refuse. The message is short enough to show on a game's screen."""


def known_name(given: object, names: Iterable[str], kind: str) -> str:
    """The one of `names` that `given` spells in any letter case, or an error that offers the nearest."""
    by_lower = {name.lower(): name for name in names}
    wanted = str(given).strip().lower()
    if wanted in by_lower:
        return by_lower[wanted]

    from difflib import get_close_matches  # only a mistake pays for this import

    if nearest := get_close_matches(wanted, by_lower, n=1, cutoff=0.5):
        advice = f"did you mean {by_lower[nearest[0]]!r}?"
    else:
        advice = f"choose from {', '.join(by_lower.values())}" if by_lower else "there are none"
    raise UsageError(f"there is no {kind} {str(given)[:40]!r}; {advice}")
