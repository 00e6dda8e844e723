"""Reading and pressing what the application shows: the machine's screen, and the frame round it."""

from itertools import pairwise

from retroplay.host.geometry import trimmed
from retroplay.host.program import Touch
from retroplay.shell.programs.game import GameProgram


def text_of(canvas):
    return " ".join(text for text, _ in canvas.written)


def frame_words(app):
    return text_of(app.top.sheet().canvas)


def shown_words(app):
    """The machine's words, and then the frame's but for its keys."""
    if not isinstance(app.top, GameProgram):
        return frame_words(app)
    speech = app.top.surround().speech
    choices = [choice.label for choice in speech.choices] if speech else []
    return " ".join([text_of(app.top.stack.canvas()), app.spoken(), *choices]).strip()


def place_of(words, canvas):
    """Where the last line, or pair of lines, that reads exactly so is, if anywhere."""
    written = [(text.removeprefix("▶ "), rect) for text, rect in canvas.written]
    wrapped = [(f"{first} {second}", rect) for (first, rect), (second, _) in pairwise(written)]
    return next((rect for text, rect in reversed([*wrapped, *written]) if text == words), None)


def tap(app, key):
    app.key_down(key)
    if len(key) == 1:
        app.type_text(key.lower())
    app.key_up(key.removeprefix("CTRL+"))


def touch_in_machine(app, x, y, button=None, finger=False):
    frame, area = app.inset()
    whole = trimmed(frame.display)
    across = area.x + (x + 0.5 - whole.x) * area.width / whole.width
    down = area.y + (y + 0.5 - whole.y) * area.height / whole.height
    return Touch(int(across), int(down), (x, y), button, finger)


def click_at(app, x, y):
    """Click a pixel of the frame that is not on the machine's screen."""
    for button in ("left", None):
        app.point(Touch(x, y, (-1, -1), button, app.layout.touch))


def click_in_frame(app, words):
    """Click some words, too late after any other click to be half of a double one."""
    place = place_of(words, app.top.sheet().canvas)
    assert place, f"{words!r} is not on the screen: {shown_words(app)}"
    app.now_ms += 500
    click_at(app, *place.centre)
