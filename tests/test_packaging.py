"""A wheel built with no symbolic links, and a git install, both run from outside the checkout."""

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
LINKS = {ROOT / "retroplay" / folder for folder in SOURCES[1:]}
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


def test_the_changelog_begins_with_this_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    lines = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8").splitlines()
    assert next(line for line in lines if line.startswith("## ")) == f"## {version}"


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_an_install_holds_every_file_and_no_other_top_level_name(way, tmp_path):
    checkout = tmp_path / "checkout"
    target = tmp_path / "installed"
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
        for link in LINKS:  # plain files, as Git for Windows leaves them
            (checkout / "retroplay" / link.name).unlink()
            (checkout / "retroplay" / link.name).write_text(f"../{link.name}")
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
    offline = ("--no-deps", "--no-build-isolation", "--no-index")
    run("pip", "install", *offline, "--no-compile", "--target", target, source)

    at_the_top = {path.name for path in target.iterdir() if path.suffix != ".dist-info"}
    assert at_the_top == {"retroplay", "bin"}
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
