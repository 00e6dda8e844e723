"""Pentiles as a person plays it."""

import pytest

from retroplay.games.kit.screens.ending import IGNORE_INPUT_MS
from retroplay.games.kit.screens.title import IDLE_MS
from retroplay.games.pentiles.rules.field import BARRIER_SECONDS
from retroplay.games.pentiles.rules.shapes import ORIENTATIONS
from retroplay.games.pentiles.view import blocks
from retroplay.games.pentiles.view.layout import layout_for
from tests.games.pentiles.playing import COVER_DEAL, actions_to_cover, after, parked, start
from tests.support.driver import at_title, in_play, text_faults
from tests.support.made_up_machines import EVERY_SCREEN

LETTERS = "abcdefghijkl"
OWN_KEYS = {
    "bbc": "UP DOWN LEFT RIGHT Y COPY",
    "spectrum": "7 6 5 8 Y SPACE",
    "spectrum128": "JOY_UP JOY_DOWN JOY_LEFT JOY_RIGHT JOY_FIRE JOY_FIRE",
    "plus3": "UP DOWN LEFT RIGHT Y RETURN",
    "c64": "JOY_UP JOY_DOWN JOY_LEFT JOY_RIGHT JOY_FIRE JOY_FIRE",
    "cpc": "UP DOWN LEFT RIGHT Y COPY",
    "st": "UP DOWN LEFT RIGHT Y RETURN",
    "archimedes": "UP DOWN LEFT RIGHT Y COPY",
    "pocketpc": "UP DOWN LEFT RIGHT BUTTON_B BUTTON_A",
}


def cover(depth):
    """The actions for each piece of one of the rules page's covers."""
    state = start(depth=depth, deal=COVER_DEAL)
    for letter in LETTERS:
        actions = actions_to_cover(state, depth, letter)
        state = after(state, *actions)
        yield actions, state.seen.fixed[-1]


def middle_of(player, x, y):
    layout = layout_for(player.session.context().screen)
    left, top = layout.corner(x, y)
    return left + layout.cell[0] // 2, top + layout.cell[1] // 2


def see_the_ending(player):
    player.wait(IGNORE_INPUT_MS + 40)


def with_pieces_parked(platform, count, level=2):
    """Takes the first shape of each hand, and fixes it clear of the zone."""
    player = in_play("pentiles", platform, level=level)
    for piece in parked(start(level=level), count).seen.fixed:
        player.act("choose 1")
        player.pointer(*middle_of(player, 8, 0), "left")
        player.click(*middle_of(player, piece.x, piece.y), None)
        player.act("fix")
        player.session.tick(500)
    return player


@pytest.mark.parametrize("platform", OWN_KEYS)
def test_a_cover_by_the_machines_own_keys_scores_1440_less_the_seconds(platform):
    player = in_play("pentiles", platform, deal=COVER_DEAL)
    actions = ("move up", "move down", "move left", "move right", "rotate", "fix")
    keys = dict(zip(actions, OWN_KEYS[platform].split(), strict=True))
    player.wait(7500)
    for plan, _ in cover(6):
        player.keys(" ".join(keys[action] for action in plan))
    assert (player.status()["stage"], player.status()["score"]) == ("over", 1433)
    see_the_ending(player)
    assert "+240 Covered 60 +300 Shapes 8/8 +200 Full cover +100 Time bonus +593" in player.words()
    assert "Total 1433 That score is good!" in player.words()


@pytest.mark.parametrize("platform", ["pocketpc", "st"])
def test_a_cover_by_tapping_and_dragging(platform):
    player = in_play("pentiles", platform, depth=5, deal=COVER_DEAL)
    for plan, piece in cover(5):
        for _ in range(plan.count("rotate")):
            player.click(*middle_of(player, 9, 1))
        player.pointer(*middle_of(player, 8, 0), "left")
        player.pointer(*middle_of(player, piece.x, piece.y), "left")
        player.pointer(*middle_of(player, piece.x, piece.y), None)
        player.click(*middle_of(player, *piece.cells[0]))
    assert player.status()["score"] == 1440


def test_a_held_key_crosses_the_field_in_a_second_and_spares_the_next_pieces_turns():
    player = in_play("pentiles", "bbc", deal="TT")
    player.session.stack.key_down("DOWN")
    player.wait(1000)
    assert max(y for _, y in player.status()["piece"]) == 18
    player.press("COPY")
    player.wait(500)
    assert (len(player.status()["fixed"]), player.status()["stage"]) == (5, "rotate")


@pytest.mark.parametrize("key", ["N", "UP", "LEFT"])
def test_n_or_any_cursor_key_ends_turning(key):
    player = in_play("pentiles", "bbc", deal="T")
    player.keys(f"{key} Y")
    assert player.status()["stage"] == "move"
    assert "Too late to turn this piece" in player.words()


def test_enter_pressed_once_too_often_does_not_use_a_turn():
    player = in_play("pentiles", "bbc", deal="TT")
    player.keys("DOWN " * 6 + "RETURN")
    before = player.status()["piece"]
    player.press("RETURN")
    assert player.status()["piece"] == before
    player.press("RETURN")
    assert player.status()["piece"] != before


@pytest.mark.parametrize(
    ("platform", "keys"),
    [
        ("bbc", "C 1 3 C"),
        ("c64", "JOY_DOWN JOY_FIRE JOY_RIGHT JOY_RIGHT JOY_FIRE JOY_DOWN"),
        ("spectrum", "C SPACE 8 8 SPACE C"),
    ],
)
def test_two_shapes_are_changed_for_ten_points(platform, keys):
    player = with_pieces_parked(platform, 4)
    player.pointer(*middle_of(player, 0, 0))
    before = player.status()["score"]
    player.keys(keys)
    assert player.session.timeline.record().actions[-1].text == "change 1,3"
    assert player.status()["score"] == before - 10


def test_the_stylus_changes_picks_and_buys():
    player = with_pieces_parked("pocketpc", 12)
    player.click_on("Buy")
    player.click_on("Change")
    player.click(*middle_of(player, 17, 1))
    player.click_on("Swap")
    player.click(*middle_of(player, 5, 1))
    assert [action.text for action in player.session.timeline.record().actions[-3:]] == [
        "buy",
        "change 5",
        "choose 2",
    ]


def test_a_change_too_soon_says_when():
    player = in_play("pentiles", "bbc", level=2)
    player.press("C")
    assert "No changes until piece 5" in player.words()


def test_giving_up_asks_first_and_the_score_takes_a_name():
    player = in_play("pentiles", "bbc")
    player.press("Q")
    assert "-900" in player.words()
    player.press("RETURN")
    assert player.status()["stage"] == "rotate"
    player.keys("Q Y RETURN")
    see_the_ending(player)
    assert "The red left cost you 1500 Kept in the score table" in player.words()
    assert "!" not in player.words()
    player.keys("RETURN A D A RETURN")
    assert "ADA -900" in player.words()


def test_enter_through_the_set_up_page_gives_the_novices_game():
    player = at_title("pentiles", "bbc")
    player.keys("RETURN")
    assert "novices" in player.words()
    player.keys("RETURN")
    assert player.session.timeline.options == {"level": 1, "depth": 6, "deal": ""}


def test_a_hint_is_shown_and_can_be_followed():
    player = in_play("pentiles", "bbc", deal="F")
    before = player.screen()
    player.hint()
    assert "Hint:" in player.words()
    assert (player.screen()[140:200] != before[140:200]).any()


@pytest.mark.parametrize("platform", EVERY_SCREEN)
def test_the_five_values_have_five_looks(platform):
    screen = in_play("pentiles", platform).session.context().screen
    size = layout_for(screen).cell
    looks = {
        blocks.walled(screen, ORIENTATIONS["X"][0], size, value).pixels.tobytes()
        for value in (10, 20, 50, 100, 200)
    }
    assert len(looks) == 5


@pytest.mark.parametrize("platform", EVERY_SCREEN)
def test_every_page_fits(platform):
    assert at_title("pentiles", platform).read_every_help_page() == []
    player = with_pieces_parked(platform, 12)
    for step in (
        "RETURN",
        "Y",
        "C",
        "RETURN",
        "C",
        "RETURN",
        "C",
        "ESCAPE",
        "ESCAPE",
        "Q",
        "Y",
        "X",
    ):
        assert text_faults(player.session) == []
        player.session.stack.key_down(step)
        player.session.stack.key_up(step)
        player.wait(IGNORE_INPUT_MS)
    assert text_faults(player.session) == []
    assert "Total" in player.words()


def part_of_screen(player, rect):
    return player.screen()[rect.y : rect.bottom, rect.x : rect.right]


def layout_of(player):
    return layout_for(player.session.context().screen)


@pytest.mark.parametrize("platform", EVERY_SCREEN)
def test_cells_look_square_and_the_field_spans_most_of_the_screen_one_way(platform):
    layout = layout_of(in_play("pentiles", platform))
    screen, (width, height) = layout.screen, layout.cell
    assert width * screen.aspect / height == pytest.approx(1, abs=0.09)
    least = 0.79 if screen.two_colour_cells else 0.85
    assert max(layout.field.width / screen.width, layout.field.height / screen.height) >= least
    share = layout.field.width * layout.field.height / (screen.width * screen.height)
    assert share > (0.75 if screen.portrait else 0.49)


@pytest.mark.parametrize("platform", EVERY_SCREEN)
def test_only_a_shape_wholly_inside_the_zone_lights_up(platform):
    player = in_play("pentiles", platform, deal="XXT")
    looks = [part_of_screen(player, layout_of(player).shapes).tobytes()]
    for downs in (12, 9):
        for action in ("move right",) * (downs == 9) * 3 + ("move down",) * downs + ("fix",):
            player.act(action)
        looks.append(part_of_screen(player, layout_of(player).shapes).tobytes())
    assert looks[0] != looks[1] == looks[2]
    assert "1/8" in player.words()


@pytest.mark.parametrize("platform", EVERY_SCREEN)
def test_each_turn_leaves_one_orientation_fewer_on_show(platform):
    player = in_play("pentiles", platform, deal="F")
    beside = layout_of(player).cells(12, 0, 8, 3)
    pictures = []
    for _ in range(7):
        pictures.append(part_of_screen(player, beside))
        player.act("rotate")
    lit = [
        int((picture != part_of_screen(player, beside)).any(axis=2).sum()) for picture in pictures
    ]
    assert lit[-1] > 0
    assert lit == [lit[-1] * left for left in range(7, 0, -1)]


def test_level_3_counts_down_to_when_the_barrier_shuts_out_a_wide_piece():
    player = in_play("pentiles", "bbc", level=3)
    assert "Time left 4:48" in player.words()
    hand = player.status()["hand"]
    wide = next(slot for slot, shape in enumerate(hand, 1) if shape not in "UP")
    player.act(f"choose {wide}")
    player.session.tick(1000 * (BARRIER_SECONDS - 1))
    assert ("Time left 0:01" in player.words(), player.status()["stage"]) == (True, "rotate")
    player.session.tick(1000)
    see_the_ending(player)
    assert "Shut out" in player.words()
    assert "1000" not in player.words()


@pytest.mark.parametrize(("keys", "last"), [("", "fix"), ("LEFT", "buy"), ("RIGHT", "finish")])
def test_the_key_that_fixed_the_twelfth_piece_neither_buys_nor_finishes_until_one_is_chosen(
    keys, last
):
    player = with_pieces_parked("bbc", 12)
    player.keys(f"{keys} RETURN")
    assert player.session.timeline.record().actions[-1].text == last


def test_one_key_is_named_for_changing():
    words = with_pieces_parked("bbc", 4).words()
    assert "C Change" in words
    assert "↓" not in words


def test_the_second_half_of_the_tap_that_fixes_does_not_end_the_next_pieces_turning():
    player = in_play("pentiles", "pocketpc", deal="TT")
    player.click(*middle_of(player, 9, 12))
    player.wait(500)
    for _ in range(2):
        player.click(*middle_of(player, 9, 12))
        player.wait(120)
    assert (len(player.status()["fixed"]), player.status()["stage"]) == (5, "rotate")


def test_the_title_leads_to_the_account_and_the_credits():
    for item, words in [("User settings", "Server"), ("Credits", "Silverlind")]:
        player = at_title("pentiles", "bbc")
        player.click_on(item)
        assert words in player.words()


def test_the_demos_take_turns_through_the_levels():
    player, levels = at_title("pentiles", "bbc"), []
    for _ in range(3):
        player.session.tick(IDLE_MS)
        levels.append(player.session.timeline.options["level"])
        player.press("X")
    assert levels == [2, 1, 3]


@pytest.mark.parametrize(("gap_ms", "last"), [(120, "fix"), (400, "rotate")])
def test_fire_pressed_twice_in_haste_fixes_and_does_not_turn(gap_ms, last):
    player = in_play("pentiles", "c64", deal="TT")
    player.keys("JOY_DOWN " * 6 + "JOY_FIRE")
    player.wait(gap_ms)
    player.press("JOY_FIRE")
    assert player.session.timeline.record().actions[-1].text == last
