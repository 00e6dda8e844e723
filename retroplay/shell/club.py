"""The application's dealings with a club server: requests, their replies, and online games."""

from typing import Protocol, assert_never

from retroplay.errors import Error
from retroplay.games.kit import requests
from retroplay.games.kit.events import Event, Replied
from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.scene import Scene
from retroplay.games.kit.screens.account import UserSettings
from retroplay.games.kit.screens.online import PlayersPage
from retroplay.games.kit.widgets import beeps
from retroplay.online.connection import SeatConnection
from retroplay.online.worker import OnlineWorker
from retroplay.session.remote_game import RemoteGame
from retroplay.session.session import Session


class Screens(Protocol):
    """Where news from the server is shown."""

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

    def serve(self, request: requests.OnlineRequest, asker: Session) -> None:
        if isinstance(request, requests.ServerRequest):
            self._ask(request, asker)
            return
        match request:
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
            self._screens.show_in_frame(PlayersPage())
        else:
            self._screens.notify(f"You play {' and '.join(game.mine)}, against {game.rivals}")

    def tick(self, ms: int) -> None:
        screens = self._screens
        result = self.client.poll()
        try:
            if isinstance(result, str):
                screens.notify(result)
                screens.tell_top(Replied())
            elif result:
                screens.notify("")
                self.show(result)
            if screens.session and isinstance(screens.session.running, RemoteGame):
                self._follow(screens.session, screens.session.running, ms)
        except Error as error:  # such as moves that are not legal by this copy's rules
            if screens.session and isinstance(screens.session.running, RemoteGame):
                screens.bring_up(screens.session.game).to_title()
            screens.notify(f"cannot show that game: {error}")

    def _ask(self, request: requests.ServerRequest, asker: Session) -> None:
        if isinstance(request, requests.Invite) and not self.client.account().name:
            self._screens.show_in_frame(UserSettings())
            self._screens.notify("To invite a friend, register or log in")
            return
        online = asker.running.online if asker.running else None
        self.client.start(request, asker.game.name, online.key if online else "")
        self._screens.notify("Asking the server...")

    def _follow(self, session: Session, remote: RemoteGame, ms: int) -> None:
        if remote.out_of_step:
            self.show(remote.connection)
        elif (events := remote.follow(ms)) is not None:
            session.announce(events)
        if refusal := remote.connection.take_refusal():
            session.stack.serve(beeps.REFUSE)
            self._screens.notify(refusal)
        if remote.take_news():
            self._screens.redraw()
