"""Shows a machine loading from its tape or disc, by itself or at the player's own hand."""

from collections.abc import Callable
from math import ceil

from retroplay.games.kit.game import GameSpec
from retroplay.host import shortcuts
from retroplay.host.program import Played, Recording, Touch
from retroplay.media.boot import start_loading
from retroplay.platforms.loading.prompts import DELETE, PLAY, MachinePrompt
from retroplay.platforms.loading.sequence import Loading
from retroplay.platforms.platform import Platform
from retroplay.platforms.video.display import Display, Frame
from retroplay.session.launch import Launch
from retroplay.shell.pages.band import Speech
from retroplay.shell.pages.deck import PROGRESS_STEPS, SPOKE_PLACES, Deck
from retroplay.shell.pages.strip import StripKey
from retroplay.shell.pages.surround import Surround
from retroplay.shell.programs.framed import FramedProgram
from retroplay.shell.shell_program import Application

_ANY_KEY = StripKey("Any_key", "Skip the loading", "END", on_touch=True)
_SKIP = StripKey("End", "Skip", "END", on_touch=True)
_MODIFIERS = ("SHIFT", "ALT")
_NAMED_KEYS = {"BACKSPACE": "DELETE", "JOY_UP": "UP", "JOY_DOWN": "DOWN"} | {
    key: key for key in ("RETURN", "DELETE", "ESCAPE", "UP", "DOWN", "F12")
}
_SPOKE_MS = 80
_COUNTS_A_SECOND = 0.7


class BootProgram(FramedProgram):
    """`then` is called when the loading ends or is skipped, and closes this program.

    Any key or click skips an automatic load. By hand, they go to the machine.
    """

    def __init__(
        self, app: Application, loading: Loading, title: str, then: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self._loading = loading
        self._job = loading.job
        self._by_hand = loading.job.speed == "manual"
        self._title = title
        self._then = then
        self._ms = 0
        self._play_down = False
        self._modifiers: set[str] = set()
        self._pointing = False
        self._clicking = False
        self._sounds: list[Played] = []

    @property
    def _prompt(self) -> MachinePrompt | None:
        return self._loading.prompt(self._ms) if self._by_hand else None

    def key_down(self, key: str) -> None:
        if key == shortcuts.MENU.key:
            self._then()
            if not self.app.is_open(self):
                self.app.key_down(key)
        elif not self._by_hand or key == _SKIP.key:
            self._then()
        elif key in _MODIFIERS:
            self._modifiers.add(key)
        elif key == "JOY_FIRE" and self._prompt:
            self.hold(self._prompt.to_press()[0].key, True)
        elif "ALT" in self._modifiers:
            self._press(f"ALT+{key}")
        elif "SHIFT" in self._modifiers and key in ("ESCAPE", "F12"):
            self._press(f"SHIFT+{key}")
        elif key in _NAMED_KEYS:
            self._press(_NAMED_KEYS[key])

    def key_up(self, key: str) -> None:
        self._modifiers.discard(key)

    def release_all(self) -> None:
        super().release_all()
        self._modifiers.clear()

    def type_text(self, text: str) -> None:
        if "ALT" not in self._modifiers:
            for character in filter(str.isascii, text):
                self._press(character)

    def hold(self, key: str, down: bool) -> None:
        """Press a control's key, which is the machine's."""
        if not down:
            return
        if key in (shortcuts.MENU.key, "START"):
            self.app.key_down(shortcuts.MENU.key)
        elif not self._by_hand or key == _SKIP.key:
            self._then()
        else:
            self._play_down |= key == PLAY.key
            self._press("RETURN" if key == "BUTTON_A" else key)

    def has_stick(self) -> bool:
        """Its room is kept during the loading too, so that the picture does not move."""
        return not self.display().lcd

    def buttons(self) -> list[tuple[str, str]]:
        """Return a phone's keys for the step, each once. They stay put while the player types."""
        prompt = self._prompt
        if prompt is None:
            return []
        caps = (DELETE, *prompt.caps) if len(prompt.caps) > 1 else prompt.to_press()
        return [(cap.legend.replace("_", " "), cap.key) for cap in dict.fromkeys(caps)]

    def point_in_machine(self, touch: Touch) -> None:
        clicked = touch.button == "left" and not self._clicking
        self._clicking = touch.button is not None
        layout = self._job.platform.display.layout
        x, y = touch.native
        self._pointing = 0 <= x < layout.width and 0 <= y < layout.height
        if not self._by_hand and touch.button:
            self._then()
        elif prompt := self._prompt:
            prompt.point(touch.native, clicked, self._ms / 1000)
            self._go_on(prompt)

    def draws_pointer(self) -> bool:
        prompt = self._prompt
        return self._pointing and prompt is not None and prompt.has_pointer

    def tick(self, ms: int) -> None:
        self._ms += ms
        if prompt := self._prompt:
            if self._play_down and PLAY in prompt.caps:
                self._press(PLAY.key)
        elif self._loading.finished(self._ms):
            self._then()

    def picture(self) -> Frame:
        prompt = self._prompt
        return prompt.frame(self._ms / 1000) if prompt else self._loading.frame(self._ms)

    def display(self) -> Display:
        return self._job.platform.display

    def surround(self) -> Surround:
        deck = self._deck()
        skip = _SKIP if self._by_hand else _ANY_KEY
        surround = Surround(self.display(), self._title, (skip,), deck=deck, has_case=False)
        prompt = self._prompt
        if prompt is None:
            return surround
        has_no_buttons = self.display().lcd  # on a phone, so the band offers the key
        return surround._replace(
            keys=(*_strip_keys(prompt, on_touch=has_no_buttons), skip),
            speech=Speech(prompt.words),
            deck_width=deck.width if deck else 0,
        )

    def take_sounds(self) -> list[Played]:
        sounds = self._sounds
        self._sounds = []
        return sounds

    def music(self) -> Played | Recording | None:
        """Return the loading noise, and then any early tune. Both wait for the first tick."""
        if not self._ms:
            return None
        tune = self._loading.music(self._ms)
        return Played(self._job.platform.chip, tune) if tune else self._loading

    def caption(self) -> str:
        return f"{self._title} - retroplay"

    def _press(self, key: str) -> None:
        prompt = self._prompt
        if prompt is None:
            return
        prompt.press(key)
        if prompt.click:
            self._sounds.append(Played(self._job.platform.chip, prompt.click))
        if prompt.done and PLAY in prompt.caps:
            self._play_down = key != "ESCAPE"
        self._go_on(prompt)

    def _go_on(self, prompt: MachinePrompt) -> None:
        if prompt.done:
            self._loading = self._loading.following()
            self._ms = 0

    def _deck(self) -> Deck | None:
        medium = self._job.medium
        if medium is None:
            return None
        loading = self._loading
        if not self._ms:  # the later stages are not made until the first frame has been shown
            return Deck(medium, False, self._play_down, 0, 0, 0, None)
        running, turned = loading.motor(self._ms)
        waits = loading.prompt(ceil(loading.seconds * 1000)) is not None
        return Deck(
            medium,
            running,
            play_down=self._play_down or turned > 0,
            counter=int(turned * _COUNTS_A_SECOND),
            spokes=self._ms // _SPOKE_MS % SPOKE_PLACES if running and medium == "tape" else 0,
            progress=0 if waits else int(PROGRESS_STEPS * self._ms / 1000 / loading.seconds),
            seconds_left=None if waits else ceil(loading.seconds - self._ms / 1000),
        )


def _strip_keys(prompt: MachinePrompt, on_touch: bool) -> list[StripKey]:
    """Return a cap for each key of the step, and Delete if there is a mistake to mend."""
    caps = prompt.caps
    legends = " ".join(cap.legend for cap in caps)
    step = StripKey(legends, "Load", " ".join(cap.key for cap in caps), on_touch=on_touch)
    if len(caps) == 1:
        step = step._replace(caps=legends.replace("+", " "), yours=caps[0].yours)
    keys = [step]
    first = prompt.to_press()[0]
    if first not in caps:
        keys.append(StripKey(first.legend, "Put right", first.key))
    return keys


def boot(
    app: Application, game: GameSpec, platform: Platform, launch: Launch, then: Callable[[], None]
) -> BootProgram:
    settings = app.storage.settings
    speed = settings.get("loader")
    loading = start_loading(game, platform, launch.media, speed, settings.get("calm"), launch.rom)
    return BootProgram(app, loading, f"{game.title} on the {platform.title}", then)
