"""Tiles as a person plays it: by mouse, stylus, keys and stick, going by what the screen says."""

from dataclasses import replace
from datetime import timedelta

import pytest

from retroplay.games.kit.screens.ending import IGNORE_INPUT_MS
from retroplay.games.tiles.sounds import FUSE_MS
from retroplay.games.tiles.view.grid import FLIP_MS
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.records.timeline import Timeline
from retroplay.session.kinds import LocalGame, Replay
from retroplay.storage.storage import Storage
from tests.games.tiles.hunting import (
    ARROWS,
    COVERED,
    click,
    finish,
    hidden,
    lines,
    places,
    see_the_ending,
    tile_picture,
    turn,
)
from tests.support.driver import TODAY, at_title, in_play, text_faults
from tests.support.made_up_machines import EVERY_SCREEN, IMAGINARY

EVENTFUL_SEED = 125
TIMES = "\N{MULTIPLICATION SIGN}"
FIRST_CURSOR = (4, 4)
STICK = "JOY_UP JOY_DOWN JOY_LEFT JOY_RIGHT JOY_FIRE"
OWN_INPUT = [
    ("archimedes", "pointer"),
    ("st", "pointer"),
    ("pocketpc", "pointer"),
    ("pocketpc", "UP DOWN LEFT RIGHT BUTTON_A"),
    ("spectrum", "7 6 5 8 SPACE"),
    ("spectrum128", STICK),
    ("plus3", "UP DOWN LEFT RIGHT SPACE"),
    ("c64", STICK),
    ("cpc", STICK),
    ("bbc", "UP DOWN LEFT RIGHT RETURN"),
    pytest.param(IMAGINARY[2], STICK, id="imaginary"),
]


def best_guess(tiles):
    """The middle one of the covered tiles that every arrow allows."""
    possible = places(tiles, "#")
    for arrow, axis, sign in [("<", 0, -1), (">", 0, 1), ("^", 1, -1), ("v", 1, 1)]:
        for place in places(tiles, arrow):
            possible = [each for each in possible if (each[axis] - place[axis]) * sign > 0]
    return possible[len(possible) // 2]


def steer(player, start, end, keys):
    up, down, left, right, _ = keys.split()
    across, along = end[0] - start[0], end[1] - start[1]
    player.keys(" ".join([left] * -across + [right] * across + [up] * -along + [down] * along))


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize(("platform", "keys"), OWN_INPUT)
def test_a_whole_game_from_the_title_by_the_machines_own_input(platform, keys, players):
    player, twin = (
        at_title("tiles", platform, seed=EVENTFUL_SEED),
        in_play("tiles", platform, EVENTFUL_SEED, players=players),
    )
    pointing, choose = keys == "pointer", keys.split()[-1]
    if pointing:
        player.click_on("New game")
        player.wait(500)
        player.click_on(str(players) if players == 2 else "Players")
        player.click_on("Start")
        player.wait(500)
        twin.wait(500)
    else:
        _, down, _, right, _ = keys.split()
        player.keys(
            f"{choose} {down} {f'{right} ' * (players - 1)} {f'{down} ' * (players + 2)} {choose}"
        )
    cursor, met = FIRST_CURSOR, set()
    while (status := player.status())["stage"] != "over":
        place = best_guess(status["tiles"])
        if pointing:
            click(player, place)
        else:
            steer(player, cursor, place, keys)
            player.press(choose)
        cursor = place
        twin.act(f"turn {place[0]},{place[1]}")
        met.add(player.status()["last"])
        assert text_faults(player.session) == []
        player.session.tick(1200)
        twin.session.tick(1200)
        assert player.status() == twin.status()
    assert met >= {"arrow", "bomb", "newpos", "coin"}
    see_the_ending(player)
    assert f"Score {' : '.join(map(str, status['scores']))}" in player.words()
    assert players == 1 or f"Player {status['winner']} wins!" in lines(player)
    player.click_on("OK") if pointing else player.press(choose)
    assert (player.status()["tiles"], player.status()["goes"]) == (COVERED, [0] * players)


@pytest.mark.parametrize("platform", EVERY_SCREEN)
def test_every_kind_of_tile_looks_different_and_its_news_fits(platform):
    looks = set()
    for mark, news in {
        "<": "The coin is further left",
        ">": "The coin is further right",
        "^": "The coin is higher up",
        "v": "The coin is lower down",
        "-": "Bonus! 10 goes fewer",
        "+": "Plus! 10 goes more",
        "*": "Bomb! Everything starts again",
        "N": "NewPos! The coin is moving",
        "$": "Player 1 wins!",
    }.items():
        player = in_play("tiles", platform, players=2)
        place = hidden(mark)[0]
        player.act(f"turn {place[0]},{place[1]}")
        player.session.tick(900)
        assert news in lines(player)
        assert text_faults(player.session) == []
        looks.add(tile_picture(player, place))
    assert len(looks) == 9


@pytest.mark.parametrize("platform", EVERY_SCREEN)
def test_the_screen_gives_nothing_away_and_shows_the_cursor(platform):
    one, other = (in_play("tiles", platform, seed=seed) for seed in (1, 2))
    assert (one.screen() == other.screen()).all()
    before = tile_picture(one, (5, 4))
    one.press("RIGHT")
    assert tile_picture(one, (5, 4)) != before


@pytest.mark.parametrize("platform", EVERY_SCREEN)
@pytest.mark.parametrize("seconds", [999, 4000, 200_000])
def test_a_long_game_still_fits(platform, seconds):
    player = in_play("tiles", platform)
    finish(player, goes=2, seconds=seconds)
    assert text_faults(player.session) == []
    assert f"Score {2 * seconds}" in player.words()


def test_the_timer_runs_at_the_top_left():
    player = in_play("tiles", "archimedes")
    player.wait(3020)
    (place,) = (rect for text, rect in player.session.stack.canvas().written if text == "003")
    assert place.right < 640 // 4
    assert place.bottom < 256 // 4


def test_a_flip_is_short_and_never_delays_the_next_click():
    player, first = in_play("tiles", "pocketpc"), hidden(ARROWS)[0]
    looks = [tile_picture(player, first)]
    for _ in range(3):
        turn(player, ARROWS)
    assert player.status()["goes"] == [3]
    for _ in range(0, FLIP_MS + 20, 20):
        looks.append(tile_picture(player, first))
        player.wait(20)
    assert looks[0] != looks[1]
    assert len(set(looks)) > 5
    still = player.session.stack.frame()
    player.wait(500)
    assert player.session.stack.frame() is still


def test_each_kind_has_its_own_sound():
    sounds = []
    for mark in "<>^v-+*N$":
        player = in_play("tiles", "archimedes")
        turn(player, mark)
        (sound,) = player.session.stack.sounds
        assert sound not in sounds
        sounds.append(sound)


def test_a_turned_tile_and_the_table_round_the_grid_cost_nothing():
    player = in_play("tiles", "archimedes", players=2)
    turn(player, ARROWS)
    before = player.status()
    player.click(30, 120)
    click(player, hidden(ARROWS)[0])
    assert player.status() == before
    assert "That tile is already turned" in lines(player)


def test_newpos_shows_the_coin_for_a_second_and_says_why_a_click_does_nothing():
    player, won, coin = in_play("tiles", "pocketpc"), in_play("tiles", "pocketpc"), hidden("$")[0]
    covered = tile_picture(player, coin)
    turn(won, "$")
    turn(player, "N")
    for each in (player, won):
        each.wait(900)
    assert tile_picture(player, coin) == tile_picture(won, coin) != covered
    click(player, (0, 0))
    assert "Wait for the new board" in lines(player)
    player.wait(400)
    assert tile_picture(player, coin) == covered
    assert "Wait for the new board" not in lines(player)


@pytest.mark.parametrize(("calm", "pictures"), [(True, 1), (False, 5)])
def test_calm_stills_the_explosion(calm, pictures):
    player, seen = in_play("tiles", "st"), set()
    player.session.storage.settings.override("calm", calm)
    turn(player, "*")
    player.wait(FUSE_MS + 20)
    for _ in range(5):
        seen.add(player.screen().tobytes())
        player.wait(80)
    assert len(seen) == pictures


def test_a_held_key_stops_at_the_edge_and_a_fresh_push_wraps_round():
    player = in_play("tiles", "bbc")
    player.press("RIGHT", ms=1500)
    player.press("UP", ms=1500)
    player.keys("SPACE RIGHT SPACE")
    assert places(player.status()["tiles"], ARROWS) == [(0, 0), (9, 0)]


def test_with_two_players_the_cursor_says_whose_go_it_is():
    player = in_play("tiles", "spectrum", players=2)
    assert "1" in lines(player)
    turn(player, "-")
    player.press("UP")
    assert "2" in lines(player)
    assert "1" not in lines(player)


def test_the_c64_shows_its_cursor_coin_and_explosion_as_sprites_under_raster_bars():
    def has_sprites(player):
        frame = player.session.stack.frame()
        return len(frame.memory) > len(Canvas(player.session.context().screen).frame().memory)

    assert has_sprites(in_play("tiles", "c64"))
    for mark in "$*":
        player = in_play("tiles", "c64")
        x, y = hidden(mark)[0]
        player.act(f"turn {x},{y}")
        player.wait(FUSE_MS + 200)
        assert has_sprites(player)
    border = player.session.stack.frame().rgb(border=True)[:, 0]
    assert len({tuple(colour) for colour in border}) >= 4


@pytest.fixture
def storage():
    return replace(Storage.on_disk(), today=lambda: TODAY)


def todays_best(player):
    """The panel's two labels are written before its two numbers."""
    return int(lines(player)[lines(player).index("Today's best") + 2])


def test_only_a_lower_score_beats_todays_best_which_starts_each_day_at_100(storage):
    for goes, seconds, verdict, best in [
        (4, 25, "Today's best is 100", 100),
        (3, 33, "You beat 100", 99),
        (9, 11, "Today's best is 99", 99),
        (2, 7, "You beat 99", 14),
    ]:
        player = in_play("tiles", "archimedes", seed=goes, storage=storage)
        finish(player, goes, seconds)
        assert f"Score {goes * seconds} {verdict}" in player.words()
        player.click_on("OK")
        assert todays_best(player) == best
    for days, best in [(0, 14), (1, 100)]:
        later = replace(Storage.on_disk(), today=lambda days=days: TODAY + timedelta(days))
        assert todays_best(in_play("tiles", "archimedes", storage=later)) == best


def test_a_second_try_at_a_board_says_that_it_does_not_count(storage):
    for seconds in (50, 1):
        player = in_play("tiles", "archimedes", storage=storage)
        finish(player, goes=1, seconds=seconds)
    assert "This game is not counted" in lines(player)
    assert todays_best(in_play("tiles", "archimedes", storage=storage)) == 50


def test_a_score_can_be_named_and_is_then_in_the_table(storage):
    player = in_play("tiles", "archimedes", storage=storage)
    finish(player, goes=2, seconds=7)
    player.click_on("Name")
    player.keys("J O RETURN ESC")
    assert "Today's best!" in lines(player)
    player.click_on("Title")
    player.click_on("Scores")
    assert "JO 14" in player.words()


def test_the_finder_of_the_coin_can_lose_and_two_players_set_no_best(storage):
    player = in_play("tiles", "archimedes", storage=storage, players=2)
    player.wait(1000)
    turn(player, ARROWS)
    player.wait(8000)
    turn(player, "$")
    see_the_ending(player)
    assert "Player 1 wins!" in lines(player)
    assert (
        f"Goes 6 : 1 {TIMES} Seconds 1 : 8 Score 6 : 8 Player 1 got 5 extra goes" in player.words()
    )
    assert todays_best(in_play("tiles", "archimedes", storage=storage)) == 100


@pytest.mark.parametrize("platform", ["archimedes", "pocketpc", "spectrum"])
def test_a_hint_marks_a_tile_and_leaves_one_press_to_make(platform):
    player, twin = in_play("tiles", platform), in_play("tiles", platform)
    for each in (player, twin):
        turn(each, ARROWS)
    twin.act(player.hint())
    assert "?" in lines(player)
    player.press("RETURN")
    assert player.status() == twin.status()
    assert "?" not in lines(player)


@pytest.mark.parametrize("help_taken", ["hint", "undo"])
def test_an_assisted_game_sets_no_best(help_taken, storage):
    player = in_play("tiles", "archimedes", storage=storage)
    turn(player, ARROWS)
    getattr(player, help_taken)()
    finish(player, goes=2, seconds=2)
    assert "enters no table" in player.words()
    assert "Name" not in lines(player)
    assert todays_best(in_play("tiles", "archimedes", storage=storage)) == 100


@pytest.mark.parametrize(("key", "way_back"), [("P", "P"), ("ESC", "RETURN")])
def test_whatever_holds_the_clock_hides_the_board(key, way_back):
    one = in_play("tiles", "c64")
    other = in_play("tiles", "c64")
    one.act("turn 0,0")
    before = one.status()
    for player in (one, other):
        player.press(key)
        player.wait(2000)
    assert (one.app.inset().frame.rgb() == other.app.inset().frame.rgb()).all()
    one.press(way_back)
    assert one.status() == before
    one.wait(1000)
    assert one.status()["seconds"] == [1]


def test_the_machine_can_change_in_mid_flip_and_at_the_end():
    player = in_play("tiles", "archimedes")
    for mark, machine in zip("<+$", IMAGINARY, strict=True):
        turn(player, mark)
        before = player.status()
        player.switch(machine)
        assert text_faults(player.session) == []
        assert player.status() == before
    see_the_ending(player)
    player.click_on("OK")
    assert player.status()["tiles"] == COVERED


def test_a_finished_game_can_be_loaded_or_watched():
    player = in_play("tiles", "archimedes")
    finish(player, goes=3, seconds=5)
    record = player.session.timeline.record()
    player.session.begin(LocalGame(Timeline.replayed(record)))
    see_the_ending(player)
    assert "Score 15" in player.words()
    assert "OK" in lines(player)
    player.session.begin(Replay(Timeline.replayed(record)))
    player.keys("RETURN")
    assert f"The coin! 3 {TIMES} 5 = 15" in lines(player)
    assert not {"OK", "Pause", "Quit", "Today's best", "Unranked"} & set(lines(player))


def test_a_doubled_press_on_the_coin_does_not_skip_the_ending():
    player = in_play("tiles", "archimedes")
    turn(player, "$")
    player.wait(IGNORE_INPUT_MS - 100)
    player.press("SPACE")
    assert player.status()["stage"] == "over"
    see_the_ending(player)
    player.click_on("OK")
    assert player.status()["tiles"] == COVERED


def test_a_score_of_100_or_more_is_not_congratulated_even_at_the_top_of_an_empty_table(storage):
    player = in_play("tiles", "archimedes", storage=storage)
    finish(player, goes=4, seconds=30)
    assert "Kept in the score table" in lines(player)
    assert "!" not in player.words().replace("!Tiles", "")


def test_a_double_click_that_starts_a_game_turns_no_tile():
    player = at_title("tiles", "archimedes")
    click(player, (2, 7))
    player.wait(120)
    click(player, (2, 7))
    assert player.status()["tiles"] == COVERED
