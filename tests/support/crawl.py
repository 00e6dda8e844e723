"""Finds every page that a scene leads to, by clicking its words and turning its pages."""

from retroplay.games.kit.events import Pointer, Pressed
from retroplay.games.kit.scene import Push
from retroplay.games.kit.screens.help import HelpPages
from retroplay.games.kit.screens.set_up import SetUp
from retroplay.games.kit.widgets.menu import Dialog, Menu
from retroplay.games.kit.widgets.text_entry import TextEntry

_MOST_PAGES = 24
_FEWEST_ROWS = 6
_MOST_QUESTIONS = 7
_KEYS = (*[Pressed("right", "RIGHT")] * 2, Pressed("down", "DOWN")) * _MOST_QUESTIONS


def every_page(session, seen=None):
    """Yield the canvas of each page of the top scene, and then of every scene that it opens.

    Events go straight to the scene. Only its `Push` requests are served, so no game starts and
    no setting changes. `seen` holds the scenes that need no visit.
    """
    seen = set() if seen is None else seen
    scenes = session.stack.scenes
    canvas = session.stack.canvas()
    lines = canvas.written
    identity = type(scenes[-1]), *(text for text, _ in lines if len(text) > 3)
    if identity in seen:
        return
    seen.add(identity)
    yield canvas
    shown = {_words(lines)}
    opened = _opened_on_the_machine(session, lines)
    for _ in _turns(scenes[-1], session.context()):
        canvas = session.stack.canvas()
        words = _words(canvas.written)
        if words not in shown:
            shown.add(words)
            yield canvas
        elif not isinstance(scenes[-1], Menu | SetUp):
            break
    for scene in opened:
        session.stack.show([*scenes, scene])
        yield from every_page(session, seen)
    session.stack.show(scenes)


def _turns(scene, context):
    """Yield after each step that may bring new words: to another page, note or answer."""
    if isinstance(scene, Menu):
        items = scene.items(context)
        first = scene.cursor.index
        by_note = {item.note: index for index, item in reversed(list(enumerate(items)))}
        indexes = {*by_note.values(), *range(0, len(items), _FEWEST_ROWS)}
        for scene.cursor.index in indexes - {first}:
            yield
    else:
        for key in _KEYS if isinstance(scene, SetUp) else _KEYS[:1] * _MOST_PAGES:
            scene.update(key, context)
            yield


def _words(lines):
    return frozenset(text for text, _ in lines)


def _opened_on_the_machine(session, lines):
    scene = session.stack.top
    context = session.context()
    if isinstance(scene, Menu):
        requests = _chosen(scene.items(context))
    elif isinstance(scene, HelpPages | TextEntry):
        requests = []
    else:
        clicks = (Pointer("down", *rect.centre, "left") for _, rect in lines)
        requests = [request for click in clicks for request in scene.update(click, context)]
    sentence = scene.sentence(context)
    choices = sentence.choices if sentence else ()
    from_frame = _pushed(_chosen([*scene.menu_items(context), *choices]))
    # The frame draws the dialogs and text entries that it opens itself.
    pages = [each for each in from_frame if not isinstance(each, Dialog | TextEntry)]
    return [each for each in (*_pushed(requests), *pages) if not each.in_frame]


def _chosen(items):
    return [request for item in items if not item.adjust for request in item.choose()]


def _pushed(requests):
    return [request.scene for request in requests if isinstance(request, Push)]
