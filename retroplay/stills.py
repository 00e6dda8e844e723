"""Still pictures of games, drawn with no window."""

from io import BytesIO
from typing import Literal

from PIL import Image

from retroplay.console import Console
from retroplay.games.kit.game import Game
from retroplay.games.kit.options import Options
from retroplay.keeper import Storage
from retroplay.platforms.catalogue import find_platform
from retroplay.platforms.platform import Platform
from retroplay.platforms.video.display import Frame
from retroplay.record import Record
from retroplay.timeline import Timeline

Moment = Literal["loader", "title", "play"]


def still(
    game: Game, platform: Platform, at: Moment, seed: int | None = None, options: Options | None = None
) -> Frame:
    console = Console(game, platform, Storage.in_memory())
    if at == "loader":
        return game.show.poster_frame(platform.display)
    if at == "title":
        console.to_title()
    else:
        console.start(options or {}, seed)
    return console.frame()


def last_frame(record: Record, platform: Platform) -> Frame:
    timeline = Timeline.replayed(record)
    console = Console(timeline.game, platform, Storage.in_memory())
    console.begin(timeline, "replay")
    return console.frame()


def true_aspect(frame: Frame, scale: int = 2, border: bool = False) -> Image.Image:
    """`scale` pixels to a line, and as many across as keep the machine's proportions."""
    image = Image.fromarray(frame.rgb(border=border))
    width, height = round(image.width * scale * frame.display.pixel_aspect), image.height * scale
    # Whole copies first and one averaging after keep the pixels sharp and evenly wide.
    copies = 4 * -(-width // image.width)
    blocks = image.resize((image.width * copies, height), Image.Resampling.NEAREST)
    return blocks.resize((width, height), Image.Resampling.BOX)


def final_picture(record: Record, platform_name: str) -> bytes:
    """The screen at the end of a record, as a PNG."""
    file = BytesIO()
    true_aspect(last_frame(record, find_platform(platform_name))).save(file, "PNG")
    return file.getvalue()
