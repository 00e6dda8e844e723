"""Plays an author's game, and proves that its records lead to the same positions again."""

import os
import subprocess
import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from retroplay.checking import sources
from retroplay.errors import GameFault, IllegalAction
from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.one_file.faults import fault_in
from retroplay.games.kit.one_file.game import Game, writes
from retroplay.games.kit.one_file.position import digest
from retroplay.games.kit.one_file.source import Source
from retroplay.games.kit.one_file.spec import described, parts_of
from retroplay.records.record import Record, record_bytes
from retroplay.records.timeline import Timeline
from retroplay.session.bot_runner import BotRunner

_RANDOM_GAMES = 3
_RANDOM_ACTIONS = 200
_BOTS_ACTIONS = 1000
_LONGEST_PAUSE_MS = 400
_RETROPLAY = (sys.executable, "-P", "-m", "retroplay")  # -P, or a queue.py here would hide Python's
_SETS_ORDER = "A set's order differs between computers, so loop over sorted(the_set), or use a list"


def proved_records(game: GameSpec) -> list[Record]:
    """Return some games' records, the computer's first, or raise a GameFault that explains."""
    source = parts_of(game).source
    sources.check_code(source)
    before = sources.shared_data(source)
    played = [_by_the_bot(game)] if game.has_bot else []
    played += [_at_random(game, seed) for seed in range(1, _RANDOM_GAMES + 1)]
    _check_clicks(game, played)
    if not any(timeline.action_count for timeline in played) and not game.timed:
        raise GameFault("a new game allows no action. Give it keys, or list some in actions()")
    sources.check_unchanged(source, before)
    backwards = described(Source(_with_sets_reversed(source.kind), source.path, [], []))
    for timeline in played:
        if name := _difference(timeline, game):
            raise GameFault(
                f"the same keys gave a different {name}. Keep all that changes on self, "
                "and take luck from self.random"
            )
        if name := _difference(timeline, backwards):
            raise GameFault(f"{name} depends on the order of a set. {_SETS_ORDER}")
    records = [timeline.record() for timeline in played]
    _replay_afresh(source.path, max(records, key=lambda record: len(record.actions)))
    return records


def _at_random(game: GameSpec, seed: int) -> Timeline:
    timeline = Timeline(game, {}, seed)
    chooser = Random(seed)
    for _ in range(_RANDOM_ACTIONS):
        if actions := sorted(timeline.actions()):
            timeline.act(chooser.choice(actions))
        timeline.wait(chooser.randrange(_LONGEST_PAUSE_MS))
    return timeline


def _by_the_bot(game: GameSpec) -> Timeline:
    timeline = Timeline(game, {}, 0)
    bot = BotRunner(timeline, plays_every_seat=True)
    while timeline.actions() and timeline.action_count < _BOTS_ACTIONS:
        action = bot.decide()[0]
        timeline.act(action)
        bot.on_action(action)
        if timeline.wait(game.pace_ms):
            bot.on_action(None)
    return timeline


def _check_clicks(game: GameSpec, played: list[Timeline]) -> None:
    """Click all over the stage, at the start and the middle of each game."""
    parts = parts_of(game)
    kind = parts.source.kind
    if not writes(kind, "click"):
        return
    places = list(product(*({*range(0, side, 1 + side // 16), side - 1} for side in kind.size)))
    meant = set()
    listed = set(kind.keys)
    for timeline, halves in product(played, (0, 1)):
        position = timeline.at(timeline.action_count * halves // 2).seen
        if not position.over:
            meant |= {action for x, y in places if (action := parts.rules.click(position, x, y))}
            listed.update(parts.rules.listed(position))
    if meant and not meant & listed:
        raise fault_in(kind.click, f"click gives {min(meant)!r}, which actions() does not list")


def _difference(played: Timeline, game: GameSpec) -> str | None:
    """Play the same actions in `game`, and name something that comes out differently."""
    record = played.record()
    again = Timeline(game, record.options, record.seed)
    try:
        for action in record.actions:
            again.wait(action.ms - again.now_ms)
            again.act(action.text)
    except IllegalAction:
        return "choice of actions"
    again.wait(record.end_ms - again.now_ms)
    first = vars(played.seen.game())
    second = vars(again.seen.game())
    odd = [name for name in first | second if digest(first.get(name)) != digest(second.get(name))]
    return f"self.{min(odd, key=lambda name: name == 'random')}" if odd else None


class _Backwards(set[Any]):
    def __iter__(self) -> Iterator[Any]:
        yield from reversed(list(super().__iter__()))


def _with_sets_reversed(kind: type[Game]) -> type[Game]:
    """Return a subclass in which each set on `self` is gone through in the other order."""

    def reversing(name: str) -> Any:
        def step(game: Game, *arguments: str) -> None:
            fields = vars(game)
            fields |= {key: _Backwards(each) for key, each in fields.items() if type(each) is set}
            getattr(kind, name)(game, *arguments)
            for key, each in fields.items():
                if type(each) is _Backwards:
                    fields[key] = set(each)

        return step

    steps = {name: reversing(name) for name in ("act", "update") if writes(kind, name)}
    return type(kind.__name__, (kind,), steps)


def _replay_afresh(path: Path, record: Record) -> None:
    """Replay in a new Python, where the file is run again and text hashes differently."""
    with TemporaryDirectory() as folder:
        saved = Path(folder, "record.json")
        saved.write_bytes(record_bytes(record))
        command = [*_RETROPLAY, "replay", "--check", str(path), str(saved)]
        hashing = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
        environment = os.environ | {"PYTHONHASHSEED": hashing}
        done = subprocess.run(command, env=environment, capture_output=True, check=False)
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().rpartition(": ")[2]
        raise GameFault(
            f"a game did not replay alike when {path.name} was run again ({said}). "
            f"Look for a set of text, hash() or id(). {_SETS_ORDER}"
        )
