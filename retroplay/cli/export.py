"""`retroplay export`: a real tape or disc that shows a game's loading screen."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from retroplay.cli.output import say
from retroplay.errors import UsageError
from retroplay.games.catalogue import chosen_game
from retroplay.platforms.catalogue import TITLES, find_platform

if TYPE_CHECKING:
    from retroplay.platforms.platform import Platform
    from retroplay.roms_layout.contents import Image


@click.command()
@click.argument("name", metavar="GAME")
@click.option("--platform", "machine", metavar="P", help="The machine, if not the game's home.")
@click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    required=True,
    metavar="FILE",
    help="Its extension chooses the format; .wav is the tape as sound.",
)
def export(name: str, machine: str | None, output: Path) -> None:
    """Write a tape or disc that shows a game's loading screen.

    It does not hold the game, which is Python.
    """
    from retroplay.media.images import game_image
    from retroplay.storage.files import check_output, shown

    game = chosen_game(name)
    platform = find_platform(game.home if machine is None else machine)
    extension = output.suffix.lower()
    written = image_extensions(platform)
    if extension not in written:
        raise UsageError(f"cannot write {shown(output)}: {_choices(platform, extension)}")
    check_output(output)
    write_medium(game_image(game, platform, written[extension]), platform, output)
    say(f"It shows the loading screen of {game.title}. It does not hold the game, which is Python.")


def write_medium(image: "Image", platform: "Platform", output: Path) -> None:
    """Write a tape or disc, or to a .wav a tape's sound, and say how to load it."""
    from retroplay.roms_layout.images import tape_signal
    from retroplay.roms_layout.tapes.wav import wav_bytes
    from retroplay.storage.files import shown, write_atomically

    is_sound = output.suffix.lower() == ".wav"
    write_atomically(output, wav_bytes(tape_signal(image)) if is_sound else image.data)
    how = next(
        medium.how_to_load for medium in platform.media if medium.kind == image.format.medium
    )
    say(f"Wrote {shown(output)}, a {image.format.medium} for the {platform.title}.")
    say(f"To load it, {how.format(program=image.entries[0].name.removesuffix('.BAS'))}.")


def image_extensions(platform: "Platform") -> dict[str, str]:
    """Maps each extension that can be written to the image format behind it: a .wav is a tape's."""
    from retroplay.media.images import formats_of

    formats = formats_of(platform)
    tapes = [format.extension for format in formats if format.medium == "tape"]
    sound = {".wav": tapes[-1]} if tapes else {}
    return {format.extension: format.extension for format in formats} | sound


def _choices(platform: "Platform", extension: str) -> str:
    own = " or ".join(sorted(image_extensions(platform)))
    choices = f"the {platform.title} takes {own or 'no tapes or discs'}"
    others = [name for name in TITLES if extension in image_extensions(find_platform(name))]
    return f"{choices}; {extension} needs --platform {' or '.join(others)}" if others else choices
