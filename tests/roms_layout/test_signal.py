"""The pulses are decoded here as each machine would, from the published timings."""

import wave
from functools import cache
from io import BytesIO
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from retroplay.errors import Error
from retroplay.roms_layout.images import read_image, tape_signal
from retroplay.roms_layout.tapes.wav import wav_bytes
from tests.judges import readers
from tests.roms_layout.media import PICTURES, TAPES, ours, sample, saved


@cache
def signal_of(name):
    return tape_signal(ours(name))


def pulses_between(signal, start, end):
    first, last = np.searchsorted(signal.edges, [start, end], side="right")
    return signal.pulses[first:last]


def decode_top_bit_first(pulses, zero, one):
    assert set(pulses) <= {zero, one}
    return np.packbits(pulses[::2] == one).tobytes()


def decode_bbc(pulses):
    bits = []
    while len(pulses):
        bits.append(round(4_800_000 / 2 / pulses[0]) == 2400)
        pulses = pulses[4 if bits[-1] else 2 :]
    assert (bits[0], bits[9], len(bits)) == (False, True, 10)
    return np.packbits(bits[1:9], bitorder="little").tobytes()


def decode_c64(pulses):
    pairs = [tuple(pair) for pair in (pulses[::2] // 4).reshape(10, 2)]
    bits = [{(0x30, 0x42): 0, (0x42, 0x30): 1}[pair] for pair in pairs[1:]]
    assert (pairs[0], sum(bits) % 2) == ((0x56, 0x42), 1)
    return np.packbits(bits[:8], bitorder="little").tobytes()


DECODERS = {
    "spectrum": lambda pulses: decode_top_bit_first(pulses, 855, 1710),
    "cpc": lambda pulses: decode_top_bit_first(pulses, 583, 1167)[-1:],  # a CRC may come first
    "bbc": decode_bbc,
    "c64": decode_c64,
}


@pytest.mark.parametrize("name", TAPES)
@settings(max_examples=20)
@given(choice=st.data())
def test_each_byte_arrives_with_its_last_pulse(name, choice):
    signal = signal_of(name)
    section = choice.draw(
        st.sampled_from([section for section in signal.sections if section.payload])
    )
    index = choice.draw(st.integers(1, len(section.payload) - 1))
    before, arrival = section.arrivals[index - 1 : index + 1]
    assert (
        DECODERS[name.split(".")[0]](pulses_between(signal, before, arrival))
        == section.payload[index:][:1]
    )
    assert section.arrived(arrival) == section.payload[: index + 1]
    assert signal.section_at(before) is section


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("spectrum.tap", 0x4000),
        ("spectrum.tzx", 0x4000),
        ("bbc.uef", 0x3000),
        ("cpc.cdt", 0xC000),
        ("c64.tap", 0x2000),
    ],
)
def test_the_data_sections_put_the_picture_in_memory(name, address):
    memory = bytearray(0x10000)
    for section in signal_of(name).sections:
        if section.kind == "data" and section.load_address and not section.repeat:
            memory[section.load_address : section.load_address + len(section.payload)] = (
                section.payload
            )
    assert memory[address:].startswith(PICTURES[name.split(".")[0]].memory)


@pytest.mark.parametrize("name", TAPES)
def test_sections_cover_the_tape(name):
    signal = signal_of(name)
    assert (signal.sections[0].start, signal.seconds) == (0, signal.edges[-1])
    assert all(one.end == other.start for one, other in pairwise(signal.sections))
    assert {section.kind for section in signal.sections} == {"silence", "pilot", "header", "data"}


def test_blocks_are_numbered_as_each_machine_counts():
    def blocks(name):
        return [
            (section.name, section.block)
            for section in signal_of(name).sections
            if section.kind == "header"
        ]

    assert blocks("bbc.uef") == [("EYE", 0), *(("!SCREEN", number) for number in range(80))]
    assert blocks("cpc.cdt") == [("EYE", 1), *(("EYE.SCR", number) for number in range(1, 9))]


@pytest.mark.parametrize("name", ["spectrum.tzx", "cpc.cdt"])
def test_a_tape_lasts_as_long_as_libspectrum_says(name, tmp_path):
    seconds = readers.block_seconds(saved(ours(name), tmp_path))
    assert signal_of(name).seconds == pytest.approx(sum(seconds), abs=0.005 * len(seconds))


def test_a_c64_tape_lasts_as_long_as_its_waves():
    waves = sample("c64.tap")[20:35397]  # up to its first pause
    header = read_image(sample("c64.tap")[: 20 + len(waves)])
    assert tape_signal(header).seconds == pytest.approx(sum(waves) * 8 / 985_248, abs=0.003)


def test_tzxwav_hears_the_blocks_in_our_wav(tmp_path):
    tape = tmp_path / "program.tap"
    tape.write_bytes(ours("spectrum.tap").data[: ours("spectrum.tap").entries[1].offset])
    (tmp_path / "tape.wav").write_bytes(wav_bytes(tape_signal(read_image(tape))))
    assert readers.blocks_heard_in(tmp_path / "tape.wav") == readers.tzx_blocks(tape)


@pytest.mark.parametrize("name", TAPES)
def test_a_wav_keeps_every_edge(name):
    signal = signal_of(name)
    with wave.open(BytesIO(wav_bytes(signal))) as sound:
        assert sound.getparams()[:4] == (1, 2, 44100, round(signal.seconds * 44100))
        samples = np.frombuffer(sound.readframes(sound.getnframes()), "<i2")
    assert np.count_nonzero(samples[1:] != samples[:-1]) == np.count_nonzero(np.diff(signal.levels))
    middles = (signal.edges - signal.pulses / signal.clock_hz / 2)[::97]
    assert (np.sign(samples[(middles * 44100).astype(int)]) == signal.levels_at(middles)).all()


def test_a_disc_makes_no_signal():
    with pytest.raises(Error, match="only tapes"):
        tape_signal(ours("st.st"))
