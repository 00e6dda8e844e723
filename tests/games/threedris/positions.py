"""Hand-built 3Dris positions."""

from retroplay.games.threedris import rules
from retroplay.games.threedris.rules.piece import Piece, mask_of, pose_of

BAR = ((-1, 0, 0), (0, 0, 0), (1, 0, 0), (2, 0, 0))
POST = ((0, 0, -1), (0, 0, 0), (0, 0, 1), (0, 0, 2))


def position(level=0, cubes=(), piece=None, at=None, seed=1, **fields):
    """A fresh game with these settled cubes, and the offsets `piece` about the pivot `at`."""
    state = rules.start({"level": level, "mode": "classic"}, seed, revision=1)
    seen = state.seen._replace(pit=state.seen.pit._replace(mask=mask_of(set(cubes))), **fields)
    if piece:
        seen = seen._replace(piece=Piece(pose_of(piece), at))
    assert seen.pit.fits(seen.piece)
    return state._replace(seen=seen)


def planes(layers, width=5, but=()):
    """Full layers, except for the columns in `but`."""
    return [
        (x, y, z) for z in layers for x in range(width) for y in range(width) if (x, y) not in but
    ]


def after(state, *steps):
    """Each step is an action, or milliseconds to wait."""
    for step in steps:
        state, _ = rules.wait(state, step) if isinstance(step, int) else rules.act(state, step)
    return state


def status(state, *steps):
    return rules.visible(after(state, *steps)).status()
