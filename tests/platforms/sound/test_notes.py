import subprocess
import sys

import pytest

from retroplay.errors import Error
from retroplay.platforms.sound.notes import Note, effect, figure, tune


def test_an_effect_reads_every_kind_of_word():
    sound = effect("A4:100 Bb4 -:50 C4>C3:200@3 ~C#6 C4+E4+G4:50")
    assert sound.is_effect
    assert sound.seconds == pytest.approx(0.7)
    assert [
        note._replace(start=round(note.start, 6)) for note in sound.sections[0].voices[0].notes
    ] == [
        Note(0, 0.1, (69,)),
        Note(0.1, 0.1, (70,)),
        Note(0.25, 0.2, (60,), slide=-12, volume=1 / 3),
        Note(0.45, 0.2, (85,), noise=True),
        Note(0.65, 0.05, (60, 64, 67)),
    ]


def test_a_tune_orders_its_parts_and_repeats_the_short_ones():
    sound = tune(120, drums="K:4 S", harmony="C4+E4:16", bass="C2:8", lead="C5:4 D5 | E5:8 |")
    assert not sound.is_effect
    assert sound.seconds == 2
    assert [voice.part for voice in sound.sections[0].voices] == [
        "lead",
        "bass",
        "harmony",
        "drums",
    ]
    drums = sound.sections[0].voices[3].notes
    assert [(note.start, note.noise) for note in drums] == [
        (0, False),
        (0.5, True),
        (1, False),
        (1.5, True),
    ]


def test_the_same_text_makes_the_same_cache_key():
    assert len({effect("C5:60 E5"), effect(" C5:60\nE5:60 "), effect("C5:60 F5")}) == 2


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: effect("C5 X5"), "'X5' is not a note"),
        (lambda: effect("C5:0"), "'C5:0' is not a note"),
        (lambda: effect("C5:5"), "too short"),
        (lambda: effect(""), "must last"),
        (lambda: effect("C5:121000"), "must last"),
        (lambda: tune(0, lead="C5"), "tempo"),
        (lambda: tune(120, lead="C5:4 | C5:3"), "bar 2 has 3 steps, but bar 1 has 4"),
        (lambda: tune(120, lead="C5:4", bass="C2:3"), "the bass has 3 steps"),
    ],
)
def test_a_mistake_is_named(make, cause):
    with pytest.raises(Error, match=cause):
        make()


def test_notes_do_not_import_numpy():
    code = "import sys, retroplay.platforms.sound.notes; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_figure_plays_its_pattern_over_each_chord():
    assert (
        figure("x:2 z *:4", "C4+E4+G4 Bb3+D4+F4") == "C4:2 G4 C4+E4+G4:4 | Bb3:2 F4 Bb3+D4+F4:4 |"
    )
    with pytest.raises(Error, match="three notes"):
        figure("x:2", "C4+E4")
