"""256 bouncing sprites of three colours, as a game in one file. swarm_in_pyxel.py is the same."""

from retroplay import Game, Sprite

BEE = Sprite(
    ".ww..ww. .ww..ww. ..####.. .oooooo. .######. .oooooo. ..####.. ...oo...",
    "yellow",
    w="white",
    o="red",
)


class Swarm(Game):
    def start(self):
        spot = self.random.randint
        self.bees = [[spot(1, 231), spot(1, 151), 1, 1] for _ in range(256)]

    def update(self):
        for bee in self.bees:
            bee[0] += bee[2]
            bee[1] += bee[3]
            if not 0 < bee[0] < 232:
                bee[2] = -bee[2]
            if not 0 < bee[1] < 152:
                bee[3] = -bee[3]
                self.score += 1

    def draw(self, screen):
        screen.caption = f"BOUNCES {self.score}"
        for x, y, _, _ in self.bees:
            screen.draw(BEE, x, y)
