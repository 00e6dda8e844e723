"""A session's dealings with a club server: it passes on requests, shows replies and follows online games."""

from typing import TYPE_CHECKING

from retroplay.errors import Error
from retroplay.games.kit.events import Replied
from retroplay.games.kit.online import OnlineGame
from retroplay.games.kit.player_data import Account
from retroplay.games.kit.requests import (
    ForgetOnline,
    Invite,
    Notice,
    OpenOnline,
    Push,
    Request,
    ServerRequest,
    SetServer,
)
from retroplay.games.kit.screens.account import UserSettings
from retroplay.games.kit.screens.online import PlayersPage
from retroplay.games.kit.widgets import beeps
from retroplay.session.online_client import Connection, OnlineClient
from retroplay.session.remote_game import RemoteGame

if TYPE_CHECKING:
    from retroplay.session.session import Session


class ServerLink:
    def __init__(self, session: "Session", client: OnlineClient | None) -> None:
        self._session = session
        self._client = client
        self.remote: RemoteGame | None = None
        """The online game on the screen, if there is one."""
        self._shown: OnlineGame | None = None

    def account(self) -> Account:
        return self._client.account() if self._client else Account()

    def games(self) -> tuple[OnlineGame, ...]:
        game = self._session.game
        return self._client.games(game.name) if self._client and game.plays_online else ()

    def serve(self, request: Request) -> None:
        session = self._session
        client = self._client
        if client is None:
            raise Error("no server can be reached from here")
        match request:
            case SetServer(address):
                client.set_server(address)
            case OpenOnline(key):
                self.open(client.connect(key))
            case ForgetOnline(key):
                client.forget(key)
            case Invite() if not client.account().name:
                session.carry_out(
                    [Push(UserSettings()), Notice("To invite a friend, register or log in")]
                )
            case _ if isinstance(request, ServerRequest):
                client.start(
                    request, session.game.name, self.remote.game.key if self.remote else ""
                )
                session.notify("Asking the server...")

    def open(self, connection: Connection) -> None:
        """Show an online game. One that has not begun opens on the links that still need sending."""
        session = self._session
        remote = RemoteGame(connection)
        if remote.timeline.game != session.game:
            raise Error(f"that is a game of {remote.timeline.game.title}")
        session.begin(remote.timeline, remote=remote)
        connection.refresh()
        game = connection.game
        if (
            game.is_host
            and game.state == "open"
            and not connection.actions
            and None in game.names.values()
        ):
            session.carry_out([Push(PlayersPage())])
        else:
            session.notify(f"You play {' and '.join(game.mine)}, against {game.rivals}")

    def leave(self, following: RemoteGame | None = None) -> None:
        """Stop listening to the online game on the screen. Any moves still unsent go in the background."""
        if self.remote:
            self.remote.connection.watched = False
        self.remote = following
        if following:
            following.connection.watched = True

    def tick(self, ms: int) -> None:
        session = self._session
        result = self._client.poll() if self._client else None
        try:
            if isinstance(result, str):
                session.notify(result)
                session.send(Replied())
            elif result:
                session.notice = ""
                self.open(result)
            if self.remote:
                self._follow(self.remote, ms)
        except Error as error:  # such as moves that are not legal by this copy's rules
            if self.remote:
                session.to_title()
            session.notify(f"cannot show that game: {error}")

    def _follow(self, remote: RemoteGame, ms: int) -> None:
        session = self._session
        if remote.out_of_step:
            self.open(remote.connection)
        elif (events := remote.follow(ms)) is not None:
            session.announce(events)
        if refusal := remote.connection.take_refusal():
            session.carry_out([beeps.REFUSE, Notice(refusal)])
        if remote.game != self._shown:
            self._shown = remote.game
            session.redraw()
