"""`retroplay convert`, judged by other people's decoders and emulators where there are any."""

import struct
import zlib

import numpy as np
import pytest
from PIL import Image, ImageCms, ImageOps

from retroplay.media.photos import read_photo
from retroplay.platforms.video.colours import nearest
from retroplay.platforms.video.vic import COLODORE
from tests.judges import emulators, processors, readers
from tests.support.cli import command
from tests.support.screen_files import one_to_one, recoiled

RED = (255, 0, 0)
BLUE = (0, 0, 255)
WHITE = (255, 255, 255)
BLACK = (0, 0, 0)
ORIENTATION = 0x112


@pytest.fixture(autouse=True)
def _in_a_folder_with_a_photo(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    patches = np.random.default_rng(1).integers(0, (256, 128, 64), (9, 12, 3), np.uint8)
    Image.fromarray(patches).resize((400, 300)).save("photo.jpg")


def convert(platform, output="out.png", picture="photo.jpg", flags=""):
    outcome = command(f"convert {picture} --platform {platform} {flags} -o", output)
    assert (outcome.status, outcome.err) == (0, "")
    return outcome.out


def pixels(name="out.png"):
    return np.asarray(Image.open(name).convert("RGB"))


def converted(platform, picture="photo.jpg", flags=""):
    convert(platform, "out.png", picture, flags)
    return pixels()


def halves(size=(64, 32)):
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (size[0] // 2, 0, *size))
    return image


@pytest.mark.parametrize(
    ("platform", "output"),
    [
        ("bbc", "a.uef"), ("plus3", "a.dsk"), ("c64", "a.tap"), ("cpc", "a.scr"), ("cpc", "a.dsk"),
        ("st", "a.st"), ("archimedes", "a.adf"), ("pocketpc", "A.BMP"),
    ],
)  # fmt: skip
def test_a_file_shows_what_the_png_does(platform, output):
    convert(platform, output)
    assert command(f"show {output} -o shown.png").status == 0
    assert (pixels("shown.png") == converted(platform)).all()


@pytest.mark.parametrize(
    ("platform", "output"), [("spectrum", "a.scr"), ("c64", "a.koa"), ("st", "a.pi1")]
)
def test_recoil_decodes_the_screen_file(platform, output):
    convert(platform, output)
    ours = converted(platform)
    assert one_to_one(ours, recoiled(output, ours.shape))


@pytest.mark.slow
def test_skoolkit_loads_the_spectrums_tape(tmp_path):
    assert 'LOAD ""' in convert("spectrum", "a.tap")
    ours = converted("spectrum")
    numbers = (ours > 0) @ [2, 4, 1] + np.where(ours.max(axis=2) == 255, 8, 0)
    assert (numbers == emulators.skoolkit_shows(tmp_path / "a.tap")).all()


@pytest.mark.slow
def test_jsbeeb_boots_the_bbcs_disc(tmp_path):
    convert("bbc", "a.ssd")
    assert ((converted("bbc") > 0) @ [1, 2, 4] == emulators.jsbeeb_shows(tmp_path / "a.ssd")).all()


def test_the_c64s_disc_shows_the_picture_when_its_program_is_run(tmp_path):
    convert("c64", "my cat.d64")
    program = readers.d64_files(tmp_path / "my cat.d64")["MYCAT"]
    memory = np.frombuffer(processors.c64_memory_after(program), np.uint8)
    y, x = np.indices((200, 160))
    cell = y // 8 * 40 + x // 4
    slot = memory[0x2000 + cell * 8 + y % 8] >> 6 - x % 4 * 2 & 3
    screen = memory[0x400 + cell]
    shown = np.choose(slot, [memory[0xD021], screen >> 4, screen & 15, memory[0xD800 + cell]])
    assert (nearest(converted("c64")[:, ::2] * 1.0, COLODORE) == shown).all()


def test_a_name_that_no_machine_can_spell_still_gives_a_disc():
    assert 'RUN"PICTURE"' in convert("cpc", "猫.dsk")


def test_an_art_studio_file_keeps_hires_pixels():
    stripes = np.tile(COLODORE[[2, 7]], (200, 160, 1))
    Image.fromarray(stripes).save("stripes.png")
    convert("c64", "a.art", "stripes.png")
    command("show a.art -o shown.png")
    assert (pixels("shown.png") == stripes).all()


@pytest.mark.parametrize("platform", ["spectrum", "c64", "st", "pocketpc"])
def test_a_machines_own_picture_is_unchanged(platform):
    convert(platform, "first.png")
    assert (converted(platform, "first.png") == pixels("first.png")).all()


@pytest.mark.parametrize(("platform", "size"), [("bbc", (138, 256)), ("pocketpc", (240, 240))])
def test_a_square_stays_square_between_black_bars(platform, size):
    Image.new("RGB", (500, 500), "white").save("square.png")
    rows, columns = converted(platform, "square.png").any(axis=2).nonzero()
    assert (np.ptp(columns) + 1, np.ptp(rows) + 1) == size


def test_cropping_fills_the_screen_with_the_middle():
    flag = Image.new("RGB", (900, 100), BLUE)
    flag.paste(RED, (300, 0, 600, 100))
    flag.save("flag.png")
    assert (converted("bbc", "flag.png", "--crop") == RED).all()


@pytest.mark.parametrize("size", [(1, 1), (5000, 1), (1, 5000)])
@pytest.mark.parametrize("flags", ["", "--crop"])
def test_the_thinnest_picture_is_still_seen(size, flags):
    Image.new("RGB", size, RED).save("thin.png")
    assert (converted("bbc", "thin.png", flags) == RED).all(axis=2).any()


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.tiff", "a.webp"])
def test_a_photo_taken_sideways_is_turned_upright(name, tmp_path):
    notes = Image.Exif()
    notes[ORIENTATION] = 6  # its left side is the top
    halves().save(name, exif=notes)
    photo = read_photo(tmp_path / name)
    assert photo.size == (32, 64)
    assert np.allclose([photo.getpixel((16, 8)), photo.getpixel((16, 56))], [RED, BLUE], atol=9)


@pytest.mark.parametrize("orientation", range(10))
def test_every_orientation_is_as_pillow_has_it_even_beside_a_faulty_tag(orientation, tmp_path):
    notes = Image.Exif()
    notes[ORIENTATION] = orientation
    notes[0x11A] = 72.0
    # The resolution, a fraction, becomes the camera's maker, which should be text.
    faulty = notes.tobytes().replace(b"\x01\x1a", b"\x01\x0f")
    for name, exif in ("sound.jpg", notes), ("faulty.jpg", faulty):
        Image.open("photo.jpg").save(name, exif=exif)
    expected = ImageOps.exif_transpose(Image.open("sound.jpg"))
    assert np.array_equal(read_photo(tmp_path / "faulty.jpg"), expected)


@pytest.mark.parametrize("name", ["a.png", "a.gif"])
@pytest.mark.parametrize(("ink", "ground"), [(RED, BLACK), (BLACK, WHITE)])
def test_what_is_transparent_becomes_a_ground_that_shows_the_rest(name, ink, ground, tmp_path):
    logo = Image.new("RGBA", (8, 8), (0, 255, 0, 0))
    logo.putpixel((4, 4), (*ink, 255))
    logo.save(name)
    photo = read_photo(tmp_path / name)
    assert (photo.getpixel((4, 4)), photo.getpixel((0, 0))) == (ink, ground)


@pytest.mark.parametrize(
    ("name", "mode", "value", "expected"),
    [
        ("a.png", "I;16", 0x8080, (128, 128, 128)),
        ("a.tiff", "F", 0.2, (51, 51, 51)),
        ("a.png", "LA", (200, 51), (40, 40, 40)),
        ("a.bmp", "1", 1, WHITE),
        ("a.jpg", "CMYK", (0, 255, 255, 0), RED),
    ],
)
def test_every_kind_of_pixel_keeps_its_colour(name, mode, value, expected, tmp_path):
    Image.new(mode, (8, 8), value).save(name)
    assert read_photo(tmp_path / name).getpixel((4, 4)) == expected


def test_a_colour_profile_is_followed_and_a_broken_one_is_not(tmp_path):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    for profile, expected in (swapped, BLUE), (b"nonsense", RED):
        halves().save("a.png", icc_profile=profile)
        assert np.allclose(read_photo(tmp_path / "a.png").getpixel((0, 0)), expected, atol=2)


def claiming(width, height):
    """A PNG whose header claims a size."""
    header = b"IHDR" + struct.pack(">2I5B", width, height, 8, 2, 0, 0, 0)
    checked = header + struct.pack(">I", zlib.crc32(header))
    return b"\x89PNG\r\n\x1a\n\0\0\0\x0d" + checked + b"\0\0\0\0IDAT\0\0\0\0"


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda _: b"", "is not a PNG, JPEG, GIF, WebP, BMP or TIFF"),
        (lambda _: b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 9 9\n", "is not a PNG"),
        (lambda whole: whole[:3000], "damaged or cut short"),
        (lambda _: claiming(11_000, 11_000), "the limit is 120,000,000 pixels"),
        (lambda _: claiming(90_000, 90_000), "the limit is 120,000,000 pixels"),
    ],
)
def test_a_huge_or_broken_picture_is_refused_and_nothing_is_lost(spoil, message, tmp_path):
    (tmp_path / "bad").write_bytes(spoil((tmp_path / "photo.jpg").read_bytes()))
    (tmp_path / "out.png").write_text("mine")
    status, _, error = command("convert bad --platform c64 -o out.png")
    assert (status, error.count("\n"), (tmp_path / "out.png").read_text()) == (1, 1, "mine")
    assert message in error


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("a.png --platform c64 -o a.png", "is the input"),
        ("a.png --platform st -o a.d64", "takes .png or .pi1 or .st; that needs --platform c64"),
        ("a.png --platform c64 -o a.d64 --scale 2", "only with a .png"),
        ("a.png -o b.png", "--platform"),
    ],
)
def test_a_mistaken_command_says_what_to_change(line, message):
    halves().save("a.png")
    status, _, error = command(f"convert {line}")
    assert status == 2
    assert message in error
