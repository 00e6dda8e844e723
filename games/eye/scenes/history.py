"""The History pages: wins and losses against each strength, and every finished game, to review."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from retroplay.games.eye import SEATS
from retroplay.games.eye.bot import SEAT_STRENGTH
from retroplay.games.eye.scenes.commentary import STRENGTHS, counted
from retroplay.games.eye.scenes.review import Review
from retroplay.games.kit.events import Entered, Event
from retroplay.games.kit.player_data import SavedGame
from retroplay.games.kit.requests import Notice
from retroplay.games.kit.scene import Context, Item, Push, Requests
from retroplay.games.kit.widgets.menu import Menu, back_item

_PEOPLE = "People"


def _opponent(game: SavedGame) -> str:
    assert game.summary
    options = game.summary.options
    return (
        STRENGTHS.get(options.get("strength") or SEAT_STRENGTH, _PEOPLE)
        if options.get("computer")
        else _PEOPLE
    )


def _winner(game: SavedGame) -> str | None:
    assert game.summary
    winner = (game.summary.status or {}).get("winner")
    return winner if winner in SEATS else None


def _result(game: SavedGame) -> Literal["Won", "Lost", "Drawn"]:
    assert game.summary
    if (winner := _winner(game)) is None:
        return "Drawn"
    return "Lost" if winner in game.summary.options.get("computer", ()) else "Won"


def _tally(opponent: str, games: Sequence[SavedGame]) -> str:
    if opponent == _PEOPLE:
        return counted(len(games), "game")
    results = [_result(game) for game in games]
    drawn = f", {results.count('Drawn')} drawn" * ("Drawn" in results)
    return f"{results.count('Won')} won, {results.count('Lost')} lost{drawn}"


class History(Menu):
    heading = "History"

    def __init__(self) -> None:
        super().__init__()
        self._games: Sequence[SavedGame] = ()

    def update(self, event: Event, context: Context) -> Requests:
        if isinstance(event, Entered):
            self._games = context.player_data.finished()
        return super().update(event, context)

    def items(self, context: Context) -> list[Item]:
        items = [
            Item(
                "All games",
                partial(_list, "History", self._games),
                str(len(self._games)),
                note=_NOTE,
            )
        ]
        for opponent in (*STRENGTHS.values(), _PEOPLE):
            games = [game for game in self._games if _opponent(game) == opponent]
            items.append(
                Item(opponent, partial(_list, opponent, games), _tally(opponent, games), note=_NOTE)
            )
        return [*items, back_item()]


_NOTE = "Choose a line to review its games."


def _list(heading: str, games: Sequence[SavedGame]) -> Requests:
    return (
        [Push(_Games(heading, games))] if games else [Notice("No such game has been finished yet")]
    )


class _Games(Menu):
    def __init__(self, heading: str, games: Sequence[SavedGame]) -> None:
        super().__init__()
        self.heading = heading
        self._items = [*map(_item, games), back_item()]

    def items(self, context: Context) -> list[Item]:
        return self._items


def _item(game: SavedGame) -> Item:
    assert game.summary
    opponent = _opponent(game)
    winner = _winner(game)
    result = f"{winner.capitalize()} won" if winner and opponent == _PEOPLE else _result(game)
    against = "Between people" if opponent == _PEOPLE else f"Against {opponent}"
    assisted = ", assisted" if game.summary.assisted else ""
    note = f"{against}, {game.summary.options.get('players', 2)} players{assisted}."
    return Item(
        f"{game.when.day} {game.when:%b %H:%M}",
        lambda: [Review.request_for(game)],
        result,
        note=note,
    )
