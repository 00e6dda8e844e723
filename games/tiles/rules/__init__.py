"""The rules of Tiles."""

import re
from dataclasses import replace

from retroplay.errors import IllegalAction, UsageError
from retroplay.games.kit.options import Options
from retroplay.games.kit.rng import Rng
from retroplay.games.kit.rules import Events
from retroplay.games.tiles import MATCH_BOARDS, players_in
from retroplay.games.tiles.rules import events
from retroplay.games.tiles.rules.board import (
    COIN,
    COVERED,
    KINDS,
    PLACES,
    Kind,
    Place,
    lay,
    mark_at,
    with_mark,
)
from retroplay.games.tiles.rules.state import ALL_COVERED, Seen, State

SHOWING_MS = 1000
BETWEEN_BOARDS_MS = 2500
BONUS_GOES = 10
PLUS_GOES = 10
LOST_COIN_GOES = 5
FIRST_BEST_OF_THE_DAY = 100

_TURN = re.compile(r"turn\s*(-?[0-9]{1,9})[\s,]+(-?[0-9]{1,9})")


def start(options: Options, seed: int, revision: int) -> State:
    boards = options["boards"]
    zeros = (0,) * players_in(options)
    if boards not in (1, MATCH_BOARDS):
        raise UsageError(f"boards must be 1, or {MATCH_BOARDS} for a match, not {boards}")
    seen = Seen(
        goes=zeros, seconds=zeros, boards=boards, against_computer=options["opponent"] == "computer"
    )
    return State(seen, *lay(Rng(seed)), clocks_ms=zeros)


def visible(state: State) -> Seen:
    return state.seen


def turn_action(place: Place) -> str:
    return f"turn {place[0]},{place[1]}"


def actions(state: State) -> list[str]:
    if state.seen.stage != "play":
        return []
    return [turn_action(place) for place in state.seen.covered]


def act(state: State, action: str) -> tuple[State, Events]:
    seen = state.seen
    place = _place_to_turn(seen, action)
    mark = mark_at(state.board, place)
    kind = KINDS[mark]
    happened: Events = (events.Turned(place, mark, kind, seen.turn),)
    goes = tuple(
        _goes_after(kind, before, turned_it=player == seen.turn)
        for player, before in enumerate(seen.goes, 1)
    )
    seen = replace(
        seen,
        tiles=with_mark(seen.tiles, place, mark),
        goes=goes,
        turn=seen.turn if kind == "coin" else seen.turn % seen.players + 1,
        last=kind,
        last_place=place,
    )
    showing_ms = 0
    if kind == "coin":
        seen = replace(seen, coin=place, tally=(*seen.tally, seen.board_scores))
        if len(seen.tally) == seen.boards:
            seen = replace(seen, stage="over")
            happened += (events.Ended(seen.totals, seen.winner),)
        else:
            seen = replace(seen, stage="showing")
            showing_ms = BETWEEN_BOARDS_MS
            happened += (events.BoardScored(seen.tally[-1]),)
    elif kind == "bomb":
        zeros = (0,) * seen.players
        seen = replace(seen, stage="showing", seconds=zeros)
        state = state._replace(clocks_ms=zeros)
        showing_ms = SHOWING_MS
    elif kind == "newpos":
        tiles = with_mark(seen.tiles, state.coin, COIN)
        seen = replace(seen, stage="showing", tiles=tiles, coin=state.coin)
        showing_ms = SHOWING_MS
        happened += (events.CoinShown(state.coin),)
    if seen.against_computer:
        seen = replace(seen, hesitation_ms=showing_ms + _time_to_think(place))
    return state._replace(seen=seen, showing_ms=showing_ms), happened


def wait(state: State, ms: int) -> tuple[State, Events]:
    """Let `ms` pass: run the current player's clock, or lay a new board when its wait is over."""
    seen = state.seen
    if seen.over:
        return state, ()
    if seen.stage == "play":
        return _run_clock(state, ms), ()
    if ms < state.showing_ms:
        return state._replace(showing_ms=state.showing_ms - ms), ()
    covered = replace(seen, stage="play", tiles=ALL_COVERED, last_place=None, coin=None)
    cause: Kind = "bomb" if seen.coin is None else "newpos"
    clocks_ms = state.clocks_ms
    if seen.found:
        cause = "coin"
        zeros = (0,) * seen.players
        clocks_ms = zeros
        covered = replace(covered, goes=zeros, seconds=zeros, turn=seen.next_player)
    laid = State(covered, *lay(state.rng, coin_not_at=seen.coin), clocks_ms)
    return _run_clock(laid, ms - state.showing_ms), (events.BoardLaid(cause, seen.tiles),)


def _place_to_turn(seen: Seen, action: str) -> Place:
    """Parse a `turn` action. Raise IllegalAction if that tile cannot be turned now."""
    if seen.over:
        raise IllegalAction("The game is over")
    if not (named := _TURN.fullmatch(action.strip().lower())):
        raise IllegalAction("Name a column and a row, as in turn 3,7")
    if seen.stage == "showing":
        raise IllegalAction("Wait for the new board")
    place = (int(named[1]), int(named[2]))
    if place not in PLACES:
        raise IllegalAction("Columns and rows run from 0 to 9")
    if mark_at(seen.tiles, place) != COVERED:
        raise IllegalAction("That tile is already turned")
    return place


def _goes_after(kind: Kind, goes: int, turned_it: bool) -> int:
    """Return a player's goes after a tile of this kind is turned, by them or by their opponent."""
    if kind == "bomb":
        return 0
    if not turned_it:
        return goes + LOST_COIN_GOES if kind == "coin" else goes
    return max(0, goes + 1 + {"bonus": -BONUS_GOES, "plus": PLUS_GOES}.get(kind, 0))


def _time_to_think(last_turned: Place) -> int:
    """Return 300 to 1500 ms. It follows the last tile, so as to leave the deal's numbers alone."""
    column, row = last_turned
    return 300 + 150 * ((7 * column + 4 * row) % 9)


def _run_clock(state: State, ms: int) -> State:
    seen = state.seen
    clocks = list(state.clocks_ms)
    clocks[seen.turn - 1] += ms
    seconds = tuple(clock // 1000 for clock in clocks)
    if seconds != seen.seconds:
        seen = replace(seen, seconds=seconds)
    return state._replace(seen=seen, clocks_ms=tuple(clocks))
