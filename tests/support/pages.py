"""One example of every kind of shared page, for golden frames, the gallery and a benchmark."""

from dataclasses import replace
from datetime import timedelta
from functools import cache

from retroplay.games.catalogue import find_game
from retroplay.games.kit.presentation import presentation_of
from retroplay.games.kit.rng import Rng
from retroplay.games.kit.scene import Push
from retroplay.games.kit.screens.credits import Credits
from retroplay.games.kit.screens.keys import KeyMenu
from retroplay.games.kit.screens.scores import ScorePage
from retroplay.records.timeline import Timeline
from retroplay.session.kinds import LocalGame
from retroplay.storage.storage import Storage
from tests.support.driver import TODAY, Player, at_title, in_play
from tests.support.random_play import finished_game

FAMILIES = ("spectrum", "bbc", "c64", "cpc", "st", "archimedes", "pocketpc")
"""One machine of each family."""

_NAMES = ("Kirk H", "Maria Q", "Hank", "Nikki", "Wim", "Bex")
_LONGEST_ENDING_MS = 6000


@cache
def _whole_game(name, well_played):
    """Return the record of a game played by the computer, or else at random."""
    game = find_game(name)
    if not well_played:
        return finished_game(name, 3).record()
    timeline = Timeline(game, {"strength": 1} if name == "eye" else {}, 3)
    while not timeline.seen.over:
        thinking = game.bot(timeline.seen, Rng(timeline.action_count))
        try:
            while True:
                next(thinking)
        except StopIteration as decided:
            for action in decided.value:
                timeline.wait(game.pace_ms)
                if not timeline.seen.over:
                    timeline.act(action)
    return timeline.record()


def at_the_end(game, platform, well_played=True):
    """Return a player who has just finished a ranked game, and is at its ending."""
    record = _whole_game(game, well_played and game != "3dris")  # 3Dris's computer never loses
    *earlier, last = record.actions
    player = Player(game, platform)
    timeline = Timeline(find_game(game), record.options, record.seed)
    for action in earlier:
        timeline.wait(action.ms - timeline.now_ms)
        timeline.act(action.text)
    timeline.wait(last.ms - timeline.now_ms)
    player.session.begin(LocalGame(timeline))
    player.act(last.text)
    player.wait(record.end_ms - last.ms)
    for _ in range(_LONGEST_ENDING_MS // 200):
        player.wait(200)
    return player


@cache
def _with_scores():
    """Return a storage with a few named games of 3Dris."""
    storage = replace(Storage.in_memory(), today=lambda: TODAY)
    game = find_game("3dris")
    for number, name in enumerate(_NAMES):
        storage.scores.add(
            finished_game("3dris", number), name, "st", TODAY - timedelta(4 * number)
        )
    assert len(storage.scores.table(game, "Level 0")) == len(_NAMES)
    return storage


def _opened(game, platform, scene, storage=None, keys=""):
    player = at_title(game, platform, storage)
    player.session.stack.carry_out([Push(scene)])
    player.keys(keys)
    return player


def _pressed(player, keys):
    player.keys(keys)
    return player


def _help(game, platform):
    return _opened(game, platform, presentation_of(find_game(game)).how_to_play())


def _set_up(game, platform, keys="", **settled):
    return _pressed(at_title(game, platform, settled=settled), f"RETURN {keys}")


PAGES = {
    "title": lambda platform: at_title("eye", platform),
    "seats": lambda platform: _set_up("eye", platform, players=3),
    "set-up": lambda platform: _set_up("pentiles", platform, "DOWN"),
    "win": lambda platform: at_the_end("eye", platform),
    "best": lambda platform: at_the_end("pentiles", platform),
    "loss": lambda platform: at_the_end("pentiles", platform, well_played=False),
    "name": lambda platform: _pressed(at_the_end("3dris", platform), "RETURN K I R K"),
    "scores": lambda platform: _opened("3dris", platform, ScorePage(), _with_scores(), "DOWN DOWN"),
    "help": lambda platform: _help("eye", platform),
    "keys": lambda platform: _opened("eye", platform, KeyMenu(), keys="DOWN"),
    "paused": lambda platform: _pressed(in_play("tiles", platform), "P"),
    "credits": lambda platform: _opened("eye", platform, Credits()),
    "dialog": lambda platform: _pressed(at_title("pentiles", platform), "ESCAPE"),
}
"""For each kind of page, a function from a machine's name to a player who is looking at it."""
