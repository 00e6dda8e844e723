"""The base of the many small classes that only carry a few fields, such as requests and events."""

from dataclasses import dataclass
from typing import dataclass_transform


@dataclass_transform(frozen_default=True)
class Value:
    """Each direct subclass is a frozen dataclass, whose methods are made for its first instance.

    Making them all as they are imported would be a twentieth of the time that a start takes.
    """

    def __init__(self, *args: object, **kwargs: object) -> None:
        dataclass(frozen=True)(type(self)).__init__(self, *args, **kwargs)
