"""The page that says who is playing, and switches, adds or renames a player."""

from collections.abc import Callable
from functools import partial

from retroplay.errors import Error
from retroplay.games.kit.requests import Exit, Notice, Pop
from retroplay.games.kit.scene import Context, Item, Push, Requests
from retroplay.games.kit.screens.account import UserSettings
from retroplay.games.kit.widgets.menu import back_item, opens
from retroplay.games.kit.widgets.text_entry import TextEntry
from retroplay.names import LONGEST_NAME
from retroplay.shell.pages.list import ListPage
from retroplay.shell.pages.stack import PageStack
from retroplay.shell.shell_program import Application
from retroplay.storage.players import Player
from retroplay.storage.storage import Storage

_THEIR_OWN = "Each player has their own saves, scores, daily tries and account."


def name_to_show(storage: Storage) -> str:
    """Return the player's name, or nothing if they play alone."""
    return storage.player.name if len(storage.players.all()) > 1 else ""


def add_player_item(app: Application) -> Item:
    def add(name: str) -> Requests:
        return _play_as(app, app.storage.add_player(name))

    return opens("Add a player", partial(_name_entry, "New player", "", add), _THEIR_OWN)


class PlayersPage(ListPage):
    heading = "Who is playing?"
    words = _THEIR_OWN

    def __init__(self, pages: PageStack) -> None:
        super().__init__(pages)
        self._app = pages.app
        self._players = self._app.storage.players.all()
        folders = [player.folder for player in self._players]
        if self._app.storage.folder in folders:
            self.cursor.index = folders.index(self._app.storage.folder)

    def items(self, context: Context) -> list[Item]:
        return [
            *map(self._row, self._players),
            add_player_item(self._app)._replace(note=""),
            opens("Change your name", self._ask_for_name),
            back_item(),
        ]

    def _row(self, player: Player) -> Item:
        if player.folder == self._app.storage.folder:
            return Item(player.name, lambda: [Pop()], "Playing")
        return Item(player.name, partial(_play_as, self._app, player))

    def _ask_for_name(self) -> TextEntry:
        return _name_entry("Your name", self._app.storage.player.name, self._rename)

    def _rename(self, name: str) -> Requests:
        storage = self._app.storage
        storage.players.rename(storage.player, name)
        storage.offer_name()
        self._players = storage.players.all()
        return []


class NextPlayerPage(ListPage):
    """Follows a logging out, and has no way back: the next game may be somebody else's."""

    heading = "Who is playing?"
    words = _THEIR_OWN

    def __init__(self, pages: PageStack) -> None:
        super().__init__(pages)
        self._players = pages.app.storage.players.all()

    def items(self, context: Context) -> list[Item]:
        app = self.pages.app
        items = [
            opens("Log in or register", _login_page, "An account brings up its own games."),
            add_player_item(app)._replace(note="Play as somebody new, with no account."),
            *(Item(f"I am {each.name}", partial(_play_as, app, each)) for each in self._players),
        ]
        if not self.pages.layout.browser:
            items.append(Item("Quit", lambda: [Exit()]))
        return items

    def back(self) -> Requests:
        return [Notice("Choose who is playing, so that no game goes to the wrong person")]


def _login_page() -> UserSettings:
    page = UserSettings()
    page.offer_name("")
    return page


def _name_entry(heading: str, text: str, take: Callable[[str], Requests]) -> TextEntry:
    """Ask for a name, and ask again if it is refused."""

    def done(name: str) -> Requests:
        try:
            return take(name)
        except Error as error:
            return [Push(_name_entry(heading, name, take)), Notice(str(error))]

    return TextEntry(heading, _THEIR_OWN, done, LONGEST_NAME, text)


def _play_as(app: Application, player: Player) -> Requests:
    app.play_as(app.storage.of(player))
    choose = partial(app.storage.players.choose, player)
    app.storage.pending.write(app.storage.players, "who is playing", choose)
    return [Notice(f"{player.name} is now playing")]
