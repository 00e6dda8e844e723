"""Draws an author's game on every machine, and compares the frames with those drawn before."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
from PIL import Image

from retroplay.checking import sources
from retroplay.errors import Error, GameFault
from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.one_file.spec import parts_of
from retroplay.games.kit.screens.ending import IGNORE_INPUT_MS
from retroplay.media.screenshots import render_frame, write_png
from retroplay.platforms.catalogue import TITLES, find_platform
from retroplay.platforms.platform import Platform
from retroplay.platforms.video.display import RgbImage
from retroplay.records.record import Record
from retroplay.records.timeline import Timeline
from retroplay.session.kinds import LocalGame
from retroplay.session.session import Session
from retroplay.storage.files import shown
from retroplay.storage.storage import Storage

_COLUMNS = 8
_MOMENTS = 29
"""With the loading screen, the title and the page after the last moment, they fill four rows."""
_MARKED = (255, 0, 255)


def compared(game: GameSpec, records: Sequence[Record], folder: Path, update: bool) -> str:
    """Return what became of the golden frames in `folder`, or raise an Error if they differ."""
    source = parts_of(game).source
    before = sources.shared_data(source)
    timelines = [Timeline.replayed(record) for record in records]
    _draw_after_every_action(timelines)
    moments = _moments(timelines)
    sheets = {name: _sheet(list(_frames(find_platform(name), moments))) for name in TITLES}
    sources.check_unchanged(source, before)
    if not np.array_equal(sheets[game.home], _sheet([*_frames(find_platform(game.home), moments)])):
        raise GameFault("the same position gave two pictures. Let draw depend only on self")

    written = []
    differing = []
    for name, sheet in sheets.items():
        golden = folder / f"{name}.png"
        difference = folder / f"{name}.difference.png"
        with suppress(FileNotFoundError):
            difference.unlink()
        if update or not golden.exists():
            write_png(Image.fromarray(sheet), golden)
            written.append(name)
        elif not np.array_equal(old := _read(golden, sheet), sheet):
            write_png(_difference(old, sheet), difference)
            differing.append(name)
    if differing:
        raise Error(
            f"the frames differ on {', '.join(differing)}: see the .difference.png files in "
            f"{shown(folder)}. If the change is meant, accept it with --update"
        )
    if written:
        return (
            f"Wrote its frames on {len(written)} of the machines in {shown(folder)}: look at them."
        )
    return f"Its frames match on all {len(sheets)} machines."


def _draw_after_every_action(timelines: Sequence[Timeline]) -> None:
    """Give `draw` every chance to go wrong."""
    for timeline in timelines:
        session = _session(timeline, find_platform(timeline.game.home))
        for count in range(timeline.action_count):
            session.begin(LocalGame(timeline.at(count)))
            session.stack.canvas()


def _moments(timelines: Sequence[Timeline]) -> list[Timeline]:
    """Return positions from the start to the end of two games, the first of them last."""
    moments = []
    for timeline, wanted in ((timelines[-1], _MOMENTS // 2), (timelines[0], -(-_MOMENTS // 2))):
        counts = np.linspace(0, timeline.action_count, wanted).astype(int)[:-1]
        moments += [*map(timeline.at, counts.tolist()), timeline]
    return moments


def _session(timeline: Timeline, platform: Platform) -> Session:
    return Session(timeline.game, platform, Storage.in_memory())


def _frames(platform: Platform, moments: Sequence[Timeline]) -> Iterator[RgbImage]:
    game = moments[0].game
    yield render_frame(game, platform, "loader").rgb()
    yield render_frame(game, platform, "title").rgb()
    session = _session(moments[0], platform)
    for moment in moments:
        session.begin(LocalGame(moment.copy()))
        yield session.stack.frame().rgb()
    session.tick(IGNORE_INPUT_MS)
    yield session.stack.frame().rgb()


def _sheet(frames: Sequence[RgbImage]) -> RgbImage:
    rows = [frames[first : first + _COLUMNS] for first in range(0, len(frames), _COLUMNS)]
    return np.vstack([np.hstack(row) for row in rows])


def _read(path: Path, like: RgbImage) -> RgbImage:
    try:
        with Image.open(path) as image:
            if image.size != like.shape[1::-1]:
                raise OSError("it is not the size that check writes")
            return np.asarray(image.convert("RGB"))
    except (OSError, Image.DecompressionBombError) as error:
        raise Error(f"cannot read {shown(path)}: {error}; --update replaces it") from None


def _difference(old: RgbImage, new: RgbImage) -> Image.Image:
    """Return the first frames that differ, in rows: as they were, as they are, and where."""
    changed = (old != new).any(axis=2, keepdims=True)
    marked = np.where(changed, np.array(_MARKED, np.uint8), new // 3)
    rows = []
    for strips in zip(*(np.vsplit(each, 4) for each in (old, new, marked)), strict=True):
        frames = zip(*(np.hsplit(strip, _COLUMNS) for strip in strips), strict=True)
        rows += [np.hstack(three) for three in frames if not np.array_equal(*three[:2])]
    return Image.fromarray(np.vstack(rows[:4]))
