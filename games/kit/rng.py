"""SplitMix64 random numbers, so that a seed deals the same game on every version of Python."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1


class Rng(NamedTuple):
    """An immutable generator. Each method returns its result and the generator to use next."""

    state: int

    def below(self, limit: int) -> tuple[int, "Rng"]:
        state = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _MASK
        return (mixed ^ mixed >> 31) * limit >> 64, Rng(state)

    def choice(self, items: Sequence[T]) -> tuple[T, "Rng"]:
        index, rng = self.below(len(items))
        return items[index], rng

    def shuffled(self, items: Sequence[T]) -> tuple[tuple[T, ...], "Rng"]:
        result = list(items)
        rng = self
        for last in range(len(result) - 1, 0, -1):
            other, rng = rng.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return tuple(result), rng
