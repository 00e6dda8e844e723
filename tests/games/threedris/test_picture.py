"""What one frame of 3Dris tells a player, read back from each machine's video memory."""

from functools import cache
from itertools import product
from random import Random

import numpy as np
import pytest

from retroplay.games.kit.presentation import presentation_of
from retroplay.games.threedris import GAME, rules
from retroplay.games.threedris.rules.levels import LEVELS
from retroplay.games.threedris.rules.piece import Piece, mask_of, pose_of
from retroplay.games.threedris.rules.pit import Pit
from retroplay.games.threedris.rules.shapes import orientations, shapes
from retroplay.games.threedris.view.layout import layout_for
from retroplay.games.threedris.view.motion import CLEAR_MS, TURN_MS
from retroplay.games.threedris.view.panel import figures_of
from retroplay.games.threedris.view.picture import draw_game, draw_message
from retroplay.games.threedris.view.pit_view import Aids, Sight
from retroplay.games.threedris.view.raster import traced
from retroplay.games.threedris.view.solid import Stance, at_rest, figure_of
from retroplay.platforms.catalogue import find_platform
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.video.memory_layout import PEN_BITS
from tests.games.threedris.positions import planes
from tests.support.driver import in_play
from tests.support.legibility import text_faults
from tests.support.made_up_machines import EVERY_SCREEN

FAMILIES = ("spectrum", "c64", "bbc", "cpc", "st", "archimedes", "pocketpc")
WITH_PERSPECTIVE = ("st", "archimedes", "pocketpc")
SMALL = (5, 5, 10)
TEE = pose_of(((-1, 0, 0), (0, 0, 0), (1, 0, 0), (0, 0, -1)))


def screen_of(platform):
    platform = find_platform(platform) if isinstance(platform, str) else platform
    return presentation_of(GAME).screen(platform.display).multicolour


def views_of(platform, size=SMALL):
    """The cut-away, and the view from above. Each is the large one where it can be."""
    screen = screen_of(platform)
    large, small = layout_for(screen, size, True)[:2]
    return layout_for(screen, size, False).large, large if large.from_above else small


def picture(view, sight):
    """The RGB that the machine shows of one view."""
    canvas = Canvas(view.screen)
    view.draw(canvas, sight)
    x, y, width, height = view.room
    return canvas.frame().rgb()[y : y + height, x : x + width].astype(int)


def differing(one, other):
    return (one != other).any(axis=2)


def pit_of(cubes):
    return Pit(*SMALL, mask_of(tuple(cubes)))


@cache
def careless_game(seed):
    """Each position of a game with holes and cliffs, with its piece turned and moved."""
    random = Random(seed)
    state = rules.start({"level": seed % 4}, seed, revision=1)
    positions = []
    while not state.seen.nearly_full:
        moves = random.sample(list(rules.MOVES), 2) * random.randrange(4)
        for action in (*random.choices(list(rules.TURNS), k=2), *moves):
            if action in rules.actions(state):
                state, _ = rules.act(state, action)
        positions.append(rules.visible(state))
        state, _ = rules.act(state, rules.DROP)
    return positions


def rough_piles(level):
    """Sights of a new piece, over columns of any height up to six."""
    for seed in range(12):
        random = Random(seed)
        seen = rules.visible(rules.start({"level": level}, seed, revision=1))
        columns = product(range(seen.pit.width), repeat=2)
        cubes = [(x, y, z) for x, y in columns for z in range(random.randrange(7))]
        pit = seen.pit._replace(mask=mask_of(cubes))
        yield Sight(pit, at_rest(seen.piece), pit.landing(seen.piece))


def sight_of(seen):
    return Sight(seen.pit, at_rest(seen.piece), seen.landing)


def test_polygons_that_share_sides_cover_their_area_with_no_gap():
    random = Random(1)
    for _ in range(100):
        one, other = np.array([[random.randint(-30, 30) for _ in range(2)] for _ in range(2)])
        area = abs(one[0] * other[1] - one[1] * other[0])
        corners = np.array([(0, 0), one, one + other, other], float)
        if area:
            numbers = traced(np.array([corners, corners + one, corners + other])).numbers
            assert np.bincount(numbers.ravel())[1:].tolist() == [area] * 3


@pytest.mark.parametrize("turn", rules.TURNS.values())
def test_a_whole_swing_is_the_turn_that_the_rules_make(turn):
    camera = views_of("st")[0].camera
    piece = Piece(pose_of(shapes(5, flat=False)[20]), (2, 2, 5))
    swung = figure_of(camera, at_rest(piece)._replace(swings=(turn,)), 1)
    turned = figure_of(camera, at_rest(piece.turned(*turn)), 1)
    assert swung[:2] == turned[:2]
    assert np.array_equal(swung.labels(0), turned.labels(0))


def cubes_as_drawn(view, pit):
    """Which pixels are the settled cubes' colours, and their RGB if no cell limited them."""
    pixels = view.pile(pit, Aids()).pixels
    cubes = pixels & Mark.POINTER == Mark.DETAIL
    return cubes, view.screen.palette.rgb(np.where(cubes, pixels & PEN_BITS, 0))


@pytest.mark.parametrize("level", range(4))
def test_the_c64s_plan_has_no_notch_in_a_square(level):
    _, plan = views_of("c64", LEVELS[level].pit_size)
    for sight in rough_piles(level):
        squares, drawn = cubes_as_drawn(plan, sight.pit)
        canvas = Canvas(plan.screen)
        plan.draw(canvas, sight)
        x, y, width, height = plan.room
        outline = canvas.pixels[y : y + height, x : x + width] & Mark.POINTER == Mark.POINTER
        squares &= ~outline
        assert np.array_equal(picture(plan, sight)[squares], drawn[squares])


def test_the_spectrums_hint_is_whole_where_it_crosses_the_landing_place():
    view, _ = views_of("spectrum")
    landing = Piece(TEE, (2, 2, 1))
    hint = landing.moved(-1, 0, 0)
    alone = picture(view, Sight(pit_of([]), hint=hint)).all(axis=2)
    crossing = picture(view, Sight(pit_of([]), landing=landing, hint=hint)).all(axis=2)
    assert alone.any()
    assert np.array_equal(crossing, alone)


@pytest.mark.parametrize("level", range(4))
def test_every_pixel_of_the_c64s_pile_keeps_its_layers_hue(level):
    view, _ = views_of("c64", LEVELS[level].pit_size)
    for sight in rough_piles(level):
        cubes, drawn = cubes_as_drawn(view, sight.pit)
        shown = picture(view, Sight(sight.pit))[cubes]
        assert shown.any(axis=1).all()
        assert np.array_equal(shown.argmax(axis=1), drawn[cubes].argmax(axis=1))


@pytest.mark.parametrize("platform", ["spectrum", "c64"])
def test_a_message_leaves_the_pits_floor_in_view_as_a_piece_begins(platform):
    canvas = Canvas(screen_of(platform))
    piece = rules.visible(rules.start({"level": 0}, 1, revision=1)).piece
    draw_message(canvas, layout_for(canvas.screen, SMALL, True), "Plane! +25", "cyan", piece)
    assert all(place.bottom < canvas.height // 2 for _, place in canvas.written)


@pytest.mark.parametrize("platform", ["spectrum", "c64"])
def test_colour_cells_change_no_pixel_of_either_view(platform):
    screen = screen_of(platform)
    hues = 7 if screen.two_colour_cells else 15
    for seen in [seen for seed in range(4) for seen in careless_game(seed)[3::2]]:
        canvas = Canvas(screen)
        layout = layout_for(screen, seen.level.pit_size, True)
        draw_game(canvas, layout, sight_of(seen), figures_of(seen, None), None)
        shown = canvas.frame().pens()
        for x, y, width, height in layout.large.room, layout.small.room:
            window = np.s_[y : y + height, x : x + width]
            assert (shown[window] & hues == canvas.pixels[window] & hues).all()


@pytest.mark.parametrize("platform", ["spectrum", "cpc", "pocketpc"])
@pytest.mark.parametrize("aids", [Aids(), Aids(True, True)])
def test_a_pile_that_grew_looks_like_one_drawn_afresh(platform, aids):
    for seed in 1, 3:
        game = careless_game(seed)
        for view in views_of(platform, game[0].level.pit_size):
            for seen in game:
                grown = view.pile(seen.pit, aids)
            view.pile(Pit(*view.size), aids)
            assert np.array_equal(view.pile(seen.pit, aids).pixels, grown.pixels)


@pytest.mark.parametrize("platform", FAMILIES)
def test_from_above_layers_are_red_green_and_blue_and_up_is_up(platform):
    _, view = views_of(platform)
    empty = picture(view, Sight(pit_of([])))
    for z, (x, y) in enumerate([(1, 3), (3, 3), (3, 1), (1, 1)]):
        shown = picture(view, Sight(pit_of((x, y, below) for below in range(z + 1))))
        column, row = view.camera.at(np.array([x + 0.5, y + 0.5, z + 1])).astype(int)
        assert shown[row, column].argmax() == z % 3
        rows, columns = np.nonzero(differing(shown, empty))
        assert (columns.mean() > view.room.width / 2) == (x > 2)
        assert (rows.mean() < view.room.height / 2) == (y > 2)


@pytest.mark.parametrize("platform", FAMILIES)
def test_a_cube_over_a_hole_has_a_black_dot_in_both_views(platform):
    for view in views_of(platform):
        column, row = view.camera.at(np.array([2.5, 2.5, 2])).round().astype(int)
        solid = picture(view, Sight(pit_of([(2, 2, 0), (2, 2, 1)])))
        holed = picture(view, Sight(pit_of([(2, 2, 1)])))
        assert holed[row, column].max() < 30 < solid[row, column].max()


@pytest.mark.parametrize("platform", FAMILIES)
def test_each_sign_shows_in_both_views_and_heights_only_from_above(platform):
    pit = pit_of(planes([0], but=[(4, 4)]))
    plain = Sight(pit)
    signs = (
        plain._replace(aids=Aids(patterns=True)),
        plain._replace(flashing=pit.cubes),
        plain._replace(danger=True),
        plain._replace(hint=Piece(TEE, (2, 2, 2))),
    )
    for view in views_of(platform):
        before = picture(view, plain)
        for sight in signs:
            assert differing(picture(view, sight), before).sum() > 20
        numbered = picture(view, plain._replace(aids=Aids(numbers=True)))
        assert differing(numbered, before).any() == view.from_above


@pytest.mark.parametrize("platform", FAMILIES)
def test_edges_show_through_a_pile_that_hides_the_piece_or_its_landing_place(platform):
    view, _ = views_of(platform)
    wall = pit_of((x, y, z) for x in range(5) for y in (0, 1) for z in range(9))
    behind = Piece(TEE, (1, 2, 1))
    before = picture(view, Sight(wall))
    body = view.piece(at_rest(behind)).body.sum()
    for sight in Sight(wall, at_rest(behind)), Sight(wall, landing=behind):
        shown = picture(view, sight)
        golder = (shown - before)[..., :2].sum(axis=2) > 60
        assert 20 < golder.sum() < body / 2


@pytest.mark.parametrize("platform", WITH_PERSPECTIVE)
def test_from_above_the_piece_has_the_colour_of_its_layer(platform):
    _, view = views_of(platform)
    for z in 7, 8, 9:
        stance = Stance(((0, 0, 0),), (2, 2, z))
        x, y = view.piece(stance).box.centre
        shown = picture(view, Sight(pit_of([]), stance))
        assert shown[y - 4 : y + 4, x - 4 : x + 4].sum(axis=(0, 1)).argmax() == z % 3


@pytest.mark.parametrize("platform", WITH_PERSPECTIVE)
def test_from_above_the_landing_place_is_outlined_on_every_side(platform):
    _, view = views_of(platform)
    empty = Sight(pit_of([]))
    landing = Piece(pose_of(((0, 0, 0),)), (2, 2, 0))
    outline = differing(picture(view, empty._replace(landing=landing)), picture(view, empty))
    x, y = view.piece(at_rest(landing)).box.centre
    for side in outline[y, :x], outline[y, x:], outline[:y, x], outline[y:, x]:
        assert side.any()


@pytest.mark.parametrize("platform", ["spectrum", "c64", "pocketpc"])
def test_no_two_ways_for_a_four_cube_piece_to_lie_look_alike(platform):
    layout = layout_for(screen_of(platform), SMALL, True)
    view = layout.small if layout.large.from_above else layout.large
    ways = [cubes for shape in shapes(4, flat=False) for cubes in orientations(shape)]
    sprites = [view.piece(Stance(cubes)) for cubes in ways]
    assert len({(each.pens.shape, each.pens.tobytes()) for each in sprites}) == len(ways) == 86


def both_views(player):
    """The pixels of the large view and the small, as the player sees them."""
    screen = player.session.context().screen
    scale = screen.width // screen.multicolour.width
    layout = layout_for(screen.multicolour, tuple(player.status()["pit"]), True)
    shown = player.screen()[:, ::scale].astype(int)
    return [shown[y : y + tall, x : x + wide] for x, y, wide, tall in (v.room for v in layout[:2])]


@pytest.mark.parametrize("platform", ["spectrum", "c64", "pocketpc"])
def test_a_turn_passes_through_other_pictures_in_both_views(platform):
    player = in_play("3dris", platform, mode="practice")
    frames = [both_views(player)]
    player.press("E")
    for _ in range(TURN_MS // 20 + 1):
        frames.append(both_views(player))
        player.wait(20)
    for pictures in zip(*frames, strict=True):
        assert len({each.tobytes() for each in pictures}) >= 5


def test_a_clear_flashes_in_a_spreading_wave_before_the_plane_goes():
    player = in_play("3dris", "st")
    while True:
        action = player.hint()
        seen = player.session.timeline.seen
        if action == "drop" and seen.pit.holding(seen.landing).full_layers():
            break
        player.act(action)
    player.press("SPACE")
    player.wait(120)
    whites = []
    for _ in range(CLEAR_MS // 40 + 1):
        whites.append([(each.min(axis=2) > 150).sum() for each in both_views(player)])
        player.wait(40)
    for *wave, after in zip(*whites, strict=True):
        assert wave[0] < max(wave) > after
        assert wave[:7] == sorted(wave[:7])


def test_a_nearly_full_pit_is_seen_and_heard_once():
    player = in_play("3dris", "c64")
    warnings = []
    while player.status()["stage"] == "play":
        high = max((z for _, _, z in player.status()["cubes"]), default=0) >= 6
        assert ("DANGER" in player.words().upper()) == high
        warnings.append("Nearly full!" in player.words())
        player.wait(1500)
        player.press("SPACE")
    assert warnings.count(True) == 1


@pytest.mark.parametrize("platform", EVERY_SCREEN)
def test_the_panels_are_legible_late_in_a_long_game(platform):
    screen = screen_of(platform)
    session = in_play("3dris", platform, level=3).session
    late = session.timeline.seen._replace(score=98_765, speed=28, time_ms=3_599_000)
    for mode, cleared, best in ("classic", 888, 198_765), ("sprint", 10, 3_599_000):
        for above in True, False:
            canvas = Canvas(screen)
            layout = layout_for(screen, late.level.pit_size, above)
            figures = figures_of(late._replace(mode=mode, planes=cleared), best)
            draw_game(canvas, layout, Sight(late.pit, danger=True), figures, late.next_shape)
            assert text_faults(session, canvas) == []
            assert {"BEST", "PLANES", "DANGER"} <= {text.upper() for text, _ in canvas.written}
