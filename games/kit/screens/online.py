"""The screens of an online game: its players and their links, resigning, and what follows the end."""

import re
from functools import partial

from retroplay.games.kit.events import Event
from retroplay.games.kit.online import OnlineGame
from retroplay.games.kit.requests import (
    Act,
    CopyText,
    NameSeat,
    Notice,
    Pop,
    Rematch,
    SetSetting,
    ToTitle,
    Watch,
)
from retroplay.games.kit.scene import Context, Item, Push, Requests
from retroplay.games.kit.widgets.menu import Menu, back_item, confirm, opens
from retroplay.games.kit.widgets.page import draw_paragraph, set_paragraph
from retroplay.games.kit.widgets.rows import first_fitting
from retroplay.games.kit.widgets.text_entry import TextEntry
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.rect import Rect
from retroplay.platforms.drawing.screen import Screen

_LONGEST_NAME = 24
_LOOPBACK = re.compile(r"\w+://(localhost|127[.\d]+|\[::1])[:/]")


def in_play_items(context: Context) -> list[Item]:
    """Return the items that a game's menu has only online. Each expects the menu to be the top scene."""
    game = _online(context)
    resignations = {
        seat: context.game.seating.resignation(context.seen, seat) for seat in game.mine
    }
    items = [opens("Players and links", PlayersPage)]
    for seat, action in resignations.items():
        if action and game.state == "open":
            items.append(
                opens(
                    f"Resign {seat}" if len(game.mine) > 1 else "Resign",
                    partial(confirm, f"Resign as {seat}?", [Pop(), Act(action)], context),
                )
            )
    return items


def game_over_items(context: Context) -> list[Item]:
    """Return the choices once an online game has ended or been closed."""
    game = _online(context)
    rematch = Item("Accept the rematch" if game.rematch_offered else "Rematch", lambda: [Rematch()])
    page = Item("Copy its web page", partial(_copy, game.page, "The page's address is copied"))
    return [
        *([rematch] if game.state != "gone" else []),
        Item("Watch the replay", lambda: [Watch(None)]),
        *([page] if game.state != "gone" else []),
        Item("Title page", lambda: [ToTitle()]),
    ]


class PlayersPage(Menu):
    """Lists the seats, and shows the link of the one that is selected. Choosing a seat copies its link."""

    in_frame = True
    heading = "Players"
    needs_picture = True

    def update(self, event: Event, context: Context) -> Requests:
        game = _online(context)
        awaited = game.is_host and None in game.names.values()
        self.words = (
            "Send each friend their link." if awaited else "A link lets its holder play that seat."
        )
        if awaited and _LOOPBACK.match(game.page):
            self.words = "These links work only on this computer."
        return super().update(event, context)

    def items(self, context: Context) -> list[Item]:
        game = _online(context)
        rename = Item("Your name", partial(_ask_for_name, game))
        return [
            *(_seat_item(game, seat, context.screen) for seat in _seats(game)),
            *([] if game.is_host else [rename]),
            back_item("To the game"),
        ]

    def draw_picture(self, canvas: Canvas, rect: Rect, context: Context) -> None:
        """Show the selected seat's whole link, for anyone who has to type it."""
        game = _online(context)
        link = game.links.get(dict(enumerate(_seats(game))).get(self.cursor.index, ""))
        if link is None:
            super().draw_picture(canvas, rect, context)
            return
        text, room = (
            link.replace("/join#seat=", "\n/join#seat=\n"),
            rect.inset(canvas.screen.column // 2, 0),
        )
        height = set_paragraph(canvas.screen, text, room.width, room.height).height
        draw_paragraph(canvas, text, room.moved(0, (room.height - height + 1) // 2), "white")


def _seats(game: OnlineGame) -> list[str]:
    """The others' seats, then one of the player's own."""
    return [*(seat for seat in game.names if seat not in game.mine), game.mine[0]]


def _seat_item(game: OnlineGame, seat: str, screen: Screen) -> Item:
    name = game.names[seat]
    link = game.links.get(seat)
    own = seat in game.mine
    standing = "You" if own else "Not here yet" if name is None else name or "Joined"
    if link is None:
        return Item(
            seat.capitalize(),
            lambda: [Notice("Only whoever began the game has that link")],
            standing,
        )
    copied = "Copied. It is for you alone, on another device" if own else "Copied. Send it to them"
    label = f"Copy {seat}'s link"
    shown = first_fitting(screen, [standing, standing.partition(" ")[0]], label)
    return Item(label, partial(_copy, link, copied), shown)


def _copy(text: str, notice: str) -> Requests:
    return [CopyText(text), Notice(notice)]


def _ask_for_name(game: OnlineGame) -> Requests:
    def named(name: str) -> Requests:
        return [NameSeat(name), SetSetting("player_name", name)] if name.strip() else []

    words = "The others see it, and so does the game's web page."
    return [
        Push(TextEntry("Your name", words, named, _LONGEST_NAME, game.names[game.mine[0]] or ""))
    ]


def _online(context: Context) -> OnlineGame:
    assert context.online, "these screens belong to an online game"
    return context.online
