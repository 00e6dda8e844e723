"""Finding one's way round a game of Tiles, for the tests that play it on a screen."""

from retroplay.games.kit.screens.ending import IGNORE_INPUT_MS
from retroplay.games.tiles import GAME
from retroplay.games.tiles.view.layout import layout_for
from tests.support.solo import new_game

ARROWS = "<>^v"
COVERED = ["#" * 10] * 10


def places(rows, marks):
    return [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark in marks]


def hidden(marks, seed=1):
    """Where these lie on a game's first board."""
    return places(new_game(GAME, seed, players=1).board, marks)


def tile_rect(player, place):
    return layout_for(player.session.context().screen).grid.tile(place)


def tile_picture(player, place):
    x, y, width, height = tile_rect(player, place)
    return player.screen()[y : y + height, x : x + width].tobytes()


def click(player, place, button="left"):
    player.click(*tile_rect(player, place).centre, button)


def turn(player, marks):
    """Click the first tile of these kinds that is still covered. Only for a game's first board."""
    covered = places(player.status()["tiles"], "#")
    click(
        player,
        next(place for place in hidden(marks, player.session.timeline.seed) if place in covered),
    )


def finish(player, goes, seconds):
    player.session.tick(1000 * seconds)
    for _ in range(goes - 1):
        turn(player, ARROWS)
    turn(player, "$")
    see_the_ending(player)


def see_the_ending(player):
    player.session.tick(20)
    player.session.tick(IGNORE_INPUT_MS)


def lines(player):
    return [text for text, _ in player.session.stack.canvas().written]
