"""Draws the wheels of a rosette: their arms between its squares, and a button in each corner."""

from functools import lru_cache

import numpy as np

from retroplay.games.eye.view.rosette import HUB, Rosette
from retroplay.platforms.drawing.canvas import Canvas, Mark
from retroplay.platforms.drawing.inks import Ink
from retroplay.platforms.drawing.lettering import set_in
from retroplay.platforms.drawing.masks import angles
from retroplay.platforms.drawing.screen import Screen


def wheel_ink(screen: Screen, wheel: str) -> Ink:
    """Return the ink of a wheel's arms and of its buttons."""
    if screen.shading == "continuous":
        return "brass" if wheel == "a" else "slate"
    return "yellow" if wheel == "a" else "white"


@lru_cache(maxsize=4)
def wheels(rosette: Rosette) -> Canvas:
    """Draw the rim, and the arms of both wheels where the screen has colours to spare for them."""
    screen = rosette.screen
    radius = rosette.radius
    distance = rosette.distance
    sprite = Canvas(screen, (rosette.width, rosette.height))
    if screen.two_colour_cells:
        return sprite.finished()
    sprite.paint(distance < radius + 3, 0, 0, "black")
    rim = np.minimum(radius + 3.3 - distance, distance - radius - (1 if screen.wide else 0.3))
    if screen.shading == "flat" or screen.wide:
        sprite.paint(rim, 0, 0, "navy")
        return sprite.finished()
    lighting = -(rosette.right + rosette.down) / distance * 0.707
    sprite.paint(rim, 0, 0, "brass", lighting * 0.8 if screen.shading == "continuous" else 0)
    within = (distance < radius + 1) & (distance > radius * HUB)
    for wheel in "ba":
        from_arms = rosette.from_arms(wheel)
        arms = np.where(within, rosette.gap / 2 - 0.5 - from_arms, 0)
        if screen.shading == "continuous":
            sprite.paint(arms, 0, 0, wheel_ink(screen, wheel), 1 - from_arms + lighting * 0.5)
        else:
            sprite.paint(arms > 0.7, 0, 0, "brass" if wheel == "a" else "navy")
    return sprite.finished()


@lru_cache(maxsize=4)
def lit_arms(rosette: Rosette, wheel: str) -> Canvas:
    """Pick out one wheel's arms, between the squares. In cells, they take the squares' colours."""
    screen = rosette.screen
    sprite = Canvas(screen, (rosette.width, rosette.height))
    within = (rosette.distance < rosette.radius) & (rosette.distance > rosette.radius * HUB)
    arms = (rosette.from_arms(wheel) < 1.3) & within & (rosette.squares < 0)
    if not screen.two_colour_cells:
        shade = 2 if screen.shading == "continuous" else 0
        sprite.paint(arms, 0, 0, wheel_ink(screen, wheel), shade)
    return sprite.finished()


@lru_cache(maxsize=12)
def turning_arms(rosette: Rosette, wheel: str, turned: float) -> Canvas:
    """Draw a wheel's arms as they sweep over the squares."""
    screen = rosette.screen
    sprite = Canvas(screen, (rosette.width, rosette.height))
    within = (rosette.distance < rosette.radius) & (rosette.distance > rosette.radius * HUB)
    from_arms = np.where(within, rosette.from_arms(wheel, turned), np.inf)
    sprite.paint(from_arms < 3.2, 0, 0, "black")
    if not screen.two_colour_cells:
        shade = 1 if screen.shading == "continuous" else 0
        sprite.paint(from_arms < 1.6, 0, 0, wheel_ink(screen, wheel), shade, Mark.DETAIL)
    return sprite.finished()


@lru_cache(maxsize=16)
def wheel_button(screen: Screen, step: str, width: int, height: int, lit: bool) -> Canvas:
    """Draw a step's button: "WHEEL", and an arrow round its letter. Lit, that is on a disc."""
    wheel, way = step.split()
    sprite = Canvas(screen, (width, height))
    cut = sprite.rect.cut_top if wheel == "a" else sprite.rect.cut_bottom
    label, face = cut(8)
    right, down = screen.offsets(width, height, width / 2, face.y + face.height / 2)
    size = min(face.height, 28) / 24
    forward = (right if way == "cw" else -right) / size
    down = down / size
    bearing = np.degrees(angles(forward, -down)) % 360
    arc = np.where((bearing > 130) | (bearing < 45), 1.75 - abs(np.hypot(forward, down) - 8.6), 0)
    head = np.minimum(np.minimum(10.2 - forward, -0.9 - down), (forward + down) * 0.7 + 0.8)
    arrow = np.minimum(np.maximum(arc, head), np.hypot(forward, down) - 5.6)
    ink = wheel_ink(screen, wheel)
    shade = 1.2 if screen.shading == "continuous" else 0
    word = set_in("WHEEL", "small", pixel_width=screen.dot)[:5]
    place = label.centred(word.shape[1], len(word))
    sprite.paint(word, place.x, place.y, ink, shade, Mark.TEXT)
    if lit:
        plate = np.hypot(forward, down) < 11.9
        sprite.paint(plate, 0, 0, ink, shade, Mark.DETAIL)
        ink = "black"
    sprite.paint(arrow, 0, 0, ink, shade, Mark.DETAIL)
    letter = screen.lettering(wheel.upper(), "bold")[:7]
    place = face.centred(letter.shape[1], len(letter))
    sprite.paint(letter, place.x, place.y, ink, shade, Mark.TEXT)
    return sprite.finished()
