import os
from itertools import count

import pytest
from hypothesis import settings

from retroplay.games.catalogue import all_games, built_in_games

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--update-golden", action="store_true", help="accept the frames that are drawn now"
    )


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees or touches the files of whoever runs it."""
    monkeypatch.setenv("RETROPLAY_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def fixed_deals(monkeypatch):
    """A game started with no seed is the same in every run, and still counts as unassisted."""
    monkeypatch.setattr("retroplay.records.counting.new_seed", count(100_000_001).__next__)


@pytest.fixture(autouse=True)
def only_built_in_games():
    """An author's game that one test adds is gone in the next."""
    yield
    all_games().clear()
    all_games().update(built_in_games())


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    return _failed_if_skipped_under_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _failed_if_skipped_under_ci((yield))


def _failed_if_skipped_under_ci(report):
    """CI installs everything, so a skip there means that something went unchecked."""
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"skipped under CI: {report.longrepr[-1]}"
    return report
