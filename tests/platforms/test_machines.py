"""A machine is described in one place, so a new model needs only an entry and a catalogue row."""

from dataclasses import replace

import pytest

import retroplay
from retroplay.games.catalogue import find_game
from retroplay.games.kit.presentation import presentation_of
from retroplay.media.boot import start_loading
from retroplay.media.images import formats_of
from retroplay.platforms import catalogue
from retroplay.platforms.machines.spectrum import models


@pytest.mark.parametrize("name", catalogue.MACHINES)
def test_each_medium_of_a_machine_is_in_a_format_that_it_can_load(name):
    platform = catalogue.find_platform(name)
    formats = {(format.medium, format.extension) for format in formats_of(platform)}
    assert {(medium.kind, medium.extension) for medium in platform.media} <= formats
    assert {medium.kind for medium in platform.media} == {kind for kind, _ in formats}


@pytest.mark.parametrize("name", catalogue.MACHINES)
def test_the_catalogue_has_each_models_year(name):
    assert catalogue.MACHINES[name].year == catalogue.find_platform(name).year


def test_a_new_model_loads_plays_and_saves_its_screen(monkeypatch, tmp_path):
    plus_2 = replace(models.SPECTRUM_128, name="plus2", year=1986)
    monkeypatch.setattr(models, "MODELS", (*models.MODELS, plus_2))
    row = catalogue.MACHINES["spectrum128"]._replace(title="ZX Spectrum +2")
    monkeypatch.setitem(catalogue.MACHINES, "plus2", row)

    platform, game = catalogue.find_platform("plus2"), find_game("eye")
    loading = start_loading(game, platform, None, "fast", False, None)
    poster = presentation_of(game).poster_frame(platform.display)
    assert (loading.frame(round(loading.seconds * 1000)).memory == poster.memory).all()

    retroplay.start("eye", "plus2").screenshot(tmp_path / "eye.scr")
    assert (tmp_path / "eye.scr").stat().st_size == 6912


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("amstrad", "cpc"),
        ("Atari", "st"),
        ("+3", "plus3"),
        ("zx48", "spectrum"),
        ("ZX-128", "spectrum128"),
        ("beeb", "bbc"),
        *((title, name) for name, title in catalogue.TITLES.items()),
    ],
)
def test_a_machine_answers_to_what_people_call_it(typed, name):
    assert catalogue.find_platform(typed) is catalogue.find_platform(name)


@pytest.mark.parametrize("typed", ["amiga", "acorn", ""])
def test_a_name_that_is_no_one_machines_is_refused(typed):
    with pytest.raises(retroplay.Error, match="there is no platform"):
        catalogue.find_platform(typed)
