"""The set-up page: players, seats and strength, then the manual's three variations."""

from collections.abc import Iterator
from urllib.parse import parse_qsl, urlencode

from retroplay.games.eye import SEATS
from retroplay.games.eye.bot import SEAT_STRENGTH
from retroplay.games.eye.rules.state import COUNTERS_EACH, NEEDED_TO_HOLD
from retroplay.games.eye.scenes.commentary import STRENGTHS
from retroplay.games.eye.scenes.lesson import OFFERED, Lesson
from retroplay.games.eye.view.colours import INKS
from retroplay.games.kit.events import Entered, Event
from retroplay.games.kit.options import Number, Options
from retroplay.games.kit.requests import Invite, Notice, Reach, Remember, Start
from retroplay.games.kit.scene import Context, Item, Push, Request, Requests
from retroplay.games.kit.screens.set_up import Answer, Question, SetUp, yes_or_no
from retroplay.games.kit.widgets.menu import Dialog, opens
from retroplay.games.kit.widgets.prompt import Prompt

_PLAYERS = [
    Answer(
        str(count),
        str(count),
        count,
        f"{COUNTERS_EACH[count]} counters each. {needed} on your colour win.",
    )
    for count, needed in NEEDED_TO_HOLD.items()
]
_PERSON = Answer("", "Person", "person", "A person plays this seat here.")
_COMPUTER = Answer("", "Computer", "computer", "The computer plays this seat.", "computer")
_BY_LINK = "A friend plays it online, from a link that you send."
_SEAT = [_PERSON, _COMPUTER, Answer("", "Friend", "friend", _BY_LINK, "friend")]
_STRENGTH = [
    Answer("", STRENGTHS[1], 1, "Gentle is for your first games."),
    Answer("", STRENGTHS[2], 2, "Sharp takes any win, but makes slips."),
    Answer("", STRENGTHS[3], 3, "Ruthless sees your threats."),
    Answer("", STRENGTHS[4], 4, "Master looks at your replies."),
]


def _questions(answers: Options) -> Iterator[Question]:
    yield Question("players", "Players", "", _PLAYERS)
    for seat, name in enumerate(SEATS[: answers["players"]]):
        usual = _SEAT.index(_COMPUTER if seat else _PERSON)
        yield Question(name, name.capitalize(), "", _SEAT, usual=usual, seat=INKS[seat])
    if _seats_of("computer", answers):
        yield Question("strength", "Strength", "", _STRENGTH)
    yield Question(
        "swap_every",
        "Colour swap",
        "Moves until the four spare colours swap in pairs. Type 1 to 255.",
        Number("swap_every", "Moves", 0, 0, 255),
        zero="Never",
    )
    yield yes_or_no("any_time", "Any time", "Win or capture in a rival's turn?")
    yield yes_or_no("steal", "Stealing", "Capture a colour that a rival controls?")


def _seats_of(player: str, answers: Options) -> tuple[str, ...]:
    return tuple(seat for seat in SEATS[: answers["players"]] if answers[seat] == player)


def _begin(answers: Options) -> Request:
    options = {name: value for name, value in answers.items() if name not in SEATS}
    if friends := _seats_of("friend", answers):
        if _seats_of("computer", answers):
            return Notice("The computer takes no seat in an online game")
        if not _seats_of("person", answers):
            return Notice("Keep a seat for yourself")
        return Invite(_with_strength(options | {"computer": ()}, None), friends)
    options["computer"] = _seats_of("computer", answers)
    return Start(_with_strength(options, answers.get("strength")))


def _with_strength(options: Options, strength: int | None) -> Options:
    """Sharp is the default, so a record need not name it."""
    return {**options, "strength": None if strength == SEAT_STRENGTH else strength}


def rematch_at(strength: int, context: Context) -> Requests:
    """Start the same game at another strength, which the set-up page then remembers."""
    remembered = dict(parse_qsl(context.setting("eye.set_up"))) | {"strength": str(strength)}
    return [
        Start(_with_strength(context.options, strength)),
        Remember("eye.set_up", urlencode(remembered)),
    ]


class NewGame(SetUp):
    """The set-up page. A coached player's first visit to it offers the lesson."""

    def __init__(self) -> None:
        super().__init__(_questions, _begin)

    def update(self, event: Event, context: Context) -> Requests:
        if not isinstance(event, Entered):
            return super().update(event, context)
        if "computer" in (given := context.options):
            seats = {seat: "computer" if seat in given["computer"] else "person" for seat in SEATS}
            least = max((SEATS.index(seat) + 1 for seat in given["computer"]), default=0)
            context = context._replace(options={"players": max(least, 2), **seats, **given})
        requests = super().update(event, context)
        if not context.setting("eye.coach") or OFFERED in context.player_data.milestones():
            return requests
        answers = [opens("Lesson", Lesson), Item("No thanks", list, key="N")]
        words = "New to Eye? The lesson takes about three minutes."
        offer = Dialog(Prompt(words, answers), covers=True)
        return [*requests, Reach(OFFERED), Push(offer)]
