"""`retroplay shot`: a picture of a game, drawn with no window."""

from pathlib import Path
from typing import TYPE_CHECKING, Any, cast, get_args

import click

from retroplay.cli.flags import SHAPING, game_flags, given, png_options, write_shaped
from retroplay.cli.output import say_written, warn
from retroplay.errors import UsageError, known_name
from retroplay.games.catalogue import all_games, chosen_game
from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.options import Options, checked
from retroplay.platforms.catalogue import find_platform

if TYPE_CHECKING:
    from retroplay.platforms.platform import Platform
    from retroplay.platforms.video.display import Frame


def _shot_options() -> list[click.Option]:
    return [
        click.Option(["--platform"], metavar="P", help="The machine, if not the game's home."),
        click.Option(
            ["--seed"], type=int, metavar="N", help="Deal the game that this number deals."
        ),
        click.Option(
            ["--at"], metavar="loader|title|play", help="Which screen, if not the start of play."
        ),
        click.Option(
            ["-o", "--output"],
            type=click.Path(path_type=Path),
            metavar="FILE",
            help="A .png, or the machine's own screen file.",
        ),
        *png_options(),
        scale_option(),
    ]


def scale_option() -> click.Option:
    return click.Option(["--scale"], type=int, metavar="N", help="Enlarge the PNG, 1 to 8 times.")


class _Games(click.Group):
    """A group with one subcommand for each game, because each has its own options."""

    def list_commands(self, context: click.Context) -> list[str]:
        return list(all_games())

    def get_command(self, context: click.Context, name: str) -> click.Command:
        game = chosen_game(name)

        def run(**values: Any) -> None:
            options = {option.name: values.pop(option.name) for option in game.options}
            _shoot(game, given(options), given(context.params) | given(values))

        params: list[click.Parameter] = [*game_flags(game), *_shot_options()]
        return click.Command(
            game.name, callback=run, params=params, help=f"A picture of {game.title}."
        )


@click.group(
    cls=_Games,
    params=[*_shot_options()],
    invoke_without_command=True,
    subcommand_metavar="GAME [its own options]",
)
@click.pass_context
def shot(context: click.Context, /, **_: Any) -> None:
    """Save a picture of a game. It needs no display."""
    if not context.invoked_subcommand:
        raise UsageError(f"name a game: {', '.join(all_games())}")


def _shoot(game: GameSpec, options: Options, flags: dict[str, Any]) -> None:
    from retroplay.media.screenshots import Moment, render_frame
    from retroplay.storage.files import check_output

    platform = find_platform(flags.get("platform", game.home))
    at = cast(Moment, known_name(flags.get("at", "play"), get_args(Moment), "screen"))
    checked(game.options, options)
    if "output" not in flags:
        raise UsageError(f"name the file to write, as in -o {game.name}.png")
    path = flags["output"]
    check_shaping(path, flags)
    check_output(path)
    frame = render_frame(game, platform, at, flags.get("seed"), options)
    write_still(frame, platform, path, flags)


def check_shaping(path: Path, flags: dict[str, Any]) -> None:
    from retroplay.media.screenshots import is_png

    if not is_png(path) and any(flag in flags for flag in SHAPING):
        raise UsageError("--border, --true-aspect and --scale go only with a .png")


def write_still(frame: "Frame", platform: "Platform", path: Path, flags: dict[str, Any]) -> None:
    """Write a frame as a PNG or as the machine's own screen file, and say so."""
    from retroplay.media.screenshots import is_png, write_screenshot

    if is_png(path):
        write_shaped(frame, path, flags)
        say_written(path)
    else:
        paths, note = write_screenshot(frame, platform, path)
        say_written(*paths)
        if note:
            warn(note)
