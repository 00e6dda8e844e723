"""Playing with a keyboard, a mouse and a gamepad. The tests share a page: a start is slow."""

import json
import re
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

import retroplay
from tests.support.browser import Tab
from tests.support.cli import command
from tests.support.television import luminance

SPY = """
window.heard = [];
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (when) {
  heard.push([when, this.buffer.duration, Math.max(...this.buffer.getChannelData(0))]);
  start.call(this, when);
};
window.pads = [];
navigator.getGamepads = () => pads;
Object.defineProperty(navigator, "platform", { value: "MacIntel" });
"""


@pytest.fixture(scope="module")
def first_tab(chromium, url):
    context = chromium.new_context(service_workers="block", viewport={"width": 720, "height": 500})
    context.add_init_script(SPY)
    tab = Tab(context)
    tab.page.goto(f"{url}?game=3dris&platform=st&loader=off&levle=2")
    tab.started()
    tab.notice = tab.spoken()
    yield tab
    context.close()
    assert tab.errors == []


@pytest.fixture
def tab(first_tab):
    first_tab.run("""
from retroplay.games.catalogue import find_game
from retroplay.session.launch import Launch
program.open(Launch(find_game("3dris"), "st", loads=False))
program.session.start({}, 1)
program.session.timeline.assisted = False
""")
    first_tab.page.focus("#screen")
    first_tab.frames()
    return first_tab


def download_record(tab):
    tab.keys("Tab")
    tab.click_on("Files")
    with tab.page.expect_download() as caught:
        tab.click_on("Download this game's record")
    return caught.value


def in_page(tab, event, **fields):
    """Send a key event that Playwright's own keyboard cannot make."""
    tab.page.dispatch_event("#screen", event, fields)


def test_a_mistyped_name_in_the_address_is_mentioned(first_tab):
    assert "'levle'" in first_tab.notice


def test_a_game_played_by_keys_checks_on_the_desktop_and_opens_again(tab, tmp_path):
    tab.keys("ArrowLeft ArrowRight q")
    while tab.status()["stage"] != "over":
        tab.keys("Space")
        tab.wait(1500)
    final = tab.status()
    path = tmp_path / "game.json"
    download_record(tab).save_as(path)
    assert json.loads(command("replay --check", path).out) == final
    assert "move x+" in path.read_text()

    with tab.page.expect_file_chooser() as chooser:
        tab.click_on("Open")
    chooser.value.set_files(path)
    tab.until("type(session.running).__name__ == 'Replay'")
    assert download_record(tab).path().read_bytes() == path.read_bytes()


def test_a_desktops_record_is_dropped_on_the_page_and_a_wrong_file_is_refused(tab, tmp_path):
    def drop(name, text):
        tab.page.evaluate(
            """([name, text]) => {
              const dataTransfer = new DataTransfer();
              dataTransfer.items.add(new File([text], name));
              document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
            }""",
            [name, text],
        )

    drop("<b>notes</b>.json", "milk, eggs")
    tab.page.get_by_text("Cannot load '<b>notes</b>.json'").wait_for()
    play = retroplay.start("eye", seed=3)
    play.act(play.actions()[0])
    play.save(tmp_path / "eye.json")
    drop("eye.json", (tmp_path / "eye.json").read_text())
    tab.until("session.game.name == 'eye'")
    assert tab.status() == json.loads(json.dumps(play.status()))


def test_screenshots_download_from_the_menu(tab):
    tab.keys("Tab")
    tab.click_on("Picture and sound")
    for label, suffix in (("Screenshot", ".png"), ("Native screen file", ".pi1")):
        with tab.page.expect_download() as caught:
            tab.click_on(label)
        assert caught.value.suggested_filename.endswith(suffix)


def test_the_canvas_shows_the_frame_and_the_crt_look_changes_it(tab):
    def shown():
        tab.frames(2)
        return np.asarray(Image.open(BytesIO(tab.page.screenshot())).convert("RGB"))

    tab.keys("p")
    tab.wait(5000)
    sharp = shown()
    rgb = np.array(tab.ask("session.stack.frame().rgb()[::8, ::8].tolist()"))
    left, top = tab.on_page(0, 0)
    right, bottom = tab.on_page(312, 192)
    seen = sharp[np.linspace(top, bottom, 25).astype(int)][
        :, np.linspace(left, right, 40).astype(int)
    ]
    assert np.abs(seen - rgb).mean() < 3 < rgb.std()
    tab.run("session.storage.settings.override('look', 'crt')")
    on_monitor = shown()
    assert (on_monitor != sharp).mean() > 0.1
    assert luminance(on_monitor).mean() == pytest.approx(luminance(sharp).mean(), rel=0.1)
    tab.run("session.storage.settings.override('look', 'sharp')")


def test_hiding_the_tab_pauses(tab):
    hide = """hidden => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    assert not tab.ask("session.paused")
    for hidden in (True, False):
        tab.page.evaluate(hide, hidden)
    assert tab.ask("session.paused")


def test_chords_stay_the_browsers_and_shift_tab_leaves_the_canvas(tab):
    tab.page.evaluate(
        "addEventListener('keydown', event => (window.taken = event.defaultPrevented))"
    )
    for key, taken in (
        ("Control+k", False),
        ("Control+z", False),
        ("F7", False),
        ("ArrowDown", True),
    ):
        tab.keys(key)
        assert tab.page.evaluate("taken") == taken, key
    assert (tab.ask("session.platform.name"), tab.ask("session.timeline.assisted")) == ("st", False)
    tab.keys("Shift+Tab")
    assert tab.page.evaluate("document.activeElement.tagName") == "BUTTON"


def test_a_tune_plays_in_blocks_with_no_gap(tab):
    tab.run("session.to_title()")
    tab.keys("Shift")
    tab.page.evaluate("heard.length = 0")
    tab.page.wait_for_function("() => heard.length > 3")
    starts, lengths, peaks = np.array(tab.page.evaluate("heard")).T
    assert peaks.max() > 0.01 and lengths.max() < 0.25
    assert np.abs(starts[1:] - (starts + lengths)[:-1]).min() < 1e-6


def hold_pad(tab, mapping, *positions, button=None):
    """Connect a pad, move its axes through some positions, and unplug it."""
    buttons = [{"pressed": number == button} for number in range(10)]
    for axes in positions:
        pad = {"id": str(positions), "mapping": mapping, "axes": axes, "buttons": buttons}
        tab.page.evaluate("pad => { window.pads = [null, pad]; }", pad)
        tab.frames(2)
    tab.page.evaluate("window.pads = []")
    tab.frames(2)


def moves(tab):
    return tab.ask("[action.text for action in session.timeline.record().actions]")


def test_a_gamepad_steers_and_opens_the_menu(tab):
    hold_pad(tab, "standard", [1, 0])
    assert set(moves(tab)) == {"move x+"}
    hold_pad(tab, "standard", [0, 0], button=9)
    assert "Back to the game" in tab.words()


@pytest.mark.parametrize(
    ("rest", "right"),
    [
        ([-1, -1, 0, 0, 0, 0], [-1, -1, 0, 0, 1, 0]),
        ([0, 0, -1, -1, 0, -1, 3.29], [0, 0, -1, -1, 0, -1, -0.43]),
    ],
    ids=["two axes", "a compass"],
)
def test_an_unmapped_pad_has_a_d_pad_and_its_resting_axes_move_nothing(tab, rest, right):
    hold_pad(tab, "", rest, right, rest)
    assert set(moves(tab)) == {"move x+"}


def test_a_key_let_go_under_cmd_does_not_stick(tab):
    in_page(tab, "keydown", key="ArrowLeft", code="ArrowLeft")
    assert tab.ask("list(stack.input.held)") == ["LEFT"]
    in_page(tab, "keydown", key="Meta", code="MetaLeft", metaKey=True)
    assert tab.ask("list(stack.input.held)") == []


def test_an_error_that_is_not_ours_does_not_stop_the_game(tab):
    tab.page.evaluate("dispatchEvent(new ErrorEvent('error', { error: new TypeError('theirs') }))")
    tab.keys("ArrowRight")
    assert tab.page.is_visible("#player") and moves(tab) == ["move x+"]


def test_a_reset_of_the_graphics_pauses_the_game_and_the_picture_comes_back(tab):
    tab.page.evaluate("""() => {
      const gl = document.querySelector("canvas").getContext("webgl2");
      window.graphics = gl.getExtension("WEBGL_lose_context");
      graphics.loseContext();
    }""")
    tab.page.get_by_text("has reset its graphics").wait_for()
    assert tab.ask("session.paused")
    tab.page.evaluate("graphics.restoreContext()")
    tab.page.locator("#player").wait_for()
    tab.frames(2)
    assert np.asarray(Image.open(BytesIO(tab.page.screenshot())).convert("RGB")).std() > 20


def test_the_address_follows_the_game_and_the_machine(tab):
    tab.keys("Tab k")
    platform = tab.ask("session.platform.name")
    assert platform != "st"
    assert tab.page.url.endswith(f"/?game=3dris&platform={platform}&loader=off")
    tab.click_on("Leave")
    tab.click_on("Launcher")
    assert tab.page.url.endswith("/?loader=off")


def test_a_screen_reader_can_name_and_press_the_controls_and_hears_notices(tab):
    tab.page.get_by_role("button", name=re.compile("^Menu")).dispatch_event("click")
    tab.frames()
    names = tab.page.eval_on_selector_all("#controls button", "all => all.map(b => b.ariaLabel)")
    assert all(names) and len(names) > 10
    tab.control("Save").press("Enter")
    tab.page.locator("#spoken", has_text="Game saved").wait_for(state="attached")
    assert tab.page.get_attribute("#spoken", "role") == "status"


def test_a_screen_reader_hears_only_the_item_that_an_arrow_moves_to_and_enter_chooses_it(tab):
    tab.keys("Tab")
    tab.control("Save").focus()
    tab.page.evaluate("""() => {
      window.said = [];
      const note = ({ addedNodes }) => addedNodes.forEach((each) => said.push(each.textContent));
      const region = document.getElementById("spoken");
      new MutationObserver((changes) => changes.forEach(note)).observe(region, { childList: true });
    }""")
    tab.keys("ArrowUp")
    [line] = tab.page.evaluate("said")
    assert line.startswith("Leave, ")
    assert tab.page.get_attribute("#spoken", "aria-atomic") == "false"
    tab.keys("Enter")
    assert "Title page" in tab.spoken()


def test_no_click_stops_the_keyboard(tab):
    tab.page.mouse.click(2, 2)
    tab.page.evaluate("document.activeElement.blur()")
    tab.keys("ArrowRight")
    assert moves(tab) == ["move x+"]


ASK = """
from retroplay.games.kit.requests import Notice
from retroplay.games.kit.widgets.text_entry import TextEntry
program.show_in_frame(TextEntry("Word", "", lambda text: [Notice(f"<{{text}}>")], 6, "old", {}))
"""


@pytest.mark.parametrize("secret", [False, True])
def test_text_is_typed_in_a_real_field_and_only_a_password_is_hidden(tab, secret):
    tab.run(ASK.format(secret))
    tab.frames()
    field = tab.page.get_by_label("Word", exact=True)
    assert field.get_attribute("type") == ("password" if secret else "text")
    tab.page.keyboard.type("ac")
    tab.keys("ArrowLeft b End")
    tab.page.keyboard.insert_text("ë1234")
    assert field.input_value() == "abcë12"
    tab.keys("Enter")
    assert "<abcë12>" in tab.spoken()
    assert tab.page.evaluate("document.activeElement.id") == "screen"


def test_a_character_typed_with_a_macs_option_arrives(tab):
    tab.run(ASK.format(False))
    tab.frames()
    in_page(tab, "keydown", key="@", code="KeyL", altKey=True)
    assert tab.ask("program.controls()[-1].value") == "@"


def test_a_copy_is_made_inside_the_gesture_and_a_refusal_is_not_called_copied(tab):
    tab.page.evaluate("""() => {
      navigator.clipboard.writeText = () => {
        window.copiedDuring = window.event?.type;
        return Promise.reject();
      };
      window.prompt = (_, text) => { window.offered = text; };
    }""")
    tab.run("""
from retroplay.games.kit.requests import CopyText, Notice
from retroplay.games.kit.widgets.text_entry import TextEntry
program.show_in_frame(TextEntry("A", "", lambda _: [CopyText("link"), Notice("Copied")], 6, "a"))
""")
    tab.keys("Enter")
    tab.page.wait_for_function("() => window.offered === 'link'")
    assert tab.page.evaluate("copiedDuring") == "keydown"
    assert "would not copy" in tab.spoken() and "Copied" not in tab.spoken()
