"""The application: the player's files, the online client and one stack of programs.

Each program, and the client, is imported when it is wanted, so the first frame waits for no other.
"""

from __future__ import annotations

from dataclasses import replace
from functools import cache, cached_property
from typing import TYPE_CHECKING, Literal, assert_never

from retroplay.errors import Error
from retroplay.games.kit import requests
from retroplay.games.kit.events import Event
from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.online import OnlineGame
from retroplay.games.kit.player_data import Account, Score
from retroplay.games.kit.scene import AppRequest, Demo, Device, Push, Scene
from retroplay.host.program import Control, Inset, Played, Recording, Touch, Viewport
from retroplay.platforms.catalogue import find_platform
from retroplay.platforms.input.controls import DIRECTIONS
from retroplay.platforms.platform import Platform
from retroplay.platforms.video.display import Frame
from retroplay.records.record import Record
from retroplay.session.launch import Launch
from retroplay.session.owner import Owner
from retroplay.shell.click_guard import ClickGuard
from retroplay.shell.pages.layout import DESKTOP, layout_for
from retroplay.shell.shell_program import ShellProgram
from retroplay.storage.storage import Storage

if TYPE_CHECKING:
    from retroplay.online.calls import Fetch
    from retroplay.session.session import Session
    from retroplay.shell.club import Club
    from retroplay.shell.pages.stack import PageStack
    from retroplay.shell.transfers import Transfers

_NOTICE_MS = 2000
_NOTICE_MS_A_LETTER = 40
_LONGEST_NOTICE = 240


class App(Owner):
    """The host shows the top program. The files and the server are polled whatever it is."""

    patient = False
    waits_for_scenes = True
    has_frame = True

    def __init__(self, storage: Storage, fetch: Fetch | None = None) -> None:
        self.storage = storage
        self._fetch = fetch
        self.programs: list[ShellProgram] = []
        self.layout = DESKTOP
        self.now_ms = 0
        self.notice = ""
        self._notice_until_ms = 0
        self._finished = False
        self._guard = ClickGuard()
        self._held_buttons: dict[int, str] = {}
        self._copied: str | None = None
        self._errand: str | None = None
        self._next_players_launch = Launch()

    @cached_property
    def club(self) -> Club:
        from retroplay.online.worker import OnlineWorker
        from retroplay.shell.club import Club

        return Club(OnlineWorker(self.storage, self._fetch), self)

    @cached_property
    def transfers(self) -> Transfers:
        from retroplay.shell.transfers import Transfers

        return Transfers(self)

    @property
    def top(self) -> ShellProgram:
        return self.programs[-1]

    @property
    def session(self) -> Session | None:
        """The session of the game that is open, even if the menu or a replay covers it."""
        for program in self.programs:
            if program.is_game:
                return program.session
        return None

    def open(self, launch: Launch) -> None:
        """Check a launch, and open the launcher or a game in place of any game that is open."""
        launch = launch.checked()
        if self.storage.vacant:
            self._ask_who_plays(launch)
            return
        if launch.game is None:
            self._open_launcher(launch)
            return
        game = launch.game
        platform = find_platform(game.home if launch.platform is None else launch.platform)
        _check_media(platform, launch)
        self.save()
        playing = cache(lambda: self._game_program(launch, platform))
        if launch.record:
            playing()  # a record that cannot be played is refused before the loading
        settings = self.storage.settings
        if launch.loads and settings.get("loader") != "off":
            from retroplay.shell.programs.boot import boot

            self._put_over_launcher(
                boot(self, game, platform, launch, lambda: self._play(playing(), launch))
            )
        else:
            self._play(playing(), launch)

    def play_as(self, storage: Storage) -> None:
        """Go on with another player's files, from the title of the open game or the launcher."""
        launch = self._next_players_launch if self.storage.vacant else self._leave_game()
        self.storage = replace(storage, vacant=False)
        self.club.client = self.club.client.of(storage)
        storage.offer_name()
        if launch.game and self.programs[0].is_home:
            self.open(Launch())
        self.open(launch)

    def vacate(self) -> None:
        """Put the player's game away, and open nothing until somebody says who they are."""
        self.storage = replace(self.storage, vacant=True)
        self.open(self._leave_game())

    def new_session(self, game: GameSpec, platform: Platform) -> Session:
        from retroplay.session.session import Session

        return Session(game, platform, self.storage, self)

    def game_for(self, shown: Session) -> Session:
        """Return the open game's session. If `shown` is only a demo or a replay, open its game."""
        if self.session is None or self.session.game != shown.game:
            self.open(Launch(shown.game, shown.platform.name, loads=False))
        elif self.session.platform is not shown.platform:
            self.session.switch(shown.platform)
        return self._open_session()

    def watch(self, record: Record, platform: Platform) -> None:
        from retroplay.session.playback import Playback
        from retroplay.shell.programs.replay import Viewer

        replay = Playback(record, platform, self.storage, self)
        self.push(Viewer(self, replay, goes_back=bool(self.programs)))

    def show_in_frame(self, scene: Scene) -> None:
        if self.top.stack and not self.top.is_game:
            self.top.stack.serve(Push(scene))
        else:
            self._open_pages(self._open_session()).begin_with(scene)

    def is_open(self, program: object) -> bool:
        return program in self.programs

    def push(self, program: ShellProgram) -> None:
        if self.programs:
            self.top.release_all()  # the keys' releases will go to the new program
            self.top.save()
        self.programs.append(program)

    def close_top(self) -> None:
        """Close the top program. After the last, a window closes and a tab shows the launcher."""
        self.top.save()
        if len(self.programs) > 1:
            self.programs.pop()
            self.top.uncover()
        elif self.layout.browser:
            self.open(Launch())
        else:
            self._finished = True

    def serve(self, request: AppRequest) -> None:
        if isinstance(request, requests.OnlineRequest):
            self.club.serve(request, self.top.session or self._open_session())
            return
        match request:
            case requests.OpenMenu():
                self._open_menu()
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
            case requests.Notice(text):
                self.notify(text)
            case requests.ExportRecord(saved):
                self.transfers.export(saved.loaded() if saved else self._record_on_show())
            case requests.Errand(what):
                self._errand = what
            case Demo(scene):
                self._open_session().start_demo(scene)
            case _:
                assert_never(request)

    def account(self) -> Account:
        return self.club.client.account()

    def online_games(self, game: GameSpec) -> tuple[OnlineGame, ...]:
        return self.club.client.games(game.name) if game.plays_online else ()

    def bring_up(self, game: GameSpec) -> Session:
        """Put a game on top, opening it on the machine on show if need be, and return it."""
        if self.session is None or self.session.game != game:
            shown = self.top.session
            self.open(Launch(game, shown.platform.name if shown else None, loads=False))
        self._uncover_game()
        return self._open_session()

    def tell_top(self, event: Event) -> None:
        if self.top.stack:
            self.top.stack.send(event)

    def redraw(self) -> None:
        for program in self.programs:
            if program.stack:
                program.stack.redraw()

    def tick(self, ms: int) -> None:
        self.now_ms += ms
        if self.now_ms >= self._notice_until_ms:
            self.notice = ""
        self.top.tick(ms)
        if news := self.storage.pending.tick(ms):
            self.notify(news)
        self.club.tick(ms)
        session = self.session
        running = session.running if session else None
        if (running is None or running.ended) and not self.notice:
            self.transfers.offer_backup(self.now_ms)
        if session and running and not self.top.is_game and running.online:
            session.tick(ms)  # an online game has no clock, and the menu shows its moves

    def fit(self, viewport: Viewport) -> None:
        self.layout = layout_for(viewport)
        if viewport.touch:
            self._use("touch")

    def key_down(self, key: str) -> None:
        if not (self.layout.touch and key in DIRECTIONS):  # which may be the on-screen stick's
            self._use("keys")
        self.top.key_down(key)

    def key_up(self, key: str) -> None:
        self.top.key_up(key)

    def type_text(self, text: str) -> None:
        self.top.type_text(text)

    def set_text(self, text: str) -> None:
        if field := self.top.field():
            field[0].replace(text)
            self.redraw()

    def point(self, touch: Touch) -> None:
        if touch.button:
            self._use("touch" if touch.finger else "mouse")
        self.top.point(self._guard.filtered(touch, self.top, self.now_ms))

    def activate(self, index: int) -> None:
        controls = self.top.sheet().controls
        if index < len(controls):
            top = self.top
            x, y = controls[index].rect.centre
            x = max(x, controls[index].rect.right - 8)  # on a value's arrow, if it has one
            for button in ("left", None):
                top.point(Touch(x, y, (-1, -1), button))

    def press_button(self, index: int, held: bool) -> None:
        top = self.top
        if not top.has_stick():
            return
        buttons = top.buttons()
        if not held:
            if index in self._held_buttons:
                top.hold(self._held_buttons.pop(index), False)
        elif index < len(buttons):
            self._use("touch")
            if self._guard.allows_button(index, [label for label, _ in buttons], top, self.now_ms):
                self._held_buttons[index] = buttons[index][1]
                top.hold(buttons[index][1], True)

    def release_all(self) -> None:
        self._guard.release()
        self.top.release_all()
        if self.session:
            self.session.serve(requests.StopClock())
        self.save()

    def notify(self, text: str) -> None:
        self.notice = (text[:1].upper() + text[1:])[:_LONGEST_NOTICE]
        self._notice_until_ms = self.now_ms + _NOTICE_MS + _NOTICE_MS_A_LETTER * len(self.notice)

    def think(self) -> bool:
        return self.top.think()

    def save(self) -> None:
        for program in self.programs:
            program.save()

    def frame(self) -> Frame:
        return self.top.sheet().frame

    def inset(self) -> Inset | None:
        return self.top.inset()

    def controls(self) -> tuple[Control, ...]:
        controls = self.top.sheet().controls
        field = self.top.field()
        if field is None:
            return controls
        entry, place = field
        role: Literal["password", "field"] = "password" if entry.secret else "field"
        return (*controls, Control(role, place, entry.heading, entry.text))

    def spoken(self) -> str:
        return f"{self.top.spoken()}\n{self.notice}".strip()

    def touch_buttons(self) -> list[str] | None:
        return [label for label, _ in self.top.buttons()] if self.top.has_stick() else None

    def steers(self) -> bool:
        return self.top.is_game

    def draws_pointer(self) -> bool:
        return self.top.draws_pointer()

    def take_sounds(self) -> list[Played]:
        return self.top.take_sounds()

    def take_copied(self) -> str | None:
        copied = self._copied
        self._copied = None
        return copied

    def take_errand(self) -> str | None:
        errand = self._errand
        self._errand = None
        return errand

    def music(self) -> Played | Recording | None:
        return self.top.music()

    def caption(self) -> str:
        session = self.session
        if session is None:
            return self.top.caption()
        online = session.running.online if session.running else None
        turn = "Your turn - " if online and online.my_turn else ""
        return f"{turn}{session.game.title} on the {session.platform.title} - retroplay"

    def finished(self) -> bool:
        return self._finished

    def _use(self, device: Device) -> None:
        if device != self.device:
            self.redraw()  # a scene's words may name the controls
        self.device = device

    def _open_pages(self, session: Session) -> PageStack:
        from retroplay.shell.pages.kit_pages import as_page
        from retroplay.shell.pages.stack import PageStack

        pages = PageStack(self, session, as_page)
        self.push(pages)
        return pages

    def _open_menu(self) -> None:
        from retroplay.shell.programs.menu import MainMenu
        from retroplay.shell.programs.replay import Viewer

        top = self.top
        session = self.top.session
        if session is None:
            return
        pages = self._open_pages(session)
        if isinstance(top, Viewer):
            pages.begin_with(MainMenu(pages, "replay", top.menu_items()))
        else:
            pages.begin_with(MainMenu(pages, "launcher" if top.is_home else "game", []))

    def _leave_game(self) -> Launch:
        """Save and leave any open game. Return the launch of its title, or else of the launcher."""
        self.release_all()
        session = self.session
        if session is None:
            return Launch()
        session.to_title()
        return Launch(session.game, session.platform.name, loads=False)

    def _ask_who_plays(self, then: Launch) -> None:
        from retroplay.shell.pages.players import NextPlayerPage

        self._next_players_launch = then
        launcher = self._open_launcher(Launch())
        launcher.begin_with(NextPlayerPage(launcher))

    def _record_on_show(self) -> Record:
        from retroplay.shell.programs.replay import Viewer

        if viewers := [each for each in self.programs if isinstance(each, Viewer)]:
            return viewers[-1].record
        if timeline := self._open_session().timeline:
            return timeline.record()
        raise Error("no game is being played, so there is no record")

    def _open_launcher(self, launch: Launch) -> PageStack:
        from retroplay.shell.programs.launcher import Launcher

        settings = self.storage.settings
        if launch.platform is not None:
            settings.override("launcher.platform", find_platform(launch.platform).name)
        _check_media(find_platform(settings.get("launcher.platform")), launch)
        launcher = Launcher(self, Launch(seed=launch.seed, media=launch.media, rom=launch.rom))
        self.push(launcher)
        del self.programs[:-1]
        return launcher

    def _to_launcher(self) -> None:
        self.save()
        if self.programs[0].is_home:
            del self.programs[1:]
            self.top.uncover()
        else:
            self.open(Launch())

    def _put_over_launcher(self, program: ShellProgram) -> None:
        self.push(program)
        self.programs[:-1] = [each for each in self.programs[:-1] if each.is_home]

    def _game_program(self, launch: Launch, platform: Platform) -> ShellProgram:
        from retroplay.shell.programs.game import GameProgram

        return GameProgram(self, launch.session(platform, self.storage, self))

    def _play(self, program: ShellProgram, launch: Launch) -> None:
        self._put_over_launcher(program)
        if launch.link:
            self._open_session().stack.carry_out([requests.Join(launch.link)])

    def _open_session(self) -> Session:
        if self.session is None:
            raise Error("no game is open")
        return self.session

    def _uncover_game(self) -> None:
        while self.session and not self.top.is_game:
            self.close_top()

    def _watch_game(self, score: Score | None) -> None:
        session = self.top.session or self._open_session()
        if score:
            self.watch(self.storage.scores.record(score), session.platform)
        elif session.timeline:
            self.watch(session.timeline.record(), session.platform)


def _check_media(platform: Platform, launch: Launch) -> None:
    """Raise an Error if the launch names a medium or a ROM that does not suit the machine."""
    if launch.media or launch.rom:
        from retroplay.media.boot import check_loading

        check_loading(platform, launch.media, launch.rom)
