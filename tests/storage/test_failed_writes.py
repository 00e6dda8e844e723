"""A write that fails stays pending until it succeeds, and the player is told what is lost."""

import errno
import os
import time

import pytest

from retroplay.cli import launch
from retroplay.games.catalogue import find_game
from retroplay.games.kit.requests import NameScore, Quit, Reach, Save
from retroplay.records.timeline import Timeline
from retroplay.storage import progress
from retroplay.storage.files import STALE_AFTER_S
from retroplay.storage.game_files import GameFiles
from retroplay.storage.pending import RETRY_EVERY_MS
from retroplay.storage.record_files import read_record
from retroplay.storage.storage import Storage
from tests.support.cli import command
from tests.support.driver import in_play
from tests.support.random_play import play_on

PENTILES = find_game("pentiles")


class Disk:
    """Fails writes as a full disk does, or renames as Windows does while a scanner has the file."""

    def __init__(self, monkeypatch):
        self.full = False
        self.refusals = 0
        self._replace = os.replace
        monkeypatch.setattr(os, "fsync", self.fsync)
        monkeypatch.setattr(os, "replace", self.replace)
        monkeypatch.setattr(time, "sleep", lambda seconds: None)

    def fsync(self, handle):
        if self.full:
            raise OSError(errno.ENOSPC, "No space left on device")

    def replace(self, source, target):
        if self.refusals:
            self.refusals -= 1
            raise PermissionError(errno.EACCES, "Access is denied")
        self._replace(source, target)


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)


def eye():
    return in_play("eye", "spectrum", storage=Storage.on_disk(), computer=[])


def move(player):
    player.act(player.actions()[0])
    player.wait(20)


def moves_on_disk(home):
    return len(read_record(home / "saves/eye/automatic.json").actions)


def test_a_score_is_written_once_the_disk_is_freed(disk, home):
    player = in_play("pentiles", "bbc", storage=Storage.on_disk())
    disk.full = True
    player.act("finish")
    player.wait(20)
    assert all(
        words in player.app.notice for words in ("the score", "latest moves", "no space left")
    )
    player.session.stack.carry_out([NameScore(player.session.context().new_score, "Ann")])
    player.wait(20)
    assert "the score" in player.app.notice
    disk.full = False
    player.wait(RETRY_EVERY_MS)
    assert "Saved the score" in player.app.notice
    later = Storage.on_disk()
    (score,) = later.scores.table(PENTILES, "Level 1")
    assert (score.name, later.settings.get("player_name")) == ("Ann", "Ann")
    assert later.scores.record(score) == GameFiles(PENTILES, later).finished()[0].record
    assert list(home.rglob("*.tmp")) == []


def test_a_file_held_for_a_moment_is_written_at_once(disk, home):
    player = eye()
    disk.refusals = 2
    move(player)
    assert (moves_on_disk(home), player.app.notice) == (1, "")


@pytest.mark.parametrize("then", ["wait", "quit", "start another game"])
def test_moves_that_a_held_file_refused_are_written_later(disk, home, then):
    player = eye()
    move(player)
    disk.refusals = 1000
    move(player)
    move(player)
    assert moves_on_disk(home) == 1
    if then == "start another game":
        player.session.start({"computer": []})
        move(player)
    disk.refusals = 0
    if then == "wait":
        player.wait(RETRY_EVERY_MS)
    else:
        player.session.storage.close()
    lengths = sorted(len(saved.record.actions) for saved in player.session.player_data.saves())
    assert lengths == ([1, 3] if then == "start another game" else [3])


def test_a_file_that_another_program_has_open(home):
    """Only Windows refuses to replace it."""
    player = eye()
    move(player)
    with (home / "saves/eye/automatic.json").open("rb"):
        move(player)
        assert ("Still trying" in player.app.notice) == (os.name == "nt")
    player.wait(RETRY_EVERY_MS)
    assert moves_on_disk(home) == 2


def test_a_save_and_a_milestone_are_tried_again_too(disk):
    player = eye()
    move(player)
    disk.full = True
    player.session.stack.carry_out([Reach("lesson"), Save()])
    player.session.stack.carry_out([Save()])
    assert "no space left" in player.app.notice
    disk.full = False
    player.wait(RETRY_EVERY_MS)
    later = GameFiles(find_game("eye"), Storage.on_disk())
    assert sorted(saved.kind for saved in later.saves()) == ["automatic", "saved"]
    assert later.milestones() == {"lesson"}


@pytest.mark.parametrize("freed", [True, False])
def test_quitting_tries_again_and_says_what_was_lost(disk, monkeypatch, freed):
    def play_and_quit(program, settings):
        program.session.start({})
        disk.full = True
        program.session.act("finish")
        program.session.stack.serve(Quit())
        disk.full = not freed

    monkeypatch.setattr(launch, "run_in_window", play_and_quit)
    status, _, err = command("pentiles --loader off")
    assert (status, len(Storage.on_disk().scores.table(PENTILES, "Level 1"))) == (
        (0, 1) if freed else (1, 0)
    )
    assert err.startswith("retroplay: lost the score and the latest moves: cannot write") != freed


def test_stale_drafts_are_removed_and_nothing_else(home):
    stale = [
        ".0123456789ab.tmp",
        "saves/eye/.0123456789ab.tmp",
        "scores/tiles/records/.0123456789ab.tmp",
    ]
    others = ["saves/eye/notes.tmp", "saves/eye/.ba9876543210.tmp"]
    for name in (*stale, *others):
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).touch()
    for name in (*stale, others[0]):
        os.utime(home / name, (0, time.time() - 2 * STALE_AFTER_S))
    Storage.on_disk().close()
    assert sorted(home.rglob("*.tmp")) == sorted(home / name for name in others)


def test_progress_is_pruned_to_the_newest_and_those_that_a_save_needs(home, monkeypatch):
    monkeypatch.setattr(progress, "MOST_FILES", 3)
    storage = Storage.on_disk()
    for seed in range(8):
        record = play_on(Timeline(PENTILES, {}, seed), 1).record()
        (storage.saves.save if seed == 1 else storage.saves.progress.note)(record)
        os.utime(home / f"saves/pentiles/progress/{seed}.json", (seed, seed))
    storage.close()
    assert sorted(path.stem for path in (home / "saves/pentiles/progress").iterdir()) == [
        "1",
        "5",
        "6",
        "7",
    ]
