"""The sprint and practice modes, and their tables."""

from random import Random

import pytest

import retroplay
from retroplay.games.kit.presentation import presentation_of
from retroplay.games.kit.requests import Hint
from retroplay.games.threedris import GAME, rules
from retroplay.storage.storage import Storage
from tests.games.threedris.positions import POST, after, planes, position, status
from tests.support.driver import TODAY, at_title, in_play
from tests.support.legibility import text_faults
from tests.support.pages import FAMILIES
from tests.support.threedris_matches import sprinted

ALL_BUT_A_CORNER = {"but": [(0, 0)]}


def one_drop_from(cleared, layers, mode):
    pile = planes(range(layers), **ALL_BUT_A_CORNER)
    return position(cubes=pile, piece=POST, at=(0, 0, 7), planes=cleared, mode=mode)


@pytest.mark.parametrize(("cleared", "layers", "over"), [(8, 1, False), (9, 1, True), (9, 3, True)])
def test_a_sprint_ends_at_ten_planes_and_scores_its_time(cleared, layers, over):
    seen = rules.visible(after(one_drop_from(cleared, layers, "sprint"), 1234, "drop"))
    assert (seen.over, seen.won, seen.final_score) == (over, over, 1234 if over else None)
    assert seen.multiple_clears == (layers > 1)


def test_classic_goes_on_past_ten_planes():
    assert status(one_drop_from(9, 1, "classic"), "drop")["stage"] == "play"


def test_a_sprint_that_fills_the_pit_has_no_score_and_its_clock_stops():
    state = after(position(mode="sprint"), 3_600_000)
    seen = rules.visible(state)
    assert (seen.over, seen.won, seen.final_score) == (True, False, None)
    assert 0 < seen.time_ms < 3_600_000
    assert rules.visible(after(state, 5000)) == seen


def test_a_sprint_shows_whole_seconds_until_it_ends():
    assert [status(position(mode="sprint"), ms)["time_ms"] for ms in (999, 1000, 2999)] == [
        0,
        1000,
        2000,
    ]


@pytest.mark.parametrize("mode", ["classic", "sprint", "practice"])
@pytest.mark.parametrize("seed", range(5))
def test_how_time_is_sliced_changes_nothing(mode, seed):
    random = Random(seed)
    whole = position(level=seed % 4, seed=seed, mode=mode)
    sliced = whole
    while actions := rules.actions(whole):
        action = random.choice(actions)
        waits = [random.randrange(900) for _ in range(3)]
        whole = after(whole, action, sum(waits))
        sliced = after(sliced, action, *waits)
        assert whole == sliced


def test_in_practice_nothing_falls_until_it_is_dropped():
    play = retroplay.start("3dris", seed=1, mode="practice")
    before = play.status()
    play.wait(3_600_000)
    assert play.status() == before
    assert "accelerate on" not in play.actions()
    with pytest.raises(retroplay.IllegalAction, match="dropped"):
        play.act("accelerate on")
    play.act("drop")
    assert len(play.status()["cubes"]) == 4
    assert GAME.scoring.table({"level": 0, "mode": "practice"}) is None


def test_sprints_are_ranked_by_lowest_time_in_a_table_of_their_own():
    scores = Storage.in_memory().scores
    runs = [sprinted(seed, pace_ms) for seed, pace_ms in ((1, 90), (2, 30), (3, 60))]
    for run in runs:
        scores.add(run, "Ada", "st", TODAY)
    assert [score.points for score in scores.table(GAME, "Sprint 0")] == sorted(
        run.now_ms for run in runs
    )
    assert scores.table(GAME, "Level 0") == ()


@pytest.mark.parametrize(
    ("table", "points", "shown"),
    [("Sprint 1", 83_459, "1:23.45"), ("Sprint 0", 5000, "0:05.00"), ("Level 1", 83_459, "83459")],
)
def test_a_time_is_shown_as_a_time(table, points, shown):
    assert GAME.scoring.shown(table, points) == shown


def practising(platform, storage=None):
    return in_play("3dris", platform, storage=storage, mode="practice")


def said(player):
    """The sentence that the scene gives to the frame."""
    sentence = player.session.stack.scenes[-1].sentence(player.session.context())
    return f"{sentence.heading}: {sentence.words}" if sentence else ""


def test_a_first_visit_to_practice_teaches_each_turn_and_a_second_does_not():
    player = practising("spectrum", Storage.on_disk())
    for words, key in (
        ("1/5: Move the piece: press the arrows, or 5678", "LEFT"),
        ("press D", "D"),
        ("press Q", "Q"),
        ("press S", "S"),
        ("5/5: Drop it: press SPACE", "SPACE"),
    ):
        assert words in said(player)
        player.press(key)
    assert "Now fill a plane!" in player.words()
    assert said(practising("spectrum", Storage.on_disk())) == ""


def test_the_lesson_waits_for_the_turn_that_it_asks_for_and_speaks_of_the_players_device():
    player = practising("pocketpc")
    assert "tap on the side" in said(player)
    player.keys("LEFT Q SPACE")
    assert "2/6: Spin it round: press D" in said(player)


def test_the_lesson_shows_how_to_swap_the_views():
    player = practising("st")
    player.keys("LEFT D Q S")
    assert "5/6: Swap the two views: press V" in said(player)
    player.press("V")
    assert "6/6" in said(player)


@pytest.mark.parametrize("platform", ["spectrum", "st"])
def test_by_touch_the_lesson_names_the_stick_and_the_buttons_on_show(platform):
    player = practising(platform)
    scene = player.session.stack.scenes[-1]
    for key in "LEFT", "D", "Q", "S":
        context = player.session.context()._replace(device="touch")
        words = scene.sentence(context).words
        named = [label for label, _ in scene.buttons(context) if f"tap {label}." in words]
        assert named or (key == "LEFT" and "push the stick" in words)
        player.press(key)


def test_a_hint_names_the_next_step_and_its_key():
    player = practising("bbc")
    player.session.stack.carry_out([Hint()])
    for _ in range(20):
        player.wait(20)
    assert said(player).startswith("Hint: Land it in the cyan outline. Now ")
    assert "press " in said(player)


@pytest.mark.parametrize("mode", ["classic", "sprint"])
def test_only_practice_has_a_lesson(mode):
    assert "Lesson" not in said(in_play("3dris", "st", mode=mode))


def test_holding_in_practice_is_not_refused():
    player = practising("st")
    player.session.stack.sounds.clear()
    player.press("Z", ms=500)
    assert not player.session.stack.sounds


@pytest.mark.parametrize("mode", ["sprint", "practice"])
def test_hints_clear_planes_in_every_mode(mode):
    play = retroplay.start("3dris", seed=2, mode=mode)
    while play.status()["planes"] < 10:
        play.act(play.hint())
    assert play.status()["stage"] == {"sprint": "over", "practice": "play"}[mode]


def test_a_sprints_ending_gives_its_time_its_pace_and_its_multiple_clears():
    run = sprinted(seed=1, pace_ms=200)
    player = in_play("3dris", "st", mode="sprint")
    seen = run.seen
    for action in run.record().actions:
        player.wait(action.ms - player.session.timeline.now_ms)
        player.act(action.text)
    player.wait(1500)
    assert seen.time_ms == 1000 * (seen.pieces - 1)
    assert f"Time {GAME.scoring.shown('Sprint 0', seen.time_ms)}" in player.words()
    assert f"Pieces a minute {60 * seen.pieces / (seen.pieces - 1):.1f}" in player.words()
    assert f"Multiple clears {seen.multiple_clears}" in player.words()
    assert "A new best!" in player.words()


def test_a_sprint_that_fills_the_pit_is_not_congratulated():
    player = in_play("3dris", "bbc", mode="sprint")
    while player.status()["stage"] == "play":
        player.press("SPACE")
    player.wait(1500)
    assert "at 0 of 10 planes" in player.words()
    assert "best" not in player.words()


def test_the_set_up_page_starts_a_mode():
    player = at_title("3dris", "st")
    player.keys("RETURN 2 S RETURN")
    assert (player.status()["mode"], player.status()["pit"]) == ("sprint", [6, 6, 12])


def test_the_demos_take_turns_through_the_modes_and_each_clears_a_plane():
    player = at_title("3dris", "bbc")
    modes = set()
    for _ in range(3):
        player.session.start_demo(presentation_of(GAME).playing(), seed=1)
        for _ in range(60):
            if not player.session.timeline.seen.planes:
                player.session.tick(1000)
        assert player.session.timeline.seen.planes
        modes.add(player.session.timeline.seen.mode)
        player.session.to_title()
    assert modes == {"classic", "sprint", "practice"}


@pytest.mark.parametrize("platform", FAMILIES)
def test_the_panel_has_room_for_a_sprints_tenth_plane(platform):
    player = in_play("3dris", platform, mode="sprint")
    while player.status()["stage"] == "play":
        player.act(player.hint())
    assert "planes 10" in player.words().lower()
    assert text_faults(player.session) == []
