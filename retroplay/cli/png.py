"""The flags that shape a PNG, which `shot` and `show` share."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from retroplay.errors import UsageError

if TYPE_CHECKING:
    from retroplay.platforms.video.display import Frame

SHAPING = ("border", "true_aspect", "scale")
_LARGEST_SIDE = 8192


def png_options() -> list[click.Option]:
    return [
        click.Option(["--border"], is_flag=True, default=None, help="Include the border in the PNG."),
        click.Option(
            ["--true-aspect"], is_flag=True, default=None, help="Stretch the PNG as the machine's screen did."
        ),
    ]


def write_shaped(frame: "Frame", path: Path, flags: dict[str, Any]) -> None:
    from PIL import Image

    from retroplay.screenshots import write_png

    border, scale = flags.get("border", False), flags.get("scale", 2 if "true_aspect" in flags else 1)
    image = Image.fromarray(frame.rgb(border=border))
    if not 1 <= scale <= 8:
        raise UsageError(f"the scale of a PNG is 1 to 8, not {scale}")
    if scale * max(image.height, image.width * max(frame.display.pixel_aspect, 1)) > _LARGEST_SIDE:
        raise UsageError(f"at a scale of {scale}, a side would pass the limit of {_LARGEST_SIDE} pixels")
    if "true_aspect" in flags:
        from retroplay.stills import true_aspect

        write_png(true_aspect(frame, scale, border), path)
    else:
        write_png(image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST), path)
