"""Asks for the level and the depth: in turn where there is teletext, and else on the kit's page."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from urllib.parse import parse_qsl, urlencode

from retroplay.games.kit.events import Entered, Event, Pointer, Pressed
from retroplay.games.kit.options import Options
from retroplay.games.kit.requests import PlaySound, Pop, Remember, SetSetting, Start
from retroplay.games.kit.scene import Context, Item, KeyHint, Requests, Scene
from retroplay.games.kit.screens.set_up import Answer, Question, SetUp
from retroplay.games.kit.widgets import beeps, page
from retroplay.games.kit.widgets.cursor import Cursor
from retroplay.games.pentiles import sounds
from retroplay.games.pentiles.rules.field import ZONE_CELLS
from retroplay.games.pentiles.view import teletext
from retroplay.games.pentiles.view.pictures import draw_chosen_game
from retroplay.platforms.drawing.canvas import Canvas

_SETTING = "pentiles.set_up"
_BELL = PlaySound(sounds.BELL)
_LEVELS = [
    Answer("1", "1", 1, "For novices: one piece at a time."),
    Answer("2", "2", 2, "Pick from five, and pay to change."),
    Answer("3", "3", 3, "As level 2, against a barrier."),
]
_DEPTHS = [
    Answer(str(depth), str(depth), depth, f"The zone is {ZONE_CELLS // depth} by {depth}.")
    for depth in range(3, 7)
]


def _levels(options: Options) -> list[Answer]:
    return _LEVELS[:1] if options.get("deal") else _LEVELS


def _questions(answers: Options) -> Iterator[Question]:
    yield Question("level", "Skill level", "", _levels(answers))
    yield Question("depth", "Depth", "", _DEPTHS, usual=len(_DEPTHS) - 1)


class NewGame(Scene):
    def __init__(self) -> None:
        self._page = SetUp(_questions, seeded=True, picture=draw_chosen_game)
        self._level = Cursor()
        self._depth = Cursor(len(_DEPTHS) - 1)
        self._opened = False
        self._level_given = False

    def update(self, event: Event, context: Context) -> Requests:
        if isinstance(event, Entered) and not self._opened:
            self._opened = True
            self._recall(context)
        if isinstance(event, Entered) or not context.screen.teletext:
            return self._page.update(event, context)
        if page.wants_back(event):
            if not self._level_given:
                return [Pop()]
            self._level_given = False
            return []
        if isinstance(event, Pressed) and event.key == "0":
            return [SetSetting("mute", not context.setting("mute")), _BELL]
        if not isinstance(event, Pressed | Pointer):
            return []
        asked = self._asked(context)
        _, items, _ = asked[-1]
        places = [teletext.answer_place(len(asked) - 1, index) for index in range(len(items))]
        cursor = self._depth if self._level_given else self._level
        requests = cursor.update(event, items, places, len(items))
        return [_BELL if request is beeps.CHOOSE else request for request in requests]

    def draw(self, canvas: Canvas, context: Context) -> None:
        if context.screen.teletext:
            canvas.teletext = teletext.set_up_page(self._asked(context), context.setting("mute"))
        else:
            self._page.draw(canvas, context)

    def hints(self, context: Context) -> Sequence[KeyHint]:
        if not context.screen.teletext:
            return self._page.hints(context)
        onward = KeyHint("select", "Start" if self._level_given else "Next")
        return [KeyHint(("left", "right"), "Choose"), onward, KeyHint("back", "Back")]

    def _recall(self, context: Context) -> None:
        """Select the command line's answers, or else the last that were given."""
        usual = dict(parse_qsl(context.setting(_SETTING))) | dict(context.options)
        for name, answers, cursor in (
            ("level", _levels(usual), self._level),
            ("depth", _DEPTHS, self._depth),
        ):
            labels = [answer.label for answer in answers]
            if (label := str(usual.get(name))) in labels:
                cursor.index = labels.index(label)

    def _asked(self, context: Context) -> list[tuple[str, list[Item], int]]:
        levels = [_item(answer, self._give_level) for answer in _levels(context.options)]
        asked = [("Skill level?", levels, self._level.index)]
        if self._level_given:
            depths = [_item(answer, partial(self._start, context)) for answer in _DEPTHS]
            asked.append(("Depth?", depths, self._depth.index))
        return asked

    def _give_level(self) -> Requests:
        self._level_given = True
        return []

    def _start(self, context: Context) -> Requests:
        level = _LEVELS[self._level.index].value
        answers = {"level": level, "depth": _DEPTHS[self._depth.index].value}
        start = Start({**context.options, **answers}, context.chosen_seed)
        return [start, Remember(_SETTING, urlencode(answers))]


def _item(answer: Answer, choose: Callable[[], Requests]) -> Item:
    return Item(answer.label, choose, note=answer.note, key=answer.key)
