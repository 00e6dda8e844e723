"""The example games, and small ones that a test writes for itself."""

from pathlib import Path
from textwrap import dedent, indent

EXAMPLES = Path(__file__).parents[2] / "examples"
CRATES = EXAMPLES / "crates.py"
MINER = EXAMPLES / "miner.py"

_WALKER = '''\
from retroplay import Game, Number, Sprite, TileMap, effect
DOT = Sprite("## ##", "yellow")
{top}

class Walker(Game):
    """Walk to the right."""

    keys = "left", "right"

    def start(self):
        self.x = 0

    def update(self):
        self.x += 1 * ("right" in self.held)
        if self.x >= 100:
            self.score = 7
            self.end("There", won=True)

    def draw(self, screen):
        screen.draw(DOT, self.x, 8)

'''


def walker(folder, members="", top="", name="walker.py"):
    """Write a game in real time. `members` add to its class, or replace what is there."""
    path = Path(folder, name)
    path.parent.mkdir(parents=True, exist_ok=True)
    text = _WALKER.format(top=dedent(top)) + indent(dedent(members), "    ") + "\n"
    path.write_text(text, encoding="utf-8")
    return path


def by_turns(folder, members, top=""):
    """The same game without its clock. `members` must have `act`."""
    return walker(folder, "update = Game.update\n" + dedent(members), top)


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new) + "\n", encoding="utf-8")
