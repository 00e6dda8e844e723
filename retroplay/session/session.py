"""One game on one machine, from its title onwards."""

from datetime import date
from functools import cached_property, partial
from typing import assert_never

from retroplay.errors import Error, IllegalAction
from retroplay.games.kit import requests
from retroplay.games.kit.commands import Keymap
from retroplay.games.kit.events import Entered, Happened, Hinted, Interrupted, Refused
from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.options import Options
from retroplay.games.kit.player_data import Score
from retroplay.games.kit.presentation import Presentation, presentation_of
from retroplay.games.kit.rules import Events
from retroplay.games.kit.scene import (
    Context,
    GameRequest,
    PlayOn,
    Push,
    Scene,
    SessionRequest,
)
from retroplay.games.kit.screens.pause import Pause
from retroplay.games.kit.widgets import beeps
from retroplay.platforms.catalogue import find_platform
from retroplay.platforms.drawing.screen import Screen
from retroplay.platforms.input.controls import Controls
from retroplay.platforms.platform import Platform
from retroplay.platforms.sound.notes import Sound
from retroplay.records import counting
from retroplay.records.record import Record
from retroplay.records.timeline import Timeline
from retroplay.session.bot_runner import BotRunner, NoHint
from retroplay.session.consent import question_before
from retroplay.session.input_state import InputState
from retroplay.session.kinds import DemoGame, LocalGame, RunningGame
from retroplay.session.owner import Owner
from retroplay.session.scene_stack import NeedsConsent, SceneStack
from retroplay.storage.game_files import GameFiles
from retroplay.storage.storage import Storage


class Session:
    """Joins a game's scenes to the game that is running, and to the player's files.

    Call `to_title`, or begin a game, before anything else. `settled` holds options that the set-up
    need not ask for, and `chosen_seed` deals the next game.
    """

    def __init__(
        self,
        game: GameSpec,
        platform: Platform,
        storage: Storage,
        owner: Owner | None = None,
        settled: Options | None = None,
        chosen_seed: int | None = None,
    ) -> None:
        self.game = game
        self.platform = platform
        self.storage = storage
        self.player_data = GameFiles(game, storage)
        self.running: RunningGame | None = None
        self.left: RunningGame | None = None
        """The game that was last left for the title."""
        self._owner = owner or Owner()
        self._online_games = partial(self._owner.online_games, game)
        self._settled = settled or {}
        self._chosen_seed = chosen_seed
        self._demos_begun = 0
        self._hint_wanted = False
        self._agreed = False
        self._new_score: Score | None = None

    @cached_property
    def presentation(self) -> Presentation:
        """Importing it takes a while, so the launcher is drawn before anything asks for it."""
        return presentation_of(self.game)

    @cached_property
    def stack(self) -> SceneStack:
        return SceneStack(self._new_input(), self.context, self.serve, self._adopt)

    @cached_property
    def _screen(self) -> Screen:
        return self.presentation.screen(self.platform.display)

    @property
    def timeline(self) -> Timeline | None:
        return self.running.timeline if self.running else None

    @property
    def paused(self) -> bool:
        return type(self.stack.top) is Pause

    @property
    def against_the_clock(self) -> bool:
        return self.game.timed and isinstance(self.running, LocalGame) and not self.running.ended

    @property
    def music(self) -> Sound | None:
        """The scenes' tune, or else the quiet music of a game that is being played."""
        runs_on = self.presentation.music_runs_on and not self.paused
        game = self.running if runs_on else self._live_game()
        if game is None or game.watching:
            return self.stack.music
        wanted = self.storage.settings.get("music") and self.platform.chip.has_spare_voices
        return self.presentation.play_music if wanted else None

    def context(self) -> Context:
        return self.context_for(self.stack, self._screen, self.platform.controls)

    def context_for(self, stack: SceneStack, screen: Screen, controls: Controls) -> Context:
        """Return what the scenes of a stack read. The frame's pages have a stack of their own."""
        running = self.running
        timeline = running.timeline if running else None
        return Context(  # Every tick makes one, and naming the fields would double its cost.
            self.game,
            screen,
            controls,
            stack.input.keymap,
            stack.now_ms,
            timeline.seen if timeline else None,
            timeline,
            timeline.options if timeline else self._settled,
            running is not None and running.watching,
            timeline is not None and timeline.assisted,
            timeline.day if timeline else None,
            self._new_score,
            self.storage.settings.get,
            self.player_data,
            self._owner.account,
            running.online if running else None,
            self._online_games,
            self._owner.device,
            self._chosen_seed,
        )

    def to_title(self) -> None:
        self.left = self.running or self.left
        self._change_to(None)
        self.stack.show([self.presentation.title()])

    def begin(self, running: RunningGame, scenes: list[Scene] | None = None) -> None:
        self._change_to(running)
        self._new_score = None
        self.stack.show(scenes or [self.presentation.playing()])

    def start(self, options: Options, seed: int | None = None) -> None:
        self.begin(LocalGame(counting.dealt(self.game, options, seed)))

    def start_daily(self, day: date | None = None) -> None:
        """Play a day's game. If today's first try is unfinished, it is resumed."""
        today = self.storage.today()
        self.autosave(leaving=True)
        standing = self.player_data.today() if day in (None, today) else None
        if standing and standing.saved:
            self.resume(standing.saved.loaded())
            return
        first_try = standing is not None and standing.counts
        self.begin(LocalGame(counting.dealt_for_day(self.game, day or today, first_try)))
        if first_try:
            self._notify("Today's game: this try counts")
        else:
            self._notify("Practice: this try does not count")

    def start_demo(self, scene: Scene, seed: int | None = None) -> None:
        demos = (self.presentation.demo_options, *self.presentation.more_demos)
        timeline = counting.dealt(self.game, demos[self._demos_begun % len(demos)], seed)
        self._demos_begun += 1
        counting.note_help(timeline)
        self.begin(DemoGame(timeline), [*self.stack.scenes, scene])

    def resume(self, record: Record) -> None:
        """Resume a saved game, paused if it is timed. If it cannot be played, nothing changes."""
        if record.game != self.game.name:
            raise Error(f"that is a game of {record.game}, not of {self.game.name}")
        self.autosave(leaving=True)
        timeline = self.player_data.resume(record)
        self.begin(LocalGame(timeline))
        self.player_data.track(timeline, self.platform.name)
        if self.player_data.continues_further_on(record):
            self.serve(requests.Notice("Until you move, Continue opens this game further on"))
        if self.game.timed:
            self.pause()

    def switch(self, platform: Platform) -> None:
        self.stack.send(Interrupted())
        self.platform = platform
        self._screen = self.presentation.screen(platform.display)
        self.stack.input = self._new_input()
        self.stack.redraw()

    def pause(self) -> None:
        """Pause a local game. In any other, or on any other screen, this does nothing."""
        if isinstance(self._live_game(), LocalGame):
            self.stack.serve(Push(Pause(hides_board=self.game.timed)))
            self.autosave(leaving=True)

    def act(self, action: str, by_computer: bool = False) -> None:
        if self.paused:
            raise IllegalAction("the game is paused")
        events = self._any_game().act(action, by_computer)
        self._hint_wanted = False
        self.announce(events)

    def undo(self) -> None:
        timeline = self._local_game().timeline
        paused = self.paused
        timeline.undo()
        counting.note_help(timeline)
        self.begin(LocalGame(timeline))
        self.stack.send(Interrupted())  # the keys that were held then are not held now
        if paused:
            self.pause()

    def hint(self) -> str:
        """Return the bot's next action, however long it takes to decide."""
        self._ask_for_hint()
        while self.think():
            pass
        return self._local_game().bot.decide()[0]

    def think(self) -> bool:
        """Do a few milliseconds of the bot's work. Return False when none is left."""
        bot = self.running.bot if self.running else None
        if bot is None or not (self._hint_wanted or bot.to_move):
            return False
        try:
            if not bot.plan:
                bot.think()
        except NoHint as reason:
            self._hint_wanted = False
            self._notify(str(reason))
            return False
        if bot.plan and self._hint_wanted:
            self._hint_wanted = False
            self.stack.send(Hinted(bot.plan), self._playing_scene())
        return not bot.plan

    def tick(self, ms: int) -> None:
        """Let time pass, in steps that end at each key repeat, alarm and bot's action.

        The game is therefore the same at any frame rate.
        """
        while self._hint_wanted and self._owner.patient:
            self.think()
        while True:
            game = self._live_game()
            bot = game.bot if game and game.bot and game.bot.to_move else None
            step = self._next_step(ms, bot)
            if game and game.keeps_time:
                self.run_clock(step)
            if bot:
                self._let_act(bot, step)
            self.stack.tick(step)
            ms -= step
            if not ms:
                break
        self.autosave()

    def run_clock(self, ms: int) -> None:
        """Advance the game's clock. `tick` does this, except in a replay."""
        game = self._any_game()
        before = game.timeline.seen
        events = game.wait(ms)
        after = game.timeline.seen
        if events or (after is not before and after != before):
            self.announce(events)

    def announce(self, events: Events) -> None:
        """Tell the game's scene what has happened, and keep the game if that ended it."""
        game = self._any_game()
        scene = self._playing_scene()
        self.stack.redraw()
        if game.timeline.seen.over and not game.ended:
            game.ended = True
            self._hint_wanted = False
            self._new_score = game.finish(self.player_data, self.platform.name)
        for event in events:
            self.stack.send(Happened(event), scene)

    def autosave(self, leaving: bool = False) -> None:
        if isinstance(self.running, LocalGame):
            self.player_data.autosave(self.running.timeline, self.platform.name, leaving)

    def serve(self, request: SessionRequest) -> None:
        """Carry out one request, or raise an Error that says why not."""
        self.stack.redraw()
        if isinstance(request, GameRequest):
            self._ask_first(request)
            self._serve_game(request)
        elif isinstance(request, requests.OpenMenu) and not self._owner.has_frame:
            self.pause()
        elif isinstance(request, requests.StorageRequest):
            self._serve_storage(request)
        else:
            self._owner.serve(request)

    def _ask_first(self, request: GameRequest) -> None:
        agreed = self._agreed
        self._agreed = False
        game = self.running
        if agreed or not self._owner.has_frame or not isinstance(game, LocalGame):
            return
        if question := question_before(request, game.timeline):
            raise NeedsConsent(question)

    def _adopt(self, scene: Scene) -> Scene | None:
        if not scene.in_frame:
            return scene
        self._owner.show_in_frame(scene)
        return None

    def _notify(self, text: str) -> None:
        self._owner.serve(requests.Notice(text))

    def _serve_game(self, request: GameRequest) -> None:
        match request:
            case requests.Act(action):
                try:
                    self.act(action)
                except IllegalAction as error:
                    self.stack.send(Refused(action, str(error)), self._playing_scene())
            case requests.Start(options, seed):
                self._notify("")
                self.start(options, self._chosen_seed if seed is None else seed)
                self._chosen_seed = None
            case requests.Daily(day):
                self.start_daily(day)
            case requests.Resume(saved):
                self.resume(saved.loaded())
            case requests.ToTitle():
                self.to_title()
            case requests.Forfeit():
                counting.forfeit(self._local_game().timeline)
            case requests.Undo():
                self.undo()
            case requests.Hint():
                self._ask_for_hint()
            case requests.Restart():
                timeline = self._local_game().timeline
                self.start(timeline.options, timeline.seed)
            case requests.ChangeMachine(platform):
                self.switch(find_platform(platform))
            case requests.Agree():
                self._agreed = True
            case requests.PauseGame():
                self.pause()
            case requests.StopClock():
                if self.against_the_clock:
                    self.pause()
            case PlayOn():
                self._play_on(request)
            case _:
                assert_never(request)

    def _serve_storage(self, request: requests.StorageRequest) -> None:
        settings = self.storage.settings
        match request:
            case requests.Save():
                self.player_data.save(self._local_game().timeline, self.platform.name)
                news = self.storage.pending.confirm("Game saved")
                self.stack.carry_out([beeps.CHOOSE, requests.Notice(news)])
            case requests.Reach(milestone):
                self.storage.milestones.reach(self.game.name, milestone)
            case requests.SetSetting(key, value):
                self._set(key, value)
            case requests.Remember(key, value):
                settings.remember({key: value})
            case requests.Rebind(keys):
                try:
                    settings.set_keys(self.game.name, self.platform.name, keys)
                finally:
                    self.stack.input.keymap = self._keymap()
            case requests.NameScore(score, name):
                named = self.storage.scores.rename(score, name)
                if self._new_score and self._new_score.id == named.id:
                    self._new_score = named
                    self._set("player_name", named.name)
                self.stack.send(Entered())  # so that a table that is showing reads it again
            case _:
                assert_never(request)

    def _set(self, key: str, value: object) -> None:
        """Change a setting. It applies even if it cannot be written yet, so that is no refusal."""
        try:
            self.storage.settings.set(key, value)
        except Error as error:
            self._notify(str(error))

    def _play_on(self, request: PlayOn) -> None:
        if request.saved:
            whole = Timeline.replayed(request.saved.loaded())
        elif self._any_game().ended:
            whole = self._any_game().timeline
        else:
            whole = self._local_game().timeline
        earlier = counting.played_on(whole, request.action_count)
        self.begin(LocalGame(earlier), [request.scene] if request.scene else None)
        self.player_data.track(earlier, self.platform.name, going_back=True)

    def _ask_for_hint(self) -> None:
        """Set the bot thinking. The scene receives `Hinted` when it has decided."""
        timeline = self._local_game().timeline
        if not self.game.has_bot:
            raise Error(f"{self.game.title} has no hints")
        if not timeline.actions():
            raise Error("there is no move to hint at")
        counting.note_help(timeline)
        self._hint_wanted = True

    def _change_to(self, running: RunningGame | None) -> None:
        if running is None or running.timeline is not self.timeline:
            self.autosave(leaving=True)
        if self.running:
            self.running.leave()
        self.running = running
        self._hint_wanted = False

    def _any_game(self) -> RunningGame:
        if self.running is None:
            raise Error("no game is being played")
        return self.running

    def _local_game(self) -> LocalGame:
        """Return the game, if the player may undo, restart, save and get hints in it."""
        if isinstance(self.running, LocalGame):
            return self.running
        if self._any_game().online:
            raise Error("an online game has no undo, hint or restart, and the server saves it")
        raise Error("no game is being played")

    def _live_game(self) -> RunningGame | None:
        """Return the game if its clock is running: it is unfinished, and nothing covers it."""
        if self.running and not self.running.ended and self.stack.top.playing:
            return self.running
        return None

    def _playing_scene(self) -> Scene:
        return [scene for scene in self.stack.scenes if scene.playing][-1]

    def _next_step(self, most_ms: int, bot: BotRunner | None) -> int:
        stack = self.stack
        step = most_ms
        if repeat_in_ms := stack.input.repeat_in_ms:
            step = min(step, repeat_in_ms)
        if (alarm_in_ms := stack.top.alarm_ms - stack.now_ms) > 0:
            step = min(step, alarm_in_ms)
        if bot:
            step = min(step, self._bot_due_in_ms(bot) or step)
        return step

    def _bot_due_in_ms(self, bot: BotRunner) -> int:
        return bot.due_in_ms(self.stack.top.bot_delay_ms if self._owner.waits_for_scenes else 0)

    def _let_act(self, bot: BotRunner, ms: int) -> None:
        bot.rested_ms += ms
        if not self._bot_due_in_ms(bot) and bot.to_move and (bot.plan or self._owner.patient):
            self.act(bot.decide()[0], by_computer=True)

    def _new_input(self) -> InputState:
        keymap = self._keymap()
        if keymap.problems:
            place = f"keys.{self.game.name}.{self.platform.name}"
            self._notify(f"In the settings, {place}: {keymap.problems[0]}")
        return InputState(keymap, self.presentation.repeat_ms)

    def _keymap(self) -> Keymap:
        name = self.platform.name
        table = self.presentation.key_tables.get(name, {})
        stored = self.storage.settings.keys(self.game.name, name)
        former = self.presentation.former_commands
        rebound = {command: key for command, key in stored.items() if command.lower() not in former}
        return Keymap(self.presentation.commands, self.platform.controls, table, rebound)
