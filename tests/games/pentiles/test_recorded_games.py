"""Fifteen games of level 1 that were played on the 1983 program, in an emulator."""

import json
from pathlib import Path

import pytest

from retroplay.errors import IllegalAction
from retroplay.games.pentiles import GAME
from retroplay.records.timeline import Timeline

GAMES = sorted((Path(__file__).parents[2] / "samples" / "pentiles-original").glob("*.json"))
MOVES = {"U": "move up", "D": "move down", "L": "move left", "R": "move right"}
ENDINGS = {"cover": "covered", "edges": "rim", "supply": "no_pieces"}


def steer(timeline, piece):
    """`blocked: [[3, "L"]]` means that a step left was refused after three of the moves."""
    for done in range(len(piece["moves"]) + 1):
        for moves_before, letter in piece.get("blocked", ()):
            if moves_before == done:
                with pytest.raises(IllegalAction, match="in the way"):
                    timeline.act(MOVES[letter])
        for letter in piece["moves"][done : done + 1]:
            timeline.act(MOVES[letter])


def test_all_the_games_are_there():
    assert len(GAMES) == 15


@pytest.mark.parametrize("path", GAMES, ids=lambda path: path.stem)
def test_the_rules_agree_after_every_fix_and_in_the_total(path):
    game = json.loads(path.read_text())
    timeline = Timeline(GAME, {"depth": game["depth"], "deal": game["deal"]}, seed=1)
    timeline.wait(1000 * game["seconds"])
    for piece in game["pieces"]:
        assert timeline.seen.status()["hand"] == [piece["shape"]]
        for _ in range(piece["rotations"]):
            timeline.act("rotate")
        assert sorted(timeline.seen.status()["piece"]) == piece["cells_after_rotating"]
        if timeline.seen.status()["stage"] == "rotate":
            timeline.act("accept")
        steer(timeline, piece)
        assert sorted(timeline.seen.status()["piece"]) == piece["cells_when_fixed"]
        timeline.act("fix")
        status = timeline.seen.status()
        assert sorted(status["fixed"]) == piece["yellow_after"]
        assert status["pieces_left"] == piece["pieces_left"]
        assert timeline.seen.running_score == piece["score_after"]
    assert timeline.seen.ending == ENDINGS[game["ended"]]
    assert (status["stage"], status["score"]) == ("over", game["total"])
