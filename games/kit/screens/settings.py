"""Menu items for settings, built from the settings' declarations."""

from collections.abc import Sequence
from typing import Any

from retroplay.games.kit.options import Number, OneOf, Switch
from retroplay.games.kit.requests import SetSetting
from retroplay.games.kit.scene import Context, Item, Requests
from retroplay.games.kit.widgets.menu import Menu, back_item

_SWITCH = ("Off", "On")


def setting_item(
    key: str, option: Number | Switch | OneOf, context: Context, unit: str = ""
) -> Item:
    value = context.setting(key)

    def adjust(step: int) -> Requests:
        return [SetSetting(key, _stepped(option, value, step))]

    item = Item(option.label, lambda: adjust(1), f"{value} {unit}".strip(), adjust)
    if isinstance(option, Switch):
        return item._replace(value="On" if value else "Off", choices=_SWITCH)
    if isinstance(option, OneOf):
        return item._replace(choices=option.choices)
    return item


def _stepped(option: Number | Switch | OneOf, value: Any, step: int) -> object:
    if isinstance(option, Number):
        return min(max(value + step * option.step, option.low), option.high)
    if isinstance(option, OneOf):
        return option.choices[(option.choices.index(value) + step) % len(option.choices)]
    return not value


class SettingsMenu(Menu):
    """A page of the game's settings that `names` lists, followed by any `further` items."""

    def __init__(self, heading: str, names: Sequence[str], further: Sequence[Item] = ()) -> None:
        super().__init__()
        self.heading = heading
        self._names = names
        self._further = further

    def items(self, context: Context) -> list[Item]:
        rows = [
            setting_item(f"{context.game.name}.{option.name}", option, context, _unit(option.name))
            for option in context.game.settings
            if option.name in self._names and isinstance(option, Number | Switch | OneOf)
        ]
        return [*rows, *self._further, back_item()]


def _unit(name: str) -> str:
    ending = name.rpartition("_")[2]
    return ending if ending in ("ms", "px") else ""
