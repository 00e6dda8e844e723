"""What one frame of 3Dris tells a player, read back from each machine's video memory."""

from random import Random
from types import SimpleNamespace

import numpy as np
import pytest

from retroplay.games.kit.presentation import presentation_of
from retroplay.games.kit.widgets.footer import Key
from retroplay.games.threedris import GAME, rules
from retroplay.games.threedris.rules.shapes import cornered, orientations, shapes
from retroplay.games.threedris.view.clash import marks_in, view_of
from retroplay.games.threedris.view.layers import INKS, pen_of, top_shade
from retroplay.games.threedris.view.layout import layout_for
from retroplay.games.threedris.view.motion import CLEAR_MS, Snapshot
from retroplay.games.threedris.view.picture import Extras, draw_game, still_pit
from retroplay.games.threedris.view.piece import draw_falling
from retroplay.games.threedris.view.pile import Aids
from retroplay.games.threedris.view.polygon import parallelogram, polygon
from retroplay.games.threedris.view.sketch import Stance, at_rest
from retroplay.platforms.catalogue import find_platform
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.video.memory_layout import PEN_BITS
from tests.support.driver import in_play
from tests.support.legibility import text_faults
from tests.support.made_up_machines import EVERY_SCREEN

FAMILIES = ("spectrum", "c64", "bbc", "cpc", "st", "archimedes", "pocketpc")
EXTRAS = Extras(
    (Key("Z", "Fast"),), remark="", best=None, ghost=True, preview=True, aids=Aids(), calm=False
)


def screen_of(platform):
    return presentation_of(GAME).screen(find_platform(platform).display)


def careless_positions(count):
    """Piles with holes and cliffs at every level, each with a piece turned and moved."""
    for seed in range(count):
        random, state = Random(seed), rules.start({"level": seed % 4}, seed, revision=1)
        for number in range(6 + seed % 5):
            state = rules.act(state, rules.DROP)[0] if number else state
            turns = random.choices([*rules.TURNS, "turn z+", "turn z+"], k=1)
            moves = [
                move
                for move in random.sample(list(rules.MOVES), 2)
                for _ in range(random.randrange(4))
            ]
            for action in (*turns, *moves):
                state = rules.act(state, action)[0] if action in rules.actions(state) else state
            if state.seen.nearly_full:
                break
        yield rules.visible(state)


def drawn(screen, seen, extras=EXTRAS):
    canvas = Canvas(screen)
    draw_game(
        canvas, layout_for(screen), seen, Snapshot(seen.pit, at_rest(seen.piece)), extras, None
    )
    return canvas


@pytest.mark.parametrize("platform", ["spectrum", "c64"])
def test_colour_cells_change_no_pixel_of_the_pit(platform):
    screen = screen_of(platform)
    pit = layout_for(screen).pit
    for seen in careless_positions(24):
        canvas = drawn(screen, seen)
        hues = 7 if screen.two_colour_cells else 15
        shown = canvas.frame().pens()[pit.y : pit.bottom, pit.x : pit.right]
        assert (shown & hues == view_of(canvas, pit) & hues).all()


@pytest.mark.parametrize("platform", FAMILIES)
def test_the_piece_and_its_ghost_hide_no_dot_and_no_height_number(platform):
    screen, aids = screen_of(platform), Aids(numbers=True)
    for seen in careless_positions(12):
        pile = still_pit(layout_for(screen).view(seen.level.pit_size), seen.pit, aids)
        marks = marks_in(pile.pixels)
        pens = drawn(screen, seen, EXTRAS._replace(aids=aids)).pixels[marks] & PEN_BITS
        inks = ("black", "white", "yellow") if screen.two_colour_cells else ("black",)
        assert marks.any()
        assert set(pens) <= {pen_of(screen, ink) for ink in inks}


@pytest.mark.parametrize("platform", ["spectrum", "c64", "bbc", "cpc", "st"])
def test_nearly_every_column_shows_the_colour_of_its_top_layer(platform):
    screen, shown, columns = screen_of(platform), 0, 0
    for seen in careless_positions(24):
        view, pens = (
            layout_for(screen).view(seen.level.pit_size),
            drawn(screen, seen).frame().pens(),
        )
        for (x, y), height in seen.pit.heights.items():
            ink, tile = INKS[(height - 1) % 3], view.tile(x, y, height)
            own = pens[tile.y : tile.bottom, tile.x : tile.right] == pen_of(
                screen, ink, top_shade(screen, ink)
            )
            shown, columns = shown + (own.sum() * screen.aspect >= 16), columns + 1
    assert shown / columns > 0.98


@pytest.mark.parametrize("platform", ["spectrum", "c64", "pocketpc"])
def test_no_two_ways_for_a_four_cube_piece_to_lie_look_alike(platform):
    screen, pictures = screen_of(platform), {}
    view, pile = layout_for(screen).view((5, 5, 10)), Canvas(screen)
    for shape in shapes(4, flat=False):
        for cubes in orientations(shape):
            canvas, top = Canvas(screen), max(z for _, _, z in cubes)
            draw_falling(canvas, pile, view, Stance(cubes, (1, 1, 9 - top)))
            assert pictures.setdefault(hash(canvas.pixels.tobytes()), cubes) == cornered(cubes)
    assert len(pictures) == 86


def test_a_polygon_covers_its_area():
    random = Random(1)
    for _ in range(200):
        (ax, ay), (bx, by) = ((random.randint(-40, 40), random.randint(-40, 40)) for _ in range(2))
        if area := abs(ax * by - ay * bx):
            _, inside, edges = polygon([(0, 0), (ax, ay), (ax + bx, ay + by), (bx, by)])
            assert (inside & ~edges.any(axis=0)).sum() <= area <= inside.sum()


def test_a_parallelogram_is_the_polygon_with_its_corners():
    random = Random(1)
    for _ in range(200):
        (ax, ay), (bx, by) = sides = [
            (random.randint(-20, 20), random.randint(-20, 20)) for _ in range(2)
        ]
        if ax * by != ay * bx:
            box, inside, rim = parallelogram(*sides)
            wanted = polygon([(0, 0), (ax, ay), (ax + bx, ay + by), (bx, by)])
            assert box == wanted.box
            assert (inside == wanted.inside).all()
            assert (rim == wanted.edges.any(axis=0)).all()


def about_to_clear(platform):
    player = in_play("3dris", platform)
    while True:
        action = player.hint()
        seen = player.session.timeline.seen
        if action == "drop" and seen.pit.holding(seen.landing).full_layers():
            return player
        player.act(action)


def test_a_clear_makes_no_false_dots_and_the_next_piece_waits_for_it():
    player = about_to_clear("st")
    pit = layout_for(player.session.context().screen).view((5, 5, 10)).ring(3)
    player.press("SPACE")
    assert not player.session.timeline.seen.pit.dotted
    player.wait(120)
    whites = []
    for _ in range(CLEAR_MS // 20 - 2):
        pixels = view_of(player.session.stack.canvas(), pit)
        assert not marks_in(pixels).any()
        whites.append(
            np.count_nonzero(pixels & PEN_BITS == pen_of(player.session.context().screen, "white"))
        )
        player.wait(20)
    assert whites == sorted(whites, reverse=True)
    assert whites[0] > 5000 > 500 > whites[-1]


def test_a_nearly_full_pit_is_seen_and_heard_once():
    player, warnings = in_play("3dris", "c64"), []
    while player.status()["stage"] == "play":
        high = max((z for _, _, z in player.status()["cubes"]), default=0) >= 6
        assert ("DANGER" in player.words().upper()) == high
        warnings.append("Nearly full!" in player.words())
        player.wait(1500)
        player.press("SPACE")
    assert sum(warnings) == 1


@pytest.mark.parametrize("platform", FAMILIES)
def test_every_screen_shows_best_and_planes(platform):
    assert {"BEST", "PLANES"} <= set(in_play("3dris", platform).words().upper().split())


@pytest.mark.parametrize("platform", EVERY_SCREEN)
@pytest.mark.parametrize(
    ("mode", "key"), [("classic", "E"), ("sprint", "JOY_UP"), ("practice", None)]
)
def test_the_panels_are_legible_late_in_a_long_game_with_any_device(platform, mode, key):
    player = in_play("3dris", platform, mode=mode, level=3)
    if key is None:
        player.pointer(30, 100)
    elif player.session.context().controls.has(key):
        player.press(key)
    assert text_faults(player.session) == []

    context, canvas = player.session.context(), Canvas(player.session.context().screen)
    late = context.seen._replace(
        score=98_765, planes=9 if mode == "sprint" else 888, speed=28, time_ms=3_599_000
    )
    extras = EXTRAS._replace(best=3_599_000 if mode == "sprint" else 198_765, remark="Unranked")
    draw_game(canvas, layout_for(context.screen), late, Snapshot(late.pit, None), extras, None)
    assert (
        text_faults(SimpleNamespace(canvas=lambda: canvas, input=player.session.stack.input)) == []
    )
