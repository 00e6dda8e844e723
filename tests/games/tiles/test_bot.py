from collections import Counter
from dataclasses import replace
from statistics import mean

from retroplay.games.tiles import GAME, bot
from tests.support.solo import Solo, new_game
from tests.support.tiles_matches import final_goes


def showing(marks):
    tiles = tuple("".join(marks.get((x, y), "#") for x in range(10)) for y in range(10))
    state = new_game(GAME, seed=1)
    return state._replace(seen=replace(state.seen, tiles=tiles))


def test_an_arrow_doubles_the_odds_on_its_own_line():
    weights = bot.coin_weights(showing({(7, 2): ">", (9, 9): "+"}).seen)
    assert weights == {
        (x, y): 2 if y == 2 else 1 for x in (8, 9) for y in range(10) if (x, y) != (9, 9)
    }


def test_its_odds_are_those_of_real_boards():
    boards = [new_game(GAME, seed) for seed in range(1500)]
    coins = Counter(state.coin[1] == 4 for state in boards if state.board[4][0] == ">")
    weights = bot.coin_weights(showing({(0, 4): ">"}).seen)
    expected = sum(weight for (_, y), weight in weights.items() if y == 4) / sum(weights.values())
    assert abs(coins[True] / coins.total() - expected) < 0.04


def test_it_starts_in_the_middle():
    assert Solo(GAME).decide(showing({}))[0] in {"turn 4,4", "turn 4,5", "turn 5,4", "turn 5,5"}


def test_it_turns_the_only_place_left():
    state = showing({(2, 0): ">", (4, 0): "<", (0, 6): "v", (0, 8): "^"})
    assert Solo(GAME).decide(state) == ("turn 3,7",)


def test_it_needs_few_goes():
    assert mean(final_goes(Solo(GAME), boards=40)) < 7


def test_it_finishes_a_game_for_two():
    assert Solo(GAME).play(new_game(GAME, seed=3, players=2), pace_ms=1000).last == "coin"
