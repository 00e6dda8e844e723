"""`retroplay convert`: an ordinary picture, as a machine would show it."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from retroplay.cli.export import image_extensions, write_medium
from retroplay.cli.flags import given, png_options
from retroplay.cli.shot import check_shaping, scale_option, write_still
from retroplay.errors import UsageError
from retroplay.platforms.catalogue import TITLES, find_platform

if TYPE_CHECKING:
    from retroplay.platforms.platform import Platform


@click.command(params=[*png_options(), scale_option()])
@click.argument("picture", type=click.Path(path_type=Path))
@click.option("--platform", "machine", required=True, metavar="P", help="The machine: see `list`.")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    required=True,
    metavar="FILE",
    help="A .png, the machine's own screen file, a tape, a disc or a .wav.",
)
@click.option("--crop", is_flag=True, help="Fill the screen, and lose what does not fit.")
@click.option("--dither/--no-dither", default=True, help="Mix colours, or keep them flat.")
def convert(
    picture: Path, machine: str, output: Path, crop: bool, dither: bool, **shaping: Any
) -> None:
    """Fit a picture to a machine's pixels, palette and colour cells."""
    from retroplay.media.images import frame_image
    from retroplay.media.photos import photo_frame, read_photo
    from retroplay.media.screenshots import screen_suffixes
    from retroplay.storage.files import check_output, shown

    platform = find_platform(machine)
    name = output.name.lower()
    if not name.endswith(_endings(platform)):
        raise UsageError(f"cannot write {shown(output)}: {_choices(platform, name)}")
    check_shaping(output, given(shaping))
    check_output(output, picture)
    # Multicolour suits a picture best, unless the file is the one for the machine's finer mode.
    fine = output.suffix.lower() in screen_suffixes(platform)[:1]
    frame = photo_frame(read_photo(picture), platform.display, crop=crop, dither=dither, fine=fine)
    if extension := image_extensions(platform).get(output.suffix.lower()):
        write_medium(frame_image(frame, platform, extension, output.stem), platform, output)
    else:
        write_still(frame, platform, output, given(shaping))


def _endings(platform: "Platform") -> tuple[str, ...]:
    from retroplay.media.screenshots import screen_suffixes

    return (".png", *screen_suffixes(platform), *image_extensions(platform))


def _choices(platform: "Platform", name: str) -> str:
    choices = f"the {platform.title} takes {' or '.join(_endings(platform))}"
    others = [each for each in TITLES if name.endswith(_endings(find_platform(each)))]
    return f"{choices}; that needs --platform {' or '.join(others)}" if others else choices
