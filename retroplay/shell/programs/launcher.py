"""The launcher: choose a machine and a game, watch their demo, and play."""

from collections.abc import Callable
from functools import partial

from retroplay.games.catalogue import all_games, find_game, own_games
from retroplay.games.kit import daily
from retroplay.games.kit.commands import STEPS
from retroplay.games.kit.events import Entered, Event, Pointer, Pressed
from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.online import OnlineGame
from retroplay.games.kit.player_data import SavedGame, Today
from retroplay.games.kit.requests import OpenMenu, Quit, Redraw
from retroplay.games.kit.scene import Context, Item, Push, Requests, Scene
from retroplay.games.kit.widgets import beeps, page
from retroplay.games.kit.widgets.menu import opens
from retroplay.games.kit.widgets.prompt import yes_or_no
from retroplay.host.program import Inset, Touch
from retroplay.platforms.catalogue import TITLES, find_platform
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.platform import Platform
from retroplay.platforms.video.display import Frame
from retroplay.session.launch import Launch
from retroplay.shell.pages import launcher as view
from retroplay.shell.pages.kit_pages import PromptPage, as_page
from retroplay.shell.pages.players import PlayersPage, name_to_show
from retroplay.shell.pages.stack import TAG_LINE, Page, PageStack, described
from retroplay.shell.pages.widgets import glass
from retroplay.shell.shell_program import Application
from retroplay.storage.game_files import GameFiles
from retroplay.storage.settings import LOOK


class Launcher(PageStack):
    """Its session is the selected pair's demo. `flags` go to each new game that it opens.

    Its first frame does not wait for the demo or for news of online games. They begin at the first
    tick or input.
    """

    is_home = True

    def __init__(self, app: Application, flags: Launch) -> None:
        settings = app.storage.settings
        game = next(iter(own_games()), None) or find_game(settings.get("launcher.game"))
        platform = find_platform(settings.get("launcher.platform"))
        super().__init__(app, app.new_session(game, platform), as_page)
        self.has_demo = False
        self._flags = flags
        self.uncover()

    def uncover(self) -> None:
        self.begin_with(_Front(self, self.app, self._flags))

    def show_demo(self, game: GameSpec) -> None:
        """Show a game on the selected machine. The computer plays it, if it can."""
        from retroplay.games.kit.screens.title import Attract

        demo = self.app.new_session(game, self.session.platform)
        if game.has_bot:
            demo.start_demo(Attract(demo.presentation.playing()))
        else:
            demo.to_title()
        self.session = demo
        self.has_demo = True

    def key_down(self, key: str) -> None:
        self._begin_demo()
        super().key_down(key)

    def point(self, touch: Touch) -> None:
        self._begin_demo()
        super().point(touch)

    def picture(self) -> Frame:
        self._begin_demo()
        return super().picture()

    def tick(self, ms: int) -> None:
        self._begin_demo()
        super().tick(ms)
        demo = self.session
        demo.tick(ms)
        if demo.running is None and demo.game.has_bot:
            self.show_demo(demo.game)

    def subtitle(self) -> str:
        return TAG_LINE

    def think(self) -> bool:
        return self.session.think()

    def save(self) -> None:
        demo = self.session
        chosen = {"launcher.platform": demo.platform.name}
        if not demo.game.one_file:
            chosen["launcher.game"] = demo.game.name
        self.app.storage.settings.remember(chosen)

    def _begin_demo(self) -> None:
        if not self.has_demo:
            self.show_demo(self.session.game)


class _Front(Page):
    def __init__(self, pages: Launcher, app: Application, flags: Launch) -> None:
        super().__init__(pages)
        self._launcher = pages
        self._app = app
        self._storage = app.storage
        self._flags = flags
        self._unfinished = {
            name: GameFiles(game, self._storage).unfinished() for name, game in all_games().items()
        }
        self._online_games: tuple[OnlineGame, ...] = ()
        self._todays: dict[str, Today] = {}
        self._player_name = ""
        self._column = view.GAMES
        self._button = 0

    def update(self, event: Event, context: Context) -> Requests:
        if isinstance(event, Entered):
            self._button = 0
            self._player_name = name_to_show(self._storage)
        if not isinstance(event, Pressed | Pointer):
            return self._follow_online_games() if self._launcher.has_demo else []
        if isinstance(event, Pressed):
            return self._press(event)
        groups, monitor = self._places()
        games = view.games_shown(self._rows()[view.GAMES])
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
                if page.clicked(event, place) and (column != view.GAMES or row < len(games)):
                    self._choose(column, games[row] if column == view.GAMES else row)
                    return self._buttons()[row].choose() if column == view.BUTTONS else [beeps.STEP]
        return []

    def draw(self, canvas: Canvas, context: Context) -> None:
        saved = {name for name, unfinished in self._unfinished.items() if unfinished}
        view.draw(canvas, self.pages, self._buttons(), self._column, self._rows(), saved)
        if self._player_name:
            view.draw_player(canvas, self.pages.layout, self._player_name)

    def inset(self) -> Inset | None:
        if not self._launcher.has_demo:
            return None
        frame = self.pages.picture()
        return Inset(frame, glass(view.monitor(self.pages.layout), frame.display))

    def selection(self) -> str:
        demo = self.pages.session
        row = self._rows()[self._column]
        if self._column == view.MACHINES:
            return described(Item("Machine", list, demo.platform.title), row, len(TITLES))
        if self._column == view.GAMES:
            return described(Item("Game", list, demo.game.title), row, len(all_games()))
        buttons = self._buttons()
        row = min(row, len(buttons) - 1)
        return described(buttons[row]._replace(value=""), row, len(buttons))

    def _follow_online_games(self) -> Requests:
        """Keep up with whose turn it is in the selected game's online games."""
        before = self._online_games
        self._online_games = self._app.online_games(self.pages.session.game)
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
            count = (len(TITLES), len(all_games()), len(buttons))[column]
            self._choose(column, (self._rows()[column] + down) % count)
            return [beeps.STEP]
        match event.command:
            case "select":
                return buttons[self._button].choose()
            case "machine":
                self._choose(view.MACHINES, (self._rows()[view.MACHINES] + 1) % len(TITLES))
            case "look":
                from retroplay.games.kit.screens.settings import setting_item

                return setting_item("look", LOOK, self.pages.context()).choose()
            case "players":
                return [Push(PlayersPage(self.pages))]
            case "menu":
                return [OpenMenu()]
            case "back" if not self.pages.layout.browser:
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
            demo.switch(find_platform(list(TITLES)[row]))
        elif moved and column == view.GAMES:
            self._launcher.show_demo(list(all_games().values())[row])

    def _buttons(self) -> list[Item]:
        """The buttons for the selected game. Each one's `key` is the command that presses it."""
        game = self.pages.session.game
        saved = self._unfinished[game.name]
        buttons = [
            Item("New game", self._new_game, "N", note="Any key skips the loading", key="new"),
            Item("How to play", self._how_to_play, "H", key="help"),
        ]
        if daily.has_daily(game):
            buttons.insert(1, self._today_button(game))
        if game.scoring:
            buttons.append(Item("High scores", self._high_scores, "S", key="scores"))
        if game.plays_online and any(
            each.state == "open" or each.rematch_offered for each in self._online_games
        ):
            from retroplay.games.kit.screens.online_games import OnlineGames

            waiting = sum(each.my_turn for each in self._online_games)
            note = f"Online: your turn in {waiting}" if waiting else "Online: not your turn"
            listed = opens("Continue", partial(OnlineGames, saved), note)
            buttons.insert(0, listed._replace(key="select"))
        elif saved:
            machine = self._machine_of(saved)
            resume = partial(self._resume, saved, machine)
            buttons.insert(
                0,
                Item("Continue", resume, note=f"{machine.title}, {saved.when:%d %b}", key="select"),
            )
        return buttons

    def _today_button(self, game: GameSpec) -> Item:
        if game.name not in self._todays or self._todays[game.name].day != self._storage.today():
            self._todays[game.name] = GameFiles(game, self._storage).today()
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
        return Item(label, _your_days, "T", note=note, key="today")

    def _machine_of(self, saved: SavedGame) -> Platform:
        """The machine that a game was left on or, if its file does not say, the selected one."""
        name = saved.summary.platform if saved.summary else None
        return find_platform(name) if name and name in TITLES else self.pages.session.platform

    def _new_game(self) -> Requests:
        demo = self.pages.session
        self._app.open(self._flags._replace(game=demo.game, platform=demo.platform.name))
        return []

    def _how_to_play(self) -> Requests:
        return self._open(self.pages.session.presentation.how_to_play)

    def _high_scores(self) -> Requests:
        from retroplay.games.kit.screens.scores import ScorePage

        return self._open(ScorePage)

    def _open(self, page: Callable[[], Scene]) -> Requests:
        demo = self.pages.session
        self._app.open(Launch(demo.game, demo.platform.name, page=page, loads=False))
        return []

    def _resume(self, saved: SavedGame, platform: Platform) -> Requests:
        game = self.pages.session.game
        self._app.open(Launch(game, platform.name, record=saved.loaded(), loads=False))
        return []


def _your_days() -> Requests:
    from retroplay.games.kit.screens.days import DaysPage

    return [Push(DaysPage())]
