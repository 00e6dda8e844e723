"""The flags that commands share, and each game's command, built from its options."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from retroplay.cli.player_flag import player_option
from retroplay.errors import UsageError
from retroplay.games.kit.daily import has_daily
from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.options import Number, OneOf, Option, Options, SomeOf, Switch

if TYPE_CHECKING:
    from retroplay.platforms.video.display import Frame

SHAPING = ("border", "true_aspect", "scale")
"""The flags that shape a PNG."""

_LARGEST_SIDE = 8192
_FILE = click.Path(path_type=Path)


def window_options() -> list[click.Option]:
    """Return the window's flags. Each overrides the setting of the same name."""
    return [
        click.Option(
            ["--look"],
            metavar="sharp|crt|green",
            help="Plain pixels, the machine's usual set, or the CPC's green screen.",
        ),
        click.Option(
            ["--scale"], type=int, metavar="N", help="Window pixels to a line, 1 to 8; 0 fits."
        ),
        click.Option(["--fullscreen/--windowed"], default=None, help="Fill the screen."),
        click.Option(["--mute/--no-mute"], default=None, help="Make no sound."),
        click.Option(["--calm/--no-calm"], default=None, help="No flashing, stripes or shaking."),
    ]


def playing_options(game: GameSpec | None = None) -> list[click.Option]:
    """Return the flags for playing. One that does not suit `game` is left out of its help.

    It is still read, so that the refusal can say why.
    """
    return [
        click.Option(
            ["--platform"], metavar="P", help="The machine, if not the game's home: see `list`."
        ),
        click.Option(
            ["--seed"], type=int, metavar="N", help="Deal the game that this number deals."
        ),
        click.Option(
            ["--daily"],
            is_flag=True,
            default=None,
            hidden=game is not None and not has_daily(game),
            help="Play today's game, the same deal for everybody.",
        ),
        click.Option(["--load"], type=_FILE, metavar="FILE", help="Go on with a saved game."),
        click.Option(
            ["--join"],
            metavar="LINK",
            hidden=game is not None and not game.plays_online,
            help="Take the seat in a game of Eye that a friend sent.",
        ),
        click.Option(
            ["--loader"],
            metavar="fast|real|manual|off",
            help="How the game loads. Manual is by your own hand.",
        ),
        click.Option(["--media"], metavar="tape|disc", help="What it loads from."),
        click.Option(
            ["--rom"], type=_FILE, metavar="FILE", help="Your own ROM, for the boot screen's font."
        ),
        player_option(),
        *window_options(),
    ]


def given(values: Options) -> dict[str, Any]:
    """Drop the flags that the user left out."""
    return {name: value for name, value in values.items() if value is not None}


def game_flags(game: GameSpec) -> list[click.Option]:
    return [_flag(option) for option in game.options]


def game_command(game: GameSpec) -> click.Command:
    def run(**values: Any) -> None:
        options = {option.name: values.pop(option.name) for option in game.options}
        play(game, given(options), given(values))

    params: list[click.Parameter] = [*game_flags(game), *playing_options(game)]
    if game.one_file:
        reloading = "Load the game again whenever its file is saved."
        params.append(click.Option(["--watch"], is_flag=True, default=None, help=reloading))
    return click.Command(
        game.name, callback=run, params=params, help=f"{game.title}: {game.blurb.lower()}."
    )


def play(game: GameSpec | None, options: Options, flags: dict[str, Any]) -> None:
    from retroplay.host.desktop.driver import load_driver_while_importing

    load_driver_while_importing("retroplay.cli.launch")
    from retroplay.cli.launch import open_shell

    open_shell(game, options, flags)


def _flag(option: Option) -> click.Option:
    """Build an option's flag. The option checks the value, so a mistake reads as in the API."""
    name = option.name.replace("_", "-")
    label = option.label
    match option:
        case Switch():
            return click.Option([f"--{name}/--no-{name}"], default=None, help=f"{label}.")
        case Number(low=low, high=high, step=step):
            values = f"{low} or {high}" if low + step == high else f"{low} to {high}"
            return click.Option([f"--{name}"], type=int, metavar="N", help=f"{label}: {values}.")
        case OneOf(choices=choices):
            return click.Option([f"--{name}"], metavar="|".join(choices), help=f"{label}.")
        case SomeOf(choices=choices):
            return click.Option(
                [f"--{name}"], metavar="A,B", help=f"{label}: any of {', '.join(choices)}."
            )
    return click.Option([f"--{name}"], help=f"{label}.")


def png_options() -> list[click.Option]:
    return [
        click.Option(
            ["--border"], is_flag=True, default=None, help="Include the border in the PNG."
        ),
        click.Option(
            ["--true-aspect"],
            is_flag=True,
            default=None,
            help="Stretch the PNG as the machine's screen did.",
        ),
    ]


def write_shaped(frame: "Frame", path: Path, flags: dict[str, Any]) -> None:
    """Write a PNG with the border, aspect and scale that the flags ask for."""
    from PIL import Image

    from retroplay.media.screenshots import write_png

    border = flags.get("border", False)
    scale = flags.get("scale", 2 if "true_aspect" in flags else 1)
    image = Image.fromarray(frame.rgb(border=border))
    if not 1 <= scale <= 8:
        raise UsageError(f"the scale of a PNG is 1 to 8, not {scale}")
    if scale * max(image.height, image.width * max(frame.display.pixel_aspect, 1)) > _LARGEST_SIDE:
        raise UsageError(
            f"at a scale of {scale}, a side would pass the limit of {_LARGEST_SIDE} pixels"
        )
    if "true_aspect" in flags:
        from retroplay.media.screenshots import true_aspect

        write_png(true_aspect(frame, scale, border), path)
    else:
        size = (image.width * scale, image.height * scale)
        write_png(image.resize(size, Image.Resampling.NEAREST), path)
