"""The menu that Tab opens. The game's clock is stopped while it is open."""

from datetime import datetime
from functools import partial
from itertools import count

from retroplay.games.kit.presentation import presentation_of
from retroplay.games.kit.requests import (
    ChangeMachine,
    CloseMenu,
    Exit,
    Hint,
    Notice,
    Pop,
    Restart,
    Save,
    StopClock,
    ToLauncher,
    ToTitle,
    Undo,
)
from retroplay.games.kit.scene import Context, Item, Push, Request, Requests
from retroplay.games.kit.screens.keys import KeyMenu
from retroplay.games.kit.screens.pause import Pause, PauseMenu
from retroplay.games.kit.widgets.prompt import yes_or_no
from retroplay.host import shortcuts
from retroplay.host.program import Program
from retroplay.media.screenshots import native_suffix, write_screenshot
from retroplay.platforms.catalogue import next_name
from retroplay.platforms.video.display import Frame
from retroplay.session.kinds import DemoGame, LocalGame
from retroplay.session.session import Session
from retroplay.shell.pages.list import ListPage, PromptPage
from retroplay.shell.pages.load import LoadPage
from retroplay.shell.pages.settings import SettingsPage
from retroplay.shell.pages.stack import PageStack
from retroplay.storage.files import exists, shown
from retroplay.storage.folders import screenshots_folder


def menu(session: Session) -> Program:
    pages = _MenuPages(session)
    pages.stack.show([_Menu(pages)])
    return pages


class _MenuPages(PageStack):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._posters: dict[str, Frame] = {}

    def subtitle(self) -> str:
        session = self.session
        facts = [f"{session.game.title} on the {session.platform.title}"]
        running = session.running
        if running and running.online:
            facts.append(f"online with {running.online.rivals}")
        elif isinstance(running, LocalGame):
            facts.append(f"seed {running.timeline.seed}")
            if running.timeline.assisted:
                facts.append("assisted")
        return " · ".join(facts)

    def picture(self) -> Frame:
        """The game's frame or, in a timed game, its poster: a stopped clock hides the board."""
        session = self.session
        name = self.session.platform.name
        if not session.against_the_clock:
            return session.stack.frame()
        if name not in self._posters:
            self._posters[name] = presentation_of(session.game).poster_frame(
                session.platform.display
            )
        return self._posters[name]


def _screenshot(pages: PageStack, suffix: str) -> Requests:
    session = pages.session
    stem = f"{session.game.name}-{session.platform.name}-{datetime.now():%Y%m%d-%H%M%S}"
    paths = (screenshots_folder() / f"{stem}-{number}{suffix}" for number in count(1))
    path = next(path for path in paths if not exists(path))
    write_screenshot(session.stack.frame(), session.platform, path)
    return [Notice(f"Downloaded {path.name}" if pages.in_browser else f"Saved as {shown(path)}")]


class _Menu(ListPage):
    heading = "Menu"

    def __init__(self, pages: PageStack) -> None:
        super().__init__(pages)
        self._session = pages.session

    def items(self, context: Context) -> list[Item]:
        session = self._session
        pages = self.pages
        native = native_suffix(session.platform)
        leave = Item(
            "Quit",
            lambda: [Exit()],
            shortcuts.QUIT.written,
            note="Continue takes the game up again.",
        )
        return [
            Item(
                "Back to the game",
                self.back,
                "" if pages.layout.compact else shortcuts.MENU.written,
            ),
            Item(
                "Machine",
                partial(self._change_machine, 1),
                session.platform.title,
                self._change_machine,
                "The same position on another machine."
                + (
                    ""
                    if pages.in_browser
                    else f" {shortcuts.MACHINE.written} does this at any time."
                ),
                key="K",
            ),
            *self._items_in_play(),
            Item(
                "Load",
                lambda: [Push(LoadPage(pages))],
                note="A save opens on any machine.",
            ),
            Item("Keys", self._keys, note="See this machine's keys, and choose your own."),
            Item("Picture and sound", lambda: [Push(SettingsPage(pages))]),
            Item("Screenshot", partial(_screenshot, pages, ".png"), ".png"),
            *(
                [Item("Native screen file", partial(_screenshot, pages, native), native)]
                if native
                else []
            ),
            Item(
                "Back to the launcher",
                lambda: [ToLauncher()],
                note="Continue takes the game up again.",
            ),
            *([] if pages.in_browser else [leave]),
        ]

    def back(self) -> Requests:
        """Return to the game. The menu was itself a pause, so a pause beneath it ends too."""
        if isinstance(self._session.stack.top, Pause | PauseMenu):
            self._session.stack.serve(Pop())
        return [CloseMenu()]

    def _chord(self, shortcut: shortcuts.Shortcut) -> str:
        return "" if self.pages.in_browser else shortcut.written

    def _close(self, *requests: Request) -> Requests:
        """Return to the game after these requests. If one is refused, the menu stays open."""
        return [*requests, CloseMenu()]

    def _items_in_play(self) -> list[Item]:
        session = self._session
        assisted = "The game then counts as assisted, and enters no table."
        if not isinstance(session.running, LocalGame):
            return []
        seconds = session.game.rewind_ms // 1000
        flag = "?seed= in the address" if self.pages.in_browser else "--seed"
        restart = yes_or_no(
            "Restart?",
            self._close(Restart(), StopClock()),
            "Yes, restart",
            note=f"The same deal, from the start. {assisted}",
        )
        return [
            Item(
                "Save",
                partial(self._close, Save(), StopClock()),
                note="Play is also saved as it goes.",
            ),
            Item(
                f"Rewind {seconds} seconds" if seconds else "Undo",
                partial(self._close, Undo(), StopClock()),
                self._chord(shortcuts.UNDO),
                note=assisted,
            ),
            Item("Hint", partial(self._close, Hint()), self._chord(shortcuts.HINT), note=assisted),
            Item(
                "Restart",
                lambda: [Push(PromptPage(self.pages, restart))],
                f"seed {session.running.timeline.seed}"[:26],
                note=f"Share the seed, and {flag} deals the same game to a friend.",
            ),
        ]

    def _change_machine(self, step: int) -> Requests:
        return [ChangeMachine(next_name(self._session.platform.name, step))]

    def _keys(self) -> Requests:
        stack = self._session.stack
        if isinstance(self._session.running, DemoGame):
            stack.serve(ToTitle())
        if not isinstance(stack.top, KeyMenu):
            stack.carry_out([StopClock(), Push(KeyMenu())])
        return [CloseMenu()]
