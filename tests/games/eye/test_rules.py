import json
from random import Random

import pytest
from hypothesis import given, settings, strategies

from retroplay.errors import IllegalAction, UsageError
from retroplay.games.eye import rules
from retroplay.games.eye.rules import board, events
from tests.games.eye.positions import after, new_game, random_turn, reds_turn, squares, variations

RED, BLUE, YELLOW, GREEN, PINK, GREY, ORANGE, MAUVE = range(8)

# At phase 0 a square's colour is its second number.
THREE_ON_GREY = "0,5 1,5 2,5 0,3 1,3 0,6"
ONE_FROM_RED = "0,0 1,0 2,0 2,1 0,3 0,5"
SCATTERED = "3,1 3,2 3,3 3,4 3,6 3,7"


def kinds(happened):
    return [type(event) for event in happened]


def idle(state, turns):
    """Red and blue turn a wheel there and back."""
    for _ in range(turns):
        seat = state.turn
        state = after(state, "turn a acw" if seat else "turn a cw")
        state = after(state, "end") if state.turn == seat and not state.over else state
    return state


@pytest.mark.parametrize(("players", "each"), [(2, 6), (3, 4), (4, 3)])
def test_seats_place_in_turn_and_then_red_moves(players, each):
    state = new_game(players=players)
    assert state.to_place == (each,) * players
    for placed in range(12):
        assert (state.stage, state.turn, state.moves_left) == ("setup", placed % players, 0)
        assert len(rules.actions(state)) == 32 - placed
        state = after(state, rules.placing(placed + 1))
    assert (state.stage, state.turn) == ("play", RED)


def test_nothing_is_won_until_all_twelve_are_down():
    order = ["0,0", "0,1", "1,0", "1,1", "2,0", "2,1", "3,0", "3,1", "0,2", "0,3", "0,4"]
    state = after(new_game(any_time=True), *(f"place {name}" for name in order))
    assert state.stage == "setup"
    assert after(state, "place 0,5").winner == RED


def test_status():
    assert reds_turn("0,5 1,5", "3,1", controls={"pink": "blue"}).status() == {
        "stage": "play",
        "turn": "red",
        "moves_left": 2,
        "phase": 0,
        "board": ["RBYGPEOM"] * 4,
        "counters": {"red": [[0, 5], [1, 5]], "blue": [[3, 1]]},
        "controls": {"pink": "blue"},
        "out": [],
        "winner": None,
        "problem": None,
    }


def test_the_manuals_example_gives_three_moves_whatever_happens_meanwhile():
    state = after(reds_turn(THREE_ON_GREY, SCATTERED), "move 2,5 1,6", "turn a cw")
    assert (state.turn, state.allowance, state.moves_left) == (RED, 3, 1)
    assert after(state, "turn a acw").turn == BLUE


def test_a_turn_may_end_after_one_move():
    state = reds_turn(THREE_ON_GREY, SCATTERED)
    assert "end" not in rules.actions(state)
    state, happened = rules.act(after(state, "move 0,3 1,2"), "end")
    assert happened == (events.TurnBegan(BLUE, 1),)


def test_four_on_your_own_colour_wins_at_once():
    state, happened = rules.act(reds_turn(ONE_FROM_RED, SCATTERED), "move 2,1 3,0")
    assert happened == (events.Moved(RED, 17, 24), events.GameEnded(RED))
    status = state.status()
    assert (status["stage"], status["turn"], status["moves_left"], status["winner"]) == (
        "over",
        None,
        0,
        "red",
    )
    assert rules.actions(state) == []


def test_control_is_taken_in_passing_and_lasts():
    state, happened = rules.act(reds_turn("0,5 1,5 2,5 2,6 0,0 0,1", SCATTERED), "move 2,6 3,5")
    assert happened[1:] == (events.Captured(RED, GREY, stolen_from=None),)
    assert after(state, "turn a cw", "end").status()["controls"] == {"grey": "red"}


@pytest.mark.parametrize(("steal", "holder"), [(False, BLUE), (True, RED)])
def test_a_controlled_colour_changes_hands_only_with_steal(steal, holder):
    state = reds_turn("0,5 1,5 2,5 2,6 0,0 0,1", SCATTERED, controls={"grey": "blue"}, steal=steal)
    state, happened = rules.act(state, "move 2,6 3,5")
    assert state.controls[GREY] == holder
    assert (events.Captured(RED, GREY, stolen_from=BLUE) in happened) == steal


def test_of_two_players_one_can_still_win_on_a_captured_colour():
    state = reds_turn(ONE_FROM_RED, SCATTERED, controls={"red": "blue"})
    assert after(state, "move 2,1 3,0").winner == RED
    state = reds_turn("0,1 1,1 2,1 3,1", "0,4")
    assert (state.controls[BLUE], state.out, state.allowance) == (RED, (), 4)


@pytest.mark.parametrize("any_time", [False, True])
def test_a_win_on_a_rivals_move_counts_at_once_only_with_any_time(any_time):
    state = after(reds_turn("0,0 2,0", "1,1 1,5 3,0 3,4", any_time=any_time), "turn a cw")
    assert state.winner == (BLUE if any_time else None)
    if not any_time:
        assert after(state, "end").winner == BLUE
        assert not after(state, "turn a acw").over


def test_the_mover_wins_a_tie_and_any_win_comes_before_a_capture():
    blue = "1,1 1,5 3,0 3,4"
    assert after(reds_turn("1,0 1,4 3,3 3,7", blue, any_time=True), "turn a cw").winner == RED
    state = after(reds_turn("0,0 0,4 2,3 2,7", blue, any_time=True), "turn a cw")
    assert (state.winner, state.controls[PINK]) == (BLUE, None)


def test_each_rival_on_a_controlled_colour_may_be_evicted_once_for_nothing():
    state = reds_turn(THREE_ON_GREY, "3,4 2,4 3,1", controls={"pink": "red"})
    assert state.evictable == squares("3,4 2,4")
    assert sum(action.startswith("evict") for action in rules.actions(state)) == 2 * 23
    state, happened = rules.act(state, "evict 3,4 0,4")
    assert happened == (events.Evicted(RED, BLUE, 28, 4),)
    assert (state.evictable, state.moves_left, state.may_end_turn) == (squares("2,4"), 3, False)
    assert after(state, "turn a cw").evictable == frozenset()


def test_the_opening_check_comes_before_evictions_are_fixed():
    state = reds_turn("0,1 1,1 2,1", "0,4 1,5", "3,4 3,5", controls={"pink": "blue", "grey": "red"})
    assert state.out == (BLUE,)
    assert state.evictable == squares("3,5")


def test_an_eviction_can_win():
    state = reds_turn("0,0 1,0 2,0 0,4", "3,0", "3,3", controls={"red": "red"})
    assert not state.over
    assert after(state, "evict 3,0 3,1").winner == RED


def test_a_captured_seat_goes_out_with_its_counters_and_colours():
    state = reds_turn("0,1 1,1 2,2 0,5", "0,4 1,6", "3,4 3,5", controls={"pink": "blue"})
    state, happened = rules.act(state, "move 2,2 3,1")
    assert happened[1:] == (
        events.Captured(RED, BLUE, None),
        events.SeatOut(BLUE, RED, squares("0,4 1,6")),
    )
    status = state.status()
    assert (status["out"], status["counters"]["blue"], status["controls"]) == (
        ["blue"],
        [],
        {"blue": "red"},
    )
    assert (state.needed, after(state, "end").turn) == (3, YELLOW)


def test_a_rival_on_the_colour_prevents_its_capture():
    assert reds_turn("0,1 1,1 0,5", "3,1", "3,4", "3,5").out == ()
    assert reds_turn("0,1 1,1 0,5", "3,2", "3,4", "3,5").out == (BLUE,)


def test_the_last_seat_left_wins():
    state = after(reds_turn("0,1 1,1 2,1 0,5", "3,4", "3,5"), "turn a acw", "turn a acw")
    assert (state.out, state.winner) == ((BLUE, YELLOW), RED)


def test_the_turn_passes_when_the_mover_is_put_out():
    state = reds_turn("0,3 1,3 0,0", "3,1", "2,0 3,0", "3,5", any_time=True)
    assert state.out == (GREEN,)
    state = after(state, "move 0,0 1,7")
    assert (state.out, state.turn, state.controls[GREEN]) == ((GREEN, RED), BLUE, None)


def test_colours_swap_after_every_nth_move_by_anyone():
    state = after(reds_turn("0,0 1,0", SCATTERED, swap_every=3), "turn a cw", "turn a acw")
    assert (state.turn, state.moves_to_swap, state.swapped) == (BLUE, 1, False)
    assert state.colours_after("b cw") == after(state, "turn b cw").colours
    state, happened = rules.act(state, "move 3,1 2,1")
    assert kinds(happened) == [events.Moved, events.ColoursSwapped, events.TurnBegan]
    assert (state.status()["board"][0], state.moves_to_swap) == ("RBYGEPMO", 3)


def test_a_move_is_checked_before_its_swap_and_again_after():
    state = after(reds_turn("0,5 1,5 2,5 2,6", SCATTERED, swap_every=1), "move 2,6 3,5")
    assert state.controlled_by(RED) == [PINK, GREY]


def test_resigning():
    assert after(new_game(), "resign").winner == BLUE
    state = after(new_game(players=3), "place 0,0", "place 0,1", "place 0,2", "resign")
    assert (state.out, state.turn, state.occupied) == ((RED,), BLUE, squares("0,1 0,2"))
    state = after(state, *(f"place 1,{place}" for place in range(6)))
    assert (state.stage, state.turn) == ("play", BLUE)


def test_a_person_may_claim_a_draw_after_sixty_turns_without_a_capture():
    state = idle(after(new_game(), *map(rules.placing, range(12))), 59)
    assert not state.may_claim_draw
    state = idle(state, 1)
    assert "draw" not in rules.actions(state)
    assert after(state, "draw").drawn
    state = state._replace(counters=(squares("0,5 1,5 2,5 2,6"), squares(SCATTERED)))
    assert not after(state, "move 2,6 3,5").may_claim_draw


def test_computers_alone_draw_after_two_hundred_turns():
    state = idle(after(new_game(computer="red"), *map(rules.placing, range(12))), 199)
    assert not idle(state, 2).over
    assert after(idle(state, 2), "seat blue computer").drawn
    state = after(state, "seat blue computer")
    assert not state.over
    assert idle(state, 1).drawn


def test_a_seat_can_change_hands():
    state = after(new_game(), "seat red computer")
    assert state.computer_to_move
    assert not after(state, "seat red human").computer_to_move


def test_the_computer_cannot_take_a_seat_that_is_not_in_the_game():
    with pytest.raises(UsageError, match="green"):
        new_game(players=3, computer="green")


@pytest.mark.parametrize("spelling", ["MOVE 0,3 1,2", "  move\t0 , 3   1, 2\n"])
def test_case_and_spacing_do_not_matter(spelling):
    state = reds_turn(THREE_ON_GREY, SCATTERED)
    assert rules.act(state, spelling) == rules.act(state, "move 0,3 1,2")


@pytest.mark.parametrize(
    ("actions", "reason"),
    [
        ([""], "Try place"),
        (["move 0,3"], "like this: move 0,3 1,3"),
        (["move 0,3 4,0"], "0,0 to 3,7"),
        (["place 0,0"], "counters are down"),
        (["move 0,3 1,3"], "taken"),
        (["move 0,3 2,3"], "one ring in or out"),
        (["move 0,3 1,7"], "touching"),
        (["move 0,0 1,0"], "no counter"),
        (["move 3,1 2,1"], "not yours"),
        (["turn c cw"], "a and b"),
        (["end"], "one move first"),
        (["evict 0,3 0,0"], "rival's counter"),
        (["evict 3,1 0,0"], "do not control"),
        (["evict 3,4 0,3"], "taken"),
        (["move 0,3 1,2", "evict 3,4 0,0"], "before your first move"),
        (["evict 3,4 0,4", "evict 0,4 0,0"], "may stay"),
        (["draw"], "60 turns"),
        (["seat green human"], "no such seat"),
        (["seat red cat"], "human or computer"),
        (["seat red computer", "resign"], "own turn"),
        (["seat red computer", "draw"], "own turn"),
        (["resign", "end"], "over"),
    ],
)
def test_a_refusal_gives_a_reason_that_fits_a_small_screen(actions, reason):
    state = after(reds_turn(THREE_ON_GREY, SCATTERED, controls={"pink": "red"}), *actions[:-1])
    with pytest.raises(IllegalAction, match=reason) as refusal:
        rules.act(state, actions[-1])
    assert len(str(refusal.value)) < 44


@pytest.mark.parametrize("action", ["turn a cw", "move 0,0 1,0", "evict 0,0 1,0", "end"])
def test_the_set_up_allows_only_placing(action):
    with pytest.raises(IllegalAction, match="Place all"):
        rules.act(after(new_game(), "place 0,0"), action)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(variations, strategies.integers(0, 1 << 32))
def test_random_play_keeps_the_game_whole(options, seed):
    random = Random(seed)
    state = new_game(**options)
    while not state.over and state.moves_made < 60:
        state = after(state, random.choice(rules.actions(state)))
        in_game = sum(map(len, state.counters)) + sum(state.to_place)
        assert in_game == 12 - len(state.out) * 12 // state.players
        assert len(state.occupied) == sum(map(len, state.counters))
        assert not set(state.controls) & set(state.out)
        assert state.over or state.turn not in state.out
        assert (state.moves_left > 0) == (state.stage == "play")
    assert json.loads(json.dumps(state.status())) == state.status()
    assert rules.wait(state, 1000) == (state, ())


@settings(derandomize=True, deadline=None, max_examples=15)
@given(variations, strategies.integers(0, 1 << 32))
def test_exactly_the_listed_actions_are_accepted(options, seed):
    def accepted(action):
        try:
            return bool(rules.act(state, action))
        except IllegalAction:
            return False

    state = random_turn(seed, **options)
    pairs = [(source, target) for source in board.SQUARES for target in board.SQUARES]
    spellable = [
        "end",
        *map(rules.placing, board.SQUARES),
        *map(rules.turning, board.STEPS),
        *(spell(*pair) for spell in (rules.moving, rules.evicting) for pair in pairs),
    ]
    assert sorted(filter(accepted, spellable)) == sorted(rules.actions(state))


def test_a_named_seat_may_resign_on_anothers_turn():
    state = after(new_game(players=3, computer=["yellow"]), "place 0,0", "resign red")
    assert (state.status()["out"], state.status()["turn"]) == (["red"], "blue")
    for action, reason in [
        ("resign red", "out already"),
        ("resign yellow", "computer"),
        ("resign green", "no such"),
    ]:
        with pytest.raises(IllegalAction, match=reason):
            after(state, action)


def test_a_resignation_that_lifts_a_block_wins_for_the_mover():
    state = reds_turn("0,0 1,0 2,0 2,5", "3,0 0,3 1,4 2,6", "0,5 1,6 2,2 3,3")
    assert after(state, "resign yellow").winner is None
    assert after(state, "resign blue").winner == 0
