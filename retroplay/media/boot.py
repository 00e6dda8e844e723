"""Builds a machine's loading sequence for a game, or for the player's own tape or disc."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from retroplay.errors import Error, UsageError, known_name
from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.presentation import presentation_of
from retroplay.platforms.catalogue import MACHINES, family_module
from retroplay.platforms.loading.sequence import Loading
from retroplay.platforms.loading.stages import Job, Soundtrack, finished_picture
from retroplay.platforms.platform import Medium, MediumKind, Platform
from retroplay.platforms.video.display import Frame
from retroplay.storage.files import read_limited

if TYPE_CHECKING:  # a start need not wait for it
    from retroplay.roms_layout.contents import Image


def check_loading(platform: Platform, media: str | None, rom: Path | None) -> None:
    """Raise an Error now if --media or --rom does not suit the machine, before any window opens."""
    _medium(platform, media)
    _rom_font(platform, rom)


def start_loading(
    game: GameSpec, platform: Platform, media: str | None, speed: str, calm: bool, rom: Path | None
) -> Loading:
    """The loading sequence of a game, on the tape or disc that holds its loading screen."""
    medium = _medium(platform, media)
    picture = cache(lambda: presentation_of(game).poster_frame(platform.display))

    @cache
    def image() -> "Image":
        from retroplay.media.images import game_image  # the boot screen need not wait for it

        return game_image(game, platform, medium.extension if medium else "")

    @cache
    def soundtrack() -> Soundtrack:
        presentation = presentation_of(game)
        early = presentation.loading_music
        return Soundtrack(early or presentation.title().music, before_picture=early is not None)

    kind = medium.kind if medium else None
    font = _rom_font(platform, rom)
    return _loading(Job(platform, game.title, kind, picture, image, speed, calm, font, soundtrack))


def loading_of(
    image: "Image", picture: Frame, platform: Platform, speed: str, calm: bool, rom: Path | None
) -> Loading:
    """The loading sequence of the player's own tape or disc, up to the picture that is on it."""
    medium: MediumKind = "tape" if image.format.medium == "tape" else "disc"
    font = _rom_font(platform, rom)
    job = Job(platform, image.title, medium, lambda: picture, lambda: image, speed, calm, font)
    return _loading(job)


def _loading(job: Job) -> Loading:
    loader = family_module(job.platform, "loader")
    return Loading(job, loader.stages(job) if loader else iter([finished_picture(job)]))


def _medium(platform: Platform, media: str | None) -> Medium | None:
    """The medium that --media names, or else the machine's usual one."""
    usual = next(iter(platform.media), None)
    if not media:
        return usual
    kind = known_name(media, ("tape", "disc"), "medium")
    if medium := platform.medium(kind):
        return medium
    remedy = f"it loads from {usual.kind}" if usual else "it has no tapes or discs"
    raise UsageError(f"the {platform.title} cannot load from {kind}; {remedy}")


def _rom_font(platform: Platform, rom: Path | None) -> Mapping[str, bytes] | None:
    """The font in the ROM file that --rom names, if it names one."""
    if rom is None:
        return None
    from retroplay.roms_layout import roms

    family = platform.family or ""
    if family not in roms.FONT_MAPS:
        names = ", ".join(
            name for name, machine in MACHINES.items() if machine.family in roms.FONT_MAPS
        )
        raise UsageError(f"--rom is for {names}, not the {platform.title}")
    data = read_limited(rom, roms.LARGEST)
    try:
        return roms.read_font(family, data)
    except Error as error:
        raise Error(f"{str(rom)!r} is no ROM for the {platform.title}: {error}") from None
