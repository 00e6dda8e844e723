import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retroplay.errors import Error, UsageError
from retroplay.records.record import LIMITS, Limits, TimedAction, parse_record, record_bytes
from retroplay.records.timeline import Timeline
from retroplay.storage.record_files import read_record, write_record

SAMPLES = Path(__file__).parents[1] / "samples/formats/version-1"
SAMPLE = SAMPLES / "saves/eye/automatic.json"
RECORD = read_record(SAMPLE)


def altered(**changes):
    return json.dumps(json.loads(SAMPLE.read_text()) | changes).encode()


def test_version_1_opens_whole():
    assert (RECORD.game, RECORD.seed, RECORD.end_ms, RECORD.assisted) == ("eye", 7, 2500, False)
    assert RECORD.options["computer"] == ("blue",)
    assert RECORD.actions == (
        TimedAction(1500, "place 0,3"),
        TimedAction(2000, "place 1,2", by_computer=True),
    )
    counters = Timeline.replayed(RECORD).seen.status()["counters"]
    assert counters == {"red": [[0, 3]], "blue": [[1, 2]]}


def test_each_action_has_a_line_of_its_own():
    lines = [line.strip() for line in record_bytes(RECORD).decode().splitlines()]
    assert lines[-4:-2] == ['[1500, "place 0,3"],', '[2000, "place 1,2", "computer"]']


@settings(derandomize=True, deadline=None, max_examples=30)
@given(
    st.lists(
        st.tuples(st.integers(0, 2500), st.text('a"\\é,]', max_size=9), st.booleans()), max_size=5
    ),
    st.integers(0, 2**64 - 1),
)
def test_what_is_written_reads_back(actions, seed):
    record = replace(
        RECORD, seed=seed, actions=tuple(TimedAction(*action) for action in sorted(actions))
    )
    assert parse_record(record_bytes(record)) == record


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_opens_the_same_however_an_editor_saved_it(encoding, line_end):
    assert parse_record(SAMPLE.read_text().replace("\n", line_end).encode(encoding)) == RECORD


def test_opens_the_same_however_a_tool_spelt_it():
    actions = [[1500.0, "place\xa00,3\t"], [2e3, " place  1,2", "computer"]]
    assert parse_record(altered(game="EYE", seed=7.0, actions=actions)) == RECORD


REFUSED = [
    (altered(seed=2.0**60), "whole number"),
    (b"", "empty"),
    (b"\x89PNG\xff\xfe", "not UTF-8"),
    (SAMPLE.read_bytes()[:-20], "damaged"),
    (b"[]", "not a JSON object"),
    (b"{}", 'no "version"'),
    (b"[" * 200_000, "nested too deeply"),
    (b'{"version": ' + b"9" * 100_000 + b"}", "far too long"),
    (altered(version=2), "version 2, needs a newer"),
    (altered(version=True), "whole number"),
    (altered(revision=99), "revision 99 of Eye, need a newer"),
    (altered(game="eyes\n"), "did you mean 'eye'"),
    (altered(options={"players": 9}), "players must be"),
    (altered(seed=2**64), "seed must be"),
    (altered(end_ms=float("inf")), "whole number"),
    (altered(end_ms=LIMITS.game_ms + 1), "10,000 hours"),
    (altered(assisted="no"), "true or false"),
    (altered(actions=[[0, "end"], [0]]), "action 2 must be"),
    (altered(actions=[[0, "\x1b[2J"]]), "action 1 must be"),
    (altered(actions=[[0, "end", "me"]]), "action 1 must be"),
    (altered(actions=[[5, "end"], [4, "end"]]), "action 2 is out of time order"),
    (altered(actions=[[2501, "end"]]), "after end_ms"),
]


@pytest.mark.parametrize(("data", "reason"), REFUSED, ids=[reason for _, reason in REFUSED])
def test_a_bad_record_is_refused_with_the_reason(data, reason):
    with pytest.raises(Error, match=reason) as refusal:
        parse_record(data)
    assert str(refusal.value).isprintable()
    assert not isinstance(refusal.value, UsageError)


def test_a_record_may_reach_its_limits_but_not_pass_them():
    data = SAMPLE.read_bytes()
    limits = Limits(size=len(data), actions=2, game_ms=2500)
    assert parse_record(data, limits) == RECORD
    for name, value in limits._asdict().items():
        with pytest.raises(Error, match="limit"):
            parse_record(data, limits._replace(**{name: value - 1}))


@pytest.mark.parametrize("content", [b"my diary", altered(version=2)], ids=["other", "newer"])
def test_a_file_that_does_not_load_is_never_overwritten(tmp_path, content):
    path = tmp_path / "game.json"
    path.write_bytes(content)
    with pytest.raises(Error, match="left untouched"):
        write_record(path, RECORD)
    assert path.read_bytes() == content


def test_a_failed_write_leaves_the_old_record_and_no_litter(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "game.json"
    write_record(path, replace(RECORD, seed=1))
    write_record(path, RECORD)
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(Error, match="no space left"):
        write_record(path, replace(RECORD, seed=8))
    assert read_record(path) == RECORD
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("name", ["missing.json", ".", "a\0b", "x" * 5000], ids=len)
def test_a_path_that_cannot_be_read_is_an_error(tmp_path, name):
    with pytest.raises(Error, match="cannot read"):
        read_record(tmp_path / name)


def test_a_folder_is_not_written_over(tmp_path):
    with pytest.raises(Error, match="not an ordinary file"):
        write_record(tmp_path, RECORD)
