import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from retroplay.platforms.sound.beeper import BeeperAnd
from retroplay.platforms.sound.chip import RATE
from retroplay.platforms.sound.notes import effect, song, tune
from retroplay.platforms.sound.synth import shift_register
from retroplay.platforms.sound.vidc import logarithmic
from tests.platforms.sound.analysis import (
    CHIPS,
    aliasing_db,
    between,
    cents,
    click_db,
    every_chip,
    loudness_db,
    near,
    pitch,
    share_db,
    spectrum,
)

C8 = 4186.009
BAND = tune(120, lead="E5:8", bass="C3:8", harmony="G3+Bb3+D4:8", drums="-:4 S")


def held(chip, note):
    return between(chip.render(effect(f"{note}:1000")), 0.3, 0.9)


@every_chip
def test_concert_a_is_in_tune(chip):
    assert cents(pitch(held(chip, "A4")), 440) < 2


@pytest.mark.parametrize(
    ("name", "note", "hz"),
    [
        ("beeper", "C8", 3_500_000 / 8 / 105),
        ("sn", "C8", 125_000 / 30),
        ("ay", "C8", 1_773_400 / 16 / 26),
        ("ay-stereo", "C8", 1_000_000 / 16 / 15),
        ("ym", "A7", 2_000_000 / 16 / 36),
        ("sid", "A7", 59_940 * 985_248 / 2**24),
        ("vidc", "C8", C8),
        ("pcm", "C8", C8),
        ("sn", "A1", 125_000 / 568),  # under its lowest, so two octaves up
        ("sid", "C8", 35_641 * 985_248 / 2**24),  # over its highest, so an octave down
    ],
)
def test_pitch_falls_on_the_chips_own_steps(name, note, hz):
    assert cents(pitch(held(CHIPS[name], note)), hz) < 0.2


def test_a_bass_that_falls_out_of_the_bbcs_range_moves_whole_and_still_falls():
    falling = song(tune(120, bass="E3:4 C3"), tune(120, bass="A2:4 F2"))
    samples = CHIPS["sn"].render(falling)
    pitches = [pitch(between(samples, at + 0.1, at + 0.4)) for at in np.arange(0, 2, 0.5)]
    assert pitches == pytest.approx([329.6, 261.6, 220, 174.6], rel=0.005)


def test_a_slide_out_of_range_still_only_falls():
    samples = CHIPS["sn"].render(effect("A3>A1:2000"))
    pitches = [pitch(between(samples, at, at + 0.1)) for at in np.arange(0, 1.9, 0.1)]
    assert np.all(np.diff(pitches) < 0)


@pytest.mark.parametrize(("name", "step_db"), [("sn", 2), ("ay", 3.01), ("ym", 3.01)])
def test_volume_falls_on_the_chips_own_steps(name, step_db):
    levels = [
        between(CHIPS[name].render(effect(f"A5:1000@{n}")), 0.01, 0.06).std() for n in range(1, 10)
    ]
    steps = 20 * np.log10(levels / levels[-1]) / step_db
    assert steps == pytest.approx(np.rint(steps), abs=0.02)
    assert len(set(np.rint(steps))) >= 6


def test_the_beeper_has_only_two_levels():
    loud, soft = (between(CHIPS["beeper"].render(effect(f"A3:900@{n}")), 0.01, 0.1) for n in (9, 3))
    assert np.ptp(np.percentile(soft, [10, 92])) == pytest.approx(
        np.ptp(np.percentile(loud, [10, 92])), 0.05
    )
    assert (loud > 0).mean() == pytest.approx(1 / 2, abs=0.02)
    assert (soft > 0).mean() == pytest.approx(1 / 6, abs=0.02)


def test_vidc_samples_are_a_byte_with_steps_that_double():
    levels = np.unique(logarithmic(np.linspace(-1, 1, 40_001, dtype=np.float32)))
    assert len(levels) == 255
    steps = np.diff(levels[127:])[::16]
    assert steps[1:] / steps[:-1] == pytest.approx(2, rel=0.001)


def test_vidc_has_nothing_above_half_its_sample_rate():
    assert share_db(held(CHIPS["vidc"], "~C8"), lambda hz: hz > 10_500) < -80


@pytest.mark.parametrize(("width", "tap"), [(15, 14), (17, 14)])
def test_a_noise_register_passes_through_every_state_but_zero(width, tap):
    bits = shift_register(width, tap, 2**width - 2 + width)
    states = np.convolve(bits, 2 ** np.arange(width), "valid")
    assert np.array_equal(np.sort(states), np.arange(1, 2**width))


@every_chip
def test_higher_noise_is_brighter(chip):
    dull, bright = (share_db(held(chip, note), lambda hz: hz > 2000) for note in ("~C4", "~C7"))
    assert bright > dull + 3


@every_chip
@pytest.mark.parametrize("note", ["A4", "F#6", "A7"])
def test_tones_do_not_alias(chip, note):
    signal = between(
        chip.render(effect(f"{note}:3000")), 0.1, 0.7
    )  # before the volume first steps down
    # A sample of eight bits carries noise of its own.
    assert aliasing_db(signal, pitch(signal)) < (-33 if chip.name == "VIDC" else -55)


@every_chip
def test_notes_start_and_stop_without_a_click(chip):
    assert click_db(chip.render(effect("A7:35 A7 -:25 G7:45@4 F7:15 -:30 A7:65"))[:, 0]) < -32


def test_the_measures_catch_careless_sound():
    time = np.arange(RATE // 2) / RATE
    careless = np.sign(np.sin(2 * np.pi * 3520 * time))
    assert aliasing_db(careless, 3520) > -20
    assert click_db(np.sin(2 * np.pi * 3520 * time) * (time % 0.0357 < 0.02)) > -25


@every_chip
def test_lead_and_bass_always_sound(chip):
    signal = between(chip.render(BAND), 0.02, 0.3)
    assert share_db(signal, near(659.3)) > -12
    assert share_db(signal, near(130.8)) > -12


@pytest.mark.parametrize("name", ["ay", "ym", "sid"])
def test_a_drum_borrows_the_third_channel(name):
    def harmony(drums):
        whole = tune(120, lead="E5:8", bass="C3:8", harmony="G4:8", drums=drums)
        without = tune(120, lead="E5:8", bass="C3:8", harmony="G4:1 -:7", drums=drums)
        return between(CHIPS[name].render(whole) - CHIPS[name].render(without), 0.51, 0.58).std()

    assert harmony("-:4 S") < 1e-6
    assert harmony("S:4 -") > 0.01


@pytest.mark.parametrize(
    ("name", "together"), [("ay", False), ("sn", False), ("vidc", True), ("pcm", True)]
)
def test_a_chord_is_an_arpeggio_unless_there_are_channels_to_spare(name, together):
    samples = CHIPS[name].render(tune(120, lead="-:8", harmony="C6+E6+G6:8"))
    assert (share_db(between(samples, 0.003, 0.037), near(1318.5, 80)) > -20) == together
    assert share_db(between(samples, 0.043, 0.077), near(1318.5, 80)) > -20


def test_the_sids_filter_closes_on_a_bass_note():
    samples = CHIPS["sid"].render(tune(120, lead="-:8", bass="A2:8"))
    early, late = (
        share_db(between(samples, at, at + 0.06), lambda hz: hz > 1200) for at in (0, 0.6)
    )
    assert early > late + 10


@pytest.mark.parametrize("name", CHIPS)
def test_only_the_stereo_machines_differ_left_and_right(name):
    left, right = CHIPS[name].render(BAND).T
    assert np.array_equal(left, right) == (name not in ("ay-stereo", "vidc"))


def test_each_chip_has_a_tone_of_its_own():
    def bands(chip):
        _, power = spectrum(between(chip.render(BAND), 0, 0.5))
        sums = np.add.reduceat(power, np.geomspace(200, 30_000, 30).astype(int))
        return 10 * np.log10(sums / power.sum() + 1e-6)

    colours = [bands(CHIPS[name]) for name in ("beeper", "ay", "ym", "sid", "vidc", "pcm")]
    assert min(np.std(a - b) for i, a in enumerate(colours) for b in colours[:i]) > 2


def test_effects_are_about_as_loud_on_every_chip():
    sound = effect("C5:60 E5 G5>C6:120 ~C6:80")
    assert np.ptp([loudness_db(chip.render(sound)) for chip in CHIPS.values()]) < 3


def test_a_128k_spectrum_keeps_effects_for_the_beeper():
    both, blip = BeeperAnd(CHIPS["beeper"], CHIPS["ay"]), effect("C5")
    assert both.name == "beeper and AY-3-8912"
    assert len({both, BeeperAnd(CHIPS["beeper"], CHIPS["ay"])}) == 1
    assert np.array_equal(both.render(blip), CHIPS["beeper"].render(blip))
    assert np.array_equal(both.render(BAND), CHIPS["ay"].render(BAND))


PITCH = r"[A-G][#b]?[1-8]"
WORDS = st.lists(
    st.from_regex(rf"(~?{PITCH}(\+{PITCH})?(>{PITCH})?|[-KSH]):[1-4][05](@[1-9])?", fullmatch=True),
    min_size=1,
    max_size=4,
).map(" ".join)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(WORDS)
@example("A1+A4>B8:10")
@example("B8+C1>C1:20")
def test_whatever_can_be_written_can_be_played(text):
    for sound in effect(text), tune(3000, lead=text, bass=text, harmony=text, drums=text):
        for chip in CHIPS.values():
            samples = chip.render(sound)
            assert samples.dtype == np.float32
            assert samples.shape == (pytest.approx(sound.seconds * RATE, abs=74), 2)
            assert np.abs(samples).max() <= 1
            assert not samples[[0, -1]].any()
