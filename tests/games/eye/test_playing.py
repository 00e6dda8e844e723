"""Eye as a person plays it: by keys, stick and pointer, going by what the screen says."""

import json
from collections import deque

import pytest

import retroplay
from retroplay.games.eye.rules import board
from retroplay.games.eye.view.cursor import Selection, steered
from retroplay.games.eye.view.layout import layout_for
from retroplay.games.kit.commands import STEPS
from retroplay.games.kit.requests import Notice
from retroplay.platforms.catalogue import TITLES
from retroplay.storage.storage import Storage
from tests.games.eye.seated import choose
from tests.support.driver import at_title, in_play, text_faults
from tests.support.made_up_machines import IMAGINARY

SET_UP = ["0,2", "0,1", "1,2", "3,1", "2,2", "2,5", "3,3", "3,7", "1,6", "1,3", "0,4", "3,4"]
EVERY_SCREEN = [*TITLES, *(pytest.param(machine, id=machine.name) for machine in IMAGINARY)]

STICK = "JOY_UP JOY_DOWN JOY_LEFT JOY_RIGHT JOY_FIRE"
OWN_INPUT = [
    ("spectrum", "7 6 5 8 SPACE"),
    ("spectrum", STICK),
    ("spectrum128", "7 6 5 8 SPACE"),
    ("plus3", "UP DOWN LEFT RIGHT SPACE"),
    ("c64", "U N H J RETURN"),
    ("cpc", STICK),
    ("bbc", "UP DOWN LEFT RIGHT SPACE"),
    ("st", "pointer"),
    ("archimedes", "pointer"),
    ("pocketpc", "pointer"),
    ("pocketpc", "UP DOWN LEFT RIGHT BUTTON_A"),
    pytest.param(IMAGINARY[2], STICK, id="imaginary"),
]


def set_up(platform="spectrum", squares=SET_UP, **options):
    player = in_play("eye", platform, **options)
    for square in squares:
        player.act(f"place {square}")
    return player


def layout_of(player):
    context = player.session.context()
    return layout_for(context.screen, context.seen.players)


def square(name):
    return board.square_at(*map(int, name.split(",")))


def click(player, *squares):
    for name in squares:
        player.click(*layout_of(player).centre(square(name)))


def routes(start):
    found = {start: ()}
    waiting = deque([start])
    while waiting:
        spot = waiting.popleft()
        for way, step in STEPS.items():
            if (reached := steered(spot, *step)) not in found:
                found[reached] = (*found[spot], way)
                waiting.append(reached)
    return found


def perform(player, action, keys):
    """Make one action with nothing but the given input."""
    verb, *words = action.split()
    spots = (
        ["end"]
        if verb == "end"
        else [" ".join(words)] * 2
        if verb == "turn"
        else map(square, words)
    )
    for spot in spots:
        if keys == "pointer":
            player.click(*layout_of(player).centre(spot))
            continue
        *steering, choose = keys.split()
        for way in routes(player.session.stack.scenes[0]._selection.cursor)[spot]:
            player.press(steering[list(STEPS).index(way)])
        player.press(choose)


@pytest.fixture(scope="module")
def whole_game(tmp_path_factory):
    """Red follows sharp hints against a gentle blue.

    Returns the record's actions and the final status.
    """
    play = retroplay.start("eye", seed=4, computer=["blue"], strength=1)
    while play.status()["stage"] != "over":
        if play.status()["turn"] == "red":
            play.act(play.hint())
        else:
            play.wait(500)
    path = tmp_path_factory.mktemp("eye") / "game.json"
    play.save(path)
    return path, play.status()


@pytest.mark.parametrize(("platform", "keys"), OWN_INPUT)
def test_a_whole_game_against_the_computer_by_the_machines_own_input(platform, keys, whole_game):
    path, ending = whole_game
    player = in_play("eye", platform, seed=4, computer=["blue"], strength=1)
    for _, action, *by_computer in json.loads(path.read_text())["actions"]:
        if by_computer:
            count = player.session.timeline.action_count
            while player.session.timeline.action_count == count:
                player.session.tick(250)
        else:
            perform(player, action, keys)
        assert text_faults(player.session) == []
    assert player.status() == ending
    player.wait(1000)
    assert ending["winner"].upper() + " WINS" in player.words()


@pytest.mark.parametrize("platform", TITLES)
def test_a_record_replays_to_the_same_status_on_every_machine(platform, whole_game):
    path, ending = whole_game
    assert retroplay.load(path, platform=platform).status() == ending


@pytest.mark.parametrize("platform", EVERY_SCREEN)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_spot_can_be_steered_to_and_pointed_at(platform, players):
    player = set_up(platform, players=players, computer=["blue"], swap_every=200)
    layout = layout_of(player)
    spots = {*board.SQUARES, *layout.buttons}
    assert set(routes(Selection().cursor)) == spots
    assert all(layout.spot_at(*layout.centre(spot)) == spot for spot in spots)
    assert text_faults(player.session) == []


@pytest.mark.parametrize("platform", EVERY_SCREEN)
def test_the_eight_colours_look_different(platform):
    player = in_play("eye", platform)
    picture = player.screen().astype(int)
    layout = layout_of(player)
    looks = []
    for place in range(board.PLACES):
        x, y = layout.centre(board.square_at(2, place))
        looks.append(picture[y - 2 : y + 2, x - 1 : x + 1].mean(axis=(0, 1)))
    assert min(abs(one - other).sum() for n, one in enumerate(looks) for other in looks[:n]) > 60


@pytest.mark.parametrize("platform", IMAGINARY)
def test_the_help_fits_a_made_up_machine(platform):
    assert at_title("eye", platform).read_every_help_page() == []


def test_changing_machine_in_mid_game_keeps_the_position_and_the_lifted_counter():
    player = set_up()
    click(player, "1,6")
    before = player.status()
    for machine in IMAGINARY:
        player.switch(machine)
        layout = machine.display.layout
        assert player.screen().shape == (layout.height, layout.width, 3)
        assert player.status() == before
    click(player, "2,6")
    assert [2, 6] in player.status()["counters"]["red"]


def test_enter_twice_gives_red_against_the_computer():
    player = at_title("eye", "spectrum")
    player.keys("RETURN RETURN RETURN")
    player.wait(600)
    assert [len(squares) for squares in player.status()["counters"].values()] == [1, 1]
    assert player.status()["turn"] == "red"


def test_the_set_up_page_sets_every_option_with_the_manuals_keys():
    player = at_title("eye", "c64")
    player.keys("RETURN DOWN 3 DOWN F1 RIGHT F1 DOWN LEFT LEFT DOWN 2 5 5 DOWN Y DOWN DOWN RETURN")
    assert player.session.timeline.options == {
        "players": 3,
        "computer": ("red", "yellow"),
        "strength": 3,
        "swap_every": 255,
        "any_time": True,
        "steal": False,
        "problem": None,
    }


def test_seats_from_the_command_line_are_on_the_set_up_page():
    player = at_title("eye", "st", settled={"computer": ("red",), "strength": 3})
    player.keys("RETURN RETURN")
    assert [player.session.timeline.options[name] for name in ("computer", "strength")] == [
        ("red",),
        3,
    ]


def test_the_screen_says_why_a_move_is_refused():
    player = set_up()
    for squares, reason in [
        (["3,0"], "There is no counter there"),
        (["0,1"], "That counter is not yours"),
        (["1,6", "1,5"], "Counters move one ring in or out"),
        (["2,0"], "Counters move to a touching square"),
        (["0,1"], "That square is taken"),
    ]:
        click(player, *squares)
        assert reason in player.words()
    player.press("E")
    assert "Make at least one move first" in player.words()
    assert player.status() == set_up().status()


def test_the_prompt_stops_promising_a_win_once_the_colour_is_blocked():
    assert "4 on red will win" in set_up(squares=["0,0", "0,1"]).words()
    assert "A rival is on red" in set_up(squares=["0,0", "1,0"]).words()


def test_a_lifted_counter_shows_its_destinations_and_can_be_put_back():
    player = set_up("pocketpc")

    def marked():
        picture = player.screen()
        centres = {spot: layout_of(player).centre(spot) for spot in board.SQUARES}
        white = {
            spot for spot, (x, y) in centres.items() if (picture[y, x - 1 : x + 2] == 255).all()
        }
        return white - player.session.timeline.seen.occupied

    click(player, "1,2")
    assert marked() == {square("0,3"), square("2,1")}
    click(player, "1,2")
    assert marked() == set()


def test_a_counter_can_be_dragged():
    player = set_up("st")
    layout = layout_of(player)
    player.pointer(*layout.centre(square("1,6")), "left")
    player.pointer(*layout.centre(square("2,6")), "left")
    player.pointer(*layout.centre(square("2,6")), None)
    assert [2, 6] in player.status()["counters"]["red"]


def test_one_press_shows_a_wheel_step_and_a_second_makes_it():
    player = set_up("pocketpc")

    def outer_ring():
        return [
            tuple(player.screen()[y, x]) for x, y in map(layout_of(player).centre, [24, 26, 29, 30])
        ]

    before = outer_ring()
    player.press("2")
    previewed = outer_ring()
    assert player.status()["phase"] == 0
    assert "STRAIGHT LINE" in player.words()
    player.press("2")
    assert player.status()["phase"] == 1
    player.wait(100)
    in_mid_step = player.screen()
    player.wait(500)
    assert (in_mid_step != player.screen()).any()
    assert before != previewed == outer_ring()


def test_a_rival_on_a_controlled_colour_is_evicted_like_ones_own():
    player = set_up(
        squares=["0,2", "0,1", "1,2", "3,1", "2,2", "2,5", "3,2", "3,7", "1,6", "1,3", "0,4", "3,4"]
    )
    assert "Red now controls yellow" in player.words()
    for action in [
        "move 3,2 2,3",
        "end",
        "move 3,1 2,1",
        "end",
        "move 2,2 3,1",
        "end",
        "move 1,3 2,2",
        "end",
    ]:
        player.act(action)
    player.wait(3000)
    assert "evict" in player.words()
    click(player, "2,2", "0,7")
    assert [0, 7] in player.status()["counters"]["blue"]


@pytest.mark.parametrize(
    ("platform", "keys"), [("spectrum", "CAPS_SHIFT+X"), ("cpc", "SHIFT+S"), ("c64", "S")]
)
def test_the_save_key_says_that_it_saved_and_the_title_loads_it(platform, keys):
    player = set_up(platform, storage=Storage.on_disk())
    player.press(keys)
    assert "Game saved" in player.words()
    for way_in in (["Continue"], ["Menu", "Load", "Saved"]):
        later = at_title("eye", "bbc", Storage.on_disk())
        for label in way_in:
            choose(later, label)
        assert later.status() == player.status()


@pytest.mark.parametrize(("platform", "key"), [("c64", "F1"), ("st", "X")])
def test_a_key_selects_the_computer_opponent(platform, key):
    player = in_play("eye", platform)
    player.keys(f"{key} RETURN")
    player.wait(600)
    assert len(player.status()["counters"]["blue"]) == 1
    player.keys(f"{key} LEFT RETURN")
    player.wait(600)
    assert len(player.status()["counters"]["blue"]) == 1


@pytest.mark.parametrize(
    ("key", "right", "down"), [("Y", -1, -1), ("I", 1, -1), ("B", -1, 1), ("M", 1, 1)]
)
def test_the_c64s_diagonal_keys(key, right, down):
    player = in_play("eye", "c64")
    layout = layout_of(player)
    start = square("0,2")
    player.pointer(*layout.centre(start))
    player.keys(f"{key} RETURN")
    (x, y), (to_x, to_y) = map(
        layout.centre, (start, board.square_at(*player.status()["counters"]["red"][0]))
    )
    assert (to_x - x) * right > 0
    assert (to_y - y) * down > 0


def test_redefined_keys_work_are_named_on_the_screen_and_are_kept():
    player = at_title("eye", "spectrum", Storage.on_disk())
    choose(player, "Define keys")
    player.keys("RETURN Q RETURN E")
    assert "E is in use" in player.words()
    player.keys("A")
    later = in_play("eye", "spectrum", storage=Storage.on_disk())
    usual = in_play("eye", "spectrum")
    later.keys("A A 6 Q SPACE")
    usual.keys("6 6 7 SPACE")
    assert later.status() == usual.status()
    assert later.session.context().keymap.steering_label() == "5 Q A 8"


def test_a_hint_leaves_one_press_to_make():
    player = set_up()
    for _ in range(3):
        expected = set_up()
        for _, action, *_ in player.session.timeline.record().actions[len(SET_UP) :]:
            expected.act(action)
        if not player.actions():
            break
        expected.act(player.hint())
        assert "Hint" in player.words()
        player.press("SPACE")
        assert player.status() == expected.status()


def test_a_friends_seat_makes_an_invitation_but_not_beside_the_computer():
    player = at_title("eye", "st")
    player.keys("RETURN DOWN DOWN RIGHT RETURN")
    page = player.session.stack.scenes[-1]
    context = player.session.context()
    invitation = page._start(context)[0]
    assert (invitation.friends, invitation.options["computer"]) == (("blue",), ())
    player.keys("UP 3")
    assert page._start(context)[0] == Notice("The computer takes no seat in an online game")
