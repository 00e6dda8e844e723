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


@dataclass(frozen=True)
class ToTitle:
    """Leave the game, which Continue can take up again."""


@dataclass(frozen=True)
class Forfeit:
    """Give the game up. Its automatic save still loads, but can no longer earn a score."""


@dataclass(frozen=True)
class Undo:
    """Go back to before a person's last action. The game then counts as assisted."""


@dataclass(frozen=True)
class Hint:
    """Ask the bot for its move, which arrives as `Hinted`. The game then counts as assisted."""


@dataclass(frozen=True)
class Restart:
    """Play the same deal from the start. The game then counts as assisted."""


@dataclass(frozen=True)
class ChangeMachine:
    """Carry on from the same position on another machine."""

    platform: str


@dataclass(frozen=True)
class PauseGame:
    """Pause a local game that is in play."""


@dataclass(frozen=True)
class StopClock:
    """Pause the game if it is being played against the clock."""


@dataclass(frozen=True)
class OpenMenu:
    """Open the frame's menu. Where there is no frame, pause."""


@dataclass(frozen=True)
class Pop:
    """Close the top scene. Closing the last one closes its program."""


@dataclass(frozen=True)
class GuardClick:
    """Ignore the second half of a double click. Every change of scene does this by itself."""


@dataclass(frozen=True)
class Redraw:
    """Draw a new frame. Only animation needs it, since input and a change to `seen` redraw."""


@dataclass(frozen=True)
class PlaySound:
    sound: Sound


@dataclass(frozen=True)
class Notice:
    """A line that the frame shows for a moment."""

    text: str


@dataclass(frozen=True)
class Save:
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


@dataclass(frozen=True)
class LogOut:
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


@dataclass(frozen=True)
class Rematch:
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


@dataclass(frozen=True)
class Quit:
    """Leave the game, for the launcher or the desktop."""


@dataclass(frozen=True)
class CloseMenu:
    """Close the shell's pages, and return to the game beneath them."""


@dataclass(frozen=True)
class ToLauncher:
    """Leave the game for the launcher, even if the game was not started from there."""


@dataclass(frozen=True)
class Exit:
    """Close the window."""


@dataclass(frozen=True)
class Agree:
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
