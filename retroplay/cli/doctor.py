"""`retroplay doctor`: what works on this computer, and what to do about the rest."""

import os
import platform
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

import click

from retroplay.cli.output import say
from retroplay.host.desktop import diagnosis
from retroplay.host.desktop.diagnosis import Finding
from retroplay.storage import folders
from retroplay.storage.files import shown
from retroplay.storage.pending import Pending
from retroplay.storage.players import Players
from retroplay.storage.settings import Settings


@click.command()
@click.pass_context
def doctor(context: click.Context) -> None:
    """Report on OpenGL, sound, gamepads and files. The exit status is 1 if no window can open."""
    graphics = diagnosis.graphics()
    own = Players(folders.data_folder(), Pending()).last().folder
    findings = {
        "retroplay": _release(),
        "OpenGL": graphics,
        "Sound": diagnosis.sound(),
        "Gamepads": diagnosis.gamepads(),
        "Settings": _settings(),
        "Saves": _place(own / "saves"),
        "Scores": _place(own / "scores"),
        "Screenshots": _place(folders.screenshots_folder()),
        "Score server": _server(),
    }
    for part, (found, remedy) in findings.items():
        say(f"{part:<14}{found}")
        if remedy:
            say(f"{'':<14}Remedy: {remedy}")
    context.exit(1 if graphics.remedy else 0)


def _release() -> Finding:
    python = platform.python_version()
    return Finding(f"{version('retroplay')} on Python {python}, {platform.system()}")


def _server() -> Finding:
    if find_spec("fastapi"):
        return Finding("installed")
    return Finding("not installed", "only needed to run one: pip install '.[server]' in a checkout")


def _settings() -> Finding:
    path = folders.settings_file()
    problems = Settings(path).problems
    if problems:
        return Finding("; ".join(problems), "mend that, or delete the file")
    return _place(path)


def _place(path: Path) -> Finding:
    nearest = next(each for each in (path, *path.parents) if os.access(each, os.F_OK))
    if os.access(nearest, os.W_OK) and (nearest == path or nearest.is_dir()):
        return Finding(shown(path))
    return Finding(f"{shown(path)} cannot be written", "set RETROPLAY_HOME to a folder that can")
