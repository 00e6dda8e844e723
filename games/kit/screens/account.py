"""The page for registering with a club server and logging in. The password is never stored."""

from collections.abc import Sequence
from functools import partial

from retroplay.games.kit.events import Entered, Event, Replied
from retroplay.games.kit.player_data import Account, Score
from retroplay.games.kit.requests import (
    LogIn,
    LogOut,
    Notice,
    Pop,
    Redraw,
    Register,
    Report,
    ServerRequest,
    SetServer,
)
from retroplay.games.kit.scene import Context, Item, Push, Requests
from retroplay.games.kit.widgets.menu import Dialog, Menu, back_item, confirm, opens
from retroplay.games.kit.widgets.pictures import draw_globe, draw_showpiece
from retroplay.games.kit.widgets.prompt import Prompt
from retroplay.games.kit.widgets.text_entry import TextEntry
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect

_LONGEST = 200
_LATEST_LISTED = 30
_NAME = "Name"
_PASSWORD = "Password"
_ORDER_ID = "Order ID"
_ADVICE = {
    _NAME: "The name to show in the server's lists.",
    _PASSWORD: "One that you use nowhere else.",
    _ORDER_ID: "For registering. An open server needs none.",
}
_EXPOSED = "Other games on this site could then use your account."


def report_question(score: Score, account: Account, context: Context) -> str:
    shown = context.game.scoring.shown(score.table, score.points) if context.game.scoring else ""
    return f"Report {shown} as {account.name} to {account.address}?"


def ask_to_report(score: Score, context: Context) -> Requests:
    """Ask before a score is made public. A player who is not logged in is asked to log in."""
    account = context.account()
    if not account.name:
        return [Report(score)]
    question = confirm(report_question(score, account, context), [Report(score)], context)
    question.in_frame = not context.controls.stylus  # only the handheld knew of servers
    return [Push(question)]


class _LatestScores(Menu):
    """Offers the latest games for reporting, since the high-score table shows only the best."""

    heading = "Report a game"

    def __init__(self, in_frame: bool) -> None:
        super().__init__()
        self.in_frame = in_frame
        self._items: list[Item] = []

    def update(self, event: Event, context: Context) -> Requests:
        if isinstance(event, Entered) and (scoring := context.game.scoring):
            self._items = [
                Item(
                    f"{score.day:%d %b} {score.table}",
                    partial(ask_to_report, score, context),
                    scoring.shown(score.table, score.points),
                )
                for score in context.player_data.latest_scores(_LATEST_LISTED)
            ]
            self.words = "" if self._items else "You have no score to report yet."
        return super().update(event, context)

    def items(self, context: Context) -> list[Item]:
        return [*self._items, back_item()]


class UserSettings(Menu):
    """The frame calls it Account. Only the Pocket PC, whose manual has it, shows it itself.

    `then` is a request that waits for the login, and `further` are the opener's own items.
    """

    def __init__(
        self, in_frame: bool = True, then: ServerRequest | None = None, further: Sequence[Item] = ()
    ) -> None:
        super().__init__()
        self.in_frame = in_frame
        self._then = then
        self._further = further
        self._account = Account()
        self._typed = dict.fromkeys(_ADVICE, "")
        self._stays_logged_in = False
        self._first_empty = 0

    def update(self, event: Event, context: Context) -> Requests:
        moved = context.setting("server.address") != self._account.address
        if not (moved or isinstance(event, Entered | Replied)):
            return super().update(event, context)
        before = self._account
        account = context.account()
        self._account = account
        self.heading = self._heading()
        self.words = self._words()
        if self._first_empty and account.address:  # the form is not there without a server
            self.cursor.index = self._first_empty
            self._first_empty = 0
        if account.name:
            self._typed = dict.fromkeys(_ADVICE, "")
            if self._then:
                return [Pop(), self._then]
        if account.name != before.name and isinstance(event, Replied):
            self.cursor.index = len(self.items(context)) - 1 if account.name else 1
        return [Redraw()]

    def items(self, context: Context) -> list[Item]:
        account = self._account
        server = account.address.rpartition("://")[2] or "None"
        rows = [Item("Server", self._ask_for_server, server, typed=True)]
        if account.name:
            rows += self._members_items(context)
        elif account.address:
            rows += self._form(context)
        return [*rows, *self._further, back_item()]

    def draw_picture(self, canvas: Canvas, rect: Rect, context: Context) -> None:
        draw_showpiece(canvas, rect, draw_globe)

    def offer_name(self, name: str) -> None:
        """Fill in the name, and begin at the first field that is empty."""
        self._typed[_NAME] = name
        self._first_empty = 2 if name else 1

    def _heading(self) -> str:
        if not self.in_frame:
            return "User settings"
        return "Log in" if self._then else "Account"

    def _words(self) -> str:
        account = self._account
        if not account.address:
            return "Nothing is sent anywhere until you name a server."
        if account.name:
            return f"You are {account.name}."
        if account.last_name:
            return f"These are {account.last_name}'s games. Anyone else who logs in gets their own."
        return ""

    def _members_items(self, context: Context) -> list[Item]:
        rows = []
        if context.game.scoring:
            rows.append(opens("Report a game", partial(_LatestScores, self.in_frame)))
        if kept := self._account.reports_kept:
            rows.append(Item("Send failed reports", self._retry, str(kept)))
        return [*rows, Item("Log out", lambda: [LogOut()])]

    def _form(self, context: Context) -> list[Item]:
        name, password, order_id = self._typed.values()
        lasting = self._stays_logged_in or not self._account.exposed
        log_in = LogIn(name, password, lasting)
        register = Register(name, password, order_id, lasting)
        rows = [
            self._field(_NAME),
            self._field(_PASSWORD),
            Item("Log in", partial(self._send, log_in, context)),
            self._field(_ORDER_ID),
            Item("Register user", partial(self._send, register, context)),
        ]
        if self._account.exposed:
            value = "Yes" if lasting else "No"
            rows.append(Item("Stay logged in", self._toggle_staying, value, note=_EXPOSED))
        return rows

    def _toggle_staying(self) -> Requests:
        self._stays_logged_in = not self._stays_logged_in
        return [Notice(_EXPOSED)] if self._stays_logged_in else []

    def _retry(self) -> Requests:
        account = self._account
        if not account.reports_unclaimed:
            return [Report(None)]
        unclaimed = f"{account.reports_unclaimed} of them may be anyone's."
        answers = [
            Item("Yes", lambda: [Report(None, claim=True)], key="Y"),
            Item("No", lambda: [Report(None)], key="N"),
        ]
        question = f"{unclaimed} Send those as {account.name} too?"
        return [Push(Dialog(Prompt(question, answers, selected=1)))]

    def _field(self, field: str) -> Item:
        text = self._typed[field]
        shown = "*" * len(text) if field == _PASSWORD else text
        return Item(field, partial(self._ask_for, field), shown or "...", typed=True)

    def _ask_for_server(self) -> Requests:
        def done(address: str) -> Requests:
            self._typed[_PASSWORD] = ""  # it was meant for the old server
            return [SetServer(address)]

        words = "Its address, such as scores.example.org"
        return [Push(TextEntry("Server", words, done, _LONGEST, self._account.address))]

    def _ask_for(self, field: str) -> Requests:
        def done(text: str) -> Requests:
            self._typed[field] = text
            self.cursor.index += 1
            return []

        secret = field == _PASSWORD
        return [Push(TextEntry(field, _ADVICE[field], done, _LONGEST, self._typed[field], secret))]

    def _send(self, request: Register | LogIn, context: Context) -> Requests:
        if not request.name or not request.password:
            return [Notice("Give a name and a password first")]
        if isinstance(request, LogIn):  # a refused name or order ID can be mended, so that keeps it
            self._typed[_PASSWORD] = ""
        if self._account.warning:
            return [Push(confirm(f"{self._account.warning} Send it anyway?", [request], context))]
        return [request]
