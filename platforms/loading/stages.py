"""What is to be loaded, and the stages of a load. Each turns time into frames, and may sound."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from retroplay.platforms.platform import MediumKind, Platform
from retroplay.platforms.sound.chip import Blocks
from retroplay.platforms.sound.notes import Sound
from retroplay.platforms.video.display import Frame

if TYPE_CHECKING:  # a start need not wait for it
    from retroplay.roms_layout.contents import Image

BOOT_SECONDS = 0.7


class Soundtrack(NamedTuple):
    """The tune of a game's title, which some machines start while the game is still loading."""

    tune: Sound | None
    before_picture: bool
    """Whether the original started it on a blank screen."""


class Job(NamedTuple):
    """What to load, and how. Some fields are functions because their values take time to make."""

    platform: Platform
    name: str
    medium: MediumKind | None
    picture: Callable[[], Frame]
    image: "Callable[[], Image]"
    speed: str
    """One of "fast", "real" and "manual", which is fast once the player has started it."""
    calm: bool
    rom_font: Mapping[str, bytes] | None
    soundtrack: Callable[[], Soundtrack] | None = None
    """None for the player's own tape or disc, which is no game of ours."""

    @property
    def real_time(self) -> bool:
        return self.speed == "real"

    def seconds(self, quick: float, real: float) -> float:
        return real if self.real_time else quick

    def lit(self, seconds: float, phase_seconds: float) -> bool:
        """Whether a blinking cursor is showing at a time."""
        return self.calm or seconds // phase_seconds % 2 == 0


class Stage(NamedTuple):
    """One part of a loading sequence."""

    seconds: float
    frame: Callable[[float], Frame]
    """Gives the frame for a number of seconds since the stage began."""
    sound: Callable[[], Blocks] | None = None
    music: Sound | None = None
    """A tune that starts with this stage, and goes on into the game."""
    motor_seconds: float = 0
    """How long the tape or disc would really have turned for in this stage."""


def still(frame: Frame, seconds: float, sound: Callable[[], Blocks] | None = None) -> Stage:
    """A stage that shows one frame throughout."""
    return Stage(seconds, lambda _: frame, sound)


def finished_picture(job: Job) -> Stage:
    """The last stage of every load, in which the picture stays to be looked at."""
    return still(job.picture(), job.seconds(quick=2, real=5))
