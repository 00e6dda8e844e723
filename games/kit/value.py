"""The base of the many small classes that only carry a few fields, such as requests and events."""

from dataclasses import dataclass
from inspect import get_annotations
from typing import Self, dataclass_transform

_MEMBERS = (
    "__init__", "__repr__", "__eq__", "__hash__", "__setattr__", "__delattr__",
    "__match_args__", "__dataclass_fields__",
)  # fmt: skip
_finished: set[type] = set()


@dataclass_transform(frozen_default=True)
class Value:
    """Each direct subclass is a frozen dataclass, whose methods are made for its first instance.

    Making them all as they are imported would be a twentieth of the time that a start takes.
    """

    def __new__(cls, *_args: object, **_named: object) -> Self:
        if cls not in _finished:
            _finish(cls)
        return object.__new__(cls)


def _finish(kind: type) -> None:
    """Two threads may be here at once, so the methods are made for a stand-in and then copied."""
    fields = get_annotations(kind)
    defaults = {name: getattr(kind, name) for name in fields if hasattr(kind, name)}
    stand_in = type(kind.__name__, (), {"__annotations__": fields, **defaults})
    dataclass(frozen=True)(stand_in)
    for member in _MEMBERS:
        setattr(kind, member, getattr(stand_in, member))
    _finished.add(kind)
