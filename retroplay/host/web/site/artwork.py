"""Draws the site's own pictures: the one that shows while it loads, and the home-screen icons."""

from io import BytesIO

from PIL import Image

from retroplay.games.catalogue import all_games
from retroplay.games.kit.presentation import presentation_of
from retroplay.host.icon import icon
from retroplay.platforms.catalogue import find_platform

_POSTER = (320, 240)


def artwork() -> dict[str, bytes]:
    """PNG files by name."""
    icons = {f"icon-{size}.png": Image.fromarray(icon(size)) for size in (192, 512)}
    pictures = {"poster.png": _poster(), **icons}
    return {name: _png(picture) for name, picture in pictures.items()}


def _poster() -> Image.Image:
    """Each game's loading screen, on its home machine."""
    (width, height) = _POSTER
    games = all_games().values()
    sheet = Image.new("RGB", (2 * width, -(-len(games) // 2) * height))
    for number, game in enumerate(games):
        display = find_platform(game.home).display
        picture = Image.fromarray(presentation_of(game).poster_frame(display).rgb())
        across = min(round(picture.width * display.pixel_aspect * height / picture.height), width)
        corner = number % 2 * width + (width - across) // 2, number // 2 * height
        sheet.paste(picture.resize((across, height), Image.Resampling.LANCZOS), corner)
    return sheet.quantize(128)


def _png(picture: Image.Image) -> bytes:
    file = BytesIO()
    picture.save(file, "PNG", optimize=True)
    return file.getvalue()
