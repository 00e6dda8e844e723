"""3Dris, or a game of your own, as a Gymnasium environment.

Install gymnasium to use it: retroplay does not need it.
"""

import gymnasium
import numpy as np

import retroplay


class RetroEnv(gymnasium.Env):
    """An action is an index into `names`. What is seen is the screen, and the reward is points."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": 10}  # noqa: RUF012

    def __init__(self, game, names, platform=None, step_ms=100, render_mode=None):
        self.game = game
        self.names = names
        self.platform = platform
        self.step_ms = step_ms
        self.render_mode = render_mode
        self.play = retroplay.start(game, platform, seed=0)
        self.action_space = gymnasium.spaces.Discrete(len(names))
        self.observation_space = gymnasium.spaces.Box(0, 255, self.play.screen().shape, np.uint8)

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        self.play = retroplay.start(self.game, self.platform, self.np_random.integers(10**9))
        return self.play.screen(), self.info()

    def step(self, action):
        before = self.play.status()["score"]
        if self.names[action] in self.play.actions():
            self.play.act(self.names[action])
        self.play.wait(self.step_ms)
        status = self.play.status()
        over = status.get("over") or status.get("stage") == "over"
        return self.play.screen(), status["score"] - before, over, False, self.info()

    def render(self):
        return self.play.screen()

    def info(self):
        legal = self.play.actions()
        return {"action_mask": np.array([name in legal for name in self.names], np.int8)}
