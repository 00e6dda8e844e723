"""What an author's class is given: saves, undo, copies, luck, and errors that point at it."""

import copy
import json
import pickle
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import retroplay
from retroplay.games.catalogue import add_game, all_games
from retroplay.games.kit.one_file.stage import Stage
from retroplay.records.timeline import Timeline
from retroplay.storage.storage import Storage
from tests.support.cli import command
from tests.support.driver import at_title, in_play
from tests.support.own_games import MINER, by_turns, edit, walker

SAMPLES = Path(__file__).parents[2] / "samples" / "formats" / "own-game"


@settings(max_examples=15)
@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 900)), max_size=12), st.integers(1, 50))
def test_a_record_replays_alike_however_time_was_cut_up(steps, tick):
    timeline = Timeline(add_game(MINER), {}, 5)
    for choice, ms in steps:
        if not timeline.seen.over:
            timeline.act(timeline.actions()[choice])
        for part in (*[tick] * (ms // tick), ms % tick):
            timeline.wait(part)
    assert Timeline.replayed(timeline.record()).record() == timeline.record()


def test_a_tap_shorter_than_a_frame_is_held_for_one(tmp_path):
    play = retroplay.start(walker(tmp_path))
    play.press("RIGHT")
    play.wait(200)
    assert play.status() == {"score": 0, "x": 1, "over": False}


def test_a_copy_a_pickle_and_a_save_keep_a_key_held(tmp_path):
    path = walker(tmp_path)
    play = retroplay.start(path, seed=np.int64(3))
    play.act("+right")
    play.save(tmp_path / "save.json")
    others = [copy.copy(play), retroplay.load(tmp_path / "save.json", game=path)]
    pickled = pickle.dumps(play)
    del all_games()["walker"]  # as in another process
    for each in (*others, pickle.loads(pickled)):
        each.wait(200)
        assert each.status()["x"] == 10
    assert play.status()["x"] == 0


def test_rewinding_lets_go_of_keys_and_reruns_only_a_few_seconds(tmp_path):
    counting = "def update(self):\n    FRAMES.append(1)\n    self.x = len(self.held)"
    play = retroplay.start(walker(tmp_path, counting, top="FRAMES = []"))
    frames = add_game(tmp_path / "walker.py").one_file.source.modules[0].FRAMES
    play.act("+right")
    play.wait(120_000)
    frames.clear()
    play.undo()
    assert len(frames) <= 100
    play.wait(20)
    assert play.status()["x"] == 0


def test_a_refusal_puts_everything_back(tmp_path):
    acting = """
        def act(self, key):
            self.x += 1
            if key == "left":
                self.refuse("Not that way")
        """
    play = retroplay.start(by_turns(tmp_path, acting))
    assert play.actions() == ["right"]
    for action, reason in (("left", "Not that way"), ("fly", "not possible")):
        with pytest.raises(retroplay.IllegalAction, match=reason):
            play.act(action)
    assert play.status()["x"] == 0


def test_a_click_on_what_is_no_longer_listed_is_ignored(tmp_path):
    members = """
        def actions(self):
            return [] if self.x else ["take"]
        def click(self, x, y):
            return "take"
        def act(self, action):
            self.x += 1
        """
    player = in_play(add_game(by_turns(tmp_path, members)).name, "st")
    player.click(160, 100)
    player.click(160, 100)
    assert player.status()["x"] == 1
    assert "not possible" not in player.words()


def test_objects_sprites_and_functions_may_live_on_self(tmp_path):
    top = """
        from dataclasses import dataclass
        from enum import Enum
        from collections import defaultdict, deque
        Way = Enum("Way", "IN OUT")
        @dataclass
        class Bat:
            game: object
            art: Sprite
            way: Way = Way.IN
        """
    members = """
        def start(self):
            self.x = 0
            self.bats = deque([Bat(self, DOT)])
            self.seen = defaultdict(lambda: 5)
            self._secret = {1, 2}
        def act(self, key):
            bat = self.bats[0]
            bat.game.x += self.seen[1, 2] * (bat.art is DOT and bat.way is Way.IN)
        """
    play = retroplay.start(by_turns(tmp_path, members, top))
    play.act("left")
    status = json.loads(json.dumps(play.status()))
    assert (status["x"], status["seen"]) == (5, {"[1, 2]": 5})
    assert "_secret" not in status


def test_luck_follows_the_seed_and_think_cannot_see_it(tmp_path):
    members = """
        keys = ()
        def actions(self):
            return [str(number) for number in range(50)]
        def act(self, guess):
            self.x = self.random.randint(0, 49)
            self.score += int(guess) == self.x
        def think(self):
            return str(self.random.randint(0, 49))
        """
    path = by_turns(tmp_path, members)

    def drawn(seed):
        play = retroplay.start(path, seed=seed)
        numbers = [play.act(play.hint()) or play.status()["x"] for _ in range(6)]
        assert play.status()["score"] < 3
        return numbers

    assert drawn(1) == drawn(1) != drawn(2)


def test_think_in_real_time_names_the_keys_to_hold_and_plays_the_demo(tmp_path):
    game = add_game(walker(tmp_path, "def think(self):\n    return 'right'"))
    player = at_title(game.name, "cpc")
    player.wait(20_100)
    player.wait(2500)
    assert player.session.running.watching
    assert player.status()["x"] == 100


def test_a_key_of_the_games_own_gets_a_letter_and_a_button(tmp_path):
    members = "keys = 'fire', 'pounce'\ndef act(self, key):\n    self.last = key"
    player = in_play(add_game(by_turns(tmp_path, members)).name, "c64")
    player.press("O")
    assert player.status()["last"] == "pounce"
    assert player.app.touch_buttons() == ["Pounce", "Fire"]
    player.switch("pocketpc")
    player.press("BUTTON_A")
    assert player.status()["last"] == "fire"


@pytest.mark.parametrize("change", [("+= 1 *", "+= 2 *"), ('"left", "right"', '"left", "up"')])
def test_an_edit_never_changes_a_save_silently(tmp_path, change):
    path = walker(tmp_path)
    player = in_play(add_game(path).name, "st", storage=Storage.on_disk())
    player.press("RIGHT", 400)
    player.session.autosave(leaving=True)
    saved = player.session.player_data.unfinished().path
    before = saved.read_bytes()

    edit(path, '"yellow"', '"red"')
    assert retroplay.load(saved, game=path).status()["x"] == 20
    edit(path, *change)
    player = at_title(add_game(path).name, "st", storage=Storage.on_disk())
    player.click_on("Continue")
    assert "Walker has changed since this game was saved" in player.words()
    player.click_on("New game")
    player.keys("RETURN LEFT")
    player.session.autosave(leaving=True)
    assert before in [each.read_bytes() for each in saved.parent.glob("*.json")]


def test_a_kept_record_with_a_digest_still_opens():
    play = retroplay.load(SAMPLES / "record.json", game=SAMPLES / "sample.py")
    assert "position" in json.loads((SAMPLES / "record.json").read_bytes())
    assert play.status()["x"] == 20


def test_an_old_save_is_told_its_revision(tmp_path):
    path = walker(tmp_path)
    play = retroplay.start(path)
    play.press("RIGHT", 200)
    play.save(tmp_path / "old.json")
    edit(path, "+= 1 *", "+= self.revision *")
    edit(path, "    keys =", "    revision = 2\n    keys =")
    assert retroplay.load(tmp_path / "old.json", game=path).status()["x"] == 10


def test_an_author_sees_only_the_names_in_the_guide():
    def public(value):
        return " ".join(name for name in dir(value) if not name.startswith("_"))

    dot = retroplay.Sprite("#")
    assert public(dot) == ""
    assert public(retroplay.TileMap("#", {"#": dot})) == "at find size"
    assert public(Stage) == "caption draw fill text"
    assert public(retroplay.Game) == (
        "act actions click daily draw end home keys lowest_wins music options play poster refuse "
        "revision size start think update"
    )


def test_a_mistake_in_a_neighbour_points_at_both_files(tmp_path):
    (tmp_path / "levels.py").write_text("import json\njson.loads('')")
    with pytest.raises(retroplay.Error) as raised:
        retroplay.start(walker(tmp_path, top="import levels"))
    assert str(raised.value).splitlines()[1:] == [
        "  walker.py, line 3: import levels",
        "  levels.py, line 2: json.loads('')",
    ]


def test_a_record_cannot_name_a_file_to_run(tmp_path):
    path = walker(tmp_path, top="raise SystemExit('it ran')")
    retroplay.start("tiles").save(tmp_path / "record.json")
    edit(tmp_path / "record.json", '"tiles"', json.dumps(str(path)))
    with pytest.raises(retroplay.Error, match="there is no game"):
        retroplay.load(tmp_path / "record.json")


def test_two_games_each_keep_their_own_neighbours(tmp_path):
    for width in (3, 4):
        start = "def start(self):\n    self.x = levels.WIDTH"
        path = walker(tmp_path / str(width), start, top="import levels")
        path.with_name("levels.py").write_text(f"WIDTH = {width}")
        assert retroplay.start(path).status()["x"] == width


@pytest.mark.parametrize(
    ("members", "top", "words"),
    [
        ("def draw(self, screen):\n    screen.draw(DOT, self.z)", "", "in draw: screen.draw(DOT"),
        ("def draw(self, screen):\n    screen.fill(0, 0, 8, 8, 'gren')", "", "mean 'green'?"),
        ("def draw(self, screen):\n    screen.captoin = 'x'", "", "in draw: screen.captoin"),
        ("def start(self):\n    self.x = 1 / 0", "", "ZeroDivisionError"),
        ("def start(self)\n    pass", "", "SyntaxError"),
        ("def start(self):\n    self.score = 0.5", "", "self.score must be a whole number"),
        ("def start(self):\n    self.x = (n for n in '')", "", "self.x cannot be copied"),
        ("def draw(self):\n    pass", "", "def draw(self, screen)"),
        ("def __init__(self):\n    pass", "", "start(self) in place of __init__"),
        ("def start(self):\n    self.refuse('No')", "", "only act may refuse"),
        ("def start(self):\n    self.random.randint(0, 9 / 2)", "", "as an integer"),
        ("keys = ['space']", "", '"fire"'),
        ("size = 320, 200", "", "(240, 160)"),
        ("keys = 'left'", "", "keys must list"),
        ("home = 'amiga'", "", "amiga"),
        ("options = [Number('seed', 'Seed', 1, 1, 2)]", "", "already has a meaning"),
        ("", "A = Sprite('## #')", "line 3: A = Sprite"),
        ("", "A = Sprite('lost.png')", "no picture 'lost.png'"),
        ("", "A = effect('H9')", "line 3: A = effect"),
        ("", "import nowhere", "line 3: import nowhere"),
    ],
)
def test_a_mistake_is_a_few_lines_about_the_authors_own_code(tmp_path, members, top, words):
    outcome = command("shot", walker(tmp_path, members, top), "-o", tmp_path / "out.png")
    assert outcome.status == 1
    assert words in outcome.err
    assert len(outcome.err.splitlines()) <= 4
    assert "retroplay/" not in outcome.err
