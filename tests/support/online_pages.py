"""The pages that need a club server, reached through a made-up client with long names to show."""

from dataclasses import dataclass, replace
from functools import cache

from retroplay.games.catalogue import find_game
from retroplay.games.kit.online import OnlineGame
from retroplay.games.kit.player_data import Account
from retroplay.games.kit.requests import Pop
from retroplay.games.kit.scene import Push
from retroplay.games.kit.screens.account import UserSettings
from retroplay.games.kit.screens.online import LinksPage, invitation_entry
from retroplay.games.kit.screens.online_games import OnlineGames
from retroplay.games.kit.screens.scores import offer_score
from retroplay.online.addresses import PLAIN_HTTP_WARNING, seat_link
from retroplay.records.record import untimed_record
from retroplay.storage.storage import Storage
from tests.support.crawl import every_page
from tests.support.driver import TODAY, Player
from tests.support.random_play import finished_game

_ADDRESS = "http://games.wolverhampton.example"
_NAME = "Maximilian Featherstone"
_LOGGED_OUT = Account(_ADDRESS, None, PLAIN_HTTP_WARNING)
_LOGGED_IN = replace(_LOGGED_OUT, name=_NAME, reports_kept=12, reports_unclaimed=10)
_NAMES = {"red": "Ann", "blue": _NAME, "yellow": None, "green": "Wilhelmina"}
_HOSTED = OnlineGame(
    key="hosted",
    mine=("red",),
    names=_NAMES,
    links={seat: seat_link(_ADDRESS, "WXYZ-0000-MMMM-2345-HKQW") for seat in ("red", "yellow")},
    is_host=True,
    state="open",
    turn="red",
    winner="",
    rematch_offered=False,
    page=f"{_ADDRESS}/matches/1",
    unsent=False,
    offline=False,
)
_JOINED = replace(
    _HOSTED,
    names={"red": "Ann", "blue": _NAME},
    links={"red": _HOSTED.links["red"]},
    is_host=False,
    is_guest=True,
)
_LOST = replace(_JOINED, state="over", winner="blue")
_CLOSED = [replace(_JOINED, state=state) for state in ("abandoned", "gone")]


@dataclass
class _Client:
    login: Account
    listed: tuple[OnlineGame, ...] = ()

    def account(self):
        return self.login

    def games(self, game_name):
        return self.listed

    def poll(self):
        return None


@dataclass
class _Connection:
    game: OnlineGame
    actions: list[str]
    watched: bool = False

    def record(self):
        options = {"players": len(self.game.names)}
        return untimed_record("eye", find_game("eye").revision, options, self.actions)

    def refresh(self):
        pass

    def take_refusal(self):
        return None


def at_the_list_of_games(platform):
    listed = (_HOSTED, replace(_JOINED, turn="blue"), replace(_LOST, rematch_offered=True))
    player = Player("eye", platform, online=_Client(_LOGGED_IN, listed))
    player.session.to_title()
    player.session.stack.carry_out([Push(OnlineGames(None))])
    return player


def at_the_links(platform, game=_HOSTED):
    player = Player("eye", platform, online=_Client(_LOGGED_IN))
    player.app.club.show(_Connection(game, ["place 0,0"]))
    player.session.stack.carry_out([Push(LinksPage())])
    return player


def frame_pages():
    """Yield an application for each of the frame's pages about accounts and online games."""
    yield at_the_list_of_games("spectrum").app
    yield at_the_links("spectrum").app
    yield at_the_links("pocketpc", _JOINED).app
    for account, scene in (
        (replace(_LOGGED_OUT, exposed=True, last_name=_NAME), UserSettings()),
        (_LOGGED_IN, UserSettings()),
        (_LOGGED_OUT, invitation_entry("", _NAME, "Wilhelmina")),
    ):
        player = Player("tiles", "c64", online=_Client(account))
        player.session.to_title()
        player.app.show_in_frame(scene)
        yield player.app


def account_pages(platform):
    """Yield a session and its canvas for each of the machine's pages about reporting a score."""
    seen = set()
    storage = Storage.in_memory()
    storage.scores.add(_a_game(), "Wilhelmina", platform, TODAY)
    for account in (_LOGGED_OUT, _LOGGED_IN):
        session = Player("tiles", platform, storage, _Client(account)).session
        session.to_title()
        openers = [offer_score(session.player_data.latest_scores(1)[0], session.context())]
        if session.platform.controls.stylus:
            openers.append([Push(UserSettings(in_frame=False))])
        for requests in openers:
            session.stack.carry_out(requests)
            yield from ((session, canvas) for canvas in every_page(session, seen))
            session.stack.carry_out([Pop()])


@cache
def _a_game():
    return finished_game("tiles", 1)


def match_pages(platform):
    """Yield a session and its canvas for each state of Eye between computers."""
    player = Player("eye", platform, online=_Client(_LOGGED_IN))
    session = player.session
    for first, actions, later in (
        (_HOSTED, ["place 0,0", "place 0,1"], [replace(_HOSTED, offline=True, unsent=True)]),
        (_JOINED, ["place 0,0"], _CLOSED),
        (_LOST, ["resign"], [replace(_LOST, rematch_offered=True)]),
    ):
        connection = _Connection(first, actions)
        player.app.club.show(connection)
        for connection.game in (first, *later):
            for _ in range(3):
                player.app.tick(4000)
            yield session, session.stack.canvas()
