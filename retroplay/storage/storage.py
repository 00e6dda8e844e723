"""One player's scores and saves, and the computer's settings, on disk or in memory."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from pathlib import Path

from retroplay.games.catalogue import all_games
from retroplay.games.kit import daily
from retroplay.names import same_name
from retroplay.storage import folders
from retroplay.storage.files import remove_stale_drafts
from retroplay.storage.milestones import Milestones
from retroplay.storage.pending import Backing, Pending
from retroplay.storage.players import Player, Players
from retroplay.storage.saves import OwnSaves, Saves
from retroplay.storage.scores import Scores
from retroplay.storage.settings import Settings


@dataclass(frozen=True)
class Storage:
    """It never changes player, so a late write or reply still reaches the one whose it is."""

    players: Players
    folder: Path
    settings: Settings
    scores: Scores
    saves: Saves
    milestones: Milestones
    pending: Pending
    autosaves: bool
    today: Callable[[], date] = date.today
    vacant: bool = False
    """True from a logging out until somebody says who they are. Nothing is played meanwhile."""

    @classmethod
    def on_disk(cls, player_name: str | None = None, backing: Backing | None = None) -> "Storage":
        """Open the files of the player with this name, or else of whoever was last chosen."""
        pending = Pending(backing)
        players = Players(folders.data_folder(), pending)
        player = players.last() if player_name is None else players.named(player_name)
        settings = Settings(folders.settings_file(), pending)
        storage = _opened(players, player, settings, pending, date.today)
        storage.offer_name()
        return replace(storage, vacant=player_name is None and players.is_vacant())

    @classmethod
    def in_memory(cls) -> "Storage":
        """Return storage that lists none of the player's games, and writes only a chosen save."""
        pending = Pending()
        settings = Settings(None)
        for game in all_games().values():
            for name, value in game.scripted_settings:
                settings.override(f"{game.name}.{name}", value)
        players = Players(folders.data_folder(), pending)
        folder = players.last().folder
        return cls(
            players=players,
            folder=folder,
            settings=settings,
            scores=Scores(None),
            saves=OwnSaves(folder / "saves"),
            milestones=Milestones(None, pending),
            pending=pending,
            autosaves=False,
        )

    @property
    def player(self) -> Player:
        return self.players.at(self.folder)

    @property
    def online_folder(self) -> Path:
        """Where the online client keeps logins, seats and unsent reports."""
        return self.folder / "online"

    def of(self, player: Player) -> "Storage":
        """Open another player's files. The settings and the failed writes are shared."""
        return _opened(self.players, player, self.settings, self.pending, self.today)

    def add_player(self, name: str) -> Player:
        first_name = self.settings.first_players_name
        if not same_name(first_name, name):
            self.players.suggest_name(self.player, first_name)
        return self.players.add(name)

    def offer_name(self) -> None:
        """Make this player's name the one that is offered for a score."""
        is_first = self.folder == self.players.home
        self.settings.later_players_name = None if is_first else self.player.name

    def close(self) -> None:
        """Tidy up, and try failed writes a last time. Raise an Error that names what is lost."""
        self.tidy()
        self.pending.finish()

    def tidy(self) -> None:
        """Remove the drafts that killed copies left, and old progress files that no save needs."""
        if not self.autosaves:
            return
        for folder in (folders.settings_file().parent, self.folder, self.players.home / "players"):
            remove_stale_drafts(folder, nested=False)
        for name in ("saves", "scores", "online"):
            remove_stale_drafts(self.folder / name)
        remove_stale_drafts(folders.screenshots_folder())
        near_days = {daily.seed_of(self.today() + timedelta(days)) for days in (-1, 0, 1)}
        for game in all_games().values():
            if surplus := self.saves.progress.surplus(game.name):
                saves = self.saves.listed(game) + self.saves.earlier(game)
                seeds = {saved.summary.seed for saved in saves if saved.summary}
                self.saves.progress.prune(surplus, seeds | near_days)


def _opened(
    players: Players,
    player: Player,
    settings: Settings,
    pending: Pending,
    today: Callable[[], date],
) -> Storage:
    return Storage(
        players=players,
        folder=player.folder,
        settings=settings,
        scores=Scores(player.folder / "scores", pending),
        saves=Saves(player.folder / "saves"),
        milestones=Milestones(player.folder / "saves", pending),
        pending=pending,
        autosaves=True,
        today=today,
    )
