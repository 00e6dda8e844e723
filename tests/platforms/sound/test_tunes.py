"""The games' tunes: their form, their keys, and how they come out of each chip."""

from importlib import import_module
from itertools import combinations

import numpy as np
import pytest

from retroplay.games.kit.widgets.fanfare import NEW_BEST
from retroplay.platforms.sound.chip import BLOCK_FRAMES, RATE
from retroplay.platforms.sound.notes import Sound, song, tune
from tests.platforms.sound.analysis import CHIPS, between, every_chip, loudness_db, pitch

KEYNOTES = {"eye": 2, "pentiles": 7, "tiles": 9, "threedris": 0}  # in semitones above C
MUSIC = {game: import_module(f"retroplay.games.{game}.music") for game in KEYNOTES}
TITLE_TUNES = {game: music.TUNE for game, music in MUSIC.items()}
PLAY_TUNES = {game: MUSIC[game].PLAY_TUNE for game in ("tiles", "threedris")}
every_tune = pytest.mark.parametrize(
    ("game", "sound"),
    [*TITLE_TUNES.items(), *PLAY_TUNES.items()],
    ids=[*TITLE_TUNES, *(f"{game} in play" for game in PLAY_TUNES)],
)


def lead_of(section):
    return next((voice for voice in section.voices if voice.part == "lead"), None)


def fullest(sound):
    return Sound(
        (
            max(
                sound.sections,
                key=lambda section: sum(len(voice.notes) for voice in section.voices),
            ),
        )
    )


@every_tune
def test_a_tune_has_an_introduction_two_themes_a_break_and_an_end_at_home(game, sound):
    assert 60 <= sound.seconds <= 90
    introduction, *middle, rest, last = sound.sections
    assert introduction.seconds < max(section.seconds for section in middle) >= rest.seconds
    themes = [lead for section in middle if (lead := lead_of(section))]
    assert len({tuple(note.pitches for note in lead.notes) for lead in themes}) >= 2
    assert not lead_of(rest) or len(lead_of(rest).notes) < len(lead_of(last).notes) / 4
    assert len({lead.instrument for lead in [*themes, lead_of(last)]}) >= 3
    held = [note for note in lead_of(last).notes if note.seconds > 0.15]
    assert held[-1].pitches[0] % 12 == KEYNOTES[game]


@every_tune
def test_no_lead_holds_a_semitone_against_the_bass(game, sound):
    for section in filter(lead_of, sound.sections):
        lead, bass = section.voices[:2]
        for high in lead.notes:
            for low in bass.notes:
                together = min(high.start + high.seconds, low.start + low.seconds) - max(
                    high.start, low.start
                )
                assert together < 0.4 or (high.pitches[0] - low.pitches[0]) % 12 not in (1, 11), (
                    high,
                    low,
                )


@pytest.mark.parametrize("game", PLAY_TUNES)
def test_music_in_play_is_quiet_and_leaves_a_voice_for_effects(game):
    assert max(len(section.voices) for section in PLAY_TUNES[game].sections) == 2
    for chip in CHIPS["ym"], CHIPS["sid"]:
        quiet, loud = (
            loudness_db(chip.render(fullest(tunes[game]))) for tunes in (PLAY_TUNES, TITLE_TUNES)
        )
        assert -15 < quiet - loud < -9


@pytest.mark.parametrize("whole", [False, pytest.param(True, marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    "sound", [*TITLE_TUNES.values(), NEW_BEST.sound], ids=[*TITLE_TUNES, "fanfare"]
)
def test_a_tune_is_evenly_loud_never_clips_and_loops_cleanly(sound, whole):
    levels = []
    for name, chip in CHIPS.items():
        samples = chip.render(sound if whole else fullest(sound))
        levels.append(loudness_db(samples))
        assert np.abs(samples).max() < 0.95, name
        join = np.concatenate([samples[-5:], samples[:5]])
        assert np.abs(np.diff(join, axis=0)).max() < 0.003, name
    assert -20 < min(levels) <= max(levels) < min(levels) + 3


@every_chip
def test_a_song_comes_in_short_blocks_whose_joins_are_silent(chip):
    blocks = list(chip.blocks(song(tune(60, lead="-:4", bass="A3:4"), tune(60, lead="E5:2"))))
    assert max(map(len, blocks)) == BLOCK_FRAMES
    assert sum(map(len, blocks)) == 1.5 * RATE
    steady = between(np.concatenate(blocks), 0.5, 0.9)
    joins = np.arange(-round(0.5 * RATE) % BLOCK_FRAMES, len(steady), BLOCK_FRAMES)
    steps = np.abs(np.diff(steady))
    assert steps[joins - 1].max() <= np.delete(steps, joins - 1).max()
    period = round(RATE / pitch(steady))
    assert np.corrcoef(steady[:-period], steady[period:])[0, 1] > 0.9


@every_chip
def test_each_instrument_sounds_unlike_the_others(chip):
    names = ("plain", "pluck", "flute", "brass", "bell")
    notes = [chip.render(tune(60, lead=f"[{name}] A4:2"))[:, 0] for name in names]
    for one, other in combinations(notes, 2):
        assert (one - other).std() > 0.2 * one.std()
