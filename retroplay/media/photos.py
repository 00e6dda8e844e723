"""Reads an ordinary picture file, and puts it on a machine's screen."""

import struct
import warnings
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image, ImageCms, UnidentifiedImageError

from retroplay.errors import Error
from retroplay.platforms.drawing.canvas import Canvas
from retroplay.platforms.drawing.fitting import fitted
from retroplay.platforms.drawing.screen import Screen, screen_for
from retroplay.platforms.video.display import Display, Frame, RgbImage
from retroplay.storage.files import read_limited, shown

MOST_BYTES = 200_000_000
MOST_PIXELS = 120_000_000

_FORMATS = ("PNG", "JPEG", "GIF", "WebP", "BMP", "TIFF")
_AMPLE = (1280, 1280)
"""Twice what any screen needs, either way up. A larger JPEG need not be decoded in full."""
_DARK = 48
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
"""By Exif orientation. Pillow's `exif_transpose` rewrites every tag, and fails on an odd one."""


def read_photo(path: Path) -> Image.Image:
    """A picture's first frame: upright, opaque and in sRGB."""
    data = read_limited(path, MOST_BYTES)
    too_large = Error(f"{shown(path)} is too large: the limit is {MOST_PIXELS:,} pixels")
    try:
        with warnings.catch_warnings(action="ignore"):  # of its size, or of faults in its notes
            image = Image.open(BytesIO(data), formats=_FORMATS)
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            image.draft(None, _AMPLE)
            image.load()
            turn = _turn(image)
            photo = _opaque(_in_srgb(_in_8_bits(image)))
            return photo if turn is None else photo.transpose(turn)
    except Image.DecompressionBombError as error:
        raise too_large from error
    except UnidentifiedImageError as error:
        kinds = f"{', '.join(_FORMATS[:-1])} or {_FORMATS[-1]}"
        raise Error(f"{shown(path)} is not a {kinds} picture, or its start is damaged") from error
    except (OSError, SyntaxError, ValueError, TypeError, EOFError) as error:
        raise Error(f"{shown(path)} is damaged or cut short: {error}") from error


def photo_frame(
    photo: Image.Image,
    display: Display,
    *,
    crop: bool = False,
    dither: bool = True,
    fine: bool = False,
) -> Frame:
    """The photo on a display: in its multicolour mode if it has one, unless `fine`.

    A picture of the screen's own size is taken to be in its pixels, whatever their shape.
    """
    screen = screen_for(display)
    mode = screen if fine else screen.multicolour
    if photo.size in ((screen.width, screen.height), (mode.width, mode.height)):
        rgb = np.asarray(photo.resize((mode.width, mode.height), Image.Resampling.BOX))
    else:
        rgb = _sized(photo, mode, crop)
    canvas = Canvas(screen)
    canvas.blit(fitted(rgb, mode, dither=dither))
    return canvas.frame()


def _sized(photo: Image.Image, screen: Screen, crop: bool) -> RgbImage:
    """The photo in true proportion: all of it, between black bars, or with `crop` its middle."""
    whole = screen.width, screen.height
    shape = photo.width / photo.height / screen.aspect
    height = (max if crop else min)(screen.height, screen.width / shape)
    # Small art stays sharp.
    method = Image.Resampling.NEAREST if height >= 2 * photo.height else Image.Resampling.LANCZOS
    if crop:
        spare_x = photo.width * max(1 - screen.width / (height * shape), 0) / 2
        spare_y = photo.height * (1 - screen.height / height) / 2
        middle = spare_x, spare_y, photo.width - spare_x, photo.height - spare_y
        return np.asarray(photo.resize(whole, method, middle))
    # The bars are whole cells, so that they take no colour from the picture.
    across, down = screen.cell
    columns = max(round(height * shape / across), 1)
    rows = max(round(height / down), 1)
    left = (screen.width // across - columns) // 2 * across
    top = (screen.height // down - rows) // 2 * down
    page = Image.new("RGB", whole)
    page.paste(photo.resize((columns * across, rows * down), method), (left, top))
    return np.asarray(page)


def _turn(image: Image.Image) -> Image.Transpose | None:
    with suppress(SyntaxError, ValueError, struct.error):
        return _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    return None


def _in_8_bits(image: Image.Image) -> Image.Image:
    """Scale deep greys, which Pillow would clip to white."""
    if not image.mode.startswith(("I", "F")):
        return image
    levels = np.asarray(image, np.float32)
    white = 1 if image.mode == "F" else 0xFFFF
    grey = Image.fromarray((levels * (255 / max(white, levels.max()))).clip(0).round().astype("u1"))
    if "transparency" in image.info:
        grey.putalpha(Image.fromarray(levels != image.info["transparency"]))
    return grey


def _in_srgb(image: Image.Image) -> Image.Image:
    """The picture in RGB or RGBA, through its colour profile if it has a sound one."""
    mode = "RGBA" if image.has_transparency_data else "RGB"
    source = image if image.mode in (mode, "CMYK") else image.convert(mode)
    if profile := image.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            mapped = ImageCms.profileToProfile(source, BytesIO(profile), srgb, outputMode=mode)
            source = mapped or source
    return source if source.mode == mode else source.convert(mode)


def _opaque(image: Image.Image) -> Image.Image:
    """The picture on black or, if it is too dark to be seen there, on white."""
    if image.mode == "RGB":
        return image
    cover = image.getchannel("A")
    counts = image.convert("L").histogram(cover)
    is_dark = sum(counts[:_DARK]) > sum(counts[_DARK:])
    ground = Image.new("RGB", image.size, "white" if is_dark else "black")
    ground.paste(image, mask=cover)
    return ground
