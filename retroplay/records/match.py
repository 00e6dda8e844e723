"""An online game, in the one shape that the server sends and its client reads and stores."""

import re
from dataclasses import asdict, dataclass
from typing import Any, Literal, TypeVar, get_args

from retroplay.errors import Error
from retroplay.games.catalogue import find_game
from retroplay.games.kit.options import Options, checked
from retroplay.records.json_fields import Document, field, printable
from retroplay.records.record import Record, untimed_record

HOST = 0
"""The number of the player who began the match."""

CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""The letters of secrets and order IDs. None is easily taken for another."""

_SECRET_LETTERS = 20
_LONGEST_TEXT = 200

State = Literal["open", "over", "abandoned"]
T = TypeVar("T")


@dataclass(frozen=True)
class Seat:
    """One place in a match. A player may have several, and moves on one at each rematch."""

    seat: str
    player: int
    name: str | None
    """None until the seat's link is opened, and empty if whoever opened it gave no name."""
    yours: bool
    user: int | None = None
    """The number of the account that the seat belongs to. A guest's seat has none."""

    @property
    def called(self) -> str:
        return self.name or self.seat.capitalize()


@dataclass(frozen=True)
class Match:
    id: str
    game: str
    revision: int
    options: Options
    state: State
    turn: str | None
    winner: str | None
    version: int
    """Rises with every change."""
    rematch: str | None
    """The ID of the match that follows this one, once somebody has offered it."""
    seats: tuple[Seat, ...]
    actions: tuple[str, ...]

    @property
    def yours(self) -> tuple[str, ...]:
        return tuple(seat.seat for seat in self.seats if seat.yours)

    def called(self, seat: str) -> str:
        """What to call the player in a seat."""
        return next(each.called for each in self.seats if each.seat == seat)

    def record(self) -> Record:
        return untimed_record(self.game, self.revision, self.options, self.actions)

    def document(self) -> dict[str, Any]:
        """The match as JSON, which `parse_match` reads."""
        return {
            **vars(self),
            "options": dict(self.options),
            "seats": [asdict(seat) for seat in self.seats],
            "actions": list(self.actions),
        }


def secret_from(data: bytes) -> str:
    """Spell a seat's secret, with 100 bits from 20 or more bytes that nobody else can guess."""
    letters = "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in data[:_SECRET_LETTERS])
    return "-".join(re.findall("....", letters))


def parse_match(document: Document) -> Match:
    """Check a description of a match, and make its text safe to show. Other fields are ignored."""
    game = find_game(field(document, "game", str))
    revision = field(document, "revision", int)
    if not game.plays_online or not 1 <= revision <= game.revision:
        raise Error("that game needs a newer retroplay")
    match_id = field(document, "id", str)
    if not re.fullmatch(r"[0-9a-z]{1,40}", match_id):
        raise Error("its id is damaged")
    state = document.get("state")
    if state not in get_args(State):
        raise Error("its state is unknown")
    return Match(
        id=match_id,
        game=game.name,
        revision=revision,
        options=checked(game.options, field(document, "options", dict)),
        state=document["state"],
        turn=_optional_text(document, "turn") or None,
        winner=_optional_text(document, "winner") or None,
        version=field(document, "version", int),
        rematch=_optional_text(document, "rematch") or None,
        seats=tuple(map(_seat, _items(document, "seats", dict))),
        actions=_items(document, "actions", str),
    )


def _seat(document: Document) -> Seat:
    return Seat(
        seat=_text(document, "seat"),
        player=field(document, "player", int),
        name=_optional_text(document, "name"),
        yours=field(document, "yours", bool),
        user=None if document.get("user") is None else field(document, "user", int),
    )


def _text(document: Document, name: str) -> str:
    return printable(field(document, name, str))[:_LONGEST_TEXT]


def _optional_text(document: Document, name: str) -> str | None:
    return None if document.get(name) is None else _text(document, name)


def _items(document: Document, name: str, kind: type[T]) -> tuple[T, ...]:
    items = field(document, name, list)
    if not all(isinstance(item, kind) for item in items):
        raise Error(f'its "{name}" are damaged')
    return tuple(items)
