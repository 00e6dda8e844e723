"""A game in real time. Its sprites are PNGs, which each machine shows as well as it can."""

from retroplay import Game, Number, Sprite, TileMap, effect, tune

MINER = Sprite("art/miner-standing.png"), Sprite("art/miner-walking.png")
BAT = Sprite("art/bat-up.png"), Sprite("art/bat-down.png")
GEM = Sprite("art/gem.png")
DEPTHS = Sprite(rich="art/cave.png")
ROCK = Sprite(
    """
    ..####....###... .########.#####. ######.##.###.## #######.#.####.#
    ########..#####. .#######...###.. ..####...#...... ........####..##
    ###...########.# ####.######.##.# ####.#######.#.. ###..#########..
    ......######.... .####..###..###. ######.....##### .####.....#####.""",
    "red",
    rich="art/rock.png",
)
PLANK = Sprite(
    "###############. #.###########.#. ###############. ...##.....##.... ....##...##..... "
    + "................ " * 11,
    "green",
    rich="art/plank.png",
)
CAVE = TileMap(
    """
    ##...........##
    #.g....g....g.#
    #===..===..===#
    #.............#
    #...==.g.==...#
    #g...........g#
    #==...===...==#
    #.......g.....#
    #@..==.##.==.g#
    ###############""",
    {"#": ROCK, "=": PLANK},
)
SOLID = "# "  # beyond the map, every mark is a space
DOOR = CAVE.find("@")[0]


def touches(x, y, marks, heights=(0, 15)):
    return any(CAVE.at(x + dx, y + dy) in marks for dx in (3, 12) for dy in heights)


class Miner(Game):
    """Take the gems, dodge the bats.

    Walk left and right, and jump up through the planks. Each gem is worth 100.

    Take them all within a minute, and every second to spare is worth 10 more.
    """

    keys = "left", "right", "fire"
    options = (Number("lives", "Lives", 3, 1, 9),)
    daily = True
    poster = Sprite("art/pithead.png")
    music = tune(140, lead="A4:2 B4 C5 D5 E5 C5 E5:4 | D5:2 B4 D5:4 C5:2 A4 A4:4", bass="A2:8 E3")

    def start(self):
        self.x, self.y = DOOR
        self.fall = self.frames = 0
        self.faces_left = False
        self.gems = CAVE.find("g")
        self.bats = [[self.random.randint(64, 200), y, 1] for y in (8, 50, 84)]

    def update(self):
        self.frames += 1
        self.move()
        for gem in [gem for gem in self.gems if self.is_near(*gem)]:
            self.gems.remove(gem)
            self.score += 100
            self.play(effect("E6:40 G6"))
        for bat in self.bats:
            bat[0] += bat[2]
            if not 32 < bat[0] < 192:
                bat[2] = 1 if bat[0] < 100 else -1
            if self.is_near(bat[0], bat[1] - 3):
                self.x, self.y = DOOR
                self.lives -= 1
                self.play(effect("~C6>C3:300"))
        if not self.gems:
            self.score += 10 * max(60 - self.frames // 50, 0)
            self.end("Rich at last", won=True)
        elif not self.lives:
            self.end("Game over")

    def move(self):
        for key, step in (("left", -1.5), ("right", 1.5)):
            if key in self.held and not touches(self.x + step, self.y, SOLID):
                self.x += step
                self.faces_left = step < 0
        self.fall = min(self.fall + 1, 16)
        step = 1 if self.fall >= 0 else -1
        for _ in range(abs(self.fall) // 4 + 1):
            lands = step > 0 and self.y % 16 == 0 and touches(self.x, self.y, "=#", [16])
            if lands and "fire" in self.held:
                self.fall = -17
                self.play(effect("C4>C5:120"))
                return
            if lands or touches(self.x, self.y + step, SOLID):
                self.fall = 0
                return
            self.y += step

    def is_near(self, x, y):
        return abs(x - self.x) < 10 and abs(y - self.y) < 10

    def draw(self, screen):
        screen.caption = f"SCORE {self.score}  LIVES {self.lives}  TIME {self.frames // 50}"
        screen.draw(DEPTHS)
        screen.draw(CAVE)
        for gem in self.gems:
            screen.draw(GEM, *gem)
        for x, y, _ in self.bats:
            screen.draw(BAT[self.frames // 8 % 2], x, y)
        screen.draw(MINER[int(self.x) // 8 % 2], self.x, self.y, flip=self.faces_left)
