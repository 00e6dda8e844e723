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
    return (
        [turn_action(place) for place in state.seen.covered] if state.seen.stage == "play" else []
    )


def act(state: State, action: str) -> tuple[State, Events]:
    seen = state.seen
    place = _place_to_turn(seen, action)
    mark = mark_at(state.board, place)
    kind = KINDS[mark]
    happened: Events = (events.Turned(place, mark, kind, seen.turn),)
    seen = replace(
        seen,
        tiles=with_mark(seen.tiles, place, mark),
        goes=tuple(
            _goes_after(kind, goes, player == seen.turn) for player, goes in enumerate(seen.goes, 1)
        ),
        turn=seen.turn if kind == "coin" else seen.turn % seen.players + 1,
        last=kind,
        last_place=place,
    )
    if kind == "coin":
        tally = (*seen.tally, seen.board_scores)
        seen = replace(
            seen, stage="over" if len(tally) == seen.boards else "showing", coin=place, tally=tally
        )
        happened += (
            events.Ended(seen.totals, seen.winner) if seen.over else events.BoardScored(tally[-1]),
        )
    elif kind == "bomb":
        zeros = (0,) * seen.players
        seen = replace(seen, stage="showing", seconds=zeros)
        state = state._replace(clocks_ms=zeros)
    elif kind == "newpos":
        seen = replace(
            seen, stage="showing", tiles=with_mark(seen.tiles, state.coin, COIN), coin=state.coin
        )
        happened += (events.CoinShown(state.coin),)
    showing_ms = 0 if seen.stage != "showing" else BETWEEN_BOARDS_MS if seen.found else SHOWING_MS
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
    cause: Kind = "coin" if seen.found else "newpos" if seen.coin else "bomb"
    clocks_ms = state.clocks_ms
    if seen.found:
        clocks_ms = zeros = (0,) * seen.players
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
    """Return 300 to 1500 ms. It varies with the last tile, so as not to draw on the generator that deals."""
    column, row = last_turned
    return 300 + 150 * ((7 * column + 4 * row) % 9)


def _run_clock(state: State, ms: int) -> State:
    seen = state.seen
    clocks = tuple(
        clock + ms * (player == seen.turn) for player, clock in enumerate(state.clocks_ms, 1)
    )
    seconds = tuple(clock // 1000 for clock in clocks)
    if seconds != seen.seconds:
        seen = replace(seen, seconds=seconds)
    return state._replace(seen=seen, clocks_ms=clocks)
