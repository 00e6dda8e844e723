"""The list that Continue opens once the player has online games. It says whose turn each one is."""

from functools import partial

from retroplay.games.kit.events import Entered, Event, Tick
from retroplay.games.kit.online import OnlineGame
from retroplay.games.kit.player_data import SavedGame
from retroplay.games.kit.requests import ForgetOnline, Join, OpenOnline, Redraw, Resume
from retroplay.games.kit.scene import Context, Item, Push, Requests
from retroplay.games.kit.widgets.menu import Menu, back_item, confirm, opens
from retroplay.games.kit.widgets.rows import first_fitting
from retroplay.games.kit.widgets.text_entry import TextEntry

_LONGEST_LINK = 300


def continue_items(context: Context) -> list[Item]:
    """Return a title's Continue, if there is any game to go on with."""
    saved = context.player_data.unfinished()
    if context.online_games():
        return [opens("Continue", partial(OnlineGames, saved))]
    return [Item("Continue", lambda: [Resume(saved)])] if saved else []


def join_item() -> Item:
    words = "Paste or type the link that your friend sent."
    return opens(
        "Join by link", lambda: TextEntry("Join", words, lambda link: [Join(link)], _LONGEST_LINK)
    )


class _GameList(Menu):
    """A menu that follows the player's online games as news of them arrives."""

    in_frame = True

    def __init__(self) -> None:
        super().__init__()
        self.games: tuple[OnlineGame, ...] = ()

    def update(self, event: Event, context: Context) -> Requests:
        if not isinstance(event, Entered | Tick):
            return super().update(event, context)
        places = (
            {} if isinstance(event, Entered) else {game.key: n for n, game in enumerate(self.games)}
        )
        before = self.games  # rows keep their order, so that none moves from under the cursor
        self.games = tuple(
            sorted(
                context.online_games(),
                key=lambda game: (places.get(game.key, len(places)), not game.my_turn),
            )
        )
        return [Redraw()] if self.games != before else []


class OnlineGames(_GameList):
    heading = "Continue"

    def __init__(self, saved: SavedGame | None) -> None:
        super().__init__()
        self._saved = saved

    def items(self, context: Context) -> list[Item]:
        saved = self._saved
        return [
            *(_row(game, [OpenOnline(game.key)], context) for game in self.games),
            *(
                [Item("Your game here", lambda: [Resume(saved)], f"{saved.when:%d %b}")]
                if saved
                else []
            ),
            join_item(),
            *([opens("Forget a game", _Forget)] if self.games else []),
            back_item(),
        ]


class _Forget(_GameList):
    heading = "Forget"

    def items(self, context: Context) -> list[Item]:
        def row(game: OnlineGame) -> Item:
            words = "Forget this game? It is not resigned, and only its link can open it again."
            return _row(game, [Push(confirm(words, [ForgetOnline(game.key)], context))], context)

        return [*map(row, self.games), back_item()]


def _row(game: OnlineGame, requests: Requests, context: Context) -> Item:
    if game.state == "open":
        brief = "Your turn" if game.my_turn else "Their turn"
    elif game.state == "over":
        won = "Won" if game.winner in game.mine else "Lost"
        brief = "Rematch?" if game.rematch_offered else won if game.winner else "Drawn"
    else:
        brief = "Closed"
    names = game.rivals.split(", ")
    wordings = [game.rivals, ", ".join(name.partition(" ")[0] for name in names)]
    wordings += [f"{len(names)} rivals"] * (len(names) > 1)
    label = first_fitting(context.screen, [f"v {each}" for each in wordings], brief)
    return Item(label, lambda: requests, brief, note=game.words or game.standing)
