"""What a session needs of whatever runs it."""

from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.online import OnlineGame
from retroplay.games.kit.player_data import Account
from retroplay.games.kit.scene import AppRequest, Device, Scene


class Owner:
    """Whatever runs a session. This one is a script: it has no window, menu or server."""

    patient = True
    """True if a tick waits for the bot to decide. A window calls `think` between frames instead."""
    waits_for_scenes = False
    """True if the bot slows down while its last action is still being shown."""

    has_frame = False
    """True if there is a menu to open, and somewhere to ask before a game is unranked."""
    device: Device = "keys"

    def serve(self, request: AppRequest) -> None:
        return

    def show_in_frame(self, scene: Scene) -> None:
        return

    def account(self) -> Account:
        return Account()

    def online_games(self, game: GameSpec) -> tuple[OnlineGame, ...]:
        return ()
