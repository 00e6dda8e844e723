"""Every machine's way of loading, driven by the image that we build."""

import re
from itertools import groupby, pairwise
from random import Random

import numpy as np
import pytest

from retroplay.errors import Error, UsageError
from retroplay.games.catalogue import all_games, find_game
from retroplay.games.kit.presentation import presentation_of
from retroplay.media.boot import check_loading, loading_of, start_loading
from retroplay.media.images import formats_of, frame_of, game_image
from retroplay.platforms.catalogue import TITLES, find_platform
from retroplay.platforms.loading.title_page import plain_title
from retroplay.platforms.machines.bbc.models import MODE_7
from retroplay.platforms.sound.chip import RATE
from retroplay.platforms.video.teletext import YELLOW
from retroplay.roms_layout.images import find_picture, read_image, tape_signal
from tests.judges import emulators
from tests.platforms.sound.analysis import joined
from tests.roms_layout.media import NAMES, sample, saved
from tests.support.made_up_machines import ROOMY

WAYS = sorted(
    {(name, format.medium) for name in TITLES for format in formats_of(find_platform(name))}
)
EYE = find_game("eye")


def loading(platform, media=None, speed="fast", calm=False, rom=None, game=EYE):
    return start_loading(game, find_platform(platform), media, speed, calm, rom)


def frames(load, step_ms=100):
    return [load.frame(ms) for ms in range(0, int(load.seconds * 1000), step_ms)]


def poster(platform, game=EYE):
    return presentation_of(game).poster_frame(find_platform(platform).display)


@pytest.mark.parametrize(("platform", "media"), [*WAYS, ("pocketpc", None)])
@pytest.mark.parametrize("game", all_games().values(), ids=all_games())
def test_it_takes_a_few_seconds_makes_a_sound_and_stays_on_the_loading_screen(
    game, platform, media
):
    load = loading(platform, media, game=game)
    shown = frames(load, 250)
    assert 4.5 < load.seconds < 6.5
    for frame in shown[-7], shown[-1]:
        assert np.array_equal(frame.rgb(border=True), poster(platform, game).rgb(border=True))
    assert len({frame.memory.tobytes() for frame in shown}) > 3
    assert 0.01 < abs(joined(load.blocks())).max() <= 1


def test_a_machine_with_no_loader_shows_the_loading_screen():
    assert np.array_equal(loading(ROOMY).frame(0).rgb(), poster(ROOMY).rgb())


@pytest.mark.parametrize(
    ("platform", "extension"),
    [("spectrum", ".tap"), ("bbc", ".uef"), ("cpc", ".cdt")],
)
def test_a_real_load_lasts_as_long_as_its_tape(platform, extension):
    tape = tape_signal(game_image(EYE, find_platform(platform), extension))
    load = loading(platform, "tape", "real")
    assert load.motor(int(load.seconds * 1000)).seconds == pytest.approx(tape.seconds, abs=6)
    assert 5 < load.seconds - load.motor(int(load.seconds * 1000)).seconds < 13


@pytest.mark.parametrize("speed", ["fast", "real"])
def test_the_c64s_tape_is_a_short_rom_load_then_stripes_the_picture_and_music(speed):
    load = loading("c64", speed=speed)
    times = np.linspace(0, load.seconds * 1000, 120, endpoint=False).astype(int).tolist()

    def seen(ms):
        frame = load.frame(ms)
        if len(set(frame.border)) > 8:
            blanked = (frame.pens() == frame.pens()[:, :1]).all()
            return "stripes" if blanked and not load.music(ms) else "picture and stripes"
        if len(np.unique(frame.pens())) == 1:
            return "blank"
        return "picture" if load.music(ms) else "text"

    shown = list(map(seen, times))
    rom = ["text", "blank", "text", "blank"]
    assert [kind for kind, _ in groupby(shown)] == [
        *rom,
        "stripes",
        "picture and stripes",
        "picture",
    ]
    assert shown.count("blank") < len(shown) / 4
    assert load.music(times[-1]) == presentation_of(EYE).title().music


@pytest.mark.parametrize("game", all_games().values(), ids=all_games())
def test_the_bbcs_tape_holds_a_teletext_title_and_shows_it_before_the_picture(game):
    entries = game_image(game, find_platform("bbc"), ".uef").entries
    assert [entry.name for entry in entries][1:] == ["!TITLE", "!SCREEN"]
    shown = [frame.memory.tobytes() for frame in frames(loading("bbc", game=game))]
    assert shown.count(entries[1].data) >= 8
    assert shown.index(entries[1].data) < [len(each) for each in shown].index(20480)
    if own := presentation_of(game).teletext_title:
        assert entries[1].data == own().memory.tobytes()


def test_the_bbcs_title_waits_less_than_the_next_leader_for_a_recorder_that_cannot_be_stopped():
    image = game_image(EYE, find_platform("bbc"), ".uef")
    wait = int(re.search(rb"\xa6 (\d+)", image.entries[0].data)[1]) / 100
    sections = tape_signal(image).sections
    title_ends = max(each.end for each in sections if each.name == "!TITLE")
    assert min(each.start for each in sections if each.name == "!SCREEN") > title_ends + wait + 2


@pytest.mark.parametrize("name", ["I", "Pentiles", "A very long name for one game", "W" * 90])
def test_a_plain_teletext_title_shows_any_name(name):
    assert np.count_nonzero(MODE_7.layout.decode(plain_title(name).memory) == YELLOW) > 300


@pytest.mark.slow
def test_jsbeeb_loads_our_tape_past_its_title_to_our_loading_screen(tmp_path):
    tape = saved(game_image(EYE, find_platform("bbc"), ".uef"), tmp_path)
    assert np.array_equal(emulators.jsbeeb_shows(tape), poster("bbc").pens())


def test_the_spectrums_picture_arrives_in_memory_order_with_its_colours_last():
    wanted = poster("spectrum").memory
    counts = []
    for frame in frames(loading("spectrum", speed="real"), 1000)[17:]:
        wrong = np.flatnonzero(frame.memory != wanted)
        counts.append(wrong[0] if len(wrong) else len(wanted))
        assert not frame.memory[counts[-1] : 6144].any()
    assert all(later >= earlier for earlier, later in pairwise(counts))
    assert counts[0] < 1000 and counts[-1] > 6144


def test_the_pilot_makes_red_and_cyan_stripes_and_a_tone_of_807_hz():
    load = loading("spectrum", speed="real")
    border = np.array(load.frame(3000).border)
    assert set(border) == {2, 5}
    assert np.diff(np.flatnonzero(np.diff(border))).mean() == pytest.approx(2168 / 224, abs=0.1)
    assert set(load.frame(30_000).border) == {1, 6}
    assert abs(np.fft.rfft(joined(load.blocks())[2 * RATE : 3 * RATE, 0])).argmax() == 807


@pytest.mark.parametrize(("platform", "media"), WAYS)
def test_calm_has_no_stripes(platform, media):
    assert {len(frame.border) for frame in frames(loading(platform, media, calm=True))} == {1}


@pytest.mark.parametrize(
    ("platform", "media", "colours"),
    [
        ("spectrum", "tape", {7}),
        *(
            (*way, {0, 2, 4, 5, 6, 7})
            for way in (("spectrum128", "tape"), ("plus3", "tape"), ("plus3", "disc"))
        ),
    ],
)
def test_the_models_with_a_menu_show_their_loaders_bar(platform, media, colours):
    assert set((loading(platform, media).frame(1200).pens()[168:176] & 7).flat) == colours


def test_the_bbc_counts_every_block():
    counters = {
        frame.memory[-640:].tobytes()
        for frame in frames(loading("bbc", speed="real"), 1000)[45:-12]
    }
    assert len(counters) > 70


@pytest.mark.parametrize("name", NAMES)
def test_somebody_elses_image_loads_to_its_picture(name):
    image = read_image(sample(name))
    platform = find_platform(image.format.platform)
    picture = frame_of(find_picture(image), platform)
    assert np.array_equal(
        frames(loading_of(image, picture, platform, "fast", False, None), 300)[-1].rgb(),
        picture.rgb(),
    )


@pytest.mark.parametrize(
    ("platform", "media"), [("spectrum", "disc"), ("st", "tape"), ("pocketpc", "tape")]
)
def test_a_medium_that_the_machine_lacks(platform, media):
    with pytest.raises(UsageError, match=f"cannot load from {media}"):
        check_loading(find_platform(platform), media.upper(), None)


@pytest.mark.parametrize(
    ("platform", "size", "offset", "cell"),
    [
        ("spectrum", 16384, 0x3D00 + 8 * (ord("S") - 32), (7, 23)),
        ("plus3", 65536, 0xFD00 + 8 * (ord("D") - 32), (0, 23)),
        ("bbc", 16384, 8 * (ord("B") - 32), (0, 1)),
        ("c64", 4096, 8 * 18, (0, 5)),
        ("cpc", 32768, 0x3800 + 8 * ord("R"), (0, 8)),
    ],
)
def test_the_boot_screen_takes_its_letters_from_a_rom(platform, size, offset, cell, tmp_path):
    rom = bytearray(Random(1).randbytes(size))
    space = {"spectrum": 0x3D00, "plus3": 0xFD00, "bbc": 0, "c64": 256, "cpc": 0x3900}[platform]
    rom[space : space + 8] = bytes(8)
    (tmp_path / "rom").write_bytes(rom)
    pens = loading(platform, rom=tmp_path / "rom").frame(0).pens()
    x, y = 8 * cell[0], 8 * cell[1]
    assert (
        np.packbits(pens[y : y + 8, x : x + 8] != pens[0, -1]).tobytes() == rom[offset : offset + 8]
    )


@pytest.mark.parametrize(
    ("platform", "data", "reason"),
    [
        ("spectrum", bytes(100), "not 16,384"),
        ("c64", bytes(4096), "no font"),
        ("st", b"", "--rom is for"),
        ("bbc", bytes(70000), "too large"),
    ],
    ids=["short", "blank", "no map", "long"],
)
def test_a_wrong_rom_is_refused(platform, data, reason, tmp_path):
    (tmp_path / "rom").write_bytes(data)
    with pytest.raises(Error, match=reason):
        check_loading(find_platform(platform), None, tmp_path / "rom")


def test_skoolkit_loads_our_tape_and_shows_our_loading_screen(tmp_path):
    pens = poster("spectrum").pens()
    tape = saved(game_image(EYE, find_platform("spectrum"), ".tap"), tmp_path)
    assert (emulators.skoolkit_shows(tape) == np.where(pens == 8, 0, pens)).all()
