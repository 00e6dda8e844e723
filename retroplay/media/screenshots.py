"""Renders still frames, and saves a frame as a PNG or as its machine's own screen file."""

from contextlib import suppress
from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

import numpy as np

from retroplay.errors import Error, UsageError
from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.options import Options
from retroplay.games.kit.presentation import presentation_of
from retroplay.media.images import frame_of, picture_of
from retroplay.media.png import png_bytes
from retroplay.platforms.catalogue import family_module, find_platform
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.screen import screen_for
from retroplay.platforms.platform import Platform
from retroplay.platforms.video.display import Frame
from retroplay.records.timeline import Timeline
from retroplay.session.kinds import Replay
from retroplay.session.session import Session
from retroplay.storage.files import (
    as_path,
    check_output,
    exists,
    read_limited,
    shown,
    write_atomically,
)
from retroplay.storage.storage import Storage

if TYPE_CHECKING:  # the browser imports this module, and has no Pillow
    from PIL import Image

_LARGEST_PALETTE = 1024


class Screenshot(NamedTuple):
    paths: list[Path]
    note: str = ""
    """A sentence for the player, if the file could not hold the picture exactly."""


def native_suffix(platform: Platform, frame: Frame) -> str | None:
    """The ending of the machine's own screen file that suits a frame, or None if it has none."""
    formats = _suffixes(platform, frame)
    return formats[0][0] if formats else None


def screen_suffixes(platform: Platform) -> list[str]:
    """Every ending of the machine's own screen files, with that of its finest mode first."""
    blank = Canvas(screen_for(platform.display)).frame()
    return [suffix for endings in _suffixes(platform, blank) for suffix in endings]


def _suffixes(platform: Platform, frame: Frame) -> tuple[tuple[str, ...], ...]:
    """The endings of each of the machine's screen files, the one that suits the frame first."""
    module = family_module(platform, "screen_file")
    return module.suffixes(frame) if module else ()


def write_screenshot(frame: Frame, platform: Platform, path: str | PathLike[str]) -> Screenshot:
    """Save a frame in the format that the path's ending chooses, or the nearest that it holds.

    A PNG has native pixels, no border and the first phase of flashing. A CPC screen also gets a
    .pal file, which replaces only another palette.
    """
    path = as_path(path)
    if is_png(path):
        write_atomically(path, png_bytes(frame.rgb()))
        return Screenshot([path])
    formats = _suffixes(platform, frame)
    suffix = next((each[0] for each in formats if path.name.lower().endswith(each)), None)
    if suffix is None:
        choice = " or ".join((".png", *sorted(each[0] for each in formats)))
        raise UsageError(
            f"cannot write {shown(path)}: the name of a {platform.title} screen ends in {choice}"
        )

    from retroplay.roms_layout.screen_files import SCREEN_FORMATS, write_screen

    format = next(
        each
        for each in SCREEN_FORMATS
        if (each.family, each.extension) == (platform.family, suffix)
    )
    picture = picture_of(frame, platform, suffix)
    files = write_screen(format, picture, path.stem)
    outputs = {path: files.pop(suffix)}
    for other, data in files.items():
        palette = path.with_suffix(other.upper() if path.suffix.isupper() else other)
        _check_palette(palette, path)
        outputs[palette] = data
    for each, data in outputs.items():
        write_atomically(each, data)
    if np.array_equal(frame_of(picture, platform).rgb(), frame.rgb()):
        return Screenshot(list(outputs))
    note = f"A {suffix} file cannot hold this screen exactly, so it has the nearest picture."
    return Screenshot(list(outputs), note)


def _check_palette(path: Path, screen: Path) -> None:
    """Raise an Error unless `path`, which nobody named, is free or holds a CPC palette."""
    from retroplay.roms_layout.screens.ocp import is_palette

    check_output(path, screen)
    if not exists(path):
        return
    with suppress(Error):
        if is_palette(read_limited(path, _LARGEST_PALETTE)):
            return
    raise Error(
        f"{shown(path)} is not a CPC palette, so nothing was written; "
        "move it, or choose another name"
    )


def is_png(path: Path) -> bool:
    return path.name.lower().endswith(".png")


def write_png(image: "Image.Image", path: Path) -> None:
    file = BytesIO()
    image.save(file, "PNG")
    write_atomically(path, file.getvalue())


Moment = Literal["loader", "title", "play"]


def render_frame(
    game: GameSpec,
    platform: Platform,
    at: Moment,
    seed: int | None = None,
    options: Options | None = None,
) -> Frame:
    """The frame of a game's loading screen, its title, or the start of play."""
    session = Session(game, platform, Storage.in_memory())
    if at == "loader":
        return presentation_of(game).poster_frame(platform.display)
    if at == "title":
        session.to_title()
    else:
        session.start(options or {}, seed)
    return session.stack.frame()


def last_frame(timeline: Timeline, platform: Platform) -> Frame:
    """The frame that shows where a game has got to."""
    session = Session(timeline.game, platform, Storage.in_memory())
    session.begin(Replay(timeline))
    return session.stack.frame()


def true_aspect(frame: Frame, scale: int = 2, border: bool = False) -> "Image.Image":
    """The frame in its real proportions, with `scale` pixels for each of its lines."""
    from PIL import Image

    image = Image.fromarray(frame.rgb(border=border))
    width = round(image.width * scale * frame.display.pixel_aspect)
    height = image.height * scale
    # Whole copies first and one averaging after keep the pixels sharp and evenly wide.
    copies = 4 * -(-width // image.width)
    blocks = image.resize((image.width * copies, height), Image.Resampling.NEAREST)
    return blocks.resize((width, height), Image.Resampling.BOX)


def final_picture(timeline: Timeline, platform_name: str) -> bytes:
    """The screen that shows where a game has got to, as a PNG."""
    file = BytesIO()
    frame = last_frame(timeline, find_platform(platform_name))
    true_aspect(frame).save(file, "PNG")
    return file.getvalue()
