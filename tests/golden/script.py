"""A golden frame's script. Each game has a table of them, `SCRIPTS`, in a file of its name."""

from typing import NamedTuple

from retroplay.games.kit.presentation import presentation_of
from retroplay.platforms.catalogue import TITLES
from tests.support.driver import at_title, in_play


class Script(NamedTuple):
    steps: str = ""
    """Parted by semicolons: `wait 500`, `act move left`, `click New game`, or keys to press."""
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
        session = player.session
        if self.start == "loader":
            return presentation_of(session.game).poster_frame(session.platform.display)
        return session.stack.frame()
