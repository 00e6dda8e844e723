"""Two running copies share one folder, and neither destroys what only the other has."""

import os
import random
import subprocess
import sys
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace

import pytest

from retroplay.errors import Error
from retroplay.games.kit.requests import Quit, Resume, Save
from retroplay.storage.lock import locked
from retroplay.storage.pending import RETRY_EVERY_MS
from retroplay.storage.record_files import read_record
from retroplay.storage.settings import Settings
from retroplay.storage.storage import Storage
from tests.support.driver import at_title, in_play


class Killed(BaseException):
    pass


def play(player, moves, rng):
    for _ in range(moves):
        player.act(rng.choice(player.actions()))
        player.wait(20)


def begun(moves):
    player = in_play("eye", "spectrum", storage=Storage.on_disk(), players=4, computer=[])
    play(player, moves, random.Random(1))
    return player


def continued():
    player = at_title("eye", "spectrum", Storage.on_disk())
    player.session.stack.serve(Resume(player.session.player_data.unfinished()))
    return player


def files(home):
    return {path: (path.stat().st_ino, path.read_bytes()) for path in home.rglob("*.json")}


def test_closing_an_idle_copy_writes_nothing(home):
    begun(1)
    one = continued()
    idle = continued()
    play(one, 10, random.Random(2))
    one.session.stack.serve(Quit())
    before = files(home)
    idle.wait(60_000)
    idle.session.stack.serve(Quit())
    assert files(home) == before
    again = continued().session.timeline
    assert (again.action_count, again.assisted) == (11, False)


def test_loading_an_older_save_displaces_the_longer_game_only_by_a_move_and_keeps_it(
    home, tmp_path
):
    player = begun(1)
    player.save(tmp_path / "older.json")
    play(player, 10, random.Random(2))
    before = files(home)
    other = at_title("eye", "spectrum", Storage.on_disk())
    other.session.resume(read_record(tmp_path / "older.json"))
    other.wait(10_000)
    other.session.stack.serve(Quit())
    assert files(home) == before
    play(other, 1, random.Random(3))
    lengths = {saved.kind: len(saved.record.actions) for saved in other.session.player_data.saves()}
    assert lengths == {"automatic": 2, "previous": 11}


def test_two_copies_taking_turns_to_save_leave_two_files():
    begun(1)
    copies = [continued(), continued()]
    rng = random.Random(4)
    for turn in range(12):
        play(copies[turn % 2], 1, rng)
    assert [len(saved.record.actions) for saved in copies[0].session.player_data.saves()] == [7, 7]


class Club:
    """Two copies and two players doing things at random, with a clock that jumps about.

    `owed` are the lines of moves that must still be in their own player's folder.
    """

    def __init__(self, seed, game, monkeypatch):
        self.rng = random.Random(seed)
        self.game = game
        self.monkeypatch = monkeypatch
        self.players = [Storage.on_disk().player, Storage.on_disk().add_player("Bob")]
        self.copies = [self.opened(), self.opened()]
        self.owed = set()

    def opened(self):
        return at_title(self.game, "spectrum", Storage.on_disk())

    def step(self):
        number = self.rng.randrange(2)
        deeds = [self.move, self.undo, self.load, self.new, self.save, self.quit, self.die]
        deeds += [self.switch, self.upset_the_clock]
        (deed,) = self.rng.choices(deeds, [10, 2, 3, 1, 2, 1, 2, 1, 2])
        try:
            deed(self.copies[number])
        except Killed:
            self.copies[number] = self.opened()

    def line(self, player):
        timeline = player.session.timeline
        folder = player.session.storage.folder
        return timeline and (folder, timeline.seed, timeline.record().actions)

    def switch(self, player):
        player.session.storage.players.choose(self.rng.choice(self.players))
        self.quit(player)

    def upset_the_clock(self, player):
        """Give every file, and the next file's name, any time. Continue must not notice."""
        data = player.session.player_data
        before = data.unfinished()
        for path in self.players[0].folder.rglob("*.json"):
            os.utime(path, (0, self.rng.randrange(10**9)))
        now = datetime.fromtimestamp(self.rng.randrange(10**9))
        clock = SimpleNamespace(now=lambda: now, fromtimestamp=datetime.fromtimestamp)
        self.monkeypatch.setattr("retroplay.storage.saves.datetime", clock)
        assert (before and before.path) == (data.unfinished() and data.unfinished().path)

    def move(self, player):
        if player.session.timeline is None:
            return self.load(player)
        if player.session.paused:
            player.press("P")
        if player.actions():
            play(player, 1, self.rng)
            self.owed.add(self.line(player))
        return None

    def undo(self, player):
        """The move undone is given up, and nothing else is."""
        line = self.line(player)
        if line and line[2]:
            self.owed.discard(line)
            player.undo()
            player.wait(20)

    def load(self, player):
        if saves := player.session.player_data.saves():
            player.session.stack.serve(Resume(self.rng.choice(saves)))
        else:
            self.new(player)

    def new(self, player):
        """Each player has two seeds of their own."""
        folders = [each.folder for each in self.players]
        seed = 2 * folders.index(player.session.storage.folder) + self.rng.randrange(2)
        player.session.start({"computer": []} if self.game == "eye" else {}, seed)

    def save(self, player):
        with suppress(Error):
            player.session.stack.serve(Save())

    def quit(self, player):
        player.session.stack.serve(Quit())
        raise Killed

    def die(self, player):
        """Be killed in the middle of saving a move, just before one of its renames."""
        renames = iter(range(self.rng.randrange(4)))
        replace = os.replace

        def replace_or_die(source, target):
            if next(renames, None) is None:
                raise Killed
            replace(source, target)

        with self.monkeypatch.context() as patch:
            patch.setattr(os, "replace", replace_or_die)
            self.move(player)
        raise Killed

    def lost(self):
        """List the lines that are not in their player's folder, and check that none has strayed."""
        kept = []
        for number, player in enumerate(self.players):
            for path in (player.folder / "saves").rglob("*.json"):
                if path.parent.name != "progress":
                    record = read_record(path)
                    assert record.seed // 2 == number
                    kept.append((player.folder, record.seed, record.actions))
        return [
            (folder, seed, actions)
            for folder, seed, actions in self.owed
            if (folder, seed, actions)
            not in ((*each[:2], each[2][: len(actions)]) for each in kept)
        ]


@pytest.mark.parametrize("seed", range(int(os.environ.get("INTERLEAVINGS", "12"))))
def test_moves_that_exist_nowhere_else_are_never_overwritten(seed, home, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda handle: None)
    club = Club(seed, ("eye", "pentiles")[seed % 2], monkeypatch)
    for _ in range(80):
        club.step()
        assert club.lost() == []
    assert club.owed


def test_an_autosave_waits_for_the_copy_that_is_writing(home, monkeypatch):
    monkeypatch.setattr("retroplay.storage.lock._PATIENCE_S", 0.02)
    player = begun(1)
    with locked(home / "saves/eye"):
        before = files(home)
        play(player, 1, random.Random(2))
        assert files(home) == before
    player.wait(RETRY_EVERY_MS)
    assert len(read_record(home / "saves/eye/automatic.json").actions) == 2


def test_two_copies_changing_different_settings_at_once_lose_neither(tmp_path):
    program = (
        "import contextlib, pathlib, sys, retroplay\n"
        "from retroplay.storage.pending import Pending\n"
        "from retroplay.storage.settings import Settings\n"
        "settings, keys = Settings(pathlib.Path(sys.argv[1]), pending := Pending()), {}\n"
        "print(flush=True); input()\n"
        "for number in range(25):\n"
        "    keys[f'{sys.argv[2]}{number}'] = 'Q'\n"
        "    with contextlib.suppress(retroplay.Error):  # the other may keep the lock too long\n"
        "        settings.set_keys('eye', 'st', keys)\n"
        "pending.finish()\n"
    )
    path, root = tmp_path / "settings.toml", Path(__file__).parents[2]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": root}
    copies = [
        subprocess.Popen([sys.executable, "-c", program, path, name], **pipes) for name in "ab"
    ]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        copy.stdin.write(b"\n")
        copy.stdin.flush()
    for copy in copies:
        copy.communicate()
    assert len(Settings(path).keys("eye", "st")) == 50


def test_a_timed_game_left_running_at_an_earlier_position_changes_nothing(home, tmp_path):
    player = in_play("pentiles", "bbc", storage=Storage.on_disk())
    player.save(tmp_path / "older.json")
    for _ in range(10):
        player.act(next(action for action in player.actions() if action != "finish"))
    player.wait(20)
    before = files(home)
    other = at_title("pentiles", "bbc", Storage.on_disk())
    other.session.resume(read_record(tmp_path / "older.json"))
    other.press("P")
    other.wait(5000)
    other.session.stack.serve(Quit())
    assert files(home) == before


def test_a_copy_whose_clock_is_behind_does_not_turn_it_back(home):
    ahead = in_play("tiles", "st", storage=Storage.on_disk())
    play(ahead, 1, random.Random(1))
    behind = at_title("tiles", "st", Storage.on_disk())
    behind.session.stack.serve(Resume(behind.session.player_data.unfinished()))
    behind.press("P")
    for player, ms in ((ahead, 60_000), (behind, 1000)):
        player.wait(ms)
        player.session.stack.serve(Quit())
    assert read_record(home / "saves/tiles/automatic.json") == ahead.session.timeline.record()
