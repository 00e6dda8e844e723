"""The usual layout holds unless the content proves otherwise, and no loss is excused."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retroplay.roms_layout.any_file import open_file
from retroplay.roms_layout.contents import Entry
from retroplay.roms_layout.discs import cpc_dsk, cpm, dfs
from retroplay.roms_layout.images import find_picture, read_image
from retroplay.roms_layout.tapes import c64_waves
from retroplay.roms_layout.tapes.blocks import xor_of
from tests.roms_layout.media import files_of, ours, patched, unusual, written
from tests.roms_layout.test_pictures import NOISE, facts, memory_of
from tests.roms_layout.test_recognising import DSK_TRACK, TRACK_0_IDS, bbc_tape, cpm_disc, sound
from tests.support.cli import command

WORDS = ["press", "the", "keys", "to", "move", "your", "ship", "and", "fires", "Z", "X", "\r", "0."]


@pytest.mark.parametrize(
    ("name", "crcs"),
    [
        ("l-disc-with-zeros.adl", {"Note": 0x28E5BC09, "Prog": 0x7DC14462}),
        ("l-disc-short-map.adl", {"Data": 0xC91AD2BE, "Note": 0x28E5BC09}),
        ("text-as-second-catalogue.ssd", {"GUIDE": 0xF273A395, "CODE": 0x107D15C1}),
    ],
)
def test_a_disc_in_its_usual_layout_gives_the_right_bytes(name, crcs):
    assert {entry.name: entry.crc32 for entry in sound(unusual(name)).entries} == crcs


def test_an_l_disc_that_could_be_read_either_way_says_so():
    assert "order of its sides" in sound(unusual("l-disc-with-zeros.adl")).notes[0]


def test_the_mode_flag_settles_the_order_of_an_l_discs_sides(tmp_path):
    interleaved = unusual("l-disc-with-zeros.adl")
    tracks = [interleaved[start : start + 4096] for start in range(0, len(interleaved), 4096)]
    in_sequence = b"".join(tracks[::2] + tracks[1::2])
    right = sound(interleaved).entries
    for mode, data in enumerate([interleaved, in_sequence]):
        path = written(tmp_path / "a.adl", data)
        image, _, notes = open_file(path, mode=mode)
        assert (files_of(image), notes) == ({file.name: file.data for file in right}, ())
        assert files_of(open_file(path, mode=1 - mode).image) != files_of(image)


@pytest.mark.parametrize(("mode", "name"), [(2, "l-disc-with-zeros.adl"), (1, None)])
def test_the_mode_flag_is_refused_where_it_names_no_order_of_sides(mode, name, tmp_path):
    data = unusual(name) if name else ours("archimedes.adf").data
    status, _, err = command(f"inspect --mode {mode}", written(tmp_path / "a", data))
    assert (status, "0 interleaved, 1 in sequence" in err) == (2, True)


def test_an_l_disc_that_is_cut_short_is_not_made_whole_by_the_other_order():
    assert read_image(unusual("l-disc-with-zeros.adl")[:20_000]).damage


@settings(max_examples=100, derandomize=True)
@given(st.integers(0, 2**32), st.booleans(), st.booleans())
def test_text_on_a_single_side_is_never_a_second_catalogue(seed, is_trimmed, has_count):
    text = " ".join(Random(seed).choices(WORDS, k=1500)).encode()
    disc = dfs.build_side("", [Entry("GUIDE", "file", text)])
    disc = disc[: 512 + len(text)] if is_trimmed else disc
    disc = disc if has_count else patched(disc, 0x106, bytes(2))
    image = sound(disc)
    assert (image.format.name, files_of(image)) == ("Acorn DFS", {"GUIDE": text})


def test_a_blank_track_in_a_file_is_no_unformatted_second_side():
    data = NOISE[:2048] + bytes(dfs.TRACK) + NOISE[:900]
    image = sound(dfs.build_side("", [Entry("GAPPED", "file", data)]))
    assert (files_of(image), "could be two" in image.notes[0]) == ({"GAPPED": data}, True)


def misread(data, track, sectors):
    for sector in sectors:
        data = patched(data, TRACK_0_IDS + track * DSK_TRACK + 8 * sector, bytes([0x10 + sector]))
    return data


def test_only_several_tracks_of_another_format_excuse_a_short_file():
    assert "WORK.BIN has 4096" in read_image(unusual("lost-sector-excused.dsk")).damage[0].reason
    data = ours("cpc.dsk").data
    one_track = misread(data, 2, range(9))
    for lossy in (one_track, misread(misread(data, 2, [3]), 3, [3])):
        image = read_image(lossy)
        assert (len(image.damage), image.notes) == (1, ())
    assert "runs onto a track" in sound(misread(one_track, 3, range(9))).notes[0]


def test_a_bad_sector_of_an_odd_length_is_still_damage():
    last_sector = TRACK_0_IDS + 2 * DSK_TRACK + 8 * 8
    data = patched(ours("cpc.dsk").data, last_sector + 2, b"\x20\x20\x00\x04")
    assert "failing its CRC" in read_image(data).damage[0].reason


@pytest.mark.parametrize(
    ("name", "width", "note"),
    [
        ("unrelated-program.ssd", 160, "mode 2 is a guess"),
        ("name-is-a-prefix.dsk", 160, "START.BAS sets mode 0"),
        ("shadow-mode.ssd", 160, "GO sets mode 2"),
        ("no-loader.dsk", 320, "mode 1 is a guess"),
    ],
)
def test_a_mode_is_its_own_loaders_or_else_the_pixels(name, width, note, tmp_path):
    found = facts(name, tmp_path)
    assert (found["picture"]["width"], note in found["notes"][-1]) == (width, True)


def test_a_name_that_only_begins_alike_gives_no_mode():
    picture = Entry("MOON.BIN", "binary", memory_of("cpc"), 0xC000, 0)
    for name, is_loaded in (("MOON2", False), ("MOON.DAT", False), ("!moon", True)):
        text = f'10 MODE 2:LOAD"{name}"\r\n'.encode()
        found = find_picture(sound(cpc_dsk.write("", [picture, Entry("GO.BAS", "ASCII", text)])))
        assert ("GO.BAS sets mode 2" in found.assumed) == is_loaded


@pytest.mark.parametrize(
    ("name", "mode", "width"), [("no-loader.dsk", 2, 640), ("shadow-mode.ssd", 1, 320)]
)
def test_the_mode_flag_settles_a_pictures_mode(name, mode, width, tmp_path):
    path = written(tmp_path / name, unusual(name))
    found = json.loads(command(f"inspect --json --mode {mode}", path).out)
    assert found["picture"]["width"] == width
    assert not any("mode" in note for note in found["notes"])
    status, _, err = command(f"show --mode {mode}", path, "-o", tmp_path / "a.png")
    assert (status, "guess" in err) == (0, False)


def test_the_mode_flag_is_refused_for_other_machines(tmp_path):
    status, _, err = command("inspect --mode 1", written(tmp_path / "a", ours("st.st").data))
    assert (status, "BBC Micro's or a CPC's" in err) == (2, True)


@pytest.mark.parametrize("name", ["code-at-screen-address.ssd", "catalogue-art-as-picture.dsk"])
def test_code_and_catalogue_art_are_no_pictures(name):
    assert find_picture(sound(unusual(name))) is None


def test_a_table_that_is_only_named_like_a_screen_is_no_picture():
    table = Entry("TABLE.SCR", "binary", NOISE[:16384], 0x4000, 0)
    assert find_picture(sound(cpc_dsk.write("", [table]))) is None


@pytest.mark.parametrize("name", ["name-only-entry.dsk", "catalogue-art-as-picture.dsk"])
def test_an_entry_that_is_no_file_is_catalogue_art(name):
    assert [entry.kind for entry in sound(unusual(name)).entries] == ["binary", "catalogue art"]


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("block-numbers-skip.uef", 1280),
        ("every-block-is-first.cdt", 4096),
        ("header-overstates-length.cdt", 512),
    ],
)
def test_a_protected_tape_whose_checksums_hold_is_sound(name, size):
    image = sound(unusual(name))
    assert [entry.size for entry in image.entries] == [size]
    assert "copy protection" in image.notes[0]


def test_two_lost_blocks_are_no_stride():
    tape = bbc_tape(lambda fields: {**fields, "number": 2 * fields["number"]})
    assert len(read_image(tape).damage) == 2


def test_a_short_cpc_record_without_its_trailer_is_damage():
    assert read_image(unusual("header-overstates-length.cdt")[:-1] + b"\0").damage


def test_text_after_a_tapes_last_block_is_no_damage():
    data = ours("cpc.cdt").data
    assert sound(data + b"From an archive, 2014").entries[-1].name == "From an archive, 2014"
    assert read_image(data + b"From an archive\0\1").damage


def test_a_c64_program_that_is_sound_twice_may_be_shorter_than_its_header():
    def tape(*bodies):
        header = b"\1\1\x08\0\x09GAME".ljust(192)
        waves = b""
        for copies in ((header, header), bodies):
            waves += bytes([c64_waves.SHORT]) * 2000
            for first, payload in zip((0x89, 9), copies, strict=False):
                block = bytes(range(first, first - 9, -1)) + payload + bytes([xor_of(payload)])
                waves += c64_waves.encode(block) + bytes([c64_waves.SHORT]) * 79
        return c64_waves.HEADER.build({"version": 1, "length": len(waves)}) + waves

    assert "shorter than its header" in sound(tape(NOISE[:99], NOISE[:99])).notes[0]
    assert "99 of its 255" in read_image(tape(NOISE[:99])).damage[0].reason


def test_a_jupiter_ace_tape_is_refused_by_name(tmp_path):
    status, _, err = command("inspect", written(tmp_path / "a.tzx", unusual("jupiter-ace.tzx")))
    assert (status, "Jupiter Ace tape" in err, "damaged" in err) == (1, True, False)


def test_a_disc_that_no_plus3_could_read_is_a_cpcs():
    assert sound(unusual("cpc-disc-with-low-ids.dsk")).format.family == "cpc"


def test_the_platform_flag_settles_only_what_the_content_does_not(tmp_path):
    def inspected(data, flags=""):
        return command(f"inspect --json {flags}", written(tmp_path / "a.dsk", data))

    either = cpm_disc(cpm.PLUS3_FORMAT_ID, {"A.TXT": b"a" * 128})
    usual, chosen = (json.loads(inspected(either, flags).out) for flags in ("", "--platform cpc"))
    assert (usual["platform"], "--platform cpc" in usual["notes"][0]) == ("plus3", True)
    assert (chosen["platform"], chosen["notes"]) == ("cpc", [])
    assert "cannot load" in inspected(ours("spectrum.dsk").data, "--platform cpc").err
    assert "cannot load" in inspected(ours("cpc.dsk").data, "--platform plus3").err
