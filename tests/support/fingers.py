"""Finishes a game with nothing but random touches. The phone is a real browser or a stand-in."""

from random import Random

from retroplay.host.program import Viewport

_WAYS_ON = (
    "start",
    "new game",
    "tap the grid to start",
    "finish",
    "back to the game",
    "no",
    "ok",
    "back",
)
_ANSWERS = ("no thanks", "play it")
"""What declines Eye's lesson, and its coach's advice."""
_NOT_PLAY = ("Menu", "Pause", "Back", "Last turn", "Buy", "Change", "Fast")
_PUSHES = ("DOWN", "DOWN", "UP", "LEFT", "RIGHT")


def look(program):
    """What a player can see of a running game, in a form that also crosses from a page as JSON."""
    session = program.top.session
    timeline = None if session.context().watching else session.timeline
    in_play = timeline is not None and session.stack.scenes[-1].playing
    buttons = program.touch_buttons() or []
    return {
        "over": timeline is not None and timeline.seen.over,
        "in_play": in_play,
        "buttons": buttons,
        "size": session.context().screen.rect[2:],
        "labels": {}
        if buttons and in_play
        else {text.lower(): rect.centre for text, rect in session.stack.canvas().written},
    }


def finish_by_touch(phone, most_touches=1500):
    """Play from the title to the end of a game."""
    rng = Random(1)
    for _ in range(most_touches):
        seen = phone.look()
        if seen["over"]:
            return
        if answer := next(
            (seen["labels"][words] for words in _ANSWERS if words in seen["labels"]), None
        ):
            phone.tap(*answer)
        elif seen["buttons"]:
            _use_the_pad(phone, seen, rng)
        else:
            _use_the_stylus(phone, seen, rng)
        phone.wait(500)
    raise AssertionError(f"the game did not end: {phone.look()}")


def _use_the_pad(phone, seen, rng):
    if seen["in_play"]:
        direction = rng.choice(_PUSHES)
        for _ in range(rng.randrange(4)):
            phone.push(direction)
        useful = [label for label in phone.look()["buttons"] if label not in _NOT_PLAY]
        for label in useful and rng.choices([rng.choice(useful), useful[-1]]):
            phone.press(label)
    else:
        phone.press(seen["buttons"][-1])


def _use_the_stylus(phone, seen, rng):
    width, height = seen["size"]
    labels = seen["labels"]
    ways = ("finish", "fix", "end turn") if seen["in_play"] else _WAYS_ON
    way = next((labels[words] for words in ways if words in labels), None)
    if way and (not seen["in_play"] or rng.random() < 0.3):
        phone.tap(*way)
        return
    if "twice:" in labels and rng.random() < 0.6:  # 3Dris: drop the piece, which enters mid-pit
        phone.tap(width * 9 // 20, height * 2 // 5, times=2)
    else:
        phone.tap(rng.randrange(width), rng.randrange(height * 9 // 10), times=rng.choice((1, 2)))


class StandIn:
    """A phone with no browser: it sends a program what the stick, buttons and canvas would."""

    def __init__(self, host):
        self._host = host
        self.wait = host.wait

    @property
    def _program(self):
        self._host.program.fit(Viewport(390, 676, touch=True))
        return self._host.program

    def look(self):
        return look(self._program)

    def tap(self, x, y, times=1):
        for _ in range(times):
            self._host.click(x, y)

    def push(self, direction):
        self._program.key_down(direction)
        self._program.key_up(direction)

    def press(self, label):
        program = self._program
        index = program.touch_buttons().index(label)
        program.press_button(index, True)
        program.press_button(index, False)
