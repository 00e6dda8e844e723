"""Makes the tape or disc image that shows a game's loading screen, and converts pictures to frames.

The readers and writers are imported only when they are needed, because construct is slow to import.
"""

from dataclasses import replace
from types import ModuleType

from retroplay.errors import UsageError
from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.presentation import presentation_of
from retroplay.platforms.catalogue import family_module
from retroplay.platforms.loading.title_page import plain_title
from retroplay.platforms.platform import Platform
from retroplay.platforms.video.display import Frame
from retroplay.roms_layout.contents import Format, Image, Picture


def formats_of(platform: Platform) -> tuple[Format, ...]:
    """The tape and disc formats that this model can load."""
    from retroplay.roms_layout.images import FORMATS

    return tuple(
        each for each in FORMATS if each.family == platform.family and platform.medium(each.medium)
    )


def game_image(game: GameSpec, platform: Platform, extension: str) -> Image:
    """The tape or disc that shows a game's loading screen."""
    from retroplay.roms_layout.images import write_image

    formats = {format.extension: format for format in formats_of(platform)}
    if not formats:
        raise UsageError(f"the {platform.title} has no tapes or discs")
    if extension.lower() not in formats:
        choice = " or ".join(sorted(formats))
        raise UsageError(f"the {platform.title} cannot load a {extension!r} file; use {choice}")
    poster = presentation_of(game).poster_frame(platform.display)
    format = formats[extension.lower()]
    picture = picture_of(poster, platform)
    if platform.display.teletext and format.medium == "tape":
        own = presentation_of(game).teletext_title
        page = own() if own else plain_title(game.title)
        picture = replace(picture, teletext=page.memory.tobytes())
    return write_image(format.family, extension, game.title, picture)


def frame_image(frame: Frame, platform: Platform, extension: str, title: str) -> Image:
    """The tape or disc that shows a frame. `extension` is that of one of the machine's formats."""
    from retroplay.roms_layout.images import write_image
    from retroplay.roms_layout.listing import program_name

    family = next(each.family for each in formats_of(platform) if each.extension == extension)
    name = program_name(title) or "Picture"
    return write_image(family, extension, name, picture_of(frame, platform))


def picture_of(frame: Frame, platform: Platform, suffix: str = "") -> Picture:
    """The nearest picture to a frame in the machine's usual screen file, or in that of `suffix`."""
    picture: Picture = _screen_file(platform).picture_of(frame, suffix)
    return picture


def frame_of(picture: Picture, platform: Platform) -> Frame:
    """A screen file's picture as a frame. A mode that no game uses gets its own display."""
    frame: Frame = _screen_file(platform).frame_of(picture, platform.display)
    return frame


def _screen_file(platform: Platform) -> ModuleType:
    module = family_module(platform, "screen_file")
    if module is None:
        raise UsageError(f"the {platform.title} has no screen file of its own")
    return module
