"""A golden frame's script. Each game has a table of them, `SCRIPTS`, in the file named after its folder."""

from typing import NamedTuple

from retroplay.platforms.catalogue import TITLES
from tests.driving import at_title, in_play


class Script(NamedTuple):
    steps: str = ""
    """Parted by semicolons: `wait 500`, `act move left`, `click New game`, or else keys to press in turn."""
    start: str = "play"
    """Or "title", or "loader"."""
    platforms: tuple[str, ...] = tuple(TITLES)
    options: dict | None = None
    seed: int = 1

    def played(self, game, platform):
        if self.start == "play":
            player = in_play(game, platform, self.seed, **self.options or {})
        else:
            player = at_title(game, platform, seed=self.seed)
        for step in filter(None, map(str.strip, self.steps.split(";"))):
            verb, _, rest = step.partition(" ")
            if verb == "wait":
                player.wait(int(rest))
            elif verb == "act":
                player.act(rest)
            elif verb == "click":
                player.click_on(rest)
            else:
                player.keys(step)
        return player

    def frame(self, player):
        console = player.console
        if self.start == "loader":
            return console.game.show.poster_frame(console.platform.display)
        return console.frame()
