"""Milestones: what a player has done once and for all, such as solving a problem."""

from functools import partial
from pathlib import Path

from retroplay.storage.documents import write_document
from retroplay.storage.files import json_files
from retroplay.storage.pending import Pending

VERSION = 1


class Milestones:
    """Each milestone is a file of its own name, so two running copies need no lock."""

    def __init__(self, saves_folder: Path | None, pending: Pending) -> None:
        self._saves_folder = saves_folder
        self._pending = pending
        self._this_run: dict[str, set[str]] = {}

    def reached(self, game_name: str) -> frozenset[str]:
        names = set(self._this_run.get(game_name, ()))
        if self._saves_folder:
            files = json_files(self._saves_folder / game_name / "milestones")
            names.update(path.stem for path, _ in files)
        return frozenset(names)

    def reach(self, game_name: str, name: str) -> None:
        if self._saves_folder and name not in self.reached(game_name):
            path = self._saves_folder / game_name / "milestones" / f"{name}.json"
            self._pending.write(path, "your progress", partial(write_document, path, VERSION, {}))
        self._this_run.setdefault(game_name, set()).add(name)
