"""The page for registering with a score server and logging in. The password is never stored."""

from functools import partial

from retroplay.games.kit.events import Entered, Event, Replied
from retroplay.games.kit.player_data import Account, Score
from retroplay.games.kit.requests import LogIn, LogOut, Notice, Redraw, Register, Report, SetServer
from retroplay.games.kit.scene import Context, Item, Push, Requests
from retroplay.games.kit.widgets.menu import Dialog, Menu, back_item, confirm, opens
from retroplay.games.kit.widgets.pictures import draw_globe, draw_showpiece
from retroplay.games.kit.widgets.prompt import Prompt
from retroplay.games.kit.widgets.text_entry import TextEntry
from retroplay.names import same_name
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
    _ORDER_ID: "From whoever runs the server. An open server needs none.",
}


def report_question(score: Score, account: Account, context: Context) -> str:
    """Ask whether to report a score. It says whose the score is, if that is not the account's name."""
    shown = context.game.scoring.shown(score.table, score.points) if context.game.scoring else ""
    is_anothers = score.name and not same_name(score.name, account.name or "")
    whose = f"{score.name}'s " if is_anothers else ""
    return f"Report {whose}{shown} as {account.name} to {account.address}?"


def ask_to_report(score: Score, context: Context) -> Requests:
    return [
        Push(confirm(report_question(score, context.account(), context), [Report(score)], context))
    ]


class _LatestScores(Menu):
    """Offers the latest games for reporting, since the high-score table shows only the best."""

    in_frame = True
    heading = "Report a game"

    def __init__(self) -> None:
        super().__init__()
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
    in_frame = True
    heading = "User settings"

    def __init__(self) -> None:
        super().__init__()
        self._account = Account()
        self._typed = dict.fromkeys(_ADVICE, "")

    def update(self, event: Event, context: Context) -> Requests:
        moved = context.setting("server.address") != self._account.address
        if moved or isinstance(event, Entered | Replied):
            self._account = account = context.account()
            self.words = f"You are {account.name}." if account.name else ""
            if not account.address:
                self.words = "Nothing is sent anywhere until you name a server."
            if account.name and isinstance(event, Replied):
                self.cursor.index = len(self.items(context)) - 1
            return [Redraw()]
        return super().update(event, context)

    def items(self, context: Context) -> list[Item]:
        account = self._account
        server = account.address.rpartition("://")[2] or "None"
        rows = [Item("Server", self._ask_for_server, server, typed=True)]
        if account.name:
            if context.game.scoring:
                rows.append(opens("Report a game", _LatestScores))
            if account.reports_kept:
                rows.append(
                    Item(
                        "Send failed reports",
                        partial(self._retry, context),
                        str(account.reports_kept),
                    )
                )
            rows.append(Item("Log out", lambda: [LogOut()]))
        elif account.address:
            name, password, order_id = self._typed.values()
            rows += [
                *(
                    Item(field, partial(self._ask_for, field), self._shown(field), typed=True)
                    for field in _ADVICE
                ),
                Item(
                    "Register user",
                    partial(self._send, Register(name, password, order_id), context),
                ),
                Item("Log in", partial(self._send, LogIn(name, password), context)),
            ]
        return [*rows, back_item()]

    def draw_picture(self, canvas: Canvas, rect: Rect, context: Context) -> None:
        draw_showpiece(canvas, rect, draw_globe)

    def _retry(self, context: Context) -> Requests:
        account = self._account
        if not account.reports_unclaimed:
            return [Report(None)]
        question = f"{account.reports_unclaimed} of them may be anyone's. Send those as {account.name} too?"
        answers = [
            Item("Yes", lambda: [Report(None, claim=True)], key="Y"),
            Item("No", lambda: [Report(None)], key="N"),
        ]
        return [Push(Dialog(Prompt(question, answers, selected=1)))]

    def _shown(self, field: str) -> str:
        text = self._typed[field]
        return ("*" * len(text) if field == _PASSWORD else text) or "..."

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
        if self._account.warning:
            return [Push(confirm(f"{self._account.warning} Send it anyway?", [request], context))]
        return [request]
