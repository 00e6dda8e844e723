"""`retroplay show`: a screen file, or the picture on a tape or disc."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from retroplay.cli.flags import given, playing_options, png_options, write_shaped
from retroplay.cli.inspect import open_as, raise_if_damaged, reading_options
from retroplay.cli.output import say_written
from retroplay.errors import Error, UsageError

if TYPE_CHECKING:
    from retroplay.platforms.platform import Platform
    from retroplay.platforms.video.display import Frame
    from retroplay.roms_layout.contents import Image

_ONLY_FOR_GAMES = ("platform", "seed", "daily", "load", "join", "media", "as")


@click.command(
    params=[
        click.Argument(["file"], type=click.Path(path_type=Path)),
        *reading_options(),
        click.Option(
            ["-o", "--output"],
            type=click.Path(path_type=Path),
            metavar="FILE.png",
            help="Write the picture, and open no window.",
        ),
        *png_options(),
        *(option for option in playing_options() if option.name not in _ONLY_FOR_GAMES),
    ]
)
def show(file: Path, output: Path | None, mode: int | None, **values: Any) -> None:
    """Show a screen file, or the picture on a tape or disc.

    A key skips the loading, and Esc closes it.
    """
    from retroplay.media.images import frame_of
    from retroplay.storage.files import check_output

    flags = given(values)
    _check_flags(output, flags)
    if output:
        check_output(output, file)
    (image, picture, notes), platform = open_as(file, flags.get("platform"), mode)
    if picture is None:
        raise_if_damaged(image, file)
        raise Error(
            f"there is no picture on {str(file)!r}; `retroplay inspect` lists what it holds"
        )
    if picture.source:
        click.echo(f"The picture is from {picture.source}.")
    for note in notes:
        click.echo(f"retroplay: {note}", err=True)
    if output:
        write_shaped(frame_of(picture, platform), output, flags)
        say_written(output)
    else:
        _open_window(file, image, frame_of(picture, platform), platform, flags)
    raise_if_damaged(image, file)


def _check_flags(output: Path | None, flags: dict[str, Any]) -> None:
    from retroplay.media.screenshots import is_png

    if output and not is_png(output):
        raise UsageError(f"show writes only a .png, not {output.name!r}")
    misplaced = ("look", "fullscreen") if output else ("border", "true_aspect")
    fault = "does not go" if output else "goes only"
    for flag in misplaced:
        if flag in flags:
            raise UsageError(f"--{flag.replace('_', '-')} {fault} with -o")


def _open_window(
    file: Path, image: "Image", frame: "Frame", platform: "Platform", flags: dict[str, Any]
) -> None:
    from retroplay.cli.launch import app_with
    from retroplay.host.desktop.startup import run_in_window
    from retroplay.media.boot import loading_of
    from retroplay.shell.programs.boot import BootProgram
    from retroplay.shell.programs.picture import PictureProgram

    app = app_with(flags)
    settings = app.storage.settings
    title = f"{file.name!a} on the {platform.title}"
    speed = settings.get("loader")
    app.push(PictureProgram(app, frame, title, app.close_top))
    if image.format.medium != "screen" and speed != "off":
        loading = loading_of(image, frame, platform, speed, settings.get("calm"), flags.get("rom"))
        app.push(BootProgram(app, loading, title, app.close_top))
    run_in_window(app, settings)
