"""A game by turns. Its sprites are letters, with richer pictures for the richer screens."""

from collections import deque

from retroplay import Game, Sprite, TileMap, effect, tune

BRICKS = "###.#### ###.#### ###.#### ........ #######. #######. #######. ........"
CROSS = "........ ........ ..#..#.. ...##... ...##... ..#..#.. ........ ........"
BOX = "#######. ##...##. #.#.#.#. #..#..#. #.#.#.#. ##...##. #######. ........"
MAN = "..###... ..ooo... ...o.... .#####.. o.###.o. ..###... ..#.#... .##.##.."

WALL = Sprite(BRICKS, "red", rich="art/bricks.png")
FLOOR = Sprite("........ " * 8, rich="art/floor.png")
GOAL = Sprite(CROSS, "cyan", rich="art/goal.png")
CRATE = Sprite(BOX, "yellow", rich="art/crate.png")
CRATE_AT_HOME = Sprite(BOX, "green", rich="art/crate-home.png")
PORTER = Sprite(MAN, "white", o="pink", rich="art/porter.png")
YARD = TileMap(
    """
    .#####....
    .#---#####
    ##@$$#-oo#
    #--#----o#
    #--$----##
    ###-----#.
    ..#######.""",
    {"#": WALL, "o": GOAL, "-": FLOOR, "$": FLOOR, "@": FLOOR},
)
GOALS = frozenset(YARD.find("o"))
STEPS = {"up": (0, -8), "down": (0, 8), "left": (-8, 0), "right": (8, 0)}


def stepped(porter, crates, key):
    """Return the porter and the crates after a step, or None if it is blocked."""
    (x, y), (dx, dy) = porter, STEPS[key]
    ahead, beyond = (x + dx, y + dy), (x + 2 * dx, y + 2 * dy)
    if ahead not in crates:
        return None if YARD.at(*ahead) == "#" else (ahead, crates)
    if YARD.at(*beyond) == "#" or beyond in crates:
        return None
    return ahead, crates ^ {ahead, beyond}


class Crates(Game):
    """Push every crate home.

    You can push one crate at a time, and never pull. The fewest moves win.
    """

    size = YARD.size
    keys = STEPS
    lowest_wins = True
    music = tune(120, lead="C5:4 E5 G5 E5 | F5 D5 C5:8", bass="C3:8 G2 | G2 C3")

    def start(self):
        self.porter = YARD.find("@")[0]
        self.crates = frozenset(YARD.find("$"))

    def act(self, key):
        porter, crates = stepped(self.porter, self.crates, key) or self.refuse("Blocked")
        self.play(effect("C3:20" if crates == self.crates else "~C4:60"))
        self.porter, self.crates = porter, crates
        self.score += 1
        if crates == GOALS:
            self.end("All home", won=True)

    def click(self, x, y):
        dx, dy = x - self.porter[0] - 4, y - self.porter[1] - 4
        return max(STEPS, key=lambda key: dx * STEPS[key][0] + dy * STEPS[key][1])

    def think(self):
        """Return the first step of the shortest solution, or None if there is none."""
        queue = deque([(self.porter, self.crates, None)])
        seen = set()
        while queue:
            porter, crates, first = queue.popleft()
            if crates == GOALS:
                return first
            for key in STEPS:
                after = stepped(porter, crates, key)
                if after and after not in seen and not any(map(is_cornered, after[1] - crates)):
                    seen.add(after)
                    queue.append((*after, first or key))
        return None

    def draw(self, screen):
        screen.caption = f"MOVES {self.score}"
        screen.draw(YARD)
        for crate in sorted(self.crates):
            screen.draw(CRATE_AT_HOME if crate in GOALS else CRATE, *crate)
        screen.draw(PORTER, *self.porter)


def is_cornered(crate):
    up, down, left, right = (YARD.at(crate[0] + x, crate[1] + y) == "#" for x, y in STEPS.values())
    return (up or down) and (left or right) and crate not in GOALS
