"""3Dris as a person plays it: the stylus at its limits, keys, the stick, and the end."""

from random import Random

import numpy as np
import pytest

from retroplay.games.kit.screens.ending import IGNORE_INPUT_MS
from retroplay.games.threedris.rules import TURNS
from retroplay.games.threedris.scenes.controls import ACTIONS, VIEW_SETTING, layout_of
from retroplay.games.threedris.scenes.stylus import RUN_GRACE_MS
from retroplay.games.threedris.view.solid import at_rest
from retroplay.platforms.catalogue import TITLES
from retroplay.storage.storage import Storage
from tests.support.driver import at_title, in_play, text_faults
from tests.support.made_up_machines import EVERY_SCREEN

HOLD_MS = 400
DOUBLE_MS = 300
HALF_TOLERANCE = 6
KEYS = dict(
    zip(
        ACTIONS.values(),
        ["UP", "DOWN", "LEFT", "RIGHT", "Q", "A", "W", "S", "E", "D", "SPACE"],
        strict=True,
    )
)


@pytest.fixture(params=["above", "cutaway"])
def player(request):
    """Its first piece has fallen far enough to turn any way. Either view may be the large one."""
    player = in_play("3dris", "pocketpc", level=1)
    if request.param == "cutaway":
        player.press("V")
    player.wait(3 * player.status()["hop_ms"])
    return player


def done(player):
    return [action.text for action in player.session.timeline.record().actions]


def large_view(player):
    return layout_of(player.session.context()).large


def on_piece(player):
    """The middle of the top of the piece's pivot."""
    view = large_view(player)
    top = np.add(player.session.timeline.seen.piece.pivot, (0.5, 0.5, 1))
    x, y = view.camera.at(top).round().astype(int).tolist()
    return x + view.room.x, y + view.room.y


def piece_box(player):
    view = large_view(player)
    return view.piece(at_rest(player.session.timeline.seen.piece)).box.moved(*view.room[:2])


def stroke(player, start, right=0, down=0, ms=0):
    player.pointer(*start, "left")
    player.wait(ms)
    player.pointer(start[0] + right, start[1] + down, "left")
    player.pointer(start[0] + right, start[1] + down, None)


@pytest.mark.parametrize(
    ("side", "action"),
    [((-1, 0), "move x-"), ((1, 0), "move x+"), ((0, -1), "move y+"), ((0, 1), "move y-")],
)
def test_a_tap_moves_the_piece_towards_it(player, side, action):
    before = piece_box(player)
    x, y = before.centre
    beside = x + side[0] * (before.width // 2 + 7), y + side[1] * (before.height // 2 + 7)
    stroke(player, beside, HALF_TOLERANCE, -HALF_TOLERANCE)
    assert done(player) == [action]
    assert np.dot(np.subtract(piece_box(player).centre, before.centre), side) > 0


def test_a_tap_above_the_end_of_a_long_piece_moves_it_up(player):
    box = piece_box(player)
    assert box.width > box.height
    player.click(box.right - 3, box.y - 2)
    assert done(player) == ["move y+"]


def test_a_mouse_steers_in_the_c64s_wide_pixels():
    player = in_play("3dris", "c64")
    box = piece_box(player)
    player.click(2 * box.right + 4, box.centre[1])
    player.wait(1000)
    x, y = on_piece(player)
    player.click(2 * x, y)
    player.click(2 * x, y)
    assert done(player) == ["move x+", "drop"]


@pytest.mark.parametrize("platform", TITLES)
def test_a_key_swaps_the_views_where_there_is_a_perspective(platform):
    swaps = platform in ("pocketpc", "archimedes", "st")
    player = in_play("3dris", platform)
    context = player.session.context()
    hints = player.session.stack.scenes[-1].hints(context)
    assert ("View" in [hint.does for hint in hints]) == swaps
    assert large_view(player).from_above == swaps
    before = player.screen()
    player.press("V")
    assert not large_view(player).from_above
    assert (player.screen() != before).any() == swaps
    assert context.setting(VIEW_SETTING) == ("cutaway" if swaps else "above")
    player.press("V")
    assert (player.screen() == before).all()


def test_a_setting_chooses_the_large_view_and_is_kept():
    player = at_title("3dris", "st", Storage.on_disk())
    player.click_on("Settings")
    player.press("RIGHT")
    assert not large_view(in_play("3dris", "st", storage=Storage.on_disk())).from_above
    player = at_title("3dris", "spectrum")
    player.click_on("Settings")
    assert "Large view" not in player.words()


@pytest.mark.parametrize(
    ("right", "down", "action"),
    [
        (7, 0, "turn y+"), (-7, 0, "turn y-"), (0, -7, "turn x-"), (0, 7, "turn x+"),
        (40, 19, "turn y+"), (40, 20, "turn z-"), (7, -7, "turn z-"),
        (-7, 7, "turn z+"), (-20, -40, "turn z+"),
    ],
)  # fmt: skip
def test_a_release_just_outside_the_square_turns_it(player, right, down, action):
    stroke(player, on_piece(player), right, down)
    assert done(player) == [action]


def test_a_tap_on_the_piece_never_moves_it(player):
    stroke(player, on_piece(player), HALF_TOLERANCE, HALF_TOLERANCE)
    assert done(player) == []


@pytest.mark.parametrize(
    ("ms", "actions"), [(HOLD_MS - 1, []), (HOLD_MS, ["accelerate on", "accelerate off"])]
)
def test_holding_the_piece_accelerates_until_it_is_released(player, ms, actions):
    stroke(player, on_piece(player), ms=ms)
    assert done(player) == actions


def test_holding_beside_the_piece_does_not_accelerate(player):
    pit = large_view(player).room
    stroke(player, (pit.x + 4, piece_box(player).centre[1]), ms=2 * HOLD_MS)
    assert done(player) == ["move x-"]


@pytest.mark.parametrize(
    ("ms", "apart", "drops"),
    [(DOUBLE_MS, HALF_TOLERANCE, True), (DOUBLE_MS + 1, 0, False), (0, HALF_TOLERANCE + 1, False)],
)
def test_a_double_tap_drops(player, ms, apart, drops):
    x, y = on_piece(player)
    stroke(player, (x, y))
    player.wait(ms)
    stroke(player, (x + apart, y))
    assert done(player) == ["drop"] * drops


@pytest.mark.parametrize("seed", range(20))
def test_a_run_of_taps_towards_a_wall_reaches_it_and_never_drops(seed):
    player = in_play("3dris", "pocketpc", seed)
    pit = large_view(player).room
    for tap in range(6):
        player.click(pit.right - 20 - tap % 2 * 4, pit.centre[1])
        player.wait(200)
    assert set(done(player)) <= {"move x+"}
    assert max(x for x, _, _ in player.status()["piece"]) == 4


def test_a_double_tap_drops_once_a_run_of_moves_is_over_or_far_from_it():
    for pause_ms, far in ((DOUBLE_MS + RUN_GRACE_MS + 1, False), (100, True)):
        player = in_play("3dris", "pocketpc", seed=0)
        pit = large_view(player).room
        spot = pit.right - 20, pit.centre[1]
        player.click(*spot)
        player.click(*spot)
        player.wait(pause_ms)
        spot = on_piece(player) if far else spot
        player.click(*spot)
        player.click(*spot)
        assert done(player)[-1] == "drop"


def test_a_ring_closes_while_a_hold_arms_and_goes_when_the_stylus_slides():
    player = in_play("3dris", "pocketpc")
    (x, y) = on_piece(player)
    before = player.screen()
    player.pointer(x, y, "left")
    changed = []
    for _ in range(3):
        player.wait(120)
        changed.append(
            (player.screen() != before).any(axis=2).sum() and player.screen().sum(dtype=int)
        )
    assert 0 < changed[0] < changed[1] < changed[2]
    player.pointer(x + 30, y, "left")
    player.wait(HOLD_MS)
    assert (player.screen() == before).all()
    assert done(player) == []


def test_the_stylus_settings_are_edited_kept_and_obeyed():
    player = at_title("3dris", "pocketpc", Storage.on_disk())
    player.click_on("Settings")
    player.click_on("Stylus settings")
    player.keys("RIGHT DOWN LEFT DOWN RIGHT")
    player = in_play("3dris", "pocketpc", storage=Storage.on_disk())
    stroke(player, on_piece(player), HALF_TOLERANCE + 1, ms=HOLD_MS + 49)
    player.wait(DOUBLE_MS - 49)
    stroke(player, on_piece(player))
    assert done(player) == []
    player.wait(DOUBLE_MS - 50)
    stroke(player, on_piece(player))
    assert done(player) == ["drop"]


def test_the_test_pad_names_each_gesture_by_the_current_settings():
    player = at_title("3dris", "pocketpc")
    for label in ("Settings", "Stylus settings"):
        player.click_on(label)
        player.wait(500)
    x, y = player.session.stack.scenes[-1].picture_place(player.session.context()).centre
    for start, right, ms, words in (
        ((x - 60, y), HALF_TOLERANCE, 0, "Tap: move left"),
        ((x - 60, y), HALF_TOLERANCE + 1, 0, "Slide: roll right"),
        ((x, y - 6), 0, HOLD_MS + 20, "Hold: accelerate"),
        ((x, y - 6), 0, 0, "Tap again to drop"),
        ((x, y - 6), 0, 0, "Double tap: drop"),
    ):
        stroke(player, start, right, ms=ms)
        assert words in player.words()
    player.keys("DOWN DOWN RIGHT")
    stroke(player, (x - 60, y), HALF_TOLERANCE + 1)
    assert "Tap: move left" in player.words()


def test_the_stick_rolls_spins_hurries_and_drops(player):
    player.switch("c64")
    player.keys("JOY_LEFT JOY_FIRE+JOY_UP JOY_FIRE+JOY_UP+JOY_RIGHT")
    player.press("JOY_FIRE", ms=HOLD_MS)
    player.keys("JOY_FIRE JOY_FIRE")
    assert done(player) == [
        "move x-",
        "turn x-",
        "turn z-",
        "accelerate on",
        "accelerate off",
        "drop",
    ]


def test_button_a_drops_at_one_press_and_turns_with_the_pad(player):
    player.keys("BUTTON_A+UP BUTTON_A")
    assert done(player) == ["turn x-", "drop"]


@pytest.mark.parametrize(("apart_ms", "drops"), [(150, 1), (600, 2)])
def test_a_double_tap_on_a_phones_drop_button_drops_one_piece(apart_ms, drops):
    player = in_play("3dris", "spectrum")
    for _ in range(2):
        drop = player.app.touch_buttons().index("Drop")
        player.app.press_button(drop, True)
        player.wait(40)
        player.app.press_button(drop, False)
        player.wait(apart_ms)
    assert done(player) == ["drop"] * drops


def test_the_manuals_settings_open_on_the_machine_from_the_menu():
    player = in_play("3dris", "pocketpc")
    player.press("ESCAPE")
    assert player.in_frame
    for label, shown in ("Settings", "User settings"), ("Stylus settings", "Stylus tolerance"):
        player.click_on(label)
        player.wait(500)
        assert not player.in_frame
        assert shown in player.words()


def test_a_direction_repeats_and_shows_in_the_next_frame():
    player = in_play("3dris", "spectrum", level=3)
    before = player.screen()
    player.session.stack.key_down("5")
    player.wait(20)
    assert (player.screen() != before).any()
    player.wait(600)
    assert min(x for x, _, _ in player.status()["piece"]) == 0


def test_a_refused_turn_is_seen_and_heard():
    player = in_play("3dris", "pocketpc")
    while not (refused := set(TURNS) - set(player.actions())):
        player.wait(player.status()["hop_ms"])
    player.session.stack.sounds.clear()
    player.press(KEYS[min(refused)])
    assert "No room to turn" in player.words()
    assert player.session.stack.sounds


def test_pause_blocks_all_play_and_hides_the_pit(player):
    before = player.status()
    spot = on_piece(player)
    player.keys("P LEFT Q Z")
    player.wait(60_000)
    assert player.status() == before
    assert player.session.stack.scenes[-1].covers
    player.click(*spot)
    assert (done(player), player.session.paused) == ([], False)


def test_the_same_game_at_any_frame_rate():
    def record(frame_ms):
        session = in_play("3dris", "c64", level=2).session
        random = Random(1)
        for _ in range(150):
            key = random.choice(["JOY_LEFT", "JOY_UP", "JOY_RIGHT", "JOY_FIRE", "Q", "Z"])
            (session.stack.key_down if random.random() < 0.5 else session.stack.key_up)(key)
            for _ in range(420 // frame_ms):
                session.tick(frame_ms)
        return session.timeline.record()

    assert len(record(420).actions) > 30
    assert record(7) == record(20) == record(420)


@pytest.mark.parametrize("platform", TITLES)
def test_a_whole_game_by_keys_and_its_end_ignores_them_for_a_moment(platform):
    player = in_play("3dris", platform)
    while not player.status()["planes"]:
        player.press(KEYS[player.hint()])
    while player.status()["stage"] == "play":
        player.press("SPACE")
    player.wait(IGNORE_INPUT_MS - 20)
    player.keys("SPACE RETURN ESCAPE")
    player.wait(600)
    words = player.words()
    assert f"Score {player.status()['score']}" in words
    assert "Game over" in words
    assert "Planes 1 " in words
    player.click_on("Again")
    assert player.status()["cubes"] == []


@pytest.mark.parametrize("platform", EVERY_SCREEN)
def test_every_page_fits(platform):
    player = at_title("3dris", platform)
    assert player.read_every_help_page() == []
    for level in range(4):
        assert text_faults(in_play("3dris", platform, level=level).session) == []
    for label in ("Settings", "Stylus settings"):
        player.click_on(label)
        assert text_faults(player.session) == []
