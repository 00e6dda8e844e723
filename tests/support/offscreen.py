"""Paints with the desktop's OpenGL in a window, and reads the pixels back. Needs DISPLAY."""

import numpy as np

from retroplay.host import geometry
from retroplay.host.desktop.driver import gl_config, opening_window
from retroplay.host.painter import Painter
from retroplay.host.television import Layer
from retroplay.platforms.drawing.rect import Rect


def layer_at(frame, scale, television):
    """A frame with its trimmed border at the window's top left, `scale` pixels to a line."""
    outer = geometry.trimmed(frame.display)
    width = round(outer.width * frame.display.pixel_aspect * scale)
    area = Rect(0, 0, width, round(outer.height * scale))
    return Layer(frame, False, geometry.centred(frame.display, area, scale), area, television)


class Offscreen:
    def __init__(self, width, height):
        with opening_window():
            import pyglet

            from retroplay.host.desktop.opengl import OpenGl

            self._window = pyglet.window.Window(width, height, config=gl_config())
        self._window.dispatch_events()
        self._painter = Painter(OpenGl())

    def paint(self, *layers):
        from OpenGL import GL

        self._painter.paint(list(layers), self._window.height)
        GL.glFinish()

    def shown(self, layer):
        from OpenGL import GL

        self.paint(layer)
        _, _, width, height = layer.area
        bottom = self._window.height - height
        pixels = GL.glReadPixels(0, bottom, width, height, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE)
        return np.frombuffer(pixels, np.uint8).reshape(height, width, 4)[::-1, :, :3]
