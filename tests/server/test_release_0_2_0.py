"""What release 0.2.0 stored opens whole. That release wrote all of `release-0.2.0/`.

Bob and then Ann used its one folder. Each has a kept report, and an online game with an unsent
move. Cy's report was kept before anyone had logged in, and Ann has a seat in Dee's game.
"""

import shutil
from datetime import datetime
from pathlib import Path

import pytest

from retroplay.errors import Error
from retroplay.games.catalogue import find_game
from retroplay.games.kit.requests import Report
from retroplay.online import transport
from retroplay.storage.game_files import GameFiles
from tests.support.device import Device

SAMPLE = Path(__file__).parents[1] / "samples/formats/release-0.2.0"
ADDRESS = "https://club.example.org"


@pytest.fixture
def club(home, start_server, monkeypatch):
    """The sample's server, on loopback. Calls for its address go there instead."""
    (home / "server").mkdir()
    shutil.copy(SAMPLE / "club.sqlite3", home / "server/scores.sqlite3")
    server = start_server()
    server.now = datetime(2026, 12, 27).timestamp()
    real = transport._result

    def redirected(call):
        return real(call._replace(url=server.address + call.url.removeprefix(ADDRESS)))

    monkeypatch.setattr(transport, "_result", redirected)
    return server


@pytest.fixture
def device(club, home, monkeypatch):
    shutil.copytree(SAMPLE / "home", home / "shared")
    return Device(home / "shared", ADDRESS, monkeypatch)


def games(device):
    seats = [device.client.seats.read(game.key) for game in device.games()]
    return sorted((seat.match.called("red"), seat.match.actions) for seat in seats)


def test_the_folder_is_the_first_players(device):
    files = GameFiles(find_game("eye"), device.storage)
    continued = files.resume(files.unfinished().record)
    assert (continued.action_count, continued.assisted) == (5, False)
    kinds = sorted(saved.kind for saved in (*files.saves(), *files.finished()) if saved.record)
    assert kinds == ["automatic", "earlier", "finished", "previous", "saved"]
    assert files.milestones() == {"lesson"}
    assert len(GameFiles(find_game("3dris"), device.storage).latest_scores(9)) == 3
    assert (len(device.storage.players.all()), device.storage.pending.tick(0)) == (1, "")


def test_each_account_gets_its_own_seats_and_reports(device, club):
    assert games(device) == [("Ann", ("place 1,1",)), ("Dee", ())]
    assert device.client.account().reports_unclaimed == 1
    device.client.poll()
    assert device.do(Report(None)) == "Reports sent as Ann: 1"
    device.log_in("Bob")
    assert games(device) == [("Bob", ("place 0,0",))]
    assert device.do(Report(None, claim=True)) == "Reports sent as Bob: 1"
    assert [player.name for player in device.storage.players.all()] == ["Ann", "Bob"]
    assert device.news == []


def test_the_first_player_has_their_accounts_name_once_they_log_out(device):
    device.client.log_out()
    assert device.storage.player.name == "Ann"
    with pytest.raises(Error, match="Ann is not logged in"):
        device.client.log_out()


def test_a_rename_from_before_the_upgrade_is_followed(device, club):
    club.accounts.rename(club.accounts.named("Ann"), "Anne")
    device.log_in("Anne")
    assert len(device.storage.players.all()) == 1
    assert games(device) == [("Anne", ("place 1,1",)), ("Dee", ())]
    assert device.do(Report(None)) == "Reports sent as Anne: 1"
