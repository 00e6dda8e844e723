"""What a scene can ask for. It touches no rules or files itself.

The three requests that carry a scene, and the union of them all, are in `scene.py`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Literal

from retroplay.games.kit.options import Options
from retroplay.games.kit.player_data import SavedGame, Score
from retroplay.platforms.sound.notes import Sound


@dataclass(frozen=True)
class _Bare:
    """A request with no fields. Inheriting its methods is quicker than generating them again."""


@dataclass(frozen=True)
class Act:
    """Play an action. The scene then receives `Happened` events, or `Refused`."""

    action: str


@dataclass(frozen=True)
class Start:
    """Start a game. One with a given seed counts as assisted, since it could be practised."""

    options: Options
    seed: int | None = None


@dataclass(frozen=True)
class Daily:
    """Play today's first try, new or unfinished, or else practise. Any other `day` is practice."""

    day: date | None = None


@dataclass(frozen=True)
class Reach:
    """Note a milestone, such as "lesson" or "problem 12", for good. It becomes a file's name."""

    milestone: str


@dataclass(frozen=True)
class Resume:
    saved: SavedGame


class ToTitle(_Bare):
    """Leave the game, which Continue can take up again."""


class Forfeit(_Bare):
    """Give the game up. Its automatic save still loads, but can no longer earn a score."""


class Undo(_Bare):
    """Go back to before a person's last action. The game then counts as assisted."""


class Hint(_Bare):
    """Ask the bot for its move, which arrives as `Hinted`. The game then counts as assisted."""


class Restart(_Bare):
    """Play the same deal from the start. The game then counts as assisted."""


@dataclass(frozen=True)
class ChangeMachine:
    """Carry on from the same position on another machine."""

    platform: str


class PauseGame(_Bare):
    """Pause a local game that is in play."""


class StopClock(_Bare):
    """Pause the game if it is being played against the clock."""


class OpenMenu(_Bare):
    """Open the frame's menu. Where there is no frame, pause."""


class Pop(_Bare):
    """Close the top scene. Closing the last one closes its program."""


class GuardClick(_Bare):
    """Ignore the second half of a double click. Every change of scene does this by itself."""


class Redraw(_Bare):
    """Draw a new frame. Only animation needs it, since input and a change to `seen` redraw."""


@dataclass(frozen=True)
class PlaySound:
    sound: Sound


@dataclass(frozen=True)
class Notice:
    """A line that the frame shows for a moment."""

    text: str


class Save(_Bare):
    """Write a saved game."""


@dataclass(frozen=True)
class SetSetting:
    key: str
    value: object


@dataclass(frozen=True)
class Remember:
    """Change a setting that nobody would miss, such as the last choice, ignoring a failed write."""

    key: str
    value: object


@dataclass(frozen=True)
class Rebind:
    keys: Mapping[str, str]


@dataclass(frozen=True)
class NameScore:
    score: Score
    name: str


@dataclass(frozen=True)
class Watch:
    """Replay the game that made this score or, with None, the game in hand."""

    score: Score | None


@dataclass(frozen=True)
class SetServer:
    address: str


@dataclass(frozen=True)
class Register:
    name: str
    password: str
    order_id: str
    lasting: bool = True


@dataclass(frozen=True)
class LogIn:
    """Log in. If the account is another player's, or needs a new one, they are then playing."""

    name: str
    password: str
    lasting: bool = True
    """False to keep the token only until a browser's tab closes."""


class LogOut(_Bare):
    """Delete this computer's token, and have the server revoke it if it can be reached."""


@dataclass(frozen=True)
class Report:
    """Send a score to the server or, with None, retry the user's reports that failed."""

    score: Score | None
    claim: bool = False
    """True to retry the unclaimed reports too, as the present user's."""


@dataclass(frozen=True)
class Invite:
    """Start an online game. Each seat in `friends` gets a link; the player has the rest."""

    options: Options
    friends: tuple[str, ...]


@dataclass(frozen=True)
class Join:
    """Take the seat in an online game that a link gives."""

    link: str
    guest_name: str = ""
    """With none, the seat is the account's. A player who is not logged in is asked for one."""


class Rematch(_Bare):
    """Offer or accept a new game with the players of the online game that has ended."""


@dataclass(frozen=True)
class NameSeat:
    """Give a guest's name to the others in the online game."""

    name: str


@dataclass(frozen=True)
class OpenOnline:
    """Go on with one of `context.online_games()`."""

    key: str


@dataclass(frozen=True)
class ForgetOnline:
    """Drop one of `context.online_games()` from this computer. Its link still opens it."""

    key: str


@dataclass(frozen=True)
class CopyText:
    """Put text on the host's clipboard."""

    text: str


class Quit(_Bare):
    """Leave the game, for the launcher or the desktop."""


class CloseMenu(_Bare):
    """Close the shell's pages, and return to the game beneath them."""


class ToLauncher(_Bare):
    """Leave the game for the launcher, even if the game was not started from there."""


class Exit(_Bare):
    """Close the window."""


class Agree(_Bare):
    """Note that the player has agreed to the request that follows, and need not be asked again."""


@dataclass(frozen=True)
class ExportRecord:
    """Save a record as a file, or download it: that of `saved`, or else of the game on show."""

    saved: SavedGame | None = None


@dataclass(frozen=True)
class Errand:
    """Ask a browser for something that it does only straight after a click or a key."""

    what: Literal["pick file", "full screen", "licences", "club"]


StorageRequest = Save | Reach | SetSetting | Remember | Rebind | NameScore
"""Requests that write to the player's files."""

ServerRequest = Register | LogIn | Report | Invite | Join | Rematch | NameSeat
"""Requests that run in the background. A notice gives the result, and the scene gets `Replied`."""

OnlineRequest = ServerRequest | LogOut | SetServer | OpenOnline | ForgetOnline
