"""The frame round the machine's picture, its one menu, and the slips that it forgives."""

import numpy as np
import pytest
from PIL import Image

import retroplay
from retroplay.games.catalogue import all_games
from retroplay.games.kit.requests import Act, Notice
from retroplay.games.kit.scene import Item, KeyHint, Sentence
from retroplay.host.geometry import trimmed
from retroplay.host.program import Touch, Viewport
from retroplay.platforms.catalogue import TITLES
from retroplay.storage.folders import screenshots_folder
from tests.support.frame import click_at, frame_words, touch_in_machine
from tests.support.legibility import text_faults
from tests.support.window_driver import opened, viewer_of

WINDOWS = [
    Viewport(1280, 800),
    Viewport(560, 380),
    Viewport(390, 520, True, True),
    Viewport(480, 390, True, True),
]
COACH = (
    "Blue has three in a shape. A fourth makes it a threat on any colour. Block the marked square."
)


def playing(game, platform="spectrum", flags=""):
    host = opened(f"{game} --platform {platform} --loader off {flags}")
    if host.session.timeline is None:
        host.session.start({})
    return host


def coach(host, chosen):
    choices = [
        Item(label, lambda label=label: chosen.append(label) or [], key=key)
        for label, key in (("Go back", "N"), ("Show me", "S"), ("Play it", "Y"))
    ]
    host.stack.top.sentence = lambda context: Sentence(COACH, "Coach", choices)
    host.stack.redraw()


@pytest.mark.parametrize("platform", TITLES)
def test_the_picture_is_seven_tenths_of_the_window_high(platform):
    app = playing("eye", platform).program
    app.fit(Viewport(1280, 800))
    picture, area = app.inset()
    lines = area.height * picture.display.layout.height / trimmed(picture.display).height
    assert lines / app.frame().display.layout.height >= 0.7


@pytest.mark.parametrize("between_stick_and_buttons", [(434, 390), (464, 340), (558, 390)])
@pytest.mark.parametrize("platform", ["spectrum", "c64", "st"])
def test_the_glass_is_seven_tenths_of_a_sideways_phone_high(platform, between_stick_and_buttons):
    host = playing("eye", platform)
    app = host.program
    app.fit(Viewport(*between_stick_and_buttons, touch=True, browser=True))
    assert app.inset().area.height / app.layout.screen.height >= 0.7
    host.click_on("Menu")
    assert "Back to the game" in host.words()


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize("platform", ["spectrum", "archimedes", "pocketpc"])
def test_whatever_is_said_is_legible_and_never_moves_or_covers_the_picture(platform, window):
    host = playing("eye", platform)
    app = host.program
    app.fit(window)
    area = app.inset().area
    for say in (lambda: coach(host, []), lambda: app.notify("Game saved")):
        say()
        canvas = app.top.sheet().canvas
        assert app.inset().area == area
        assert not [text for text, rect in canvas.written if rect.overlaps(area)]
        assert text_faults(host.stack, canvas) == []
        assert "marked square." in frame_words(app)
    assert "Game saved" in frame_words(app)
    assert any("Menu" in control.label for control in app.controls())


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize("words", [2, 14, 40])
def test_a_notice_in_the_menu_is_never_beneath_the_picture(window, words):
    host = playing("eye", "pocketpc")
    app = host.program
    app.fit(window)
    host.keys("TAB")
    app.notify("News " * words)
    lines = [rect for text, rect in app.top.sheet().canvas.written if "News" in text]
    inset = app.inset()
    assert lines
    assert not (inset and any(line.overlaps(inset.area) for line in lines))


def test_a_notice_cuts_no_subtitle_in_half():
    host = playing("tiles")
    host.keys("TAB")
    host.click_on("Keys")
    assert "Tiles on the" in host.words()
    host.program.notify("Hello")
    assert "Tiles on the" not in host.words()


def test_the_picture_has_one_place_on_the_menus_pages():
    host = playing("eye")
    host.keys("TAB")
    area = host.program.inset().area
    for label in ("Account", "Picture and sound", "Leave"):
        host.click_on(label)
        assert host.program.inset().area == area
        host.keys("ESCAPE")


def in_eyes_lesson():
    host = opened("eye --loader off")
    host.keys("RETURN RETURN")
    assert "Lesson" in host.program.spoken()
    return host


def test_a_notice_leaves_a_lessons_words_where_there_is_room_for_both():
    host = in_eyes_lesson()
    host.program.fit(Viewport(390, 508, True, True))
    host.program.notify("This browser may delete your games if you stay away.")
    assert "stay away." in frame_words(host.program)
    assert "You are Red." in frame_words(host.program)


def test_the_chord_for_a_hint_works_in_a_lesson():
    host = in_eyes_lesson()
    before = host.program.inset().frame.rgb()
    host.keys("CTRL+G")
    assert not np.array_equal(host.program.inset().frame.rgb(), before)
    assert host.program.notice == ""


def test_the_strip_names_escape_as_the_players_key_for_going_back():
    assert "BREAK Esc Quit" in frame_words(opened("eye --loader off").program)


def test_nothing_is_asked_before_an_undo_with_nothing_to_undo():
    host = playing("tiles", flags="--daily")
    host.keys("CTRL+Z")
    assert (host.in_game, host.program.notice) == (True, "There is nothing to undo")


def test_load_offers_only_the_keys_that_do_something():
    host = opened("tiles --loader off")
    host.keys("TAB")
    host.click_on("Load")
    assert [control.label for control in host.program.controls()] == ["Back"]


def test_the_frame_is_drawn_only_when_it_changes():
    host = playing("tiles")
    frame = host.program.frame()
    picture = host.program.inset().frame
    host.keys("RIGHT")
    assert host.program.inset().frame is not picture
    assert host.program.frame() is frame
    host.program.notify("Hello")
    assert host.program.frame() is not frame


def test_a_choice_is_made_by_its_key_a_click_a_screen_reader_or_the_menu():
    host = playing("eye")
    chosen = []
    coach(host, chosen)
    host.keys("S")
    host.click_on("Play it")
    host.program.activate([each.label for each in host.program.controls()].index("Go back"))
    host.keys("TAB")
    host.click_on("Show me")
    assert (chosen, host.in_game) == (["Show me", "Play it", "Go back", "Show me"], True)
    assert COACH in host.program.spoken()


def test_a_cap_in_the_strip_and_a_button_of_the_case_press_their_keys():
    for platform, label in (("spectrum", "Place"), ("pocketpc", "A Place")):
        host = playing("eye", platform)
        host.stack.top.hints = lambda context: [KeyHint("select", "Place")]
        host.stack.redraw()
        place = next(each.rect for each in host.program.controls() if each.label == label)
        click_at(host.program, *place.centre)
        assert host.session.timeline.action_count == 1


def test_the_cases_buttons_work_in_a_replay():
    game = playing("tiles", "pocketpc").session
    host = viewer_of(game.timeline.record(), game.platform, game.storage)
    host.click_on("A")
    assert "Paused" in host.words()
    host.click_on("Start")
    assert "Back to the replay" in host.words()


def test_the_one_menu_opens_on_every_screen():
    game = playing("tiles").session
    screens = {
        "launcher": opened(""),
        "game": opened("eye"),  # while it is still loading
        "replay": viewer_of(game.timeline.record(), game.platform, game.storage),
    }
    for name, host in screens.items():
        host.keys("TAB")
        assert f"Back to the {name}" in host.words()
        assert "Picture and sound" in host.words()


@pytest.mark.parametrize("game", all_games())
def test_escape_in_play_opens_the_menu_and_closes_it(game):
    host = playing(game)
    host.keys("ESCAPE")
    assert "Back to the game" in host.words()
    host.keys("ESCAPE")
    assert host.in_game and host.stack.top.playing


def test_the_chord_for_the_next_machine_works_again_and_again_in_the_menu():
    host = playing("eye")
    host.keys("TAB CTRL+K CTRL+K CTRL+K")
    assert host.session.platform.name == "c64"


@pytest.mark.parametrize("way", ["CTRL+G", "CTRL+Z", "Hint", "Undo", "Restart"])
def test_nothing_spends_todays_try_without_a_question(way):
    host = playing("tiles", flags="--daily")
    host.keys("SPACE")
    for answer, spent in (("N", False), ("Y", True)):
        if "+" in way:
            host.keys(way)
        else:
            host.keys("TAB" if host.in_game else "")
            host.click_on(way)
        assert "today's only counted try" in host.program.spoken()
        assert not host.session.timeline.assisted
        host.keys(answer)
        assert host.session.timeline.assisted == spent
    assert host.in_game


def test_a_game_that_does_not_count_gets_its_hint_at_once():
    host = playing("tiles")
    host.session.start({}, seed=1)
    host.keys("CTRL+G")
    assert host.in_game


def test_a_double_tap_never_presses_a_button_that_has_changed_its_meaning():
    host = playing("eye")
    app = host.program
    presses = []
    scene = host.stack.top
    scene.buttons = lambda context: [("Buy" if presses else "Fix", "select")]
    scene.update = lambda event, context: (
        [presses.append(event) or Notice("")] if type(event).__name__ == "Pressed" else []
    )
    for wait_ms, count in ((0, 1), (100, 1), (500, 2), (100, 3)):
        host.wait(wait_ms)
        app.press_button(0, True)
        app.press_button(0, False)
        assert len(presses) == count


def test_a_finger_leaves_no_mouse_pointer():
    host = playing("eye")
    app = host.program
    app.point(touch_in_machine(app, 200, 150))
    assert app.draws_pointer()
    app.point(touch_in_machine(app, 200, 150, "left", finger=True))
    assert (app.draws_pointer(), host.session.context().device) == (False, "touch")
    app.point(Touch(0, 0, (-1, -1), None, finger=True))
    assert not app.draws_pointer()


def test_a_stopped_clock_hides_the_board_from_screenshots_and_thumbnails():
    pictures = []
    for tile in (7, 14):
        host = playing("tiles")
        host.stack.carry_out([Act(host.session.timeline.actions()[tile])])
        host.keys("TAB")
        for label in ("Picture and sound", "Screenshot", "Back", "Load"):
            host.click_on(label)
        host.wait(100)
        pictures += [thumbnail.rgb() for thumbnail in host.stack.top._frames.values()]
    shots = [np.array(Image.open(path).convert("RGB")) for path in screenshots_folder().iterdir()]
    assert (len(shots), len(pictures)) == (2, 3)
    assert all(np.array_equal(each, shots[0]) for each in (*shots, *pictures))


def test_a_browser_gets_a_real_field_and_only_a_password_is_hidden():
    host = opened("eye --loader off")
    host.settings.set("server.address", "https://club.invalid")
    app = host.program
    host.keys("TAB")
    host.click_on("Account")
    for label, role in (("Name", "field"), ("Password", "password")):
        host.click_on(label)
        app.set_text("Zoë")
        assert app.controls()[-1][::3] == (role, "Zoë")
        assert ("Zoë_" in frame_words(app)) == (role == "field")
        host.keys("RETURN")


@pytest.mark.parametrize("game", all_games())
def test_in_the_api_escape_pauses_and_resumes(game):
    play = retroplay.start(game, "spectrum")
    play.press("ESCAPE")
    assert play.actions() == []
    play.press("ESCAPE")
    assert play.actions()


def test_in_the_api_a_games_own_key_shows_a_hint_with_no_question():
    play = retroplay.start("eye", "st", seed=1)
    before = play.screen()
    play.press("T")
    assert not np.array_equal(play.screen(), before)
