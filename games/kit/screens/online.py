"""The pages of an online game: joining, its links, resigning, and what follows the end."""

import re
from functools import partial

from retroplay.games.kit.events import Event
from retroplay.games.kit.online import OnlineGame
from retroplay.games.kit.requests import (
    Act,
    CloseMenu,
    CopyText,
    Join,
    NameSeat,
    Notice,
    Rematch,
)
from retroplay.games.kit.scene import Context, Item, Push, Requests, Sentence
from retroplay.games.kit.widgets.menu import Menu, back_item, confirm, opens
from retroplay.games.kit.widgets.text_entry import TextEntry
from retroplay.names import LONGEST_NAME

_PUBLIC = "Your name will be public: anyone can see it on the game's web page."
_LOOPBACK = re.compile(r"\w+://(localhost|127[.\d]+|\[::1])[:/]")


def in_play_items(context: Context) -> list[Item]:
    """Return the items that the menu has only in an online game."""
    game = _online(context)
    resignations = {
        seat: context.game.seating.resignation(context.seen, seat) for seat in game.mine
    }
    items = [opens("Players and links", LinksPage)]
    if game.state == "abandoned":  # it has no ending to offer these
        items += _afterwards(game)
    for seat, action in resignations.items():
        if action and game.state == "open":
            label = f"Resign {seat}" if len(game.mine) > 1 else "Resign"
            items.append(
                opens(label, partial(confirm, f"Resign as {seat}?", [Act(action)], context))
            )
    return items


def ending_sentence(game: OnlineGame) -> Sentence:
    words = " ".join(f"{each}." for each in (game.standing, game.words) if each)
    return Sentence(words, "Online", _afterwards(game))


def _afterwards(game: OnlineGame) -> list[Item]:
    """Return the choices once an online game has ended or been closed."""
    if game.state not in ("over", "abandoned"):
        return []
    rematch = "Accept" if game.rematch_offered else "Rematch"
    return [
        Item(rematch, lambda: [Rematch()], key="R"),
        Item("Copy its page", partial(_copy, game.page, "The page's address is copied")),
    ]


class LinksPage(Menu):
    """Lists the seats, and shows the selected one's link. Choosing a seat copies its link."""

    in_frame = True
    heading = "Players and links"

    def update(self, event: Event, context: Context) -> Requests:
        if game := context.online:
            seats = dict(enumerate(_seats(game)))
            self.words = _advice(game, seats.get(self.cursor.index, ""))
        return super().update(event, context)

    def items(self, context: Context) -> list[Item]:
        game = context.online
        if game is None:
            return [back_item()]
        items = [_seat_item(game, seat) for seat in _seats(game)]
        if game.is_guest:
            items.append(opens("Your name", partial(_renaming, game)))
        return [*items, Item("To the game", lambda: [CloseMenu()])]


def invitation_entry(link: str, host_name: str, name: str) -> TextEntry:
    """Ask a guest for their name. The invitation is not spent until they give one."""

    def named(given: str) -> Requests:
        if given.strip():
            return [Join(link, given)]
        return [Push(invitation_entry(link, host_name, "")), Notice("Give a name first")]

    words = f"{host_name} invites you to a game. {_PUBLIC}"
    entry = TextEntry("Your name", words, named, LONGEST_NAME, name[:LONGEST_NAME])
    entry.in_frame = True
    return entry


def _seats(game: OnlineGame) -> list[str]:
    """List the seats that have a link, the player's own last, and then the rest."""
    others = [seat for seat in game.names if seat not in game.mine]
    return sorted([*others, game.mine[0]], key=lambda seat: seat not in game.links)


def _advice(game: OnlineGame, seat: str) -> str:
    link = game.links.get(seat)
    if link is None:
        return ""
    if seat not in game.mine:
        local = _LOOPBACK.match(link)
        advice = "This link works only on this computer." if local else "Send this to your friend."
    elif game.is_guest:
        advice = "Keep this link to yourself. Only it opens your seat on another device."
    else:
        advice = "This link is for you alone. Logging in opens your seat too."
    return f"{advice}\n" + link.replace("#seat=", "#seat=\n")


def _seat_item(game: OnlineGame, seat: str) -> Item:
    name = game.names[seat]
    link = game.links.get(seat)
    if link is None:
        standing = "Not here yet" if name is None else name or "Joined"
        return Item(seat.capitalize(), list, standing)
    if seat in game.mine:
        return Item("Copy your own link", partial(_copy, link, "Copied. It is for you alone"))
    copied = "Copied. Send it to them"
    return Item(f"Copy {seat}'s link", partial(_copy, link, copied), "Not here yet")


def _copy(text: str, notice: str) -> Requests:
    return [CopyText(text), Notice(notice)]


def _renaming(game: OnlineGame) -> TextEntry:
    def named(name: str) -> Requests:
        return [NameSeat(name)] if name.strip() else []

    return TextEntry("Your name", _PUBLIC, named, LONGEST_NAME, game.names[game.mine[0]] or "")


def _online(context: Context) -> OnlineGame:
    assert context.online, "these screens belong to an online game"
    return context.online
