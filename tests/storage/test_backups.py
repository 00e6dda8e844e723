"""A player takes their files with them."""

import io
import os
import random
import struct
from contextlib import suppress
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from retroplay.errors import Error
from retroplay.games.catalogue import find_game
from retroplay.records.timeline import Timeline
from retroplay.storage import backups
from retroplay.storage.game_files import GameFiles
from retroplay.storage.storage import Storage
from tests.support.cli import command
from tests.support.driver import TODAY
from tests.support.random_play import finished_game, play_on

EYE = find_game("eye")
LABEL = {"retroplay-backup.json": '{"version": 1}'}
SAVE = "saves/eye/automatic.json"


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != ".lock")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def zipped(files, method=ZIP_DEFLATED):
    packed = io.BytesIO()
    with ZipFile(packed, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def eye(seed, moves):
    return play_on(Timeline(EYE, {"computer": []}, seed), moves, seed).record()


@pytest.fixture
def backup(home, tmp_path):
    storage = Storage.on_disk()
    storage.saves.autosave(eye(1, 6))
    storage.milestones.reach("eye", "problem 12")
    storage.scores.add(finished_game("3dris", 1), "Zoë", "st", TODAY)
    storage.settings.set("volume", 3)
    os.utime(home / SAVE, (1e9, 1e9))
    assert command("backup", tmp_path / "mine.zip").status == 0
    return tmp_path / "mine.zip"


@pytest.fixture
def elsewhere(backup, tmp_path, monkeypatch):
    monkeypatch.setenv("RETROPLAY_HOME", str(tmp_path / "elsewhere"))
    return tmp_path / "elsewhere"


def test_everything_arrives_on_another_computer_with_its_date(backup, home, elsewhere):
    assert command("restore", backup).out == "Files restored: 6\n"
    assert contents(elsewhere) == contents(home)
    assert (elsewhere / SAVE).stat().st_mtime == 1e9


def test_a_backup_holds_one_player_and_goes_to_one(backup, home, tmp_path):
    bob = Storage.on_disk().add_player("Bob")
    assert command("backup --as bob", tmp_path / "bob.zip").out.endswith("Files in it: 1\n")
    command("--as Bob restore", backup)
    assert contents(bob.folder / "saves") == contents(home / "saves")


@pytest.mark.parametrize(("here", "continued"), [((1, 3), (1, 6)), ((2, 3), (2, 3))])
def test_restoring_overwrites_nothing_and_a_repeat_adds_nothing(backup, elsewhere, here, continued):
    storage = Storage.on_disk()
    storage.saves.autosave(eye(*here))
    storage.scores.add(finished_game("3dris", 1), "Ann", "c64", TODAY)
    before = contents(elsewhere)
    assert "left as you have them" in command("restore", backup).out
    after = contents(elsewhere)
    assert before.items() <= after.items()
    assert eye(1, 6) in [saved.record for saved in storage.saves.listed(EYE)]
    assert GameFiles(EYE, storage).unfinished().record == eye(*continued)
    assert command("restore", backup).out.startswith("Files restored: 0")
    assert contents(elsewhere) == after


def test_a_backup_replaces_no_file(backup):
    before = backup.read_bytes()
    assert "exists, so it was left untouched" in command("backup", backup).err
    assert backup.read_bytes() == before


@pytest.mark.parametrize("separator", ["/", "\\"])
def test_a_backup_that_was_unpacked_and_zipped_again_is_restored(
    backup, home, elsewhere, separator
):
    with ZipFile(backup) as archive:
        files = {f"mine/{name}": archive.read(name) for name in archive.namelist()}
    files |= {"mine/saves/": "", "mine/.DS_Store": "x", "__MACOSX/mine/._settings.toml": "x"}
    again = zipped({name.replace("/", separator): data for name, data in files.items()})
    backups.restore(Storage.on_disk(), again, "it")
    assert contents(elsewhere) == contents(home)


def understated(data):
    """Make the last file of a zip claim a size of ten bytes."""
    at = data.rindex(b"PK\x01\x02") + 24
    return data[:at] + struct.pack("<I", 10) + data[at + 4 :]


def with_save(name):
    return zipped({**LABEL, SAVE: "{}", name: "{}"})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a zip"),
        (bytes(9001), "larger than the limit"),
        (with_save("saves/eye/a.json")[:-30], "cut short"),
        (zipped({SAVE: "{}"}), "not a retroplay backup"),
        (zipped({"retroplay-backup.json": '{"version": 2}'}), "needs a newer retroplay"),
        (zipped({**LABEL, SAVE: "{}"}, ZIP_BZIP2), "unusual method"),
        (zipped({**LABEL, SAVE: bytes(6000)}), "unpacks to more"),
        (zipped({**LABEL, **{f"saves/eye/{n}.json": "" for n in range(10)}}), "more files"),
        (understated(zipped({**LABEL, SAVE: "{}", "saves/eye/a.json": bytes(9999)})), "damaged"),
        (with_save("../outside.json"), "not one of a player's files"),
        (with_save("saves/../../outside.json"), "not one of a player's files"),
        (with_save("saves/eye/..\\..\\..\\outside.json"), "not one of a player's files"),
        (with_save("/saves/eye/a.json"), "not one of a player's files"),
        (with_save("online/account-0123.json"), "not one of a player's files"),
        (with_save("players/last.json"), "not one of a player's files"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_zip_is_refused_with_its_cause_and_writes_nothing(data, cause, tmp_path, monkeypatch):
    monkeypatch.setattr(backups, "MOST_UNPACKED_BYTES", 5000)
    monkeypatch.setattr(backups, "MOST_BYTES", 9000)
    monkeypatch.setattr(backups, "MOST_FILES", 10)
    with pytest.raises(Error, match=f"cannot restore it: .*{cause}"):
        backups.restore(Storage.on_disk(), data, "it")
    assert contents(tmp_path) == {}


def test_a_damaged_backup_is_refused_or_restores_only_true_files(backup, home, elsewhere):
    sound = backup.read_bytes()
    rng = random.Random(1)
    for _ in range(300):
        damaged = bytearray(sound)
        damaged[rng.randrange(len(sound))] = rng.randrange(256)
        with suppress(Error):
            backups.restore(Storage.on_disk(), bytes(damaged), "it")
    assert contents(elsewhere) == contents(home)
