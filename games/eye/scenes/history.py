"""History, in the frame: wins and losses against each strength, and every finished game."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from retroplay.games.eye import SEATS
from retroplay.games.eye.bot import SEAT_STRENGTH
from retroplay.games.eye.scenes.commentary import STRENGTHS, counted
from retroplay.games.eye.scenes.review import Review
from retroplay.games.kit.events import Entered, Event
from retroplay.games.kit.player_data import SavedGame
from retroplay.games.kit.requests import ExportRecord, Notice
from retroplay.games.kit.scene import Context, Item, Push, Requests
from retroplay.games.kit.widgets.menu import Menu, back_item

_PEOPLE = "People"


def _opponent(game: SavedGame) -> str:
    assert game.summary
    options = game.summary.options
    if not options.get("computer"):
        return _PEOPLE
    return STRENGTHS.get(options.get("strength") or SEAT_STRENGTH, _PEOPLE)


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
    tally = f"{results.count('Won')} won, {results.count('Lost')} lost"
    return f"{tally}, {results.count('Drawn')} drawn" if "Drawn" in results else tally


class _List(Menu):
    """A page whose items are made once, however many keys are pressed on it."""

    in_frame = True

    def __init__(self, heading: str, items: Sequence[Item] = ()) -> None:
        super().__init__()
        self.heading = heading
        self._items = [*items, back_item()]

    def items(self, context: Context) -> list[Item]:
        return self._items


class History(_List):
    def __init__(self) -> None:
        super().__init__("History")

    def update(self, event: Event, context: Context) -> Requests:
        if isinstance(event, Entered):
            self._items = [*_tallies(context.player_data.finished()), back_item()]
        return super().update(event, context)


def _tallies(finished: Sequence[SavedGame]) -> list[Item]:
    note = "Choose a line to list its games."
    items = [Item("All games", partial(_list, "History", finished), str(len(finished)), note=note)]
    for opponent in (*STRENGTHS.values(), _PEOPLE):
        games = [game for game in finished if _opponent(game) == opponent]
        tally = _tally(opponent, games)
        items.append(Item(opponent, partial(_list, opponent, games), tally, note=note))
    return items


def _list(heading: str, games: Sequence[SavedGame]) -> Requests:
    if not games:
        return [Notice("No such game has been finished yet")]
    return [Push(_List(heading, [_item(game) for game in games]))]


def _item(game: SavedGame) -> Item:
    assert game.summary
    opponent = _opponent(game)
    winner = _winner(game)
    result = f"{winner.capitalize()} won" if winner and opponent == _PEOPLE else _result(game)
    against = "Between people" if opponent == _PEOPLE else f"Against {opponent}"
    assisted = ", assisted" if game.summary.assisted else ""
    note = f"{against}, {game.summary.options.get('players', 2)} players{assisted}."
    when = f"{game.when.day} {game.when:%b %H:%M}"
    return Item(when, partial(_open, game, when, note), result, note=note)


def _open(game: SavedGame, heading: str, note: str) -> Requests:
    review = Item("Review", lambda: [Review.request_for(game)], note=note)
    save = Item("Save as a file", lambda: [ExportRecord(game)], note=note)
    return [Push(_List(heading, [review, save]))]
