"""Where screenshots and exported records go. A browser downloads whatever is written there."""

from datetime import datetime
from itertools import count
from pathlib import Path

from retroplay.storage.files import exists, shown
from retroplay.storage.folders import screenshots_folder


def fresh_output(stem: str, suffix: str) -> Path:
    dated = f"{stem}-{datetime.now():%Y%m%d-%H%M%S}"
    paths = (screenshots_folder() / f"{dated}-{number}{suffix}" for number in count(1))
    return next(path for path in paths if not exists(path))


def whereabouts(path: Path, in_browser: bool) -> str:
    return f"Downloaded {path.name}" if in_browser else f"Saved as {shown(path)}"
