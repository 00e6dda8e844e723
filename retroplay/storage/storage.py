"""The player's settings, scores and saves, on disk or in memory."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from retroplay.games.catalogue import all_games
from retroplay.storage import folders
from retroplay.storage.files import remove_stale_drafts
from retroplay.storage.milestones import Milestones
from retroplay.storage.pending import Pending
from retroplay.storage.saves import OwnSaves, Saves
from retroplay.storage.scores import Scores
from retroplay.storage.settings import Settings


@dataclass(frozen=True)
class Storage:
    folder: Path
    settings: Settings
    scores: Scores
    saves: Saves
    milestones: Milestones
    pending: Pending
    autosaves: bool
    today: Callable[[], date] = date.today

    @classmethod
    def on_disk(cls) -> "Storage":
        pending = Pending()
        folder = folders.data_folder()
        saves = Saves()
        settings = Settings(folders.settings_file(), pending)
        scores = Scores(folders.scores_folder(), pending)
        milestones = Milestones(saves.folder, pending)
        return cls(folder, settings, scores, saves, milestones, pending, autosaves=True)

    @classmethod
    def in_memory(cls) -> "Storage":
        """Return storage that reads none of the player's files, and writes only a chosen save."""
        pending = Pending()
        settings = Settings(None)
        for game in all_games().values():
            for name, value in game.scripted_settings:
                settings.override(f"{game.name}.{name}", value)
        folder = folders.data_folder()
        milestones = Milestones(None, pending)
        return cls(folder, settings, Scores(None), OwnSaves(), milestones, pending, autosaves=False)

    @property
    def online_folder(self) -> Path:
        """Where the online client keeps logins, seats and unsent reports."""
        return self.folder / "online"

    def tick(self, ms: int) -> str:
        """Retry failed writes. Return any news of them, or of a damaged file, for the player."""
        return self.pending.tick(ms) or self.settings.take_problem() or self.scores.take_problem()

    def close(self) -> None:
        """Tidy up, and try failed writes a last time. Raise an Error that names what is lost."""
        self.tidy()
        self.pending.finish()

    def tidy(self) -> None:
        """Remove the drafts that killed copies left, and old progress files that no save needs."""
        if not self.autosaves:
            return
        remove_stale_drafts(folders.settings_file().parent, nested=False)
        for folder in (self.saves.folder, folders.scores_folder(), self.online_folder):
            remove_stale_drafts(folder)
        remove_stale_drafts(folders.screenshots_folder())
        for game in all_games().values():
            if surplus := self.saves.progress.surplus(game.name):
                saves = self.saves.listed(game) + self.saves.earlier(game)
                seeds = {saved.summary.seed for saved in saves if saved.summary}
                self.saves.progress.prune(surplus, seeds)
