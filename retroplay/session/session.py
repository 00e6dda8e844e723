"""One game on one machine, from its title onwards."""

from datetime import date
from itertools import cycle
from typing import Literal

from retroplay.errors import Error, IllegalAction
from retroplay.games.kit import daily
from retroplay.games.kit.commands import PAUSE_KEY, Keymap
from retroplay.games.kit.events import Happened, Hinted, Interrupted
from retroplay.games.kit.game import Game
from retroplay.games.kit.options import Options
from retroplay.games.kit.player_data import Score
from retroplay.games.kit.requests import (
    OpenMenu,
    Push,
    Request,
    Watch,
)
from retroplay.games.kit.rules import Events
from retroplay.games.kit.scene import Context, Scene
from retroplay.games.kit.screens.pause import Pause
from retroplay.platforms.platform import Platform
from retroplay.platforms.sound.notes import Sound
from retroplay.records.record import Record
from retroplay.records.timeline import Timeline, new_seed
from retroplay.session import serving
from retroplay.session.bot_runner import BotRunner
from retroplay.session.input_state import InputState
from retroplay.session.online_client import OnlineClient
from retroplay.session.remote_game import RemoteGame
from retroplay.session.scene_stack import SceneStack
from retroplay.session.server_link import ServerLink
from retroplay.storage.player_data import PlayerData
from retroplay.storage.storage import Storage

Mode = Literal["play", "demo", "replay"]
"""Who acts: the player and any computer seats; the bot alone; or only the caller of `act`."""


class Session(SceneStack[OpenMenu | Watch]):
    """Joins a game's scenes to its timeline, its bot and the player's files.

    Call `to_title` or `begin` before anything else. With `patient`, a tick waits for the bot to decide.
    Otherwise the bot acts only after enough calls to `think`, so that a window stays responsive.
    `settled` holds options that the set-up need not ask for, and `chosen_seed` deals the next game.
    """

    def __init__(
        self,
        game: Game,
        platform: Platform,
        storage: Storage,
        patient: bool = True,
        *,
        online: OnlineClient | None = None,
        settled: Options | None = None,
        chosen_seed: int | None = None,
    ) -> None:
        self.game = game
        self.platform = platform
        self.storage = storage
        self.server = ServerLink(self, online)
        self.player_data = PlayerData(game, storage)
        self.timeline: Timeline | None = None
        self.mode: Mode = "play"
        self._settled = settled or {}
        self.chosen_seed = chosen_seed
        self._presentation = game.presentation
        self._demos = cycle((self._presentation.demo_options, *self._presentation.more_demos))
        self._patient = patient
        self._bot: BotRunner | None = None
        self._hint_wanted = self.ended = False
        self.new_score: Score | None = None
        super().__init__(InputState(self.keymap(), self._presentation.repeat_ms))
        self._report_keys()

    def context(self) -> Context:
        timeline = self.timeline
        return Context(
            game=self.game,
            screen=self._presentation.screen(self.platform.display),
            controls=self.platform.controls,
            keymap=self.input.keymap,
            now_ms=self.now_ms,
            seen=timeline.seen if timeline else None,
            past=timeline,
            options=timeline.options if timeline else self._settled,
            watching=self.mode != "play",
            assisted=timeline is not None and timeline.assisted,
            day=timeline.day if timeline else None,
            new_score=self.new_score,
            mouse_shown=self.input.mouse is not None,
            setting=self.storage.settings.get,
            player_data=self.player_data,
            account=self.server.account,
            online=self.server.remote.game if self.server.remote else None,
            online_games=self.server.games,
            spare_voices=self.platform.chip.has_spare_voices,
            chosen_seed=self.chosen_seed,
        )

    def to_title(self) -> None:
        self.autosave(leaving=True)
        self.server.leave()
        self.timeline = None
        self._bot = None
        self.mode = "play"
        self.show([self._presentation.title()])

    def begin(
        self,
        timeline: Timeline,
        mode: Mode = "play",
        scenes: list[Scene] | None = None,
        remote: RemoteGame | None = None,
    ) -> None:
        if timeline is not self.timeline:
            self.autosave(leaving=True)
        self.server.leave(remote)
        self.timeline = timeline
        self.mode = mode
        self._bot = (
            None if mode == "replay" else BotRunner(timeline, plays_every_seat=mode == "demo")
        )
        self._hint_wanted = False
        self.ended = timeline.seen.over
        self.new_score = None
        self.show(scenes or [self._presentation.playing()])

    def start(self, options: Options, seed: int | None = None) -> None:
        """Start a game. One with a given seed counts as assisted, since it could have been practised."""
        self.begin(
            Timeline(
                self.game, options, new_seed() if seed is None else seed, assisted=seed is not None
            )
        )

    def start_daily(self, day: date | None = None) -> None:
        """Play a day's game. Only the first try at today's counts, and if it is unfinished it is resumed."""
        options = daily.options_of(self.game)
        today = self.storage.today()
        self.autosave(leaving=True)
        standing = self.player_data.today() if day in (None, today) else None
        if standing and standing.saved:
            self.resume(standing.saved.loaded())
            return
        counts = standing is not None and standing.counts
        self.begin(Timeline(self.game, options, daily.seed_of(day or today), assisted=not counts))
        self.notify(
            "Today's game: this try counts" if counts else "Practice: this try does not count"
        )

    def start_demo(self, scene: Scene, seed: int | None = None) -> None:
        timeline = Timeline(
            self.game, next(self._demos), new_seed() if seed is None else seed, assisted=True
        )
        self.begin(timeline, "demo", [*self.scenes, scene])

    def resume(self, record: Record) -> None:
        """Resume a saved game, paused if it is timed. If it cannot be played, nothing changes."""
        if record.game != self.game.name:
            raise Error(f"that is a game of {record.game}, not of {self.game.name}")
        self.autosave(leaving=True)
        self.begin(self.player_data.resume(record))
        self.player_data.track(self.in_play())
        if self.game.timed:
            self.pause()

    def switch(self, platform: Platform) -> None:
        self.send(Interrupted())
        self.platform = platform
        self.input = InputState(self.keymap(), self._presentation.repeat_ms)
        self._report_keys()
        self.redraw()

    @property
    def paused(self) -> bool:
        return isinstance(self.scenes[-1], Pause)

    @property
    def music(self) -> Sound | None:
        """The scenes' tune, or else the quiet music of a game that is running."""
        if self.mode == "play" and self._running:
            wanted = self.storage.settings.get("music") and self.platform.chip.has_spare_voices
            return self._presentation.play_music if wanted else None
        return super().music

    @property
    def against_the_clock(self) -> bool:
        return (
            self.game.timed and self.mode == "play" and self.timeline is not None and not self.ended
        )

    def pause(self) -> None:
        """Pause the game in play. In an online game, or on any other screen, this does nothing."""
        if (
            self.mode == "play"
            and self.scenes[-1].playing
            and not (self.ended or self.server.remote)
        ):
            self.carry_out([Push(Pause(hides_board=self.game.timed))])
            self.autosave(leaving=True)

    def key_down(self, key: str) -> None:
        if key == PAUSE_KEY and self.mode == "play" and self.scenes[-1].playing:
            self.pause()
        else:
            super().key_down(key)

    def in_play(self) -> Timeline:
        if self.timeline is None:
            raise Error("no game is being played")
        return self.timeline

    def act(self, action: str, by_computer: bool = False) -> None:
        if self.paused:
            raise IllegalAction("the game is paused")
        remote = self.server.remote
        events = remote.act(action) if remote else self.in_play().act(action, by_computer)
        self._hint_wanted = False
        if self._bot:
            self._bot.on_action(action)
        self.announce(events)

    def undo(self) -> None:
        timeline = self.played()
        paused = self.paused
        timeline.undo()
        self.begin(timeline)
        if paused:
            self.pause()

    def ask_for_hint(self) -> None:
        """Set the bot thinking. The scene receives `Hinted` when it has decided."""
        timeline = self.played()
        if not timeline.actions():
            raise Error("there is no move to hint at")
        timeline.assisted = self._hint_wanted = True

    def hint(self) -> str:
        self.ask_for_hint()
        while self.think():
            pass
        return self._bot.plan[0] if self._bot else ""

    def think(self) -> bool:
        """Do a few milliseconds of the bot's work. Returns False when none is left."""
        bot = self._bot
        if bot is None or not (self._hint_wanted or bot.to_move):
            return False
        if not bot.plan:
            bot.think()
        if bot.plan and self._hint_wanted:
            self._hint_wanted = False
            self.send(Hinted(bot.plan), self.playing_scene())
        return not bot.plan

    def tick(self, ms: int) -> None:
        """Let time pass, in steps that end at each key repeat, alarm and bot's action.

        The game is therefore the same at any frame rate.
        """
        elapsed_ms = ms
        while True:
            bot = self._bot if self._bot and self._running and self._bot.to_move else None
            step = min(
                ms, self.input.repeat_in_ms or ms, (bot and bot.due_in_ms(self._bot_delay_ms)) or ms
            )
            if self.scenes[-1].alarm_ms > self.now_ms:
                step = min(step, self.scenes[-1].alarm_ms - self.now_ms)
            if self._running and self.mode != "replay":
                self.run_clock(step)
            if bot:
                self._let_act(bot, step)
            super().tick(step)
            ms -= step
            if not ms:
                break
        self.autosave()
        if news := self.storage.tick(elapsed_ms):
            self.notify(news)
        self.server.tick(elapsed_ms)

    def run_clock(self, ms: int) -> None:
        """Advance the game's clock. `tick` calls this, except in a replay, which sets its own pace."""
        timeline = self.in_play()
        before = timeline.seen
        events = timeline.wait(ms)
        if events and self._bot:
            self._bot.on_action(None)
        if events or timeline.seen != before:
            self.announce(events)

    def autosave(self, leaving: bool = False) -> None:
        if self.timeline and self.mode == "play" and not self.server.remote:
            self.player_data.autosave(self.timeline, self.platform.name, leaving)

    @property
    def _running(self) -> bool:
        return self.scenes[-1].playing and not self.ended

    @property
    def _bot_delay_ms(self) -> int:
        return self.scenes[-1].bot_delay_ms

    def played(self) -> Timeline:
        """Return the game, if it is one in which the player may undo, restart, save and ask for hints."""
        if self.mode != "play":
            raise Error("no game is being played")
        if self.server.remote:
            raise Error("an online game has no undo, hint or restart, and the server saves it")
        return self.in_play()

    def _let_act(self, bot: BotRunner, ms: int) -> None:
        bot.rested_ms += ms
        if not bot.due_in_ms(self._bot_delay_ms) and bot.to_move and (bot.plan or self._patient):
            self.act(bot.decide()[0], by_computer=True)

    def announce(self, events: Events) -> None:
        """Tell the game's scene what has happened, and keep the game if that ended it."""
        timeline = self.in_play()
        scene = self.playing_scene()
        self.redraw()
        if timeline.seen.over and not self.ended:
            self.ended = True
            self._hint_wanted = False
            if self.mode == "play":
                self.new_score = self.player_data.finish(timeline, self.platform.name)
        for event in events:
            self.send(Happened(event), scene)

    def playing_scene(self) -> Scene:
        return [scene for scene in self.scenes if scene.playing][-1]

    def _report_keys(self) -> None:
        if problems := self.input.keymap.problems:
            self.notify(
                f"In the settings, keys.{self.game.name}.{self.platform.name}: {problems[0]}"
            )

    def keymap(self) -> Keymap:
        name = self.platform.name
        presentation = self._presentation
        rebound = self.storage.settings.keys(self.game.name, name)
        return Keymap(
            presentation.commands,
            self.platform.controls,
            presentation.key_tables.get(name, {}),
            rebound,
        )

    def _serve(self, request: Request) -> None:
        serving.serve(self, request)
