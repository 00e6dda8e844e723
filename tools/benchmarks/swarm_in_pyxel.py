"""The game of swarm.py in Pyxel, which has no saves, undo or replays."""

from random import randint

import pyxel

BEE = "07700770 07700770 00aaaa00 08888880 0aaaaaa0 08888880 00aaaa00 00088000"


class Swarm:
    def __init__(self):
        pyxel.init(240, 176, fps=50)
        pyxel.images[0].set(0, 0, BEE.split())
        self.score = 0
        self.bees = [[randint(1, 231), randint(1, 151), 1, 1] for _ in range(256)]

    def update(self):
        for bee in self.bees:
            bee[0] += bee[2]
            bee[1] += bee[3]
            if not 0 < bee[0] < 232:
                bee[2] = -bee[2]
            if not 0 < bee[1] < 152:
                bee[3] = -bee[3]
                self.score += 1

    def draw(self):
        pyxel.cls(0)
        pyxel.text(96, 4, f"BOUNCES {self.score}", 7)
        for x, y, _, _ in self.bees:
            pyxel.blt(x, y + 16, 0, 0, 0, 8, 8, 0)


if __name__ == "__main__":
    game = Swarm()
    pyxel.run(game.update, game.draw)
