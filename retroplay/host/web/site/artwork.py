"""Draws the site's own pictures: the one that shows while it loads, and the home-screen icons."""

from io import BytesIO

from PIL import Image, ImageOps

from retroplay.games.catalogue import all_games
from retroplay.games.kit.game import GameSpec
from retroplay.games.kit.presentation import presentation_of
from retroplay.host.icon import icon
from retroplay.host.web.site.own_games import sole_game
from retroplay.platforms.catalogue import find_platform

_POSTER = (640, 480)


def artwork() -> dict[str, bytes]:
    """PNG files by name."""
    icons = {f"icon-{size}.png": _icon(size) for size in (192, 512)}
    pictures = {"poster.png": _poster(), **icons}
    return {name: _png(picture) for name, picture in pictures.items()}


def _poster() -> Image.Image:
    """The loading screens of the last four games, or of the only one."""
    games = list(all_games().values())[-4:]
    if len(games) == 1:
        return _loading_screen(games[0], _POSTER).quantize(128)
    sheet = Image.new("RGB", _POSTER)
    width = sheet.width // 2
    height = sheet.height // 2
    for number, game in enumerate(games):
        corner = number % 2 * width, number // 2 * height
        sheet.paste(_loading_screen(game, (width, height)), corner)
    return sheet.quantize(128)


def _loading_screen(game: GameSpec, size: tuple[int, int]) -> Image.Image:
    """A game's loading screen on its home machine, in the middle of a black picture."""
    width, height = size
    display = find_platform(game.home).display
    picture = Image.fromarray(presentation_of(game).poster_frame(display).rgb())
    across = min(round(picture.width * display.pixel_aspect * height / picture.height), width)
    ground = Image.new("RGB", size)
    resized = picture.resize((across, height), Image.Resampling.LANCZOS)
    ground.paste(resized, ((width - across) // 2, 0))
    return ground


def _icon(side: int) -> Image.Image:
    game = sole_game()
    if game is None:
        return Image.fromarray(icon(side))
    return ImageOps.pad(_loading_screen(game, _POSTER), (side, side))


def _png(picture: Image.Image) -> bytes:
    file = BytesIO()
    picture.save(file, "PNG", optimize=True)
    return file.getvalue()
