"""The one menu, on Tab. The game's clock stands still for as long as it is open."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from itertools import count

from retroplay.console import Console
from retroplay.games.kit.key_menu import KeyMenu
from retroplay.games.kit.menu import Item
from retroplay.games.kit.requests import Notice, Push, Quit, Requests, Save
from retroplay.games.kit.scene import Context
from retroplay.host.program import Program
from retroplay.platforms.catalogue import find_platform, next_name
from retroplay.platforms.video.display import Frame
from retroplay.screenshots import native_suffix, write_screenshot
from retroplay.shell.desk import Desk, DeskProgram
from retroplay.shell.list_page import ListPage, Question
from retroplay.shell.load_page import LoadPage
from retroplay.shell.settings_page import SettingsPage
from retroplay.storage.files import exists, shown
from retroplay.storage.folders import screenshots_folder


def menu(console: Console, game: Program, launcher: Callable[[], Program]) -> Program:
    """`game` is the program that shows `console`, to go back to."""
    desk = _MenuDesk(console)
    desk.show([_Menu(desk, game, launcher)])
    return DeskProgram(desk)


class _MenuDesk(Desk):
    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self._posters: dict[str, Frame] = {}

    def subtitle(self) -> str:
        console = self.console
        facts = [f"{console.game.title} on the {console.platform.title}"]
        if console.timeline and console.mode == "play":
            facts += [f"seed {console.timeline.seed}", *(["assisted"] if console.timeline.assisted else [])]
        return " · ".join(facts)

    def picture(self) -> Frame:
        """A board that is played against the clock is hidden while the clock stands."""
        console, name = self.console, self.console.platform.name
        if not console.against_the_clock:
            return console.frame()
        if name not in self._posters:
            self._posters[name] = console.game.show.poster_frame(console.platform.display)
        return self._posters[name]


class _Menu(ListPage):
    heading = "Menu"

    def __init__(self, desk: Desk, game: Program, launcher: Callable[[], Program]) -> None:
        super().__init__(desk)
        self._console, self._game, self._launcher = desk.console, game, launcher

    def items(self, context: Context) -> list[Item]:
        console, desk = self._console, self.desk
        native = native_suffix(console.platform)
        return [
            Item("Back to the game", self.back, "Tab"),
            Item(
                "Machine",
                partial(self._change_machine, 1),
                console.platform.title,
                self._change_machine,
                "The same position on another machine. Ctrl+K does this at any time.",
                key="K",
            ),
            *(self._items_in_play() if console.timeline and console.mode == "play" else []),
            Item("Load", lambda: [Push(LoadPage(desk, self._game))], note="A save opens on any machine."),
            Item("Keys", self._keys, note="See this machine's keys, and choose your own."),
            Item("Picture and sound", lambda: [Push(SettingsPage(desk))]),
            Item("Screenshot", partial(self._screenshot, ".png"), ".png"),
            *(
                [Item("The machine's screen file", partial(self._screenshot, native), native)]
                if native
                else []
            ),
            Item("Back to the launcher", self._leave, note="Continue takes the game up again."),
            Item("Quit", lambda: [Quit()], "Ctrl+Q", note="Continue takes the game up again."),
        ]

    def back(self) -> Requests:
        if self._console.against_the_clock:
            self._console.pause()
        self.desk.leaves_for = self._game
        return []

    def _items_in_play(self) -> list[Item]:
        console, assisted = self._console, "The game then counts as assisted, and enters no table."
        seconds = console.game.rewind_ms // 1000
        restart = Item("Yes, restart", self._restart, note=f"The same deal, from the start. {assisted}")
        return [
            Item("Save", self._save, note="Play is also saved as it goes."),
            Item(f"Rewind {seconds} seconds" if seconds else "Undo", self._undo, "Ctrl+Z", note=assisted),
            Item("Hint", self._hint, "Ctrl+G", note=assisted),
            Item(
                "Restart",
                lambda: [Push(Question(self.desk, "Restart?", restart))],
                f"seed {console.in_play().seed}"[:26],
                note="Share the seed, and --seed deals the same game to a friend.",
            ),
        ]

    def _change_machine(self, step: int) -> Requests:
        self._console.switch(find_platform(next_name(self._console.platform.name, step)))
        return []

    def _save(self) -> Requests:
        self._console.carry_out([Save()])
        return self.back()

    def _undo(self) -> Requests:
        self._console.undo()
        return self.back()

    def _hint(self) -> Requests:
        self._console.ask_for_hint()
        self.desk.leaves_for = self._game
        return []

    def _restart(self) -> Requests:
        timeline = self._console.in_play()
        self._console.start(timeline.options, timeline.seed)
        return self.back()

    def _keys(self) -> Requests:
        console = self._console
        if console.mode == "demo":
            console.to_title()
        self.back()
        if not isinstance(console.scenes[-1], KeyMenu):
            console.carry_out([Push(KeyMenu())])
        return []

    def _screenshot(self, suffix: str) -> Requests:
        console = self._console
        stem = f"{console.game.name}-{console.platform.name}-{datetime.now():%Y%m%d-%H%M%S}"
        paths = (screenshots_folder() / f"{stem}-{number}{suffix}" for number in count(1))
        path = next(path for path in paths if not exists(path))
        write_screenshot(console.frame(), console.platform, path)
        return [Notice(f"Saved as {shown(path)}")]

    def _leave(self) -> Requests:
        self.desk.leaves_for = self._launcher()
        return []
