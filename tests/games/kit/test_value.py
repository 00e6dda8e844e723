"""A `Value` is a frozen dataclass from its first instance on."""

from dataclasses import FrozenInstanceError, replace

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
