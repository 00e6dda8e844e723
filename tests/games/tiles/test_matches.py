"""Tiles' additions to the manual: a match of five boards, and the computer as the second player."""

from itertools import product
from random import Random

import pytest

import retroplay
from retroplay.errors import IllegalAction, UsageError
from retroplay.games.tiles import GAME, rules
from retroplay.records.ranking import ranked_score
from retroplay.records.timeline import Timeline
from tests.games.tiles.hunting import COVERED, lines, see_the_ending
from tests.support.driver import in_play, text_faults
from tests.support.random_play import finished_game
from tests.support.solo import Solo, new_game


def found(state, after_ms):
    state, _ = rules.wait(state, after_ms)
    return rules.act(state, rules.turn_action(state.coin))[0]


def next_board(state):
    return rules.wait(state, rules.BETWEEN_BOARDS_MS)[0]


def test_a_match_scores_the_sum_of_five_boards():
    state = new_game(GAME, 1, boards=5)
    for seconds in (3, 1, 4, 1):
        state = found(state, 1000 * seconds)
        assert (state.seen.stage, state.seen.final_score) == ("showing", None)
        with pytest.raises(IllegalAction, match="Wait for the new board"):
            rules.act(state, "turn 0,0")
        state = next_board(state)
        assert (list(state.seen.tiles), state.seen.goes, state.seen.seconds) == (
            COVERED,
            (0,),
            (0,),
        )
    status = found(state, 5000).seen.status()
    assert (status["tally"], status["scores"], status["board"]) == (
        [[3], [1], [4], [1], [5]],
        [14],
        5,
    )


def test_a_bomb_resets_only_its_own_board():
    state = next_board(found(new_game(GAME, 1, boards=5), 7000))
    row = next(row for row, marks in enumerate(state.board) if "*" in marks)
    state, _ = rules.act(state, f"turn {state.board[row].index('*')},{row}")
    seen = rules.wait(state, rules.SHOWING_MS)[0].seen
    assert (seen.tally, seen.board_number, seen.goes) == (((7,),), 2, (0,))


def test_two_players_take_turns_to_open_and_the_lower_sum_wins():
    state, openers = new_game(GAME, 1, boards=5, players=2), []
    while not state.seen.over:
        openers.append(state.seen.turn)
        state = next_board(found(state, 2000))
    assert openers == [1, 2, 1, 2, 1]
    assert (state.seen.scores, state.seen.winner) == ((3 * 2 + 2 * 5, 2 * 2 + 3 * 5), 1)


@pytest.mark.parametrize("boards", [2, 3, 4])
def test_a_match_has_five_boards_and_no_other_number(boards):
    with pytest.raises(UsageError, match="boards must be 1, or 5 for a match"):
        retroplay.start("tiles", boards=boards)


def test_a_lone_match_has_a_table_of_its_own_and_a_game_against_the_computer_has_none():
    assert [ranked_score(finished_game("tiles", 1, boards=n))[0] for n in (1, 5)] == [
        "One player",
        "Match",
    ]
    assert GAME.scoring.table(Timeline(GAME, {"opponent": "computer"}, 1).options) is None


@pytest.mark.parametrize("players", [1, 2])
def test_the_computer_finishes_a_match(players):
    seen = Solo(GAME).play(new_game(GAME, 2, boards=5, players=players), rules.BETWEEN_BOARDS_MS)
    assert len(seen.tally) == 5


def against_the_computer(seed, slice_ms):
    """A match in which player 1 turns a tile at random every five seconds, if it is their go."""
    player, random = in_play("tiles", "bbc", seed, boards=5, opponent="computer"), Random(seed)
    timeline = player.session.timeline
    while not timeline.seen.over:
        if timeline.actions() and not timeline.seen.computer_to_move:
            player.act(random.choice(timeline.actions()))
        for _ in range(5000 // slice_ms):
            player.session.tick(slice_ms)
    return timeline.record()


@pytest.mark.parametrize("seed", range(3))
def test_the_computer_takes_a_persons_time_on_its_own_clock_however_time_is_sliced(seed):
    record = against_the_computer(seed, 5000)
    assert record == against_the_computer(seed, 250)
    state, now_ms, goes_ms = new_game(GAME, seed, **record.options), 0, []
    for ms, action, by_computer in record.actions:
        waiting_ms = ms - now_ms - state.showing_ms
        state, now_ms = rules.wait(state, ms - now_ms)[0], ms
        assert by_computer == (state.seen.turn == 2)
        goes_ms += [waiting_ms] * by_computer
        state, _ = rules.act(state, action)
    assert 1200 <= min(goes_ms) < max(goes_ms) <= 2400


def played_by_hints(player):
    """Yield after each step of a game in which every person follows the hints."""
    timeline = player.session.timeline
    while not timeline.seen.over:
        if timeline.actions() and not timeline.seen.computer_to_move:
            player.act(player.hint())
        player.session.tick(1300)
        yield
    see_the_ending(player)
    yield


@pytest.mark.parametrize(
    ("platform", "opponent"),
    [
        *product(["spectrum", "c64", "archimedes", "pocketpc"], ["person", "computer"]),
        ("st", "computer"),
    ],
)
def test_hints_finish_a_match_whose_tally_and_ending_fit(platform, opponent):
    player = in_play("tiles", platform, 3, boards=5, opponent=opponent)
    for step, _ in enumerate(played_by_hints(player)):
        assert step % 8 or text_faults(player.session) == []
    assert text_faults(player.session) == []
    assert f"Total {' : '.join(map(str, player.status()['scores']))}" in player.words()


def test_the_screen_says_whose_go_it_is_and_refuses_a_go_out_of_turn():
    player = in_play("tiles", "bbc", opponent="computer")
    assert "Your go" in lines(player)
    player.keys("SPACE RIGHT SPACE")
    assert {"Computer's go", "Wait for the computer's go"} <= set(lines(player))
    assert player.status()["goes"][1] == 0


def test_a_loss_to_the_computer_is_not_congratulated():
    player = in_play("tiles", "bbc", opponent="computer")
    player.session.tick(60_000)
    list(played_by_hints(player))
    assert "You lose" in lines(player)
    assert "!" not in player.words()
