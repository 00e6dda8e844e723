"""The one menu, which opens on every screen. The game's clock is stopped while it is open."""

from collections.abc import Mapping
from functools import partial

from retroplay.games.kit import daily
from retroplay.games.kit.events import Entered, Event
from retroplay.games.kit.requests import (
    ChangeMachine,
    CloseMenu,
    Errand,
    Exit,
    Hint,
    Pop,
    Quit,
    Restart,
    Save,
    StopClock,
    ToLauncher,
    ToTitle,
    Undo,
)
from retroplay.games.kit.scene import Context, Item, Push, Requests
from retroplay.games.kit.screens import online
from retroplay.games.kit.screens.account import UserSettings
from retroplay.games.kit.screens.days import DaysPage
from retroplay.games.kit.screens.online_games import OnlineGames
from retroplay.games.kit.screens.pause import Pause
from retroplay.games.kit.widgets.menu import back_item, opens
from retroplay.host import shortcuts
from retroplay.platforms.catalogue import MACHINES, next_name
from retroplay.session.kinds import LocalGame, Replay
from retroplay.session.scene_stack import SceneStack
from retroplay.shell.backups import needs_backup
from retroplay.shell.pages.files import FilesPage
from retroplay.shell.pages.keys import KeysPage
from retroplay.shell.pages.list import ListPage
from retroplay.shell.pages.load import LoadPage
from retroplay.shell.pages.players import PlayersPage, add_player_item, name_to_show
from retroplay.shell.pages.settings import SettingsPage
from retroplay.shell.pages.stack import PageStack

_CONTINUES = "Continue takes the game up again."


class MainMenu(ListPage):
    """`beneath` names what the menu covers, such as "game", and `own` are that program's items."""

    heading = "Menu"

    def __init__(self, pages: PageStack, beneath: str, own: list[Item]) -> None:
        super().__init__(pages)
        self._beneath = beneath
        self._own = own
        self._account_name = ""
        self._player_name = ""
        self._needs_backup = False

    def update(self, event: Event, context: Context) -> Requests:
        if isinstance(event, Entered):
            self._account_name = context.account().name or ""
            self._player_name = name_to_show(self.pages.app.storage)
            self._needs_backup = needs_backup(self.pages.app.storage)
        return super().update(event, context)

    def items(self, context: Context) -> list[Item]:
        return [item for _, items in self._groups(context) for item in items]

    def sections(self) -> Mapping[int, str]:
        sections = {}
        index = 0
        for name, items in self._groups(self.pages.context()):
            if items and index:
                sections[index] = name
            index += len(items)
        return sections

    def back(self) -> Requests:
        """Close the menu. It was itself a pause, so a pause beneath it ends too."""
        stack = self.pages.session.stack
        if isinstance(stack.top, Pause):
            stack.serve(Pop())
        return [Quit()]

    def _groups(self, context: Context) -> list[tuple[str, list[Item]]]:
        back = Item(f"Back to the {self._beneath}", self.back, self._written(shortcuts.MENU))
        leave = opens("Leave", partial(_LeavePage, self.pages, self._beneath))
        return [
            ("", [back]),
            (context.game.title, self._own or self._games_items()),
            ("Play", self._play_items(context)),
            ("Set up", self._set_up_items(context)),
            ("", [leave] if _leaving_items(self.pages, self._beneath) else []),
        ]

    def _games_items(self) -> list[Item]:
        session = self.pages.session
        if session.running and session.running.watching:
            return []
        context = session.context()
        sentence = session.stack.sentence()
        choices = [
            item._replace(choose=partial(_closing, item), key="")
            for item in (sentence.choices if sentence else ())
        ]
        own = [item for scene in session.stack.scenes for item in scene.menu_items(context)]
        return [
            item._replace(choose=partial(_chosen, item, session.stack)) for item in (*choices, *own)
        ]

    def _play_items(self, context: Context) -> list[Item]:
        session = self.pages.session
        running = session.running
        how_to_play = Item("How to play", self._how_to_play)
        if self.pages.app.storage.vacant:
            return [how_to_play]
        items = []
        if isinstance(running, LocalGame):
            items += self._local_items(running)
        elif context.online:
            items += online.in_play_items(context)
        items.append(opens("Load", partial(LoadPage, self.pages), "A save opens on any machine."))
        if isinstance(running, LocalGame):
            seed = f"seed {running.timeline.seed}"
            items.append(
                Item("Restart", lambda: [Restart(), StopClock()], note=f"The same deal, {seed}.")
            )
        if daily.has_daily(session.game) and not session.against_the_clock:
            items.append(opens("Today's game", DaysPage, "One deal a day, the same for everybody."))
        return [*items, how_to_play]

    def _how_to_play(self) -> Requests:
        """Open the help. A replay shows it on its own machine, and so is there to come back to."""
        session = self.pages.session
        help_pages = session.presentation.how_to_play()
        if not isinstance(session.running, Replay):
            return [Push(help_pages)]
        if session.stack.top.playing:
            session.stack.serve(Push(help_pages))
        return [Quit()]

    def _local_items(self, game: LocalGame) -> list[Item]:
        assisted = "The game then counts as assisted."
        seconds = game.timeline.game.rewind_ms // 1000
        undo = f"Rewind {seconds} seconds" if seconds else "Undo"
        hint = Item("Hint", lambda: [Hint()], self._written(shortcuts.HINT), note=assisted)
        return [
            *([hint] if game.timeline.game.has_bot and not game.ended else []),
            Item(undo, lambda: [Undo(), StopClock()], self._written(shortcuts.UNDO), note=assisted),
            Item("Save", lambda: [Save(), StopClock()], note="Play is also saved as it goes."),
        ]

    def _set_up_items(self, context: Context) -> list[Item]:
        pages = self.pages
        platform = pages.session.platform

        def change_machine(step: int) -> Requests:
            return [ChangeMachine(next_name(platform.name, step))]

        note = "The same position on another machine."
        if chord := self._written(shortcuts.MACHINE):
            note += f" {chord} does this at any time."
        name = MACHINES[platform.name].short_title if pages.layout.compact else platform.title
        account = partial(UserSettings, further=[add_player_item(pages.app)])
        items = [
            Item("Machine", partial(change_machine, 1), name, change_machine, note, "K"),
            opens(
                "Keys", partial(KeysPage, pages), "See this machine's keys, and choose your own."
            ),
            opens("Picture and sound", partial(SettingsPage, pages), "Screenshots are there too."),
        ]
        if pages.app.storage.vacant:  # only a replay can be open, and the files are nobody's yet
            return items
        items.append(opens("Account", account)._replace(value=self._account_name))
        if self._player_name:
            players = opens("Player", partial(PlayersPage, pages), "Switch, or add one.")
            items.append(players._replace(value=self._player_name))
        if pages.session.game.plays_online:
            items.append(opens("Online games", partial(OnlineGames, None)))
        if pages.layout.browser:
            files = opens("Files", partial(FilesPage, pages), "Records and backups, in and out.")
            items.append(files._replace(value="Back up now" if self._needs_backup else ""))
        return items

    def _written(self, shortcut: shortcuts.Shortcut) -> str:
        """Return a shortcut as it is printed, if it works here: a browser keeps the chords."""
        layout = self.pages.layout
        if layout.compact or (layout.browser and "+" in shortcut.key):
            return ""
        return shortcut.written


def _closing(item: Item) -> Requests:
    return [CloseMenu(), *item.choose()]


def _chosen(item: Item, stack: SceneStack) -> Requests:
    """Choose a scene's item. Once that closes the menu, the rest is for the scene's own stack."""
    requests = item.choose()
    if requests[:1] != [CloseMenu()]:
        return requests
    stack.carry_out(requests)
    return []


def _leaving_items(pages: PageStack, beneath: str) -> list[Item]:
    items = []
    running = pages.session.running
    note = _CONTINUES if isinstance(running, LocalGame) and not running.ended else ""
    if beneath == "game":
        items.append(Item("Title page", lambda: [ToTitle()], note=note))
    if beneath != "launcher":
        items.append(Item("Launcher", lambda: [ToLauncher()], note=note))
    if not pages.layout.browser:
        items.append(Item("Quit", lambda: [Exit()], shortcuts.QUIT.written, note=note))
    elif pages.app.storage.settings.get("server.address"):
        items.append(Item("Club's page", lambda: [Errand("club")], note="It opens in a new tab."))
    return items


class _LeavePage(ListPage):
    heading = "Leave"

    def __init__(self, pages: PageStack, beneath: str) -> None:
        super().__init__(pages)
        self._beneath = beneath

    def items(self, context: Context) -> list[Item]:
        return [*_leaving_items(self.pages, self._beneath), back_item()]
