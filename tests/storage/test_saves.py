import os
import shutil
from pathlib import Path

import pytest

from retroplay.errors import Error
from retroplay.games.catalogue import find_game
from retroplay.records import counting
from retroplay.records.timeline import Timeline
from retroplay.storage.storage import Storage
from tests.support.random_play import play_on

EYE = find_game("eye")
SAMPLES = Path(__file__).parents[1] / "samples/formats/version-1"


@pytest.fixture
def saves(tmp_path, monkeypatch):
    monkeypatch.setenv("RETROPLAY_HOME", str(tmp_path))
    return Storage.on_disk().saves


def judged(saves, record):
    return counting.judged(record, saves.progress.furthest(record.game, record.seed))


def eye(seed, actions=3):
    return play_on(Timeline(EYE, {}, seed), actions, seed)


def by_kind(saves):
    return {saved.kind: saved.record for saved in saves.listed(EYE)}


def test_version_1_opens_whole(saves, tmp_path):
    shutil.copytree(SAMPLES / "saves", tmp_path / "saves")
    records = by_kind(saves)
    assert {kind: len(record.actions) for kind, record in records.items()} == {
        "saved": 0,
        "automatic": 2,
    }
    assert judged(saves, records["saved"]).assisted
    assert not judged(saves, records["automatic"]).assisted


def test_every_save_is_a_new_file_and_the_newest_is_listed_first(saves):
    made = [saves.save(eye(1).record()) for _ in range(3)]
    for saved, day in zip(made, (2, 3, 1), strict=True):
        os.utime(saved.path, (day * 86400, day * 86400))
    assert [saved.path for saved in saves.listed(EYE)] == [made[1].path, made[0].path, made[2].path]
    assert saves.listed(find_game("tiles")) == ()


def test_listing_reads_no_record_until_one_is_asked_for(saves, monkeypatch):
    for _ in range(3):
        saves.save(eye(1).record())
    read = []
    monkeypatch.setattr("retroplay.storage.saves.read_record", read.append)
    first, *_ = saves.listed(EYE)
    assert (first.record, first.problem, read) == (None, None, [first.path])


def test_a_new_game_keeps_the_previous_automatic_save(saves):
    first, second = eye(1), eye(2)
    saves.autosave(first.record())
    saves.autosave(play_on(first, 2).record())
    known = first.record()
    first.undo()
    saves.autosave(first.record(), known=known)
    assert by_kind(saves) == {"automatic": first.record()}
    saves.autosave(eye(9, actions=0).record())  # opened and never played
    Storage.on_disk().saves.autosave(second.record())
    assert by_kind(saves) == {"automatic": second.record(), "previous": first.record()}
    saves.autosave(first.record())
    assert by_kind(saves) == {"automatic": first.record(), "previous": second.record()}


def test_a_restart_with_the_same_seed_is_a_new_game(saves):
    saves.autosave(eye(1).record())
    saves.autosave(play_on(Timeline(EYE, {}, 1), 1, seed=99).record())
    assert by_kind(saves)["previous"] == eye(1).record()


@pytest.mark.parametrize("name", ["automatic.json", "previous.json"])
def test_a_save_that_does_not_load_is_set_aside(saves, name):
    saves.autosave(eye(1).record())
    (saves.folder / "eye" / name).write_text('{"version": 2}')
    saves.autosave(eye(2).record())
    (aside,) = [saved for saved in saves.listed(EYE) if saved.record is None]
    assert aside.path.read_text() == '{"version": 2}'
    assert "needs a newer retroplay" in aside.problem
    assert by_kind(saves)["automatic"] == eye(2).record()


def test_going_back_is_assisted_even_after_the_later_saves_have_gone(saves):
    timeline = eye(1)
    earlier = saves.save(timeline.record()).record
    assert not judged(saves, earlier).assisted
    saves.autosave(play_on(timeline, 1).record())
    for seed in (2, 3):
        saves.autosave(eye(seed).record())
    assert judged(Storage.on_disk().saves, earlier).assisted
    assert not judged(Storage.on_disk().saves, timeline.record()).assisted


def test_a_hint_cannot_be_forgotten_by_loading(saves):
    timeline = eye(1)
    earlier = saves.save(timeline.record()).record
    timeline.assisted = True
    saves.autosave(timeline.record())
    assert judged(saves, earlier).assisted


@pytest.mark.parametrize(
    ("name", "ms", "assisted"),
    [("tiles", 4000, False), ("tiles", 60_000, True), ("eye", 60_000, False)],
)
def test_the_clock_may_run_on_a_little_after_a_save(saves, name, ms, assisted):
    timeline = Timeline(find_game(name), {}, 1)
    earlier = saves.save(timeline.record()).record
    timeline.wait(ms)
    saves.autosave(timeline.record())
    assert judged(saves, earlier).assisted is assisted


def test_a_folder_that_cannot_be_written_is_an_error(saves):
    saves.folder.write_text("a file in the way")
    for write in (saves.save, saves.autosave):
        with pytest.raises(Error, match="cannot write"):
            write(eye(1).record())
    assert saves.listed(EYE) == ()
