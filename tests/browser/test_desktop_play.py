"""Playing with a keyboard, a mouse and a gamepad. The tests share a page: a start is slow."""

import json
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

import retroplay
from tests.support.browser import Tab
from tests.support.cli import command

SPY = """
window.heard = [];
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (when) {
  heard.push([when, this.buffer.duration, Math.max(...this.buffer.getChannelData(0))]);
  start.call(this, when);
};
window.pads = [];
navigator.getGamepads = () => pads;
"""


@pytest.fixture(scope="module")
def first_tab(chromium, url):
    context = chromium.new_context(service_workers="block", viewport={"width": 720, "height": 500})
    context.add_init_script(SPY)
    tab = Tab(context)
    tab.page.goto(f"{url}?game=3dris&platform=st&loader=off&levle=2")
    tab.started()
    tab.notice = tab.page.inner_text("#notice")
    yield tab
    context.close()
    assert tab.errors == []


@pytest.fixture
def tab(first_tab):
    first_tab.run("""
from retroplay.games.catalogue import find_game
from retroplay.session.launch import Launch
program.open(Launch(find_game("3dris"), "st", loads=False))
session = program.session
session.start({}, 1)
session.timeline.assisted = False
""")
    first_tab.page.focus("#screen")
    return first_tab


def download(tab, label):
    tab.page.get_by_role("button", name="Files").click()
    with tab.page.expect_download() as caught:
        tab.page.get_by_role("button", name=label).click()
    return caught.value


def test_a_mistyped_name_in_the_address_is_mentioned(first_tab):
    assert "'levle'" in first_tab.notice


def test_a_game_played_by_keys_checks_on_the_desktop_and_opens_again(tab, tmp_path):
    tab.keys("ArrowLeft ArrowRight q")
    while tab.status()["stage"] != "over":
        tab.keys("Space")
        tab.wait(1500)
    final = tab.status()
    path = tmp_path / "game.json"
    download(tab, "Download this game's record").save_as(path)
    assert json.loads(command("replay --check", path).out) == final
    assert "move x+" in path.read_text()

    tab.page.get_by_role("button", name="Files").click()
    with tab.page.expect_file_chooser() as chooser:
        tab.page.get_by_role("button", name="Open a record").click()
    chooser.value.set_files(path)
    tab.until("type(session.running).__name__ == 'Replay'")
    assert download(tab, "Download this game's record").path().read_bytes() == path.read_bytes()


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


def test_screenshots_download_from_the_page_and_from_the_menu(tab):
    assert Image.open(download(tab, "Download a screenshot").path()).size == (320, 200)
    tab.keys("Tab")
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
    tab.page.evaluate("document.querySelector('#notice').hidden = true")
    sharp = shown()
    rgb = np.array(tab.ask("session.stack.frame().rgb()[::8, ::8].tolist()"))
    left, top = tab.on_page(0, 0)
    right, bottom = tab.on_page(312, 192)
    seen = sharp[np.linspace(top, bottom, 25).astype(int)][
        :, np.linspace(left, right, 40).astype(int)
    ]
    assert np.abs(seen - rgb).mean() < 3 < rgb.std()
    tab.run("session.storage.settings.override('look', 'crt')")
    assert (shown() != sharp).mean() > 0.1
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


def test_a_gamepad_steers_and_opens_the_menu(tab):
    def hold(axes, button=None):
        buttons = [{"pressed": number == button} for number in range(16)]
        for pads in ([None, {"axes": axes, "buttons": buttons}], []):
            tab.page.evaluate("given => { window.pads = given; }", pads)
            tab.frames(2)

    hold([-1, 0])
    hold([1, 0])
    assert tab.ask("session.timeline.record().actions[-1].text") == "move x+"
    hold([0, 0], button=9)
    assert "Back to the game" in tab.words()
