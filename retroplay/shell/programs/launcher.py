"""The launcher: choose a machine and a game, watch their demo, and play."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from retroplay.games.catalogue import all_games, find_game
from retroplay.games.kit import daily
from retroplay.games.kit.commands import STEPS
from retroplay.games.kit.events import Entered, Event, Pointer, Pressed
from retroplay.games.kit.game import Game
from retroplay.games.kit.online import OnlineGame
from retroplay.games.kit.player_data import SavedGame, Today
from retroplay.games.kit.requests import Notice, Push, Quit, Redraw, Requests, Resume, Switch
from retroplay.games.kit.scene import Context, Scene
from retroplay.games.kit.screens.days import DaysPage
from retroplay.games.kit.screens.online_games import OnlineGames
from retroplay.games.kit.screens.scores import ScorePage
from retroplay.games.kit.screens.title import Attract
from retroplay.games.kit.widgets import beeps, page
from retroplay.games.kit.widgets.menu import Item
from retroplay.games.kit.widgets.prompt import yes_or_no
from retroplay.host.program import Inset, Program
from retroplay.media.boot import check_loading
from retroplay.platforms.catalogue import TITLES, find_platform
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.platform import Platform
from retroplay.session.online_client import OnlineClient
from retroplay.session.session import Session
from retroplay.shell.pages import launcher as view
from retroplay.shell.pages.list import PromptPage
from retroplay.shell.pages.settings import SettingsPage
from retroplay.shell.pages.stack import Leave, Page, PageProgram, PageStack
from retroplay.shell.pages.widgets import glass
from retroplay.shell.programs.boot import after_loading
from retroplay.shell.programs.game import GameProgram
from retroplay.storage.player_data import PlayerData
from retroplay.storage.storage import Storage


class LaunchOptions(NamedTuple):
    """The command line's options for games that are started from the launcher."""

    seed: int | None = None
    media: str | None = None
    rom: Path | None = None


class Launcher(PageProgram):
    def __init__(
        self, storage: Storage, options: LaunchOptions, online: OnlineClient | None = None
    ) -> None:
        game, platform = (storage.settings.get(f"launcher.{name}") for name in ("game", "platform"))
        pages = PageStack(_demo(find_game(game), find_platform(platform), storage))
        super().__init__(pages)
        pages.show([_Front(pages, options, online)])

    def tick(self, ms: int) -> None:
        super().tick(ms)
        demo = self.stack.session
        demo.tick(ms)
        if demo.mode != "demo":
            self.stack.session = _demo(demo.game, demo.platform, demo.storage)

    def think(self) -> bool:
        return self.stack.session.think()

    def save(self) -> None:
        _remember(self.stack.session)


def _demo(game: Game, platform: Platform, storage: Storage) -> Session:
    session = Session(game, platform, storage, patient=False)
    session.start_demo(Attract(game.presentation.playing()))
    return session


def _remember(session: Session) -> None:
    chosen = {"launcher.game": session.game.name, "launcher.platform": session.platform.name}
    session.storage.settings.remember(chosen)


class _QuitWhenUncovered(Scene):
    """Sits beneath a screen that the launcher has opened on a machine, and quits when that closes."""

    def update(self, event: Event, context: Context) -> Requests:
        return [Quit()]

    def draw(self, canvas: Canvas, context: Context) -> None:
        return


class _Front(Page):
    def __init__(
        self, pages: PageStack, options: LaunchOptions, online: OnlineClient | None
    ) -> None:
        super().__init__(pages)
        self._storage = pages.session.storage
        self._options = options
        self._online = online
        self._unfinished = {
            name: PlayerData(game, self._storage).unfinished() for name, game in all_games().items()
        }
        self._online_games: tuple[OnlineGame, ...] = ()
        self._todays: dict[str, Today] = {}
        self._column = view.GAMES
        self._button = 0

    def update(self, event: Event, context: Context) -> Requests:
        if isinstance(event, Entered):
            self._button = 0
        if not isinstance(event, Pressed | Pointer):
            return self._follow_online_games()
        if isinstance(event, Pressed):
            return self._press(event)
        groups, monitor = self._places()
        if page.clicked(event, monitor):
            return self._buttons()[0].choose()
        for column, places in enumerate(groups):
            for row, place in enumerate(places):
                if (
                    column == view.BUTTONS
                    and isinstance(event, Pointer)
                    and place.contains(event.x, event.y)
                ):
                    self._choose(column, row)
                if page.clicked(event, place):
                    self._choose(column, row)
                    return self._buttons()[row].choose() if column == view.BUTTONS else [beeps.STEP]
        return []

    def draw(self, canvas: Canvas, context: Context) -> None:
        saved = {name for name, unfinished in self._unfinished.items() if unfinished}
        view.draw(canvas, self.pages, self._buttons(), self._column, self._rows(), saved)

    def inset(self) -> Inset:
        frame = self.pages.picture()
        return Inset(frame, glass(view.monitor(self.pages.layout), frame.display))

    def _follow_online_games(self) -> Requests:
        """Keep up with whose turn it is in the selected game's online games."""
        before = self._online_games
        game = self.pages.session.game
        self._online_games = (
            self._online.games(game.name) if self._online and game.plays_online else ()
        )
        reply = self._online.poll() if self._online else None
        if isinstance(reply, str):
            return [Notice(reply)]
        return [Redraw()] if self._online_games != before else []

    def _places(self) -> view.Places:
        return view.places(self.pages.layout, len(self._buttons()))

    def _press(self, event: Pressed) -> Requests:
        buttons = self._buttons()
        if event.command in STEPS:
            across, down = STEPS[event.command]
            if (
                self.pages.layout.compact
            ):  # the groups are stacked, with the games above the machines
                across, down = -down, across
            column = (self._column + across) % len(self._rows())
            self._choose(column, (self._rows()[column] + down) % len(self._places().groups[column]))
            return [beeps.STEP]
        match event.command:
            case "select":
                return buttons[self._button].choose()
            case "machine":
                self._choose(view.MACHINES, (self._rows()[view.MACHINES] + 1) % len(TITLES))
            case "menu":
                return [Push(SettingsPage(self.pages))]
            case "back" if not self.pages.in_browser:
                return [Push(PromptPage(self.pages, yes_or_no("Quit?", [Quit()], "Yes, quit")))]
        return next((button.choose() for button in buttons if button.key == event.command), [])

    def _rows(self) -> tuple[int, int, int]:
        """The selected row of each column."""
        demo = self.pages.session
        return (
            list(TITLES).index(demo.platform.name),
            list(all_games()).index(demo.game.name),
            self._button,
        )

    def _choose(self, column: int, row: int) -> None:
        demo = self.pages.session
        moved = row != self._rows()[column]
        self._column = column
        self._button = row if column == view.BUTTONS else 0
        if moved and column == view.MACHINES:
            demo.carry_out([Switch(list(TITLES)[row])])
        elif moved and column == view.GAMES:
            self.pages.session = _demo(
                list(all_games().values())[row], demo.platform, self._storage
            )

    def _buttons(self) -> list[Item]:
        """The buttons for the selected game. Each one's `key` is the command that presses it."""
        game = self.pages.session.game
        saved = self._unfinished[game.name]
        buttons = [
            Item("New game", self._new_game, "N", note="Any key skips the loading", key="new"),
            Item(
                "How to play", partial(self._open, game.presentation.how_to_play), "H", key="help"
            ),
        ]
        if daily.has_daily(game):
            buttons.insert(1, self._today_button(game))
        if game.scoring:
            buttons.append(Item("High scores", partial(self._open, ScorePage), "S", key="scores"))
        if game.plays_online and any(
            each.state == "open" or each.rematch_offered for each in self._online_games
        ):
            waiting = sum(each.my_turn for each in self._online_games)
            note = f"Online: your turn in {waiting}" if waiting else "Online: not your turn"
            listed = partial(self._open, partial(OnlineGames, saved))
            buttons.insert(0, Item("Continue", listed, note=note, key="select"))
        elif saved:
            machine = self._machine_of(saved)
            resume = partial(self._go, lambda session: session.serve(Resume(saved)), machine)
            buttons.insert(
                0,
                Item("Continue", resume, note=f"{machine.title}, {saved.when:%d %b}", key="select"),
            )
        return buttons

    def _today_button(self, game: Game) -> Item:
        if game.name not in self._todays or self._todays[game.name].day != self._storage.today():
            self._todays[game.name] = PlayerData(game, self._storage).today()
        today = self._todays[game.name]
        label = (
            f"Today: {game.scoring.shown(daily.TABLE, today.score.points)}"
            if today.score and game.scoring
            else "Today's game"
        )
        rule = "The first try counts." if today.counts else "Further tries are practice."
        note = (
            f"One deal for everybody. {rule}{f' Streak: {today.streak}.' if today.streak else ''}"
        )
        return Item(label, partial(self._open, DaysPage), "T", note=note, key="today")

    def _machine_of(self, saved: SavedGame) -> Platform:
        """The machine that a game was left on or, if its file does not say, the selected one."""
        name = saved.summary.platform if saved.summary else None
        return find_platform(name) if name and name in TITLES else self.pages.session.platform

    def _new_game(self) -> Requests:
        return [Leave(self._boot)]

    def _boot(self) -> Program:
        demo = self.pages.session
        (seed, media, rom) = self._options
        check_loading(demo.platform, media, rom)
        title = partial(self._playing, Session.to_title, demo.platform, seed)
        _remember(demo)
        return after_loading(demo.game, demo.platform, self._storage.settings, title, media, rom)

    def _open(self, scene: Callable[[], Scene]) -> Requests:
        return self._go(lambda session: session.show([_QuitWhenUncovered(), scene()]))

    def _go(self, prepare: Callable[[Session], None], platform: Platform | None = None) -> Requests:
        _remember(self.pages.session)
        return [Leave(partial(self._playing, prepare, platform or self.pages.session.platform))]

    def _playing(
        self, prepare: Callable[[Session], None], platform: Platform, seed: int | None = None
    ) -> Program:
        game = self.pages.session.game
        storage = self._storage
        online = self._online
        session = Session(game, platform, storage, patient=False, online=online, chosen_seed=seed)
        prepare(session)
        return GameProgram(
            session, partial(Launcher, storage, self._options, online), quits_to_launcher=True
        )
