"""The page on which a game is set up: every option at once, with Start selected."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from retroplay.games.kit.commands import STEPS
from retroplay.games.kit.events import Entered, Event, Pointer, Pressed
from retroplay.games.kit.options import Number, Options
from retroplay.games.kit.presentation import presentation_of
from retroplay.games.kit.requests import Notice, Pop, Remember, Start
from retroplay.games.kit.scene import MOVE, Context, Item, KeyHint, Push, Request, Requests, Scene
from retroplay.games.kit.screens.set_up_view import Card, SetUpView
from retroplay.games.kit.widgets import beeps, page
from retroplay.games.kit.widgets.cursor import Cursor
from retroplay.games.kit.widgets.pictures import Figure, draw_showpiece
from retroplay.games.kit.widgets.text_entry import MOST_DIGITS, number_entry
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen

SEAT_COMMAND = "seat"
"""A game's command, if it has one, that hands a seat to the computer or takes it back."""

_SEED_NOTE = "Type a seed to play a known deal. It enters no score table."


class Answer(NamedTuple):
    key: str
    """A key that gives this answer at once, or ""."""
    label: str
    value: object
    note: str = ""
    """Explains the answer, in two short lines at most. Without it, the question's note is shown."""
    figure: Figure = "person"
    """The picture on a seat's card."""


class Question(NamedTuple):
    name: str
    label: str
    note: str
    answers: Sequence[Answer] | Number
    """The answers to choose among, or the range of a number to type."""
    usual: int = 0
    """The index of the answer to give when none is remembered."""
    seat: Ink | None = None
    """Makes the question a card of this colour. A game's seats must follow one another."""
    zero: str = "0"
    """How the number 0 reads, such as "Never"."""


def yes_or_no(name: str, label: str, note: str) -> Question:
    return Question(name, label, note, [Answer("N", "No", False), Answer("Y", "Yes", True)])


class SetUp(Scene):
    """Shows a game's questions on one page, and remembers the answers for next time.

    `questions` is a generator, and can read the answer to each question that it has yielded.
    Options from the command line are there from the start. `begin` turns the answers into a
    request. `seeded` adds a row for a seed, and `picture` draws the answers in any room that is
    left.
    """

    def __init__(
        self,
        questions: Callable[[Options], Iterator[Question]],
        begin: Callable[[Options], Request] = Start,
        seeded: bool = False,
        picture: Callable[[Canvas, Rect, Options], None] | None = None,
    ) -> None:
        self._questions = questions
        self._begin = begin
        self._seeded = seeded
        self._picture = picture
        self._given: Options = {}
        self._chosen: dict[str, str] = {}
        """Each answer so far, as text, including those to questions that are now hidden."""
        self._answers: dict[str, Any] = {}
        self._asked: list[Question] = []
        self._seed: int | None = None
        self._cursor = Cursor()
        self._opened = False
        self._typing = False
        self._moved_by_digit = False
        """True if a digit brought the cursor here. A Spectrum's 5678 must then go on moving it."""
        self._views: dict[tuple[Screen, int | None], SetUpView] = {}
        """The present answers' view, by screen and seed."""

    def update(self, event: Event, context: Context) -> Requests:
        if isinstance(event, Entered) and not self._opened:
            self._opened = True
            self._given = context.options
            self._seed = context.chosen_seed
            self._chosen = dict(parse_qsl(context.setting(_setting(context))))
            self._chosen |= {name: str(value) for name, value in self._given.items()}
            self._ask()
            self._cursor.index = len(self._items(context)) - 1
        if page.wants_back(event):
            return [Pop()]
        if page.clicked_ok(event, context.screen):
            return self._start(context)
        if isinstance(event, Pressed) and (requests := self._press(event, context)) is not None:
            return requests
        if not isinstance(event, Pressed | Pointer):
            return []
        view = self._view(context)
        before = self._cursor.index
        requests = self._cursor.update(
            event, view.items, view.places, len(view.items), view.step_at
        )
        moved = self._cursor.index != before
        if moved or requests:
            self._typing = False
        if moved and isinstance(event, Pointer):
            self._moved_by_digit = False
        return requests

    def draw(self, canvas: Canvas, context: Context) -> None:
        view = self._view(context)
        page.draw_page(canvas, context, f"Play {context.game.title}", is_form=True)
        if stage := view.draw(canvas, self._cursor.index):
            if self._picture:
                self._picture(canvas, stage, self._answers)
            else:
                draw_showpiece(canvas, stage, presentation_of(context.game).emblem)

    def hints(self, context: Context) -> Sequence[KeyHint]:
        question = self._question()
        does = "Change"
        if self._cursor.index == len(self._view(context).items) - 1:
            does = "Start"
        elif question is None or isinstance(question.answers, Number):
            does = "Next" if question and self._typing else "Type"
        hints = [KeyHint(MOVE, "Move"), KeyHint("select", does), KeyHint("back", "Back")]
        if SEAT_COMMAND in context.keymap.commands:
            hints.append(KeyHint(SEAT_COMMAND, "Computer"))
        return hints

    def _ask(self) -> None:
        """Go through the questions, giving each its chosen answer or else its usual one."""
        self._answers = dict(self._given)
        self._asked = []
        self._views = {}
        for asked in self._questions(self._answers):
            question = self._with_given(asked)
            self._answers[question.name] = _answer_from(self._chosen.get(asked.name, ""), question)
            self._asked.append(question)

    def _with_given(self, question: Question) -> Question:
        """Add an answer for a value from the command line that the question does not offer."""
        if isinstance(question.answers, Number) or question.name not in self._given:
            return question
        value = self._given[question.name]
        if any(answer.value == value for answer in question.answers):
            return question
        return question._replace(answers=[*question.answers, Answer("", str(value), value)])

    def _give(self, question: Question, value: object) -> Requests:
        self._chosen[question.name] = str(value)
        selected = self._question()
        from_end = self._cursor.index - len(self._asked)
        self._ask()
        names = [each.name for each in self._asked]
        self._cursor.index = names.index(selected.name) if selected else len(names) + from_end
        return []

    def _step(self, question: Question, step: int) -> Requests:
        value = self._answers[question.name]
        if isinstance(number := question.answers, Number):
            span = number.high - number.low + 1
            return self._give(question, number.low + (value + step - number.low) % span)
        values = [answer.value for answer in number]
        return self._give(question, values[(values.index(value) + step) % len(values)])

    def _question(self) -> Question | None:
        return self._asked[self._cursor.index] if self._cursor.index < len(self._asked) else None

    def _answer(self, question: Question) -> Answer:
        value = self._answers[question.name]
        if isinstance(question.answers, Number):
            return Answer("", str(value) if value else question.zero, value)
        return next(answer for answer in question.answers if answer.value == value)

    def _press(self, event: Pressed, context: Context) -> Requests | None:
        """Handle the keys that the cursor knows nothing of, or return None."""
        question = self._question()
        digits_are_answers = self._typing or not self._moved_by_digit
        if question and isinstance(question.answers, Number) and _edits(event, digits_are_answers):
            return self._type(question, question.answers, event)
        if self._seeded and self._cursor.index == len(self._asked) and _edits(event, self._typing):
            return self._type_seed(event)
        if (
            question
            and _edits(event, digits_are_answers)
            and (requests := self._answer_by_key(event.key))
        ):
            return requests
        if event.command in ("up", "down"):
            self._moved_by_digit = event.key.isdigit()
            return self._move(STEPS[event.command][1], context)
        if event.command == SEAT_COMMAND:
            return self._swap_seat()
        if event.command in STEPS or event.command == "select":
            return None
        return self._answer_by_key(event.key)

    def _answer_by_key(self, key: str) -> Requests:
        """Give the answer that has this key, to the selected question or else to any."""
        question = self._question()
        for each in [question] if question else self._asked:
            for answer in () if isinstance(each.answers, Number) else each.answers:
                if answer.key == key:
                    return [beeps.STEP, *self._give(each, answer.value)]
        return []

    def _type(self, question: Question, number: Number, event: Pressed) -> Requests:
        if event.repeated and event.key != "DELETE":
            return []
        value = self._answers[question.name]
        if event.key == "DELETE":
            typed = value // 10
        elif self._typing:
            typed = value * 10 + int(event.key)
        else:
            typed = int(event.key)
        self._typing = True
        return self._give_number(question, number, typed)

    def _give_number(self, question: Question, number: Number, typed: int) -> Requests:
        self._give(question, min(max(typed, number.low), number.high))
        if typed > number.high:
            return [beeps.REFUSE, Notice(f"The most is {number.high}")]
        return [beeps.STEP]

    def _move(self, step: int, context: Context) -> Requests:
        """Move up or down, taking all the seats as one row."""
        seats = [index for index, each in enumerate(self._asked) if each.seat]
        index = self._cursor.index
        if index in seats:
            index = seats[-1] if step > 0 else seats[0]
        index = (index + step) % len(self._view(context).items)
        self._cursor.index = seats[0] if index in seats else index
        self._typing = False
        return [beeps.STEP]

    def _swap_seat(self) -> Requests:
        """Swap the selected seat, or else the last, between a person and the computer."""
        selected = self._question()
        seats = [each for each in self._asked if each.seat]
        if not seats:
            return []
        seat = selected if selected and selected.seat else seats[-1]
        if isinstance(seat.answers, Number):
            return []
        wanted = "person" if self._answer(seat).figure == "computer" else "computer"
        value = next(each.value for each in seat.answers if each.figure == wanted)
        return [beeps.STEP, *self._give(seat, value)]

    def _type_seed(self, event: Pressed) -> Requests:
        digits = "" if self._seed is None else str(self._seed)
        if event.key == "DELETE":
            digits = digits[:-1]
        elif not event.repeated:
            digits = digits + event.key if self._typing else event.key
        if len(digits) > MOST_DIGITS:
            return [beeps.REFUSE]
        self._seed = int(digits) if digits else None
        self._typing = True
        return [beeps.STEP]

    def _ask_for_seed(self) -> Requests:
        def done(seed: int | None) -> Requests:
            self._seed = seed
            return self._next_row()

        words = "The same seed always gives the same deal. Leave it empty for a random one."
        return [Push(number_entry("Seed", words, self._seed, done))]

    def _ask_for_number(self, question: Question, number: Number) -> Requests:
        """Open the on-screen keyboard or, if the number has just been typed in its row, move on."""

        def done(typed: int | None) -> Requests:
            requests = [] if typed is None else self._give_number(question, number, typed)
            return [*requests, *self._next_row()]

        if self._typing:
            return self._next_row()
        return [
            Push(number_entry(question.label, question.note, self._answers[question.name], done))
        ]

    def _start(self, context: Context) -> Requests:
        request = self._begin(self._answers)
        if isinstance(request, Start) and self._seed is not None:
            request = replace(request, seed=self._seed)
        shown = {each.name: str(self._answers[each.name]) for each in self._asked}
        hidden = {name: text for name, text in self._chosen.items() if name not in self._given}
        return [request, Remember(_setting(context), urlencode(hidden | shown))]

    def _items(self, context: Context) -> list[Item]:
        items = [self._item(question) for question in self._asked]
        if self._seeded:
            seed = "Random" if self._seed is None else str(self._seed)
            items.append(Item("Seed", self._ask_for_seed, seed, note=_SEED_NOTE))
        return [
            *items,
            Item("Start", partial(self._start, context), note=items[0].note if items else ""),
        ]

    def _item(self, question: Question) -> Item:
        answer = self._answer(question)
        step = partial(self._step, question)
        item = Item(
            question.label, partial(step, 1), answer.label, note=answer.note or question.note
        )
        if isinstance(question.answers, Number):
            return item._replace(
                choose=partial(self._ask_for_number, question, question.answers), adjust=step
            )
        labels = tuple(each.label for each in question.answers)
        return item if question.seat else item._replace(adjust=step, choices=labels)

    def _next_row(self) -> Requests:
        self._cursor.index += 1
        return []

    def _view(self, context: Context) -> SetUpView:
        if (key := (context.screen, self._seed)) not in self._views:
            self._views = {key: self._new_view(context)}
        return self._views[key]

    def _new_view(self, context: Context) -> SetUpView:
        cards = {
            index: Card(question.seat, self._answer(question).figure)
            for index, question in enumerate(self._asked)
            if question.seat
        }
        notes = [_SEED_NOTE] if self._seeded else []
        for question in self._asked:
            answers = () if isinstance(question.answers, Number) else question.answers
            notes += [answer.note or question.note for answer in answers] or [question.note]
        return SetUpView(context.screen, self._items(context), cards, notes)


def _answer_from(text: str, question: Question) -> object:
    """Return the answer that reads `text` or, if none does, the usual one."""
    if isinstance(question.answers, Number):
        number = question.answers
        if text.isdecimal() and len(text) < MOST_DIGITS and number.low <= int(text) <= number.high:
            return int(text)
        return number.default or number.low
    values = {str(answer.value): answer.value for answer in question.answers}
    return values.get(text, question.answers[question.usual].value)


def _edits(event: Pressed, digits_only_type: bool) -> bool:
    """Return whether a key is Delete or counts as a digit. Some machines steer with digits too."""
    return event.key == "DELETE" or (
        event.key.isdigit() and (digits_only_type or event.command not in STEPS)
    )


def _setting(context: Context) -> str:
    return f"{context.game.name}.set_up"
