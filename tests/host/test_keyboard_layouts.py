"""Physical keys pressed in the real window, under four keyboard layouts."""

from contextlib import closing

import pytest

from tests.host.xvfb import Running, display, until
from tests.judges.programs import run

ROWS = {10: "1234567890-=", 24: "qwertyuiop", 38: "asdfghjkl;", 52: "zxcvbnm,./"}
CODES = {place: code for first, row in ROWS.items() for code, place in enumerate(row, first)}
CODES |= {"shift": 50, "ctrl": 37, "alt": 64, "enter": 36, "f11": 95, "left": 113, "home": 110}
LAYOUTS = ["us", "fr", "de", "ru"]


class Typist:
    """Presses keys by their US places, and reads what the program received."""

    def __init__(self, window, log):
        self.window = window
        self._log = log
        self._read = 0

    def send(self, strokes):
        """Each stroke is a tap, or `down:` or `up:` and a key."""
        for stroke in strokes.split():
            way, _, place = stroke.rpartition(":")
            run("xdotool", f"key{way}", "--delay", 0, CODES[place])

    def heard(self, strokes):
        self.send(f"{strokes} home")
        until(lambda: self._words()[-1:] == ["-HOME"], "the keys")
        words = self._words()
        self._read += len(words)
        return words[:-2]

    def names(self, strokes):
        return " ".join(word[1:] for word in self.heard(strokes) if word[0] == "+")

    def _words(self):
        return self._log.read_text(encoding="utf-8").split()[self._read :]


@pytest.fixture(scope="module")
def shared_typist(tmp_path_factory):
    log = tmp_path_factory.mktemp("keys") / "log.txt"
    with display() as name, pytest.MonkeyPatch.context() as patch:
        patch.setenv("DISPLAY", name)
        run("xset", "r", "off")  # a slow computer must not turn a tap into repeats
        with closing(Running(str(log), module="tests.host.key_logger")) as window:
            yield Typist(window, log)


@pytest.fixture
def typist(shared_typist, layout):
    shared_typist.heard("")  # X adopts xdotool's keyboard at its first key, with the old layout
    run("setxkbmap", layout)
    return shared_typist


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_digit_row_is_the_digits_with_or_without_shift(typist):
    assert typist.names("1 2 3 4 5 6 7 8 9 0") == "1 2 3 4 5 6 7 8 9 0"
    assert typist.names("down:shift 5 6 7 8 up:shift") == "SHIFT 5 6 7 8"


@pytest.mark.parametrize(
    ("layout", "names"),
    [
        ("us", "Q W Y A Z P"),
        ("fr", "A Z Y Q W P"),
        ("de", "Q W Z A Y P"),
        ("ru", "Q W Y A Z P"),
        ("gr", "Q W Y A Z P"),
    ],
)
def test_a_latin_letter_is_its_cap_and_another_script_goes_by_place(typist, names):
    assert typist.names("q w y a z p") == names
    assert typist.names("down:ctrl k up:ctrl") == "CTRL+K"


@pytest.mark.parametrize(
    ("layout", "places"),
    [("us", ", . / ;"), ("fr", "m . / ,"), ("de", ", . / ;"), ("ru", ", . / ;")],
)
def test_each_of_the_pocket_pcs_buttons_has_a_key(typist, places):
    assert typist.names(places) == "COMMA PERIOD SLASH SEMICOLON"


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_release_ends_its_own_press_though_shift_has_changed(typist):
    for _ in range(2):
        heard = typist.heard("down:shift down:6 up:shift up:6")
        assert [word for word in heard if word[0] != "'"] == ["+SHIFT", "+6", "-SHIFT", "-6"]


@pytest.mark.parametrize(
    ("layout", "text"), [("us", "Q2;"), ("fr", "Aém"), ("de", "Q2ö"), ("ru", "Й2ж")]
)
def test_typing_gives_the_layouts_own_characters(typist, text):
    assert (
        "".join(word[1:] for word in typist.heard("down:shift q up:shift 2 ;") if word[0] == "'")
        == text
    )


@pytest.mark.parametrize("layout", ["ru"])
@pytest.mark.parametrize("shortcut", ["down:ctrl f up:ctrl", "down:alt enter up:alt", "f11"])
def test_full_screen_and_back_leaves_no_key_down_and_presses_none(typist, shortcut):
    window = typist.window
    small = window.picture().shape
    for wanted in (1024, 1280, 3), small:
        before = window.id
        typist.send(f"down:left {shortcut}")
        until(lambda: window.refind() != before, "a new window")  # noqa: B023
        typist.send("up:left")
        window.focus()
        assert window.picture().shape == wanted
        heard = [word for word in typist.heard("") if "ALT" not in word]
        assert heard == ["+LEFT", "-LEFT"]


@pytest.mark.parametrize("layout", ["us"])
def test_the_window_has_an_icon(typist):
    assert b"32 x 32" in run("xprop", "-id", typist.window.id, "_NET_WM_ICON")
