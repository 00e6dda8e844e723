"""Decides which table a game enters, for the player's own tables and the server's alike."""

from retroplay.errors import Error
from retroplay.games.catalogue import find_game
from retroplay.games.kit import daily
from retroplay.games.kit.game import GameSpec, Scoring
from retroplay.records.record import Record
from retroplay.records.timeline import Timeline


def scoring_of(game: GameSpec) -> Scoring:
    if game.scoring is None:
        raise Error(f"{game.title} has no score")
    return game.scoring


def check_rankable(record: Record) -> str:
    """Return the usual table for a record, or raise an Error if no ending could enter it."""
    table = scoring_of(find_game(record.game)).table(record.options)
    if table is None:
        raise Error("a practice or two-player game enters no table")
    if record.assisted:
        raise Error("the game was assisted")
    if any(action.by_computer for action in record.actions):
        raise Error("the computer played this game")
    return table


def could_be_ranked(timeline: Timeline) -> bool:
    try:
        check_rankable(timeline.record())
    except Error:
        return False
    return True


def ranked_score(timeline: Timeline) -> tuple[str, int]:
    """Return a game's table and points, or raise an Error that says why it enters none."""
    table = check_rankable(timeline.record())
    if not timeline.seen.over:
        raise Error("the game is unfinished")
    if timeline.seen.final_score is None:
        raise Error("the game ended without a score")
    return daily.TABLE if timeline.day else table, timeline.seen.final_score
