"""The kinds of option and setting that a game declares. Flags and menus derive from them."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from retroplay.errors import UsageError, brief, known_name

Options = Mapping[str, Any]


def _refuse(name: str, wanted: str, value: object) -> UsageError:
    return UsageError(f"{name} must be {wanted}, not {brief(value)}")


class Number(NamedTuple):
    """A whole number from `low` to `high`. If the default is None, None is allowed too."""

    name: str
    label: str
    default: int | None
    low: int
    high: int
    step: int = 1

    def check(self, value: object) -> int | None:
        if value is None and self.default is None:
            return None
        if (
            isinstance(value, bool)
            or not isinstance(value, int)
            or not self.low <= value <= self.high
        ):
            raise _refuse(self.name, f"a whole number from {self.low} to {self.high}", value)
        return value


class Switch(NamedTuple):
    """An option that is on or off."""

    name: str
    label: str
    default: bool = False

    def check(self, value: object) -> bool:
        if not isinstance(value, bool):
            raise _refuse(self.name, "true or false", value)
        return value


class OneOf(NamedTuple):
    """Exactly one of `choices`."""

    name: str
    label: str
    default: str
    choices: tuple[str, ...]

    def check(self, value: object) -> str:
        return known_name(value, self.choices, self.name)


class SomeOf(NamedTuple):
    """Any number of `choices`, given as a list or as comma-separated text."""

    name: str
    label: str
    choices: tuple[str, ...]
    default: tuple[str, ...] = ()

    def check(self, value: object) -> tuple[str, ...]:
        if isinstance(value, str):
            value = value.replace(",", " ").split()
        if not isinstance(value, list | tuple | set | frozenset):
            raise _refuse(self.name, f"a list of {', '.join(self.choices)}", value)
        chosen = {known_name(item, self.choices, f"{self.name} choice") for item in value}
        return tuple(choice for choice in self.choices if choice in chosen)


class Text(NamedTuple):
    """Text of at most `longest` characters."""

    name: str
    label: str
    longest: int
    default: str = ""

    def check(self, value: object) -> str:
        if not isinstance(value, str) or len(value) > self.longest:
            raise _refuse(self.name, f"text of at most {self.longest} characters", value)
        return value.strip()


Option = Number | Switch | OneOf | SomeOf | Text


def checked(declared: Sequence[Option], given: Options) -> dict[str, Any]:
    """Return a value for every declared option: the given one, checked, or else its default."""
    by_name = {option.name: option for option in declared}
    values: dict[str, Any] = {option.name: option.default for option in declared}
    for name, value in given.items():
        option = by_name[known_name(name, by_name, "option")]
        values[option.name] = option.check(value)
    return values
