"""The application's dealings with a club server: requests, their replies, and online games."""

from typing import Protocol, assert_never

from retroplay.errors import Error
from retroplay.games.kit import requests
from retroplay.games.kit.events import Event, Replied
from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.scene import Scene
from retroplay.games.kit.screens.account import UserSettings
from retroplay.games.kit.screens.online import LinksPage, invitation_entry
from retroplay.games.kit.widgets import beeps
from retroplay.online.connection import SeatConnection
from retroplay.online.joining import Invitation
from retroplay.online.worker import LogInFirst, OnlineWorker, Outcome, Welcome
from retroplay.records.match import HOST
from retroplay.session.remote_game import RemoteGame
from retroplay.session.session import Session
from retroplay.storage.storage import Storage


class Screens(Protocol):
    """Where news from the server is shown."""

    storage: Storage

    def play_as(self, storage: Storage) -> None: ...

    def vacate(self) -> None: ...

    @property
    def session(self) -> Session | None: ...

    def bring_up(self, game: GameSpec) -> Session: ...

    def show_in_frame(self, scene: Scene) -> None: ...

    def tell_top(self, event: Event) -> None: ...

    def redraw(self) -> None: ...

    def notify(self, text: str) -> None: ...


class Club:
    def __init__(self, client: OnlineWorker, screens: Screens) -> None:
        self.client = client
        self._screens = screens
        self._asked: requests.ServerRequest | None = None
        self._waiting: requests.ServerRequest | None = None
        """What last sent the player to log in."""

    def serve(self, request: requests.OnlineRequest, asker: Session) -> None:
        if isinstance(request, requests.ServerRequest):
            self._ask(request, asker)
            return
        match request:
            case requests.LogOut():
                self._log_out()
            case requests.SetServer(address):
                self.client.set_server(address)
            case requests.OpenOnline(key):
                self.show(self.client.connect(key))
            case requests.ForgetOnline(key):
                self.client.forget(key)
            case _:
                assert_never(request)

    def show(self, connection: SeatConnection) -> None:
        """Show an online game. One that has not begun opens on the links that need sending."""
        remote = RemoteGame(connection)
        self._screens.bring_up(remote.timeline.game).begin(remote)
        remote.watch()
        game = connection.game
        awaited = game.is_host and game.state == "open" and None in game.names.values()
        if awaited and not connection.actions:
            self._screens.show_in_frame(LinksPage())
        else:
            self._screens.notify(f"You play {' and '.join(game.mine)}, against {game.rivals}")

    def tick(self, ms: int) -> None:
        screens = self._screens
        try:
            if outcome := self.client.poll():
                self._show_outcome(outcome)
            session = screens.session
            if session and isinstance(session.running, RemoteGame):
                self._follow(session, session.running, ms)
        except Error as error:  # such as moves that are not legal by this copy's rules
            if screens.session and isinstance(screens.session.running, RemoteGame):
                screens.bring_up(screens.session.game).to_title()
            screens.notify(f"cannot show that game: {error}")

    def _ask(self, request: requests.ServerRequest, asker: Session) -> None:
        needs_login = isinstance(request, requests.Invite | requests.Report)
        if needs_login and not self.client.account().name:
            self._ask_for_login("Register or log in first", request)
            return
        online = asker.running.online if asker.running else None
        self.client.start(request, asker.game.name, online.key if online else "")
        self._asked = request
        self._screens.notify("Asking the server...")

    def _show_outcome(self, outcome: Outcome) -> None:
        screens = self._screens
        match outcome:
            case str(words):
                screens.notify(words)
                screens.tell_top(Replied())
            case SeatConnection():
                screens.notify("")
                self.show(outcome)
                if isinstance(self._asked, requests.Join) and self._asked.guest_name:
                    screens.show_in_frame(LinksPage())  # a guest has a link to keep
            case Invitation(link, _, match):
                host = next(seat.called for seat in match.seats if seat.player == HOST)
                screens.notify("")
                name = screens.storage.settings.get("player_name")
                screens.show_in_frame(invitation_entry(link, host, name))
            case LogInFirst(reason, request):
                self._ask_for_login(reason, request)
            case Welcome():
                self._welcome(outcome)
            case _:
                assert_never(outcome)

    def _ask_for_login(self, reason: str, then: requests.ServerRequest | None) -> None:
        page = UserSettings(then=then)
        account = self.client.account()
        if account.address:
            page.offer_name(account.last_name)
        self._waiting = then
        self._screens.show_in_frame(page)
        self._screens.notify(reason)

    def _welcome(self, welcome: Welcome) -> None:
        """Show a login. If it is another player's, a waiting score is not theirs to report."""
        screens = self._screens
        waiting = self._waiting
        self._waiting = None
        if welcome.storage.folder == screens.storage.folder and not screens.storage.vacant:
            screens.notify(welcome.words)
            screens.tell_top(Replied())
            return
        screens.play_as(welcome.storage)
        screens.notify(f"{welcome.words}. {welcome.storage.player.name} is now playing")
        if isinstance(waiting, requests.Join) and screens.session:
            self._ask(waiting, screens.session)

    def _log_out(self) -> None:
        name = self.client.log_out()
        self._waiting = None
        self._screens.vacate()
        self._screens.notify(f"{name} is logged out")

    def _follow(self, session: Session, remote: RemoteGame, ms: int) -> None:
        if remote.online.state == "locked":
            self._screens.bring_up(session.game).to_title()
            self._ask_for_login("Log in to go on with that game", None)
            return
        if remote.out_of_step:
            self.show(remote.connection)
        elif (events := remote.follow(ms)) is not None:
            session.announce(events)
        if refusal := remote.connection.take_refusal():
            session.stack.serve(beeps.REFUSE)
            self._screens.notify(refusal)
        if remote.take_news():
            self._screens.redraw()
