"""Pentiles as a person plays it."""

import pytest

from retroplay.games.kit.screens.ending import IGNORE_INPUT_MS
from retroplay.games.kit.screens.title import IDLE_MS
from retroplay.games.pentiles import GAME, sounds
from retroplay.games.pentiles.rules import events
from retroplay.games.pentiles.rules.shapes import Piece
from retroplay.games.pentiles.scenes.ending import outcome
from retroplay.games.pentiles.scenes.playing import table_for
from retroplay.records.timeline import Timeline
from retroplay.session.kinds import LocalGame
from tests.games.pentiles.playing import (
    COVER_DEAL,
    actions_to_cover,
    after,
    covered,
    last_actions,
    middle_of,
    start,
    with_pieces_wasted,
)
from tests.games.pentiles.test_revisions import EARLY_GAMES
from tests.support.driver import at_title, in_play, text_faults

OWN_KEYS = {
    "bbc": "UP DOWN LEFT RIGHT Y N COPY",
    "spectrum": "7 6 5 8 Y N SPACE",
    "spectrum128": "JOY_UP JOY_DOWN JOY_LEFT JOY_RIGHT JOY_FIRE JOY_UP JOY_FIRE",
    "plus3": "UP DOWN LEFT RIGHT Y UP RETURN",
    "c64": "JOY_UP JOY_DOWN JOY_LEFT JOY_RIGHT JOY_FIRE JOY_LEFT JOY_FIRE",
    "cpc": "UP DOWN LEFT RIGHT Y N COPY",
    "st": "UP DOWN LEFT RIGHT Y N F",
    "archimedes": "UP DOWN LEFT RIGHT Y N COPY",
    "pocketpc": "UP DOWN LEFT RIGHT BUTTON_B UP BUTTON_A",
}


def cover(depth):
    """The actions for each piece of an exact cover, and where it ends."""
    state = start(depth=depth, deal=COVER_DEAL)
    for letter in "abcdefghijkl":
        actions = actions_to_cover(state, depth, letter)
        state = after(state, *actions)
        yield actions, state.seen.fixed[-1]


def see_the_ending(player):
    player.wait(IGNORE_INPUT_MS + 40)


def heard(player):
    return [played.sound for played in player.app.take_sounds()]


@pytest.mark.parametrize("platform", OWN_KEYS)
def test_a_cover_by_the_machines_own_keys_scores_1440_less_the_seconds(platform):
    player = in_play("pentiles", platform, deal=COVER_DEAL)
    actions = ("move up", "move down", "move left", "move right", "rotate", "accept", "fix")
    keys = dict(zip(actions, OWN_KEYS[platform].split(), strict=True))
    player.wait(7500)
    for plan, _ in cover(6):
        player.keys(" ".join(keys[action] for action in plan))
    assert (player.status()["stage"], player.status()["score"]) == ("over", 1433)
    see_the_ending(player)
    assert "+240 Covered 60 +300 Shapes 8/8 +200 Full cover +100 Time +593" in player.words()
    assert "Total 1433 That score is good!" in player.words()


@pytest.mark.parametrize("platform", ["pocketpc", "c64", "bbc"])
def test_a_cover_by_tapping_and_dragging(platform):
    player = in_play("pentiles", platform, depth=5, deal=COVER_DEAL)
    for plan, piece in cover(5):
        for _ in range(plan.count("rotate")):
            player.click(*middle_of(player, 9, 16))
        player.pointer(*middle_of(player, 9, 16), "left")
        player.pointer(*middle_of(player, piece.x + 1, piece.y + 1), "left")
        player.pointer(*middle_of(player, piece.x + 1, piece.y + 1), None)
        player.click(*middle_of(player, *piece.cells[0]))
    assert player.status()["score"] == 1440


@pytest.mark.parametrize("platform", ["bbc", "spectrum", "cpc", "pocketpc"])
@pytest.mark.parametrize("roll", [(3, 0), (0, -3), (-3, 3)])
def test_a_tap_that_rolls_three_pixels_over_a_cells_edge_is_still_a_tap(platform, roll):
    player = in_play("pentiles", platform, deal="T")
    cell = table_for(player.session.context()).grid.cells(9, 16)
    x = cell.right - 1 if roll[0] > 0 else cell.x
    y = cell.bottom - 1 if roll[1] > 0 else cell.y
    for expected in ("rotate", "fix"):
        player.pointer(x, y, "left")
        player.pointer(x + roll[0], y + roll[1], "left")
        player.pointer(x + roll[0], y + roll[1], None)
        assert last_actions(player) == [expected]
        player.act("move left")
        player.act("move right")


def test_a_held_key_crosses_the_field_in_a_second_and_spares_the_next_pieces_turns():
    player = in_play("pentiles", "bbc", deal="TT")
    player.session.stack.key_down("UP")
    player.wait(1100)
    assert min(y for _, y in player.status()["piece"]) == 0
    player.press("COPY")
    player.wait(500)
    assert (player.status()["pieces_left"], player.status()["stage"]) == (13, "rotate")


@pytest.mark.parametrize("key", ["N", "UP", "DOWN", "LEFT", "RIGHT"])
def test_n_or_any_cursor_key_only_ends_turning(key):
    player = in_play("pentiles", "bbc", deal="T")
    before = player.status()["piece"]
    player.keys(f"COPY {key} Y")
    assert (player.status()["stage"], player.status()["piece"]) == ("move", before)
    assert "Too late to turn this piece" in player.words()


def test_enter_pressed_once_too_often_does_not_use_a_turn():
    player = in_play("pentiles", "bbc", deal="TT")
    player.keys("UP UP RETURN RETURN")
    assert last_actions(player) == ["fix"]
    player.press("RETURN")
    assert last_actions(player) == ["rotate"]


def test_fire_or_a_tap_once_too_often_does_not_throw_the_piece_away_but_copy_does():
    player = in_play("pentiles", "cpc", deal="T")
    player.keys("JOY_FIRE " * 5)
    player.click(*middle_of(player, 9, 16))
    assert player.status()["pieces_left"] == 14
    player.press("COPY")
    assert player.status()["pieces_left"] == 13


@pytest.mark.parametrize(("gap_ms", "last"), [(120, "fix"), (400, "rotate")])
def test_fire_pressed_twice_in_haste_fixes_and_does_not_turn(gap_ms, last):
    player = in_play("pentiles", "c64", deal="TT")
    player.keys("JOY_UP JOY_UP JOY_FIRE")
    player.wait(gap_ms)
    player.press("JOY_FIRE")
    assert last_actions(player) == [last]


@pytest.mark.parametrize(
    ("pieces", "key", "last"), [(7, "2", "buy 2"), (0, "JOY_FIRE", "choose 1")]
)
def test_a_doubled_press_does_not_answer_the_next_question_too(pieces, key, last):
    player = with_pieces_wasted("c64", pieces)
    player.press(key)
    player.wait(120)
    player.press(key)
    assert last_actions(player) == [last]


def test_the_second_half_of_the_tap_that_fixes_does_not_end_the_next_pieces_turning():
    player = in_play("pentiles", "pocketpc", deal="TT")
    player.click(*middle_of(player, 9, 6))
    player.wait(500)
    for _ in range(2):
        player.click(*middle_of(player, 9, 6))
        player.wait(120)
    assert (len(player.status()["fixed"]), player.status()["stage"]) == (5, "rotate")


def tap_button(player, label):
    index = player.app.touch_buttons().index(label)
    player.app.press_button(index, True)
    player.app.press_button(index, False)
    player.wait(120)


@pytest.mark.parametrize("platform", ["bbc", "spectrum", "c64"])
def test_a_phones_buttons_keep_their_places_and_fix_does_nothing_else(platform):
    player = with_pieces_wasted(platform, 6)
    labels = player.app.touch_buttons()
    for label in ("Pick", "Fix", "Pick", "Pick"):
        if player.status()["stage"] == "rotate":
            player.press("UP")
        tap_button(player, label)
        if label == "Fix":
            for _ in range(5):
                tap_button(player, "Fix")
            assert player.status()["stage"] == "buy"
        player.wait(500)
        assert player.app.touch_buttons() == labels
    assert last_actions(player, 2) == ["fix", "buy 0"]


def test_a_double_tap_on_fix_spares_a_cross_which_could_be_fixed_at_once():
    player = in_play("pentiles", "bbc", deal="XX")
    tap_button(player, "Fix")
    tap_button(player, "Fix")
    assert player.status()["pieces_left"] == 13


def test_the_bbc_asks_the_originals_questions_in_their_order():
    player = with_pieces_wasted("bbc", 7)
    questions = [("How many?", "2"), ("Change any?", "Y")]
    questions += [(f"Change {slot}?", key) for slot, key in enumerate("YNNYN", 1)]
    for words, key in [*questions, ("Take which?", "2"), ("Turn it?", "N"), ("Steer", "COPY")]:
        assert words in player.words()
        player.press(key)
    assert last_actions(player, 5) == ["buy 2", "change 1,4", "choose 2", "accept", "fix"]
    player.press("N")
    assert "Take which?" in player.words()


@pytest.mark.parametrize(
    ("platform", "keys"),
    [
        ("bbc", "C 1 3 C"),
        ("c64", "JOY_DOWN JOY_FIRE JOY_RIGHT JOY_RIGHT JOY_FIRE JOY_DOWN"),
        ("spectrum", "C SPACE 8 8 SPACE C"),
        ("st", "Y Y N Y N N"),
    ],
)
def test_two_shapes_are_changed(platform, keys):
    player = with_pieces_wasted(platform, 4)
    player.keys(keys)
    assert last_actions(player) == ["change 1,3"]


@pytest.mark.parametrize("platform", ["pocketpc", "bbc", "st"])
def test_a_pointer_alone_buys_changes_and_picks(platform):
    player = with_pieces_wasted(platform, 7)
    table = table_for(player.session.context())
    prompt = table.prompt_place().centre
    slots = [middle_of(player, x, 16) for x in (17, 5)]
    for place in (table.order_place(3).centre, prompt, slots[0], prompt, slots[1]):
        player.click(*place)
        player.wait(500)
    assert last_actions(player, 3) == ["buy 3", "change 5", "choose 2"]


@pytest.mark.parametrize(
    ("keys", "last"), [("", "fix"), ("JOY_FIRE", "buy 0"), ("JOY_RIGHT JOY_RIGHT", "buy 1")]
)
def test_fire_orders_nothing_until_an_order_is_selected(keys, last):
    player = with_pieces_wasted("c64", 7)
    player.keys(f"{keys} JOY_FIRE")
    assert last_actions(player) == [last]


def test_a_change_too_soon_says_when():
    player = in_play("pentiles", "bbc", level=2)
    player.press("C")
    assert "No changes until piece 5" in player.words()


def test_giving_up_from_the_menu_asks_first():
    player = in_play("pentiles", "bbc")
    player.press("TAB")
    player.click_on("Give up")
    assert "-900" in player.words()
    assert player.status()["stage"] != "over"
    player.press("Y")
    see_the_ending(player)
    assert "The red left cost you 1500 Kept in the score table" in player.words()


@pytest.mark.parametrize("ending", ["blocked", "barrier", "gave_up"])
def test_no_trophy_stands_under_a_heading_of_defeat(ending):
    assert outcome(covered().seen) == "won"
    assert outcome(covered().with_seen(ending=ending).seen) == "lost"


@pytest.mark.parametrize(("platform", "keys"), [("bbc", "RETURN RETURN"), ("st", "RETURN")])
def test_enter_through_the_set_up_gives_the_novices_game(platform, keys):
    player = at_title("pentiles", platform)
    player.keys("RETURN")
    assert "novices" in player.words()
    player.keys(keys)
    assert player.session.timeline.options == {"level": 1, "depth": 6, "deal": ""}


def test_the_bbc_asks_for_the_level_and_then_the_depth_with_a_bell_and_remembers_them():
    player = at_title("pentiles", "bbc")
    player.keys("RETURN 0")
    assert "turns the sound on" in player.words()
    assert "Depth?" not in player.words()
    player.keys("0")
    heard(player)
    player.keys("2 4")
    assert heard(player) == [sounds.BELL] * 2
    assert player.session.timeline.options == {"level": 2, "depth": 4, "deal": ""}
    again = at_title("pentiles", "bbc", player.session.storage)
    again.keys("RETURN RETURN RETURN")
    assert again.session.timeline.options == player.session.timeline.options


def test_the_bbc_says_farewell_and_goes_back_to_its_teletext_title():
    player = in_play("pentiles", "bbc")
    player.act("finish")
    see_the_ending(player)
    player.click_on("Title")
    assert sounds.FAREWELL in heard(player)
    player.wait(2000)
    assert "Alan Gray" in player.words()
    assert player.screen().shape == (250, 240, 3)


def test_a_total_below_the_table_gets_a_buzz():
    storage = None
    buzzes = []
    for seed in range(6):
        player = in_play("pentiles", "bbc", seed, storage)
        storage = player.session.storage
        player.act("finish")
        see_the_ending(player)
        buzzes.append(sounds.BELOW_THE_TABLE in heard(player))
    assert buzzes == [False] * 5 + [True]


def notes_of(event):
    return sounds.sound_of(event, start(level=2).seen).sections[0].voices[0].notes


def test_a_step_rises_a_semitone_a_column_and_a_tone_a_row_and_a_refused_one_is_silent():
    def pitch(direction, x, y):
        return notes_of(events.Moved(direction, Piece("X", 0, x, y)))[0].pitches[0]

    assert {pitch("left", x + 1, 5) - pitch("right", x, 9) for x in range(-1, 18)} == {1}
    assert {pitch("up", 5, y) - pitch("down", 9, y + 1) for y in range(16)} == {2}
    player = in_play("pentiles", "bbc", deal="X")
    player.press("DOWN")
    heard(player)
    player.press("DOWN")
    assert heard(player) == []


def test_a_fix_rises_by_whole_tones_inside_and_else_hisses_or_lower_down_rattles():
    inside, hiss, rattle = (notes_of(events.Fixed(Piece("X", 0, 8, y))) for y in (7, 11, 12))
    assert [note.pitches[0] - inside[0].pitches[0] for note in inside] == [0, 2, 4, 6, 8]
    assert [(note.noise, note.seconds) for note in hiss] == [(True, 1)]
    assert len(rattle) > 5


@pytest.mark.parametrize(
    ("pieces", "words"), [(0, "Pick number"), (7, "Buy 3 extra pieces"), (10, "Change ")]
)
def test_a_hint_about_the_hand_is_a_sentence_and_moves_the_cursor(pieces, words):
    player = with_pieces_wasted("st", pieces)
    action = player.hint()
    assert words in player.words()
    player.press("C" if action.startswith("change") else "RETURN")
    assert last_actions(player) == [action]


def test_a_hint_outlines_a_place_in_the_zone():
    player = in_play("pentiles", "bbc", deal="F")
    before = player.screen()
    player.hint()
    assert (player.screen()[32:80] != before[32:80]).any()


@pytest.mark.parametrize("platform", ["bbc", "spectrum", "c64", "st", "pocketpc"])
def test_a_game_of_revision_2_is_resumed_by_its_own_rules_on_a_legible_screen(platform):
    game = next(game for game in EARLY_GAMES if game["ending"] == "declined")
    timeline = Timeline(GAME, game["options"], game["seed"], revision=2)
    for action, ms in game["actions_and_waits"][:-1]:
        timeline.act(action)
        timeline.wait(ms)
    player = in_play("pentiles", platform)
    player.session.begin(LocalGame(timeline))
    assert "Extras at 100 each" in player.words()
    for key in ("1", "RETURN", "N", "DOWN"):
        assert text_faults(player.session) == []
        player.press(key)
    assert last_actions(player, 4) == ["buy", "choose 1", "accept", "move down"]


def test_the_credits_name_alan_gray():
    player = at_title("pentiles", "bbc")
    player.click_on("Credits")
    assert "Alan Gray" in player.words()


def test_the_demos_take_turns_through_the_levels():
    player = at_title("pentiles", "bbc")
    levels = []
    for _ in range(3):
        player.session.tick(IDLE_MS)
        levels.append(player.session.timeline.options["level"])
        player.press("X")
    assert levels == [2, 1, 3]
