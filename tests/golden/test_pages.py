"""Every kind of shared page, on one machine of every family, against kept frames."""

import pytest

from retroplay.platforms.catalogue import TITLES, find_platform
from retroplay.platforms.video.memory_layout import PEN_BITS
from tests.golden.compare import FRAMES, check_frame
from tests.support.legibility import text_faults
from tests.support.pages import FAMILIES, PAGES, at_the_end


@pytest.mark.parametrize("platform", FAMILIES)
@pytest.mark.parametrize("kind", PAGES)
def test_page_is_as_it_was(kind, platform, request):
    session = PAGES[kind](platform).session
    assert text_faults(session) == []
    check_frame(session.stack.frame().rgb(), f"pages/{kind}-{platform}", request)


def test_every_family_is_among_them_and_has_a_style_of_its_own():
    platforms = [find_platform(name) for name in FAMILIES]
    assert {each.family for each in platforms} == {find_platform(name).family for name in TITLES}
    assert len({each.display.style for each in platforms} - {None}) == len(FAMILIES)


def test_a_picture_on_a_page_keeps_its_colours_when_registers_run_out():
    canvas = at_the_end("3dris", "st").session.stack.canvas()
    palette = canvas.screen.palette
    pens = canvas.pixels & PEN_BITS
    inked = pens < len(palette.registers)
    assert (canvas.frame().rgb()[inked] == palette.rgb(pens)[inked]).all()


def test_every_kept_page_has_an_example():
    assert {path.stem.rpartition("-")[0] for path in (FRAMES / "pages").glob("*.png")} <= set(PAGES)
