"""What holds for every game on every machine."""

import json
from random import Random

import pytest

import retroplay
from retroplay.games.catalogue import all_games
from retroplay.games.kit.commands import PAUSE_KEY, Clash
from retroplay.games.kit.presentation import presentation_of
from retroplay.games.kit.screens.title import IDLE_MS
from retroplay.platforms.catalogue import TITLES
from retroplay.storage.storage import Storage
from tests.support.driver import at_title, in_play
from tests.support.random_play import play_to_end

ENDS_IT = ("finish", "resign", "draw")
KNOWN_CLASHES = {
    # 5 is the Spectrum's cursor-left key, so the hand is not numbered there.
    ("pentiles", platform): [Clash("5", "left", "pick_5")]
    for platform in ("spectrum", "spectrum128")
}
pytestmark = pytest.mark.parametrize("game", all_games())


def played(game, seed, steps=60):
    play, random = retroplay.start(game, seed=seed), Random(seed)
    for _ in range(steps):
        if actions := [
            action for action in play.actions() if not action.startswith((*ENDS_IT, "seat"))
        ]:
            play.act(random.choice(actions))
        play.wait(random.randrange(300))
    return play


@pytest.mark.parametrize("seed", [1, 2])
def test_random_play_is_saved_and_restored_on_every_machine(game, seed, tmp_path):
    play = played(game, seed)
    play.save(tmp_path / "game.json")
    for platform in TITLES:
        loaded = retroplay.load(tmp_path / "game.json", platform=platform)
        assert (loaded.status(), loaded.actions()) == (
            json.loads(json.dumps(play.status())),
            play.actions(),
        )


def test_changing_machine_keeps_the_position(game):
    play = played(game, 3, steps=5)
    before, shapes = play.status(), set()
    for platform in TITLES:
        play.switch(platform)
        shapes.add(play.screen().shape)
        assert play.status() == before
    assert len(shapes) == 6


@pytest.mark.parametrize("platform", TITLES)
def test_no_key_has_two_meanings_and_the_basic_commands_have_keys(game, platform):
    session = in_play(game, platform).session
    keymap, table = (
        session.stack.input.keymap,
        presentation_of(session.game).key_tables.get(platform, {}),
    )
    keys = [key for name in keymap.commands for key in keymap.keys(name)]
    assert keymap.clashes == KNOWN_CLASHES.get((game, platform), [])
    assert not {PAUSE_KEY, "TAB"} & set(keys)
    for name, own in table.items():
        for chord in own:
            *held, key = chord.split("+")
            assert chord in keymap.keys(name)
            assert keymap.command(key, held) == ("back" if key == "ESCAPE" else name)
    assert all(keymap.keys(name) for name in ("up", "down", "left", "right", "select", "back"))


@pytest.mark.parametrize("help", [None, "hint", "undo"])
def test_a_hint_or_an_undo_marks_the_record_and_keeps_a_finished_game_out_of_the_tables(game, help):
    player = in_play(game, "st")
    player.act(player.actions()[0])
    if help:
        getattr(player, help)()
    timeline = player.session.timeline
    assert timeline.record().assisted == bool(help)
    if timeline.game.scoring:
        assert play_to_end(timeline).seen.over
        assert (player.session.player_data.add_score(timeline, "st") is None) == bool(help)


def test_a_demo_plays_when_the_title_is_left_alone_and_keeps_nothing(game, home):
    player = at_title(game, "spectrum", Storage.on_disk())
    for _ in range(2 * IDLE_MS // 100):
        if player.session.timeline and player.session.timeline.action_count:
            break
        player.wait(100)
    assert player.session.context().watching
    player.press("X")
    assert (player.session.timeline, home.exists()) == (None, False)
