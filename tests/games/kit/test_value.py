"""A `Value` is a frozen dataclass from its first instance on."""

import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import FrozenInstanceError, replace
from threading import Barrier

import pytest

from retroplay.games.kit.value import Value


def test_the_first_instance_is_like_any_other():
    class Move(Value):
        piece: str
        steps: int = 1

    first = Move("pawn")
    assert (first, hash(first)) == (Move(piece="pawn", steps=1), hash(Move("pawn")))
    assert replace(first, steps=2) == Move("pawn", 2) != first
    with pytest.raises(FrozenInstanceError):
        first.steps = 3


def test_classes_with_the_same_fields_differ_and_a_wrong_first_call_does_no_harm():
    class Open(Value):
        key: str

    class Forget(Value):
        key: str

    with pytest.raises(TypeError, match="key"):
        Open()
    assert Open("a") == Open("a") != Forget("a")


def test_one_that_is_restored_without_its_constructor_still_compares():
    class Key(Value):
        name: str

    restored = [Key.__new__(Key), Key.__new__(Key)]  # as pickle and copy make them
    for each in restored:
        vars(each)["name"] = "Q"
    assert restored[0] == restored[1]


def test_threads_may_all_make_the_first_instance_at_once():
    def twins(kind, start):
        start.wait()
        return kind("red") == kind("red")

    usual_turn = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as pool:
            for _ in range(100):
                seat = type("Seat", (Value,), {"__annotations__": {"colour": str}})
                assert all(pool.map(twins, 4 * [seat], 4 * [Barrier(4)]))
    finally:
        sys.setswitchinterval(usual_turn)
