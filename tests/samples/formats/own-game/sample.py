"""The game of record.json, whose digest must come out the same in every release."""

from retroplay import Game


class Sample(Game):
    def start(self):
        self.x = 0
        self.trail = {"left": {(1, 2), (0, 5)}, 3: [0.1, None]}
        self._luck = 0

    def update(self):
        self.x += "right" in self.held
        self._luck += self.random.random()

    def draw(self, screen):
        screen.text(self.x, 0, 0)
