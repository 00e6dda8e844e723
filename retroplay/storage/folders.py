"""The paths of the player's files: in the system's usual folders, or all under RETROPLAY_HOME."""

import os
from pathlib import Path

from retroplay.errors import Error

APPLICATION = "retroplay"


def _chosen_home() -> Path | None:
    home = os.environ.get("RETROPLAY_HOME")
    try:
        return Path(home).expanduser().absolute() if home else None
    except RuntimeError:
        raise Error(f"RETROPLAY_HOME is {home!r}, but there is no such home folder") from None


def data_folder() -> Path:
    if home := _chosen_home():
        return home
    from platformdirs import user_data_path

    return user_data_path(APPLICATION, appauthor=False)


def settings_file() -> Path:
    if home := _chosen_home():
        return home / "settings.toml"
    from platformdirs import user_config_path

    return user_config_path(APPLICATION, appauthor=False) / "settings.toml"


def cache_folder() -> Path:
    from platformdirs import user_cache_path

    home = _chosen_home()
    return home / "cache" if home else user_cache_path(APPLICATION, appauthor=False)


def screenshots_folder() -> Path:
    return data_folder() / "screenshots"


def server_database() -> Path:
    return data_folder() / "server" / "scores.sqlite3"
