import subprocess
import sys
import tomllib
from contextlib import suppress
from pathlib import Path

import pytest

from retroplay.errors import Error, UsageError
from retroplay.storage.settings import Settings, declared

ROOT = Path(__file__).parents[2]
SAMPLE = ROOT / "tests/samples/formats/version-1/settings.toml"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.toml"


def loaded(path, text):
    path.write_text(text, encoding="utf-8")
    return Settings(path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_opens_whole_however_an_editor_saved_it(path, encoding):
    path.write_bytes(SAMPLE.read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding))
    Settings(path).set("mute", True)
    settings = Settings(path)
    expected = {
        "look": "crt",
        "player_name": "Zoë",
        "launcher.platform": "c64",
        "3dris.ghost": False,
        "mute": True,
    }
    assert {key: settings.get(key) for key in expected} == expected
    assert settings.keys("eye", "spectrum") == {"up": "W", "end turn": "SPACE"}
    assert settings.problems == []


def test_the_first_file_lists_every_setting(path):
    settings = Settings(path)
    assert not path.exists()
    settings.set("volume", 3)
    document = tomllib.loads(path.read_text())
    assert (document["volume"], document["3dris"]["tolerance_px"]) == (3, 12)
    assert all(f"{key.split('.')[-1]} = " in path.read_text() for key in declared())
    assert Settings(path).problems == []


def test_writing_keeps_comments_mistakes_and_what_another_copy_set(path):
    one = loaded(path, "# mine\nVolume = 2  # quiet\nvolum = 1\n[launcher]\ngame = 'Tiles'\n")
    Settings(path).set("calm", True)
    one.set("volume", 3)
    one.set("3dris.ghost", False)
    assert path.read_text().startswith("# mine\nVolume = 3  # quiet\nvolum = 1\n")
    again = Settings(path)
    assert [again.get(key) for key in ("calm", "launcher.game", "3dris.ghost")] == [
        True,
        "tiles",
        False,
    ]


def test_a_flag_is_never_written(path):
    settings = Settings(path)
    settings.override("look", "CRT")
    settings.set("volume", 1)
    assert (settings.get("look"), Settings(path).get("look")) == ("crt", "sharp")


@pytest.mark.parametrize(
    ("mistake", "report"),
    [
        ("volume = 11", "volume must be a whole number from 0 to 10"),
        ("volum = 1", "did you mean 'volume'"),
        ("launcher = 3", "no setting 'launcher'"),
        ("keys.eye.up = 'Q'", "[keys.GAME.PLATFORM]"),
    ],
)
def test_a_wrong_key_or_value_is_reported_and_the_rest_applies(path, mistake, report):
    settings = loaded(path, f"scale = 3\n{mistake}\ncalm = true\n[3dris]\nghost = false\n")
    (problem,) = settings.problems
    assert report in problem
    expected = {"scale": 3, "calm": True, "3dris.ghost": False, "volume": 7}
    assert {key: settings.get(key) for key in expected} == expected


@pytest.mark.parametrize(
    ("mistake", "report"),
    [
        ("look = crt", "line 2"),
        ("[keys.eye.st", "line 2"),
        ('player_name = """Ann', "line 3"),
        ("calm = true", "line 3"),
        ("volume = " + "[" * 1500, "nested too deeply"),
        ("a." * 50_000 + "a = 1", "line 2 is longer"),
    ],
    ids=lambda text: text[:20],
)
def test_a_syntax_error_is_reported_and_the_defaults_apply(path, mistake, report):
    text = f"scale = 3\n{mistake}\ncalm = true\n"
    settings = loaded(path, text)
    (problem,) = settings.problems
    assert report in problem
    assert problem.isprintable()
    assert (settings.get("scale"), settings.get("calm")) == (0, False)
    settings.remember({"launcher.game": "tiles"})
    assert path.read_text() == text


@pytest.mark.parametrize(
    "text", ["look = crt\n", "version = 2\n", "launcher = 3\n", "#\n" * 200_000], ids=len
)
def test_a_file_that_cannot_be_edited_is_left_and_the_value_still_applies(path, text):
    settings = loaded(path, text)
    with pytest.raises(Error, match=r"settings\.toml"):
        settings.set("launcher.game", "tiles")
    assert (settings.get("launcher.game"), path.read_text()) == ("tiles", text)


def test_a_disk_that_refuses_is_an_error_and_the_value_still_applies(path):
    path.write_text("a file in the way")
    settings = Settings(path / "settings.toml")
    with pytest.raises(Error, match="cannot write"):
        settings.set_keys("eye", "st", {"up": "Q"})
    assert settings.keys("eye", "st") == {"up": "Q"}


def test_keys_are_kept_for_each_pair_and_can_be_reset(path):
    settings = Settings(path)
    settings.set_keys("3dris", "st", {"turn x+": "Q", "a.b": '"'})
    settings.set_keys("3dris", "c64", {"drop": "F1", "left": "O"})
    settings.set_keys("3dris", "c64", {"drop": "F3"})
    assert Settings(path).keys("3dris", "st") == {"turn x+": "Q", "a.b": '"'}
    settings.set_keys("3dris", "st", {})
    settings.set_keys("eye", "st", {})
    again = Settings(path)
    assert (again.keys("3dris", "st"), again.keys("3dris", "c64"), again.problems) == (
        {},
        {"drop": "F3"},
        [],
    )


@pytest.mark.parametrize("name", ['a"\nvolume = 0', "back\\slash", "\x1b[2J", "名前"])
def test_text_stays_text(path, name):
    Settings(path).set("player_name", name)
    assert (Settings(path).get("player_name"), Settings(path).get("volume")) == (name, 7)


def test_a_linked_file_stays_a_link(path, tmp_path):
    (tmp_path / "real.toml").write_text("volume = 1\n")
    with suppress(OSError):
        path.symlink_to(tmp_path / "real.toml")
    if not path.is_symlink():
        pytest.skip("this system or user cannot make symbolic links")
    Settings(path).set("volume", 2)
    assert (tmp_path / "real.toml").read_text() == "volume = 2\n"


def test_a_wrong_value_is_refused():
    settings = Settings(None)
    settings.set("scale", 8)
    with pytest.raises(UsageError):
        settings.set("scale", 9)
    assert settings.get("scale") == 8


def test_the_manual_lists_every_setting():
    manual = (ROOT / "docs/reference/files.md").read_text(encoding="utf-8")
    assert [key for key in declared() if f"`{key}`" not in manual] == []


def test_storage_starts_without_heavy_imports():
    program = (
        "import sys, pathlib, retroplay.storage.saves, retroplay.storage.scores\n"
        "import retroplay.cli.serve\n"
        "from retroplay.storage.settings import Settings\n"
        "Settings(pathlib.Path(sys.argv[1]))\n"
        "print({'numpy', 'tomlkit', 'fastapi'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program, SAMPLE], text=True) == "set()\n"
