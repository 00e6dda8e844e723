"""Ways for Eye's tests to sit down at a game, as a person at a window does."""

from retroplay.games.eye.rules import board
from retroplay.games.eye.view.layout import layout_for
from retroplay.storage.storage import Storage
from tests.support.driver import in_play

QUIET = "0,2 0,1 1,2 3,1 2,2 2,5 3,3 3,7 1,6 1,3 0,4 3,4"
"""A set-up that leaves no threat."""
BLUE_IN_SHAPE = "0,0 1,1 1,2 1,5 2,4 3,0 0,5 3,4 3,6 0,3 2,7 2,6"
"""A set-up after which red has one move, and blue wins by one step of wheel A."""
TWO_MOVES = BLUE_IN_SHAPE.replace("3,6", "3,5")
"""The same, but red has two moves, which are enough to escape."""


def as_installed(**settings):
    """Return storage with the settings that a new player has, and any others given."""
    storage = Storage.in_memory()
    for name, value in {"coach": True, "pace": "steady", **settings}.items():
        storage.settings.override(f"eye.{name}", value)
    return storage


def placed(squares, platform="st", storage=None, **options):
    player = in_play("eye", platform, storage=storage or as_installed(), **options)
    for square in squares.split():
        player.act(f"place {square}")
    return player


def layout_of(player, players=None):
    context = player.session.context()
    return layout_for(context.screen, players or context.seen.players)


def tap(player, *spots, players=None):
    """Tap squares and buttons, such as "1,2", "a cw" and "end"."""
    for spot in spots:
        player.click(*layout_of(player, players).centre(board.SQUARES_BY_NAME.get(spot, spot)))


def tap_action(player, action, players=None):
    verb, *words = action.split()
    spots = {"end": [verb], "turn": [" ".join(words)] * 2}.get(verb, words)
    tap(player, *spots, players=players)


def choose(player, *labels):
    """Tap labels, slowly enough that none is taken for the second half of a double tap."""
    for label in labels:
        player.session.tick(500)
        player.click_on(label)
    player.session.tick(500)


def from_menu(player, *labels):
    player.press("TAB")
    choose(player, *labels)


def shown_table(player):
    """Return what the playing scene has on the board."""
    return player.session.stack.scenes[0]._table(player.session.context())


def messages(player, ms, step_ms=100):
    """Let time pass, and return each message under the board with how long it stayed, in order."""
    line = layout_of(player).message
    shown = []
    for _ in range(ms // step_ms):
        written = player.session.stack.canvas().written
        text = " ".join(text for text, rect in written if line.contains(*rect.centre))
        shown += [] if shown and shown[-1][0] == text else [[text, 0]]
        shown[-1][1] += step_ms
        player.session.tick(step_ms)
    return [tuple(each) for each in shown]
