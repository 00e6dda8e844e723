"""The list of the player's online games, which says whose turn each one is."""

from retroplay.games.kit.events import Entered, Event, Tick
from retroplay.games.kit.online import OnlineGame
from retroplay.games.kit.player_data import SavedGame
from retroplay.games.kit.requests import ForgetOnline, Join, OpenOnline, Redraw, Resume
from retroplay.games.kit.scene import Context, Item, Push, Requests, Sentence
from retroplay.games.kit.widgets.menu import Menu, back_item, confirm, opens
from retroplay.games.kit.widgets.text_entry import TextEntry

_LONGEST_LINK = 300


def title_sentence(games: tuple[OnlineGame, ...]) -> Sentence | None:
    """Say beneath a title whether any online game awaits the player."""
    waiting = [game for game in games if game.my_turn]
    if waiting:
        words = f"It is your turn against {waiting[0].rivals}."
    elif any(game.rematch_offered for game in games):
        words = "A rematch is offered."
    elif any(game.state == "open" for game in games):
        words = "It is not your turn."
    else:
        return None
    listed = opens("Online games", lambda: OnlineGames(None))
    return Sentence(words, "Online", [listed._replace(key="G")])


def _join_item() -> Item:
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
        before = self.games
        places = {}
        if isinstance(event, Tick):  # rows keep their order, so none moves from under the cursor
            places = {game.key: place for place, game in enumerate(before)}
        games = sorted(context.online_games(), key=lambda game: not game.my_turn)
        self.games = tuple(sorted(games, key=lambda game: places.get(game.key, len(places))))
        return [Redraw()] if self.games != before else []


class OnlineGames(_GameList):
    def __init__(self, saved: SavedGame | None) -> None:
        super().__init__()
        self.heading = "Continue" if saved else "Online games"
        self._saved = saved

    def items(self, context: Context) -> list[Item]:
        items = [_row(game, [OpenOnline(game.key)]) for game in self.games]
        if saved := self._saved:
            items.append(Item("Your game here", lambda: [Resume(saved)], f"{saved.when:%d %b}"))
        items.append(_join_item())
        if self.games:
            items.append(opens("Forget a game", _Forget))
        return [*items, back_item()]


class _Forget(_GameList):
    heading = "Forget"

    def items(self, context: Context) -> list[Item]:
        def row(game: OnlineGame) -> Item:
            way_back = "its link" if game.is_guest else "logging in"
            words = f"Forget this game? It is not resigned, and {way_back} brings it back."
            if game.unsent:
                words += " Your last move has not been sent, and is lost."
            return _row(game, [Push(confirm(words, [ForgetOnline(game.key)], context))])

        return [*map(row, self.games), back_item()]


def _row(game: OnlineGame, requests: Requests) -> Item:
    note = f"Against {game.rivals}. {game.words or game.standing}."
    return Item(f"v {game.rivals}", lambda: requests, _in_brief(game), note=note)


def _in_brief(game: OnlineGame) -> str:
    if game.state == "open":
        return "Your turn" if game.my_turn else "Their turn"
    if game.state != "over":
        return "Closed"
    if game.rematch_offered:
        return "Rematch?"
    if not game.winner:
        return "Drawn"
    return "Won" if game.winner in game.mine else "Lost"
