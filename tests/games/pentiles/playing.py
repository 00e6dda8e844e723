"""Short ways to reach a position in Pentiles."""

from retroplay.games.pentiles import GAME, rules
from retroplay.games.pentiles.rules.slide import slide_towards
from retroplay.games.pentiles.scenes.playing import table_for
from tests.support.driver import in_play
from tests.support.solo import new_game

COVER_DEAL = "WFTPZUXVPUPT"
COVERS = {
    4: "bhhheejjjdddkkk bbbhcejljgddakk fbfhceelgggaaii fffccclllgaaiii",
    5: "adddiiibbkkk aaddiieebbkk caahffelbgjj ccchfeelgggj chhhfflllgjj",
    6: "dddciiigjj addciigggj aacccbbgjj laahbbeekk lllhfbfekk lhhhfffeek",
}
"""Ways to cover a zone exactly. The letters are in the order in which COVER_DEAL's pieces go in."""


def start(seed=1, **options):
    return new_game(GAME, seed, **options)


def after(state, *actions):
    for action in actions:
        state, _ = rules.act(state, action)
    return state


def waited(state, seconds):
    return rules.wait(state, seconds * 1000)[0]


def slid(state, corner):
    state = after(state, *slide_towards(state.seen, corner))
    assert (state.seen.piece.x, state.seen.piece.y) == corner
    return state


def actions_to_cover(state, depth, letter):
    """Turns, moves and the fix that put the live piece where a cover has `letter`."""
    zone = state.seen.zone
    rows = COVERS[depth].split()
    cells = sorted((x, y) for x, y in zone.cells if rows[y - zone.y][x - zone.x] == letter)
    for piece in state.seen.piece.turned_each_way():
        placed = piece.moved(cells[0][0] - piece.cells[0][0], cells[0][1] - piece.cells[0][1])
        if list(placed.cells) == cells:
            turns = ["rotate"] * piece.turns + (["accept"] if piece.turns_left else [])
            slide = slide_towards(after(state, *turns).seen, (placed.x, placed.y))
            return [*turns, *slide, "fix"]
    raise AssertionError(f"{letter} is no {state.seen.piece.shape}")


def covered(letters="abcdefghijkl", depth=6, state=None):
    state = state or start(depth=depth, deal=COVER_DEAL)
    for letter in letters:
        state = after(state, *actions_to_cover(state, depth, letter))
    return state


def next_action_to_waste(stage):
    return {"buy": "buy 0", "choose": "choose 1", "rotate": "accept", "move": "fix"}[stage]


def wasted(state, pieces):
    """Fixes pieces at the entry, where they vanish. It buys none."""
    wanted = len(state.seen.fixed) + pieces
    while len(state.seen.fixed) < wanted:
        state = after(state, next_action_to_waste(state.seen.stage))
    return state


def grid_of(player):
    return table_for(player.session.context()).grid


def middle_of(player, x, y):
    return grid_of(player).cells(x, y).centre


def with_pieces_wasted(platform, count, level=2):
    player = in_play("pentiles", platform, level=level)
    while len(player.session.timeline.seen.fixed) < count:
        player.act(next_action_to_waste(player.status()["stage"]))
    player.wait(500)
    return player


def last_actions(player, count=1):
    return [action.text for action in player.session.timeline.record().actions[-count:]]
