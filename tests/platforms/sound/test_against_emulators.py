"""Our chips beside Ayumi and reSIDfp, which run the real ones cycle by cycle from registers."""

from datetime import timedelta

import numpy as np
import pytest

from retroplay.platforms.sound.chip import RATE
from retroplay.platforms.sound.notes import effect, tune
from tests.platforms.sound.analysis import CHIPS, between, cents, near, pitch, share_db

pyayay, pyresidfp = pytest.importorskip("pyayay"), pytest.importorskip("pyresidfp")
ReadableRegister, WritableRegister = pyresidfp.ReadableRegister, pyresidfp.WritableRegister

TONE, NOISE, NEITHER = (
    0b111110,
    0b110111,
    0b111111,
)  # channel A in the mixer register, where 0 is on
SID_SAW, SID_NOISE, SID_GATE = 0x20, 0x80, 1


def ayumi(name, registers):
    kind = pyayay.ChipType.YM if name == "ym" else pyayay.ChipType.AY
    chip = pyayay.Ayumi(RATE, CHIPS[name].clock_hz, kind)
    chip.set_pan(0, 0.5)
    chip.set_registers(list(registers), list(registers.values()))
    left, right = np.zeros((2, RATE), np.float32)
    chip.process_block(left, right, RATE, False)
    return left[RATE // 10 :]


def resid(frequency, control, attack_decay=0, sustain_release=0xF0):
    chip = pyresidfp.SoundInterfaceDevice(
        clock_frequency=CHIPS["sid"].clock_hz, sampling_frequency=RATE
    )
    chip.write_register(WritableRegister.Filter_Mode_Vol, 15)
    chip.write_register(WritableRegister.Voice3_Freq_Lo, frequency & 255)
    chip.write_register(WritableRegister.Voice3_Freq_Hi, frequency >> 8)
    chip.write_register(WritableRegister.Voice3_Attack_Decay, attack_decay)
    chip.write_register(WritableRegister.Voice3_Sustain_Release, sustain_release)
    chip.write_register(WritableRegister.Voice3_Control_Reg, control)
    return chip


def ours(name, note):
    return between(CHIPS[name].render(effect(f"{note}:1000")), 0.1, 0.9)


def harmonics(signal, numbers):
    return [share_db(signal, near(n * pitch(signal))) for n in numbers]


def octave_bands(signal):
    return [share_db(signal, near(1.5 * low, low / 2)) for low in (500, 1000, 2000, 4000)]


@pytest.mark.parametrize(
    ("name", "note", "period"),
    [("ay", "A4", 252), ("ay", "C7", 53), ("ay-stereo", "E6", 47), ("ym", "A2", 1136)],
)
def test_ay_tones(name, note, period):
    theirs = ayumi(name, {0: period & 255, 1: period >> 8, 7: TONE, 8: 15})
    assert cents(pitch(ours(name, note)), pitch(theirs)) < 0.1
    assert harmonics(ours(name, note), (1, 3, 5)) == pytest.approx(
        harmonics(theirs, (1, 3, 5)), abs=0.5
    )


def test_ay_noise():
    theirs = ayumi("ay", {6: 13, 7: NOISE, 8: 15})
    assert octave_bands(ours("ay", "~C6")) == pytest.approx(octave_bands(theirs), abs=1.5)


def test_ym_envelope_bass():
    theirs = ayumi("ym", {7: NEITHER, 8: 16, 11: 71, 12: 0, 13: 8})
    mine = between(CHIPS["ym"].render(tune(60, lead="-:4", bass="A2:4")), 0.1, 0.9)
    assert cents(pitch(mine), pitch(theirs)) < 0.1
    assert harmonics(mine, range(1, 7)) == pytest.approx(harmonics(theirs, range(1, 7)), abs=1)


@pytest.mark.parametrize(("note", "frequency"), [("A2", 1873), ("A4", 7493), ("C7", 35641)])
def test_sid_saws(note, frequency):
    theirs = resid(frequency, SID_SAW | SID_GATE).clock(timedelta(seconds=0.8))[RATE // 5 :]
    mine = between(CHIPS["sid"].render(tune(60, lead="-:4", harmony=f"{note}:4")), 0.3, 0.9)
    assert cents(pitch(mine), pitch(theirs)) < 0.4  # reSIDfp plays 0.35 cents under the formula
    assert harmonics(mine, (1, 2, 3)) == pytest.approx(harmonics(theirs, (1, 2, 3)), abs=1)


def test_sid_noise():
    theirs = resid(8910, SID_NOISE | SID_GATE).clock(timedelta(seconds=1))[RATE // 5 :]
    assert octave_bands(ours("sid", "~C6")) == pytest.approx(octave_bands(theirs), abs=1.5)


def test_sid_envelope():
    """Decay, sustain and release of the harmony's $09 $88, against the chip's envelope register."""
    samples = CHIPS["sid"].render(tune(60, lead="-:4", harmony="A6:2 -"))
    chip = resid(0, SID_GATE, 0x09, 0x88)
    mine, theirs = [], []
    for hundredth in range(1, 90):
        chip.clock(timedelta(seconds=0.01))
        theirs.append(chip.read_register(ReadableRegister.Misc_Env3))
        mine.append(between(samples, hundredth / 100 - 0.004, hundredth / 100 + 0.004).std())
        if hundredth == 48:
            chip.write_register(WritableRegister.Voice3_Control_Reg, 0)
    assert np.array(mine) * theirs[40] / mine[40] == pytest.approx(theirs, abs=12)
