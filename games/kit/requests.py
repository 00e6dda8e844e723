"""What a scene can ask for. It touches no rules or files itself.

The three requests that carry a scene, and the union of them all, are in `scene.py`.
"""

from collections.abc import Mapping
from datetime import date
from typing import Literal

from retroplay.games.kit.options import Options
from retroplay.games.kit.player_data import SavedGame, Score
from retroplay.games.kit.value import Value
from retroplay.platforms.sound.notes import Sound


class Act(Value):
    """Play an action. The scene then receives `Happened` events, or `Refused`."""

    action: str


class Start(Value):
    """Start a game. One with a given seed counts as assisted, since it could be practised."""

    options: Options
    seed: int | None = None


class Daily(Value):
    """Play today's first try, new or unfinished, or else practise. Any other `day` is practice."""

    day: date | None = None


class Reach(Value):
    """Note a milestone, such as "lesson" or "problem 12", for good. It becomes a file's name."""

    milestone: str


class Resume(Value):
    saved: SavedGame


class ToTitle(Value):
    """Leave the game, which Continue can take up again."""


class Forfeit(Value):
    """Give the game up. Its automatic save still loads, but can no longer earn a score."""


class Undo(Value):
    """Go back to before a person's last action. The game then counts as assisted."""


class Hint(Value):
    """Ask the bot for its move, which arrives as `Hinted`. The game then counts as assisted."""


class Restart(Value):
    """Play the same deal from the start. The game then counts as assisted."""


class ChangeMachine(Value):
    """Carry on from the same position on another machine."""

    platform: str


class PauseGame(Value):
    """Pause a local game that is in play."""


class StopClock(Value):
    """Pause the game if it is being played against the clock."""


class OpenMenu(Value):
    """Open the frame's menu. Where there is no frame, pause."""


class Pop(Value):
    """Close the top scene. Closing the last one closes its program."""


class GuardClick(Value):
    """Ignore the second half of a double click. Every change of scene does this by itself."""


class Redraw(Value):
    """Draw a new frame. Only animation needs it, since input and a change to `seen` redraw."""


class PlaySound(Value):
    sound: Sound


class Notice(Value):
    """A line that the frame shows for a moment."""

    text: str


class Save(Value):
    """Write a saved game."""


class SetSetting(Value):
    key: str
    value: object


class Remember(Value):
    """Change a setting that nobody would miss, such as the last choice, ignoring a failed write."""

    key: str
    value: object


class Rebind(Value):
    keys: Mapping[str, str]


class NameScore(Value):
    score: Score
    name: str


class Watch(Value):
    """Replay the game that made this score or, with None, the game in hand."""

    score: Score | None


class SetServer(Value):
    address: str


class Register(Value):
    name: str
    password: str
    order_id: str
    lasting: bool = True


class LogIn(Value):
    """Log in. If the account is another player's, or needs a new one, they are then playing."""

    name: str
    password: str
    lasting: bool = True
    """False to keep the token only until a browser's tab closes."""


class LogOut(Value):
    """Delete this computer's token, and have the server revoke it if it can be reached."""


class Report(Value):
    """Send a score to the server or, with None, retry the user's reports that failed."""

    score: Score | None
    claim: bool = False
    """True to retry the unclaimed reports too, as the present user's."""


class Invite(Value):
    """Start an online game. Each seat in `friends` gets a link; the player has the rest."""

    options: Options
    friends: tuple[str, ...]


class Join(Value):
    """Take the seat in an online game that a link gives."""

    link: str
    guest_name: str = ""
    """With none, the seat is the account's. A player who is not logged in is asked for one."""


class Rematch(Value):
    """Offer or accept a new game with the players of the online game that has ended."""


class NameSeat(Value):
    """Give a guest's name to the others in the online game."""

    name: str


class OpenOnline(Value):
    """Go on with one of `context.online_games()`."""

    key: str


class ForgetOnline(Value):
    """Drop one of `context.online_games()` from this computer. Its link still opens it."""

    key: str


class CopyText(Value):
    """Put text on the host's clipboard."""

    text: str


class Quit(Value):
    """Leave the game, for the launcher or the desktop."""


class CloseMenu(Value):
    """Close the shell's pages, and return to the game beneath them."""


class ToLauncher(Value):
    """Leave the game for the launcher, even if the game was not started from there."""


class Exit(Value):
    """Close the window."""


class Agree(Value):
    """Note that the player has agreed to the request that follows, and need not be asked again."""


class ExportRecord(Value):
    """Save a record as a file, or download it: that of `saved`, or else of the game on show."""

    saved: SavedGame | None = None


class Errand(Value):
    """Ask a browser for something that it does only straight after a click or a key."""

    what: Literal["pick file", "full screen", "licences", "club"]


StorageRequest = Save | Reach | SetSetting | Remember | Rebind | NameScore
"""Requests that write to the player's files."""

ServerRequest = Register | LogIn | Report | Invite | Join | Rematch | NameSeat
"""Requests that run in the background. A notice gives the result, and the scene gets `Replied`."""

OnlineRequest = ServerRequest | LogOut | SetServer | OpenOnline | ForgetOnline
