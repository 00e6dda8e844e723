"""`--loader manual`: the machine waits for the manual's step, and the frame offers its keys."""

from itertools import groupby, pairwise

import numpy as np
import pytest

from retroplay.host.program import Viewport
from retroplay.platforms.catalogue import TITLES, find_platform
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.loading.system_screen import SystemFont
from retroplay.shell.pages.layout import SCREEN
from retroplay.shell.programs.boot import BootProgram
from tests.support.frame import touch_in_machine
from tests.support.legibility import text_faults
from tests.support.window_driver import opened

WAYS = [
    f"{name} --media {medium.kind}" for name in TITLES for medium in find_platform(name).media
] + ["pocketpc"]
LONGEST_MS = 6000


def switched_on(way, flags=""):
    host = opened(f"eye --loader manual {flags} --platform {way}")
    host.wait(1100)
    return host


def wait(host, ms):
    for _ in range(ms // 100):
        if isinstance(host.program.top, BootProgram):
            host.program.tick(100)


def do(host, steps):
    """Take steps parted by bars: <KEY>, <SHIFT+KEY>, x,y for a click, or text to type."""
    app = host.program
    for step in steps.split("|"):
        if step.startswith("<"):
            *held, key = step.strip("<>").split("+")
            for each in held:
                app.key_down(each)
            host.keys(key)
            for each in held:
                app.key_up(each)
        elif step.replace(",", "").isdigit():
            for button in ("left", None):
                app.point(touch_in_machine(app, *map(int, step.split(",")), button))
        elif step == "...":
            wait(host, 1600)
        else:
            host.type(step)
        app.tick(20)


def labels(host):
    return [control.label for control in host.program.controls()]


def picture(host):
    return host.program.inset().frame.rgb()


def ends_in_the_game(host):
    wait(host, LONGEST_MS)
    return host.in_game


@pytest.mark.parametrize(
    ("way", "steps"),
    [
        ("spectrum", 'j|<ALT+P>|"|<RETURN>| '),
        (
            "spectrum",
            'load|<RETURN>|<BACKSPACE>|<BACKSPACE>|<BACKSPACE>|<BACKSPACE>|j" "|<RETURN>| ',
        ),
        ("spectrum128", "<RETURN>| "),
        ("spectrum128", '<DOWN>|<DOWN>|<DOWN>|<RETURN>|J"eye"|<RETURN>| '),
        ("plus3", "<UP>|<RETURN>|<DOWN>|<RETURN>"),
        ("bbc", '*tape|<RETURN>|chain ""|<RETURN>| '),
        ("bbc", 'CH.""|<RETURN>|<ESCAPE>|CHAIN"EYE"|<RETURN>| '),
        ("bbc --media disc", "<SHIFT+F12>"),
        ("c64", "<SHIFT+ESCAPE>| "),
        ("c64", "<SHIFT+ESCAPE>|<ESCAPE>|load|<RETURN>| "),
        ("c64 --media disc", 'LOAD " * " , 8|<RETURN>|...|run|<RETURN>'),
        ("c64 --media disc", 'load"eye",8,1|<RETURN>|...|list|<RETURN>|RUN|<RETURN>'),
        ("cpc", 'RUN " "|<RETURN>| |x'),
        ("cpc --media disc", 'run"eye|<RETURN>'),
        ("st", "38,30|38,30|...|125,80|125,80"),
        ("archimedes", "40,234|...|150,105|150,105"),
        ("pocketpc", "44,80"),
    ],
)
def test_the_manuals_steps_load_the_game_and_it_waits_for_the_last_of_them(way, steps):
    host = switched_on(way)
    *leading, last = steps.split("|")
    if way in ("st", "archimedes"):
        last = f"{last}|{last}"
    if leading:
        do(host, "|".join(leading))
    assert not ends_in_the_game(host)
    do(host, last)
    assert ends_in_the_game(host)


def tap_caps(host, caps):
    for cap in caps:
        wait(host, 1600 if cap == "..." else 100)
        if cap != "...":
            index = host.program.touch_buttons().index(cap)
            host.program.press_button(index, True)
            host.program.press_button(index, False)


@pytest.mark.parametrize(
    ("way", "caps"),
    [
        ("bbc", [*'CHAIN""', "RETURN", "...", "PLAY"]),
        ("bbc --media disc", ["SHIFT+BREAK"]),
        ("spectrum", ["J", "SYMBOL SHIFT+P", "SYMBOL SHIFT+P", "ENTER", "...", "PLAY"]),
        ("plus3", ["ENTER"]),
        ("c64", ["SHIFT+RUN/STOP", "...", "PLAY"]),
        ("c64 --media disc", [*'LOAD"*",8', "RETURN", "...", *"RUN", "RETURN"]),
        ("cpc", [*'RUN""', "ENTER", "...", "PLAY", "...", "SPACE"]),
        ("st", ["Open", "...", "Open"]),
    ],
)
def test_a_phone_has_a_button_for_each_key_and_no_stick(way, caps):
    host = switched_on(way)
    host.program.fit(Viewport(390, 508, touch=True, browser=True))
    assert not host.program.steers()
    tap_caps(host, caps)
    assert ends_in_the_game(host)
    assert host.program.steers()


def test_a_phone_loads_the_pocket_pc_from_the_band():
    host = switched_on("pocketpc")
    host.program.fit(Viewport(390, 720, touch=True, browser=True))
    host.click_on("Load")
    assert ends_in_the_game(host)


@pytest.mark.parametrize("way", WAYS)
def test_the_step_can_be_read_in_a_small_window_and_on_a_phone(way):
    host = switched_on(way)
    for window in (Viewport(560, 380), Viewport(390, 508, True), Viewport(440, 390, True)):
        host.program.fit(window)
        assert host.program.spoken() in host.words()
        assert text_faults(None, host.program.top.sheet().canvas) == []


def test_the_strip_has_a_cap_for_each_key_and_the_cassettes_play_can_be_pressed_early():
    host = switched_on("bbc")
    assert 'CHAIN""' in host.words()
    host.click_on("PLAY")
    for cap in ("C", "H", "A", "I", "N", '"', '"', "RETURN"):
        host.program.activate(labels(host).index(f"Load: {cap}"))
    assert ends_in_the_game(host)


@pytest.mark.parametrize(
    ("way", "steps", "error"),
    [
        ("c64", "print 1|<RETURN>", "?SYNTAX  ERROR"),
        ("c64", 'load"*",8|<RETURN>', "?DEVICE NOT PRESENT  ERROR"),
        ("c64", "<SHIFT+ESCAPE>|<ESCAPE>", "?BREAK  ERROR"),
        ("c64 --media disc", 'load"elite",8|<RETURN>', "?FILE NOT FOUND  ERROR"),
        ("bbc", "hello|<RETURN>", "Mistake"),
        ("bbc", "*cat|<RETURN>", "Bad command"),
        ("bbc", "<ESCAPE>", "Escape"),
        ("cpc", "hello|<RETURN>", "Syntax error"),
        ("cpc --media disc", 'run"x"|<RETURN>', "X       .    not found"),
    ],
)
def test_anything_else_earns_the_machines_own_error(way, steps, error):
    host = switched_on(way, "--calm")
    do(host, steps)
    family = way.split()[0]
    font = SystemFont("bbc/teletext_font.txt", None, 6, 10)
    if family != "bbc":
        font = SystemFont(f"{family}/font.txt")
    wanted = font.line(error)
    pens = host.program.inset().frame.pens()
    rows = (pens != pens[0, -1]).reshape(25, font.height, -1)[..., : wanted.shape[1]]
    assert (rows == wanted).all(axis=(1, 2)).any()
    assert not ends_in_the_game(host)


def test_the_frame_offers_to_put_right_a_mistake_but_not_a_space():
    host = switched_on("cpc --media disc")
    do(host, 'run "e')
    assert "Put right" not in labels(host)
    do(host, "i e")
    host.program.fit(Viewport(390, 720, touch=True))
    tap_caps(host, ["DELETE", "DELETE", "DELETE", *'YE"', "ENTER"])
    assert ends_in_the_game(host)


def test_the_sts_other_drive_raises_an_alert_which_a_click_puts_away():
    host = switched_on("st")
    do(host, "38,75")
    before = picture(host)
    do(host, "38,75")
    assert not np.array_equal(picture(host), before)
    do(host, "38,75")
    assert np.array_equal(picture(host), before)
    assert host.program.draws_pointer()


@pytest.mark.parametrize("way", ["spectrum", "bbc", "c64", "cpc"])
def test_a_flood_of_text_is_no_harm(way):
    host = switched_on(way)
    for _ in range(40):
        do(host, f"{'é~`x' * 30}|<RETURN>")
    assert picture(host).any()
    assert not ends_in_the_game(host)


@pytest.mark.parametrize("way", ["bbc", "c64"])
@pytest.mark.parametrize(("flags", "pictures"), [("", 2), ("--calm", 1)])
def test_the_cursor_blinks_unless_calm(way, flags, pictures):
    host = switched_on(way, flags)
    seen = set()
    for _ in range(8):
        wait(host, 100)
        seen.add(picture(host).tobytes())
    assert len(seen) == pictures


def test_the_spectrums_cursor_flashes():
    host = switched_on("spectrum")
    assert not host.program.inset().frame.flashes
    do(host, "j")
    assert host.program.inset().frame.flashes


@pytest.mark.parametrize("way", ["c64", "st"])
def test_only_skip_and_the_menu_leave_a_load_by_hand(way):
    host = switched_on(way)
    do(host, "<ESCAPE>|<X>|<SPACE>|300,190")
    assert not host.in_game
    host.click_on("Skip")
    assert host.in_game
    host = switched_on(way)
    host.click_on("Menu")
    assert "Picture and sound" in host.words()


def devices_during(way):
    """The left end of the band's device, which is the cassette or the drive's light, in a load."""
    app = opened(f"eye --platform {way}").program
    for _ in range(55):
        app.tick(80)
        deck = app.top.surround().deck
        canvas = Canvas(SCREEN, (deck.width, 25))
        deck(canvas, canvas.rect)
        yield canvas.pixels[:, :40]


def test_the_cassettes_reels_stand_still_and_then_turn():
    pictures = [each.tobytes() for each in devices_during("spectrum")]
    assert len(set(pictures[:10])) == 1
    assert all(before != after for before, after in pairwise(pictures[20:44]))


def test_the_drives_light_is_on_while_it_reads():
    yellow = SCREEN.palette.solid("yellow", 1)
    lit = [(each == yellow).any() for each in devices_during("plus3")]
    assert [state for state, _ in groupby(lit)] == [False, True, False]


def test_the_picture_stays_put_when_the_bbc_changes_mode():
    app = opened("eye --platform bbc").program
    seen = set()
    for _ in range(10):
        app.tick(500)
        seen.add((app.inset().frame.display, app.inset().area))
    assert len(seen) == 2
    assert len({area for _, area in seen}) == 1
