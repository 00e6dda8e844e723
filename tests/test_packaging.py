"""A wheel and a git install both run from outside the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

import pytest

from tests.judges.programs import run

ROOT = Path(__file__).parents[1]
SOURCES = ("retroplay", "games", "platforms", "roms_layout")
LINKS = {
    ROOT / "retroplay" / folder for folder in SOURCES[1:]
}  # plain files, where git makes no links
USE = """
import retroplay
from retroplay.cli.main import main
assert retroplay.__file__.startswith({target!r})
for game in ("eye", "pentiles", "tiles", "3dris"):
    retroplay.start(game).screen()
main(["export", "eye", "-o", "eye.tap"])
"""


def source_files():
    return [
        path.relative_to(ROOT)
        for folder in SOURCES
        for parent, _, names in os.walk(ROOT / folder)
        for path in map(Path(parent).joinpath, names)
        if "__pycache__" not in path.parts and not path.name.startswith(".") and path not in LINKS
    ]


def installed_as(path):
    return path if path.parts[0] == "retroplay" else "retroplay" / path


def test_every_package_is_listed():
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["packages"]
    assert set(listed) == {
        ".".join(installed_as(path).parent.parts)
        for path in source_files()
        if path.name == "__init__.py"
    }


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_an_install_holds_every_file_and_no_other_top_level_name(way, tmp_path):
    checkout, target = tmp_path / "checkout", tmp_path / "installed"
    for folder in SOURCES:
        shutil.copytree(
            ROOT / folder,
            checkout / folder,
            symlinks=True,
            ignore=shutil.ignore_patterns("__pycache__"),
        )
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, checkout)
    if way == "wheel":
        run("pyproject-build", "--no-isolation", checkout)
        source = next(checkout.glob("dist/*.whl"))
    else:
        for command in (
            "init",
            "add .",
            "-c user.name=test -c user.email=test@example.org commit -m test",
        ):
            run("git", *command.split(), cwd=checkout)
        source = f"git+{checkout.as_uri()}"
    run(
        "pip",
        "install",
        "--no-deps",
        "--no-build-isolation",
        "--no-index",
        "--no-compile",
        "--target",
        target,
        source,
    )

    assert {path.name for path in target.iterdir() if path.suffix != ".dist-info"} == {
        "retroplay",
        "bin",
    }
    assert [path for path in source_files() if not (target / installed_as(path)).exists()] == []
    (tmp_path / "games.py").write_text("raise SystemExit('a module of the user has shadowed ours')")
    # With -S the checkout's own editable install is out of sight.
    paths = os.pathsep.join([str(target), sysconfig.get_path("purelib")])
    subprocess.run(
        [sys.executable, "-S", "-c", USE.format(target=str(target))],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": paths},
        check=True,
    )
    assert (tmp_path / "eye.tap").exists()
