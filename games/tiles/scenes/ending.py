"""The ending's words: the score's arithmetic, who won, and whether today's best has fallen."""

from functools import partial
from typing import Literal

from retroplay.games.kit.scene import Context
from retroplay.games.kit.screens.ending import REPLAY, SAME_DEAL, TITLE, Verdict, again_item
from retroplay.games.tiles.rules import FIRST_BEST_OF_THE_DAY, LOST_COIN_GOES
from retroplay.games.tiles.rules.state import Seen
from retroplay.games.tiles.scenes.commentary import TIMES, winner_news
from retroplay.games.tiles.view.panels import player_name
from retroplay.games.tiles.view.pictures import draw_find


def verdict(context: Context[Seen], best: int | None) -> Verdict:
    """`best` is today's best score for this kind of game before it was played, if there is one."""
    seen = context.seen
    heading, outcome, line = _between_two(seen) if seen.players == 2 else _alone(context, best)
    buttons = [again_item(context, "OK"), SAME_DEAL, REPLAY, TITLE]
    return Verdict(heading, outcome, [line], partial(draw_find, seen=seen), _sums(seen), buttons)


_Words = tuple[str, Literal["won", "lost", "ended"], str]


def _alone(context: Context[Seen], best: int | None) -> _Words:
    seen = context.seen
    score = context.seen.totals[0]
    heading = "Coin found" if seen.boards == 1 else "Match over"
    if best is None:
        return heading, "ended", f"{round(score / seen.boards)} a board on average"
    if score >= best:
        missed = seen.boards == 1 and score >= FIRST_BEST_OF_THE_DAY
        return heading, "lost" if missed else "ended", f"Today's best is {best}"
    if context.new_score:
        return "Today's best!", "won", f"You beat {best}"
    return heading, "ended", "" if context.assisted else "This game is not counted"


def _between_two(seen: Seen) -> _Words:
    heading = winner_news(seen)
    if seen.boards > 1:
        line = "The lower total wins"
    else:
        line = f"{player_name(seen, 3 - seen.turn)} got {LOST_COIN_GOES} extra goes"
    if seen.winner is None:
        return heading, "ended", line
    lost = seen.against_computer and seen.winner == 2
    return heading, "lost" if lost else "won", line


def _sums(seen: Seen) -> list[tuple[str, str]]:
    """Return the rows of figures. Each row has a figure for each player, in order."""
    rows: dict[str, tuple[object, ...]] = {}
    if seen.players == 2:
        rows[""] = ("You", "CPU") if seen.against_computer else ("P1", "P2")
    if seen.boards > 1:
        rows |= {f"Board {number}": scores for number, scores in enumerate(seen.tally, 1)}
        rows["Total"] = seen.totals
    else:
        rows["Goes"] = seen.goes
        rows[f"{TIMES} Seconds"] = tuple(max(seconds, 1) for seconds in seen.seconds)
        rows["Score"] = seen.totals
    return [(label, " : ".join(map(str, figures))) for label, figures in rows.items()]
