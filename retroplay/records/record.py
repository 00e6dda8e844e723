"""The record format: a game's options, seed and timed actions, as JSON.

A record is both a saved game and a replay. It names no platform, so it plays on any machine.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from operator import attrgetter, countOf
from sys import intern
from typing import Any, NamedTuple

from retroplay.errors import Error, UsageError
from retroplay.games.catalogue import find_game
from retroplay.games.kit.options import Options, checked
from retroplay.games.kit.rules import action_text
from retroplay.records.json_fields import Document, field, parse_document, parse_object

VERSION = 1
MAX_SEED = 2**64 - 1
COMPUTER = "computer"
_LISTS_BESIDE_ACTIONS = 1000
_COMMAS_IN_AN_ACTION = 6
_BEFORE_ACTIONS = '\n  "actions": ['


class Limits(NamedTuple):
    """The largest record that will be parsed: in bytes, actions and game time."""

    size: int
    actions: int
    game_ms: int


HOUR_MS = 3_600_000
LIMITS = Limits(size=64 * 1024 * 1024, actions=500_000, game_ms=10_000 * HOUR_MS)


class TimedAction(NamedTuple):
    ms: int
    text: str
    by_computer: bool = False


@dataclass(frozen=True)
class Record:
    game: str
    revision: int
    options: Options
    seed: int
    actions: tuple[TimedAction, ...]
    end_ms: int
    assisted: bool
    position: str | None = None
    """A digest of where the actions led, in a game whose author may edit its rules."""

    @cached_property
    def human_moves(self) -> int:
        return countOf(map(attrgetter("by_computer"), self.actions), False)


def untimed_record(game: str, revision: int, options: Options, actions: Iterable[str]) -> Record:
    """The record of a game that has no clock and no luck, such as an online one."""
    return Record(
        game, revision, options, 0, tuple(TimedAction(0, text) for text in actions), 0, False
    )


def parse_record(
    data: bytes, limits: Limits = LIMITS, source: str = "the record", skip_actions: bool = False
) -> Record:
    """Parse a record and check its form. Only `Timeline.replayed` checks the actions."""
    try:
        if len(data) > limits.size:
            raise Error(f"it is larger than the limit of {limits.size:,} bytes")
        _check_count(data, limits)
        document = parse_document(data, VERSION)
        return _record({**document, "actions": []} if skip_actions else document, limits)
    except Error as error:  # a wrong name in a file is damage, not a mistake of usage
        raise Error(f"cannot load {source}: {error}") from None


def _check_count(data: bytes, limits: Limits) -> None:
    """Refuse far too many actions by their punctuation. Parsed, they take 20 times the memory."""
    most = limits.actions + _LISTS_BESIDE_ACTIONS
    if data.count(b"[") > most or data.count(b",") > most * _COMMAS_IN_AN_ACTION:
        raise Error(f"it has more actions than the limit of {limits.actions:,}")


def without_actions(data: bytes) -> bytes | None:
    """Cut a file's actions off, if it is laid out as we write it. Its start is enough."""
    head, separator, _ = data.partition(_BEFORE_ACTIONS.encode())
    return head + separator + b"]}" if separator else None


def parse_note(data: bytes) -> Document:
    """Return the note that a record was encoded with, or an empty one."""
    note = parse_object(data).get("note")
    return note if isinstance(note, dict) else {}


def record_bytes(record: Record, note: Document | None = None) -> bytes:
    return RecordEncoder().encode(record, note)


class RecordEncoder:
    """Encodes records. If one carries on from the last, only its new actions are encoded."""

    def __init__(self) -> None:
        self._actions: tuple[TimedAction, ...] = ()
        self._lines = b""

    def encode(self, record: Record, note: Document | None = None) -> bytes:
        """Return a record's file. A `note` is for lists to show, and has no effect on the game."""
        head = {
            "version": VERSION,
            "game": record.game,
            "revision": record.revision,
            "options": dict(record.options),
            "seed": record.seed,
            "assisted": record.assisted,
            "end_ms": record.end_ms,
            **({"position": record.position} if record.position else {}),
            **({"note": note} if note else {}),
        }
        fields = "".join(f'\n  "{name}": {json.dumps(value)},' for name, value in head.items())
        if record.actions[: len(self._actions)] != self._actions:
            self._actions = ()
            self._lines = b""
        new = record.actions[len(self._actions) :]
        lines = "".join(f"\n    [{ms}, {_quoted(text, computer)}]," for ms, text, computer in new)
        self._actions, self._lines = record.actions, self._lines + lines.encode()
        return b"".join((f"{{{fields}{_BEFORE_ACTIONS}".encode(), self._lines[:-1], b"\n  ]\n}\n"))


@lru_cache(maxsize=1024)
def _quoted(text: str, by_computer: bool) -> str:
    """Encode an action as JSON. It is cached because a long game repeats a few actions."""
    return json.dumps([text, COMPUTER] if by_computer else [text])[1:-1]


def _record(document: Document, limits: Limits) -> Record:
    try:
        game = find_game(field(document, "game", str))
    except UsageError as error:
        raise Error(f"{error} (an author's own game must be opened with its .py file)") from None
    revision = field(document, "revision", int)
    if revision > game.revision:
        newer = game.title if game.one_file else "retroplay"
        raise Error(f"its rules, revision {revision!r:.20} of {game.title}, need a newer {newer}")
    if revision < 1:
        raise Error("its revision must be 1 or more")
    options = checked(game.options, field(document, "options", dict))
    seed = field(document, "seed", int)
    if not 0 <= seed <= MAX_SEED:
        raise Error(f"its seed must be from 0 to {MAX_SEED}")
    end_ms = field(document, "end_ms", int)
    if not 0 <= end_ms <= limits.game_ms:
        raise Error(
            f"its game time must be from 0 to the limit of {limits.game_ms // HOUR_MS:,} hours"
        )
    entries = field(document, "actions", list)
    if len(entries) > limits.actions:
        raise Error(f"it has more actions than the limit of {limits.actions:,}")
    assisted = field(document, "assisted", bool)
    position = field(document, "position", str) if "position" in document else None
    actions = _actions(entries, end_ms)
    return Record(game.name, revision, options, seed, actions, end_ms, assisted, position)


def _actions(entries: list[Any], end_ms: int) -> tuple[TimedAction, ...]:
    actions = []
    previous_ms = 0
    for number, entry in enumerate(entries, 1):
        if not (
            type(entry) is list
            and len(entry) >= 2
            and type(entry[0]) is int
            and (text := action_text(entry[1])) is not None
            and entry[2:] in ([], [COMPUTER])
        ):
            raise Error(f'action {number} must be [ms, "text"] or [ms, "text", "{COMPUTER}"]')
        if not previous_ms <= entry[0] <= end_ms:
            raise Error(f"action {number} is out of time order, or after end_ms")
        previous_ms = entry[0]
        actions.append(TimedAction(entry[0], intern(text), len(entry) > 2))
    return tuple(actions)
