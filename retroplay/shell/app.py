"""The application: the player's files, the online client and one stack of programs.

The launcher, the menu and the viewer are imported when they are wanted, so a game starts sooner.
"""

from functools import cache
from typing import assert_never

from retroplay.errors import Error
from retroplay.games.kit import requests
from retroplay.games.kit.events import Replied
from retroplay.games.kit.game import Game
from retroplay.games.kit.online import OnlineGame
from retroplay.games.kit.player_data import Account, Score
from retroplay.games.kit.scene import AppRequest, Demo, Push
from retroplay.games.kit.screens.account import UserSettings
from retroplay.games.kit.screens.online import PlayersPage
from retroplay.games.kit.screens.title import Attract
from retroplay.games.kit.widgets import beeps
from retroplay.host.program import Inset, Played, Program, Recording, TouchButton, Viewport
from retroplay.media.boot import check_loading
from retroplay.online.connection import SeatConnection
from retroplay.online.worker import OnlineWorker
from retroplay.platforms.catalogue import find_platform
from retroplay.platforms.input.controls import Button
from retroplay.platforms.platform import Platform
from retroplay.platforms.video.display import Frame
from retroplay.records.record import Record
from retroplay.session.launch import Launch
from retroplay.session.remote_game import RemoteGame
from retroplay.session.session import Owner, Session
from retroplay.shell.click_guard import ClickGuard, Press
from retroplay.shell.programs.boot import boot
from retroplay.shell.programs.game import GameProgram
from retroplay.shell.scene_program import SceneProgram
from retroplay.storage.storage import Storage

_DOUBLE_CLICK_REACH = 8
"""How far apart, in lines, the two halves of a double click may land."""


class App(Program, Owner):
    """The host shows the top program. The files and the server are polled whatever it is."""

    patient = False
    waits_for_scenes = True

    def __init__(self, storage: Storage, online: OnlineWorker) -> None:
        self.storage = storage
        self.online = online
        self.programs: list[Program] = []
        self._finished = False
        self._guard = ClickGuard()
        self._button: Button | None = None
        self._now_ms = 0
        self._viewport: Viewport | None = None
        self._copied: str | None = None

    @property
    def top(self) -> Program:
        return self.programs[-1]

    @property
    def session(self) -> Session | None:
        """The session of the game that is open, even if the menu or a replay covers it."""
        games = [each for each in self.programs if isinstance(each, GameProgram)]
        return games[-1].session if games else None

    def open(self, launch: Launch) -> None:
        """Check a launch, and open the launcher or a game in place of any game that is open."""
        launch = launch.checked()
        if launch.game is None:
            self._open_launcher(launch)
            return
        game = launch.game
        platform = find_platform(game.home if launch.platform is None else launch.platform)
        check_loading(platform, launch.media, launch.rom)
        self.save()
        playing = cache(lambda: GameProgram(self._session_for(game, platform, launch)))
        if launch.record:
            playing()  # a record that cannot be played is refused before the loading
        settings = self.storage.settings
        if launch.loads and settings.get("loader") != "off":
            self._put_over_launcher(
                boot(game, platform, settings, launch, lambda: self._play(playing(), launch))
            )
        else:
            self._play(playing(), launch)

    def demo(self, game: Game, platform_name: str) -> Session:
        """Return a session in which the computer plays, for the launcher to show."""
        session = Session(game, find_platform(platform_name), self.storage, self)
        session.start_demo(Attract(session.presentation.playing()))
        return session

    def watch(self, record: Record, platform: Platform) -> None:
        from retroplay.shell.programs.replay import viewer

        self.push(viewer(record, platform, self.storage, self, goes_back=bool(self.programs)))

    def push(self, program: Program) -> None:
        if self.programs:
            self.top.release_all()  # the keys' releases will go to the new program
            self.top.save()
        self.programs.append(program)
        if self._viewport:
            program.fit(self._viewport)

    def close_top(self) -> None:
        """Close the top program. After the last, a window closes and a tab shows the launcher."""
        self.top.save()
        if len(self.programs) > 1:
            self.programs.pop()
            self.top.uncover()
        elif self._viewport:
            self.open(Launch())
        else:
            self._finished = True

    def serve(self, request: AppRequest) -> None:
        if isinstance(request, requests.OnlineRequest):
            self._serve_online(request)
            return
        match request:
            case requests.OpenMenu():
                from retroplay.shell.programs.menu import menu

                self.push(menu(self._open_session()))
            case requests.CloseMenu():
                self._uncover_game()
            case requests.Quit():
                self.close_top()
            case requests.ToLauncher():
                self._to_launcher()
            case requests.Exit():
                self._finished = True
            case requests.Watch(score):
                self._watch_game(score)
            case requests.CopyText(text):
                self._copied = text
            case Demo(scene):
                self._open_session().start_demo(scene)
            case _:
                assert_never(request)

    def account(self) -> Account:
        return self.online.account()

    def online_games(self, game: Game) -> tuple[OnlineGame, ...]:
        return self.online.games(game.name) if game.plays_online else ()

    def show_online(self, connection: SeatConnection) -> None:
        """Show an online game. One that has not begun opens on the links that need sending."""
        session = self._open_session()
        remote = RemoteGame(connection)
        if remote.timeline.game != session.game:
            raise Error(f"that is a game of {remote.timeline.game.title}")
        session.begin(remote)
        remote.watch()
        game = connection.game
        awaited = game.is_host and game.state == "open" and None in game.names.values()
        if awaited and not connection.actions:
            session.stack.serve(Push(PlayersPage()))
        else:
            self.notify(f"You play {' and '.join(game.mine)}, against {game.rivals}")

    def tick(self, ms: int) -> None:
        self._now_ms += ms
        self.top.tick(ms)
        if isinstance(self.top, SceneProgram):  # nothing else has room for news, so it waits
            if news := self.storage.tick(ms):
                self.notify(news)
            self._follow_server(ms)

    def key_down(self, key: str) -> None:
        self.top.key_down(key)

    def key_up(self, key: str) -> None:
        self.top.key_up(key)

    def type_text(self, text: str) -> None:
        self.top.type_text(text)

    def point(self, x: int, y: int, button: Button | None) -> None:
        top = self.top
        if button and button != self._button:
            across = x * top.frame().display.pixel_aspect
            meaning = top.stack.changes if isinstance(top, SceneProgram) else None
            press = Press(across, y, button, self._now_ms, top, meaning)
            self._guard.begin(press, _DOUBLE_CLICK_REACH)
        self._button = button
        top.point(x, y, button if self._guard.allows(top) else None)

    def release_all(self) -> None:
        self._button = None
        self.top.release_all()
        if self.session:
            self.session.serve(requests.StopClock())
        self.save()

    def fit(self, viewport: Viewport) -> None:
        self._viewport = viewport
        for program in self.programs:
            program.fit(viewport)

    def notify(self, text: str) -> bool:
        return self.top.notify(text)

    def think(self) -> bool:
        return self.top.think()

    def save(self) -> None:
        for program in self.programs:
            program.save()

    def frame(self) -> Frame:
        return self.top.frame()

    def inset(self) -> Inset | None:
        return self.top.inset()

    def take_sounds(self) -> list[Played]:
        return self.top.take_sounds()

    def take_copied(self) -> str | None:
        copied = self._copied
        self._copied = None
        return copied

    def music(self) -> Played | Recording | None:
        return self.top.music()

    def caption(self) -> str:
        session = self.session
        if session is None:
            return self.top.caption()
        online = session.running.online if session.running else None
        turn = "Your turn - " if online and online.my_turn else ""
        return f"{turn}{session.game.title} on the {session.platform.title} - retroplay"

    def takes_look(self) -> bool:
        return self.top.takes_look()

    def draws_pointer(self) -> bool:
        return self.top.draws_pointer()

    def touch_buttons(self) -> list[TouchButton]:
        return self.top.touch_buttons()

    def takes_text(self) -> bool:
        return self.top.takes_text()

    def finished(self) -> bool:
        return self._finished

    def _open_launcher(self, launch: Launch) -> None:
        from retroplay.shell.programs.launcher import Launcher

        settings = self.storage.settings
        if launch.platform is not None:
            settings.override("launcher.platform", find_platform(launch.platform).name)
        check_loading(find_platform(settings.get("launcher.platform")), launch.media, launch.rom)
        self.push(Launcher(self, Launch(seed=launch.seed, media=launch.media, rom=launch.rom)))
        del self.programs[:-1]

    def _to_launcher(self) -> None:
        self.save()
        if self.programs[0].is_home:
            del self.programs[1:]
            self.top.uncover()
        else:
            self.open(Launch())

    def _put_over_launcher(self, program: Program) -> None:
        self.push(program)
        self.programs[:-1] = [each for each in self.programs[:-1] if each.is_home]

    def _play(self, program: GameProgram, launch: Launch) -> None:
        self._put_over_launcher(program)
        if launch.link:
            program.stack.carry_out([requests.Join(launch.link)])

    def _session_for(self, game: Game, platform: Platform, launch: Launch) -> Session:
        options = launch.options or {}
        exercise = game.is_exercise(options)
        settled = {} if exercise else options
        session = Session(game, platform, self.storage, self, settled, launch.seed)
        if launch.record:
            session.resume(launch.record)
        elif launch.day:
            session.start_daily(launch.day)
        elif exercise:
            session.start(options, launch.seed)
        elif launch.page:
            session.stack.show([launch.page()])
        else:
            session.to_title()
        return session

    def _open_session(self) -> Session:
        if self.session is None:
            raise Error("no game is open")
        return self.session

    def _uncover_game(self) -> None:
        while not isinstance(self.top, GameProgram):
            self.close_top()

    def _watch_game(self, score: Score | None) -> None:
        session = self._open_session()
        if score:
            self.watch(self.storage.scores.record(score), session.platform)
        elif session.timeline:
            self.watch(session.timeline.record(), session.platform)

    def _serve_online(self, request: requests.OnlineRequest) -> None:
        if isinstance(request, requests.ServerRequest):
            self._ask_server(request)
            return
        match request:
            case requests.SetServer(address):
                self.online.set_server(address)
            case requests.OpenOnline(key):
                self.show_online(self.online.connect(key))
            case requests.ForgetOnline(key):
                self.online.forget(key)
            case _:
                assert_never(request)

    def _ask_server(self, request: requests.ServerRequest) -> None:
        session = self._open_session()
        if isinstance(request, requests.Invite) and not self.account().name:
            session.stack.serve(Push(UserSettings()))
            self.notify("To invite a friend, register or log in")
            return
        online = session.running.online if session.running else None
        self.online.start(request, session.game.name, online.key if online else "")
        self.notify("Asking the server...")

    def _follow_server(self, ms: int) -> None:
        result = self.online.poll()
        session = self.session
        try:
            if isinstance(result, str):
                self.notify(result)
                if session:
                    session.stack.send(Replied())
            elif result and session:
                session.stack.notice = ""
                self.show_online(result)
            if session and isinstance(session.running, RemoteGame):
                self._follow_game(session, session.running, ms)
        except Error as error:  # such as moves that are not legal by this copy's rules
            if session and isinstance(session.running, RemoteGame):
                session.to_title()
            self.notify(f"cannot show that game: {error}")

    def _follow_game(self, session: Session, remote: RemoteGame, ms: int) -> None:
        if remote.out_of_step:
            self.show_online(remote.connection)
        elif (events := remote.follow(ms)) is not None:
            session.announce(events)
        if refusal := remote.connection.take_refusal():
            session.stack.serve(beeps.REFUSE)
            self.notify(refusal)
        if remote.take_news():
            session.stack.redraw()
