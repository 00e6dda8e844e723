"""Paints layers through television.glsl. Each host supplies only a `Gpu`."""

from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np

from retroplay.host.television import CURVES, Layer, samples_a_pixel
from retroplay.platforms.drawing.rect import Rect, parts_for

WINDOW = 0
"""The target that is the window itself, and no texture."""

_ONE_TRIANGLE = """
void main() { gl_Position = vec4((gl_VertexID & 1) * 4 - 1, (gl_VertexID & 2) * 2 - 1, 0, 1); }
"""
_GLOW_TEXEL = (8, 4)
"""How many samples and lines of the signal make one texel of the glow."""


class Gpu(Protocol):
    """OpenGL 3.3 or WebGL2. Programs and textures are known by numbers above zero."""

    def link(self, vertex: str, fragment: str) -> int:
        """Return a program, from shaders that lack only their version."""

    def texture(self) -> int: ...

    def fill(self, texture: int, width: int, height: int, rgba: memoryview | None) -> None:
        """Give a texture its size and, unless it is to be drawn into, its pixels."""

    def clear(self) -> None: ...

    def use(self, program: int, picture: int, glow: int) -> None: ...

    def give(self, uniform: str, x: float, y: float, width: float, height: float) -> None: ...

    def draw(self, target: int, left: int, bottom: int, width: int, height: int) -> None: ...

    def blend(self, on: bool) -> None:
        """Choose whether colours are laid over the target by their premultiplied alpha."""


class _Textures(NamedTuple):
    frame: int
    signal: int
    glow: int


class Painter:
    """Keeps each layer's textures, so that only a layer that has changed is sent and decoded."""

    def __init__(self, gpu: Gpu) -> None:
        self._gpu = gpu
        self._shader = Path(__file__).with_name("television.glsl").read_text(encoding="utf-8")
        self._programs: dict[str, int] = {}
        self._textures: list[_Textures] = []
        self._held: dict[_Textures, Layer] = {}
        self._sizes: dict[int, tuple[int, int]] = {}

    def paint(self, layers: list[Layer], window_height: int) -> None:
        """Paint the layers, back to front."""
        gpu = self._gpu
        while len(self._textures) < len(layers):
            self._textures.append(_Textures(gpu.texture(), gpu.texture(), gpu.texture()))
        for layer, textures in zip(layers, self._textures, strict=False):
            if self._held.get(textures) != layer:
                self._held[textures] = layer
                self._upload(layer, textures)
                if layer.set in CURVES:
                    self._decode(layer, textures)
        gpu.clear()
        for layer, textures in zip(layers, self._textures, strict=False):
            self._draw_glass(layer, textures, window_height)

    def _upload(self, layer: Layer, textures: _Textures) -> None:
        seen = layer.seen().moved(*layer.frame.display.border)
        whole = layer.frame.rgba(layer.flashed, border=True)
        rgba = np.ascontiguousarray(whole[seen.y : seen.bottom, seen.x : seen.right])
        self._gpu.fill(textures.frame, seen.width, seen.height, rgba.reshape(-1).data)

    def _decode(self, layer: Layer, textures: _Textures) -> None:
        """Turn a frame into the light of a tube's lines, and their glow."""
        seen = layer.seen()
        width = seen.width * samples_a_pixel(layer.frame.display)
        self._run(layer, "SIGNAL", textures.frame, textures.signal, (width, seen.height))
        glow_size = parts_for(width, _GLOW_TEXEL[0]), parts_for(seen.height, _GLOW_TEXEL[1])
        self._run(layer, "GLOW", textures.signal, textures.glow, glow_size)

    def _run(
        self, layer: Layer, stage: str, source: int, target: int, size: tuple[int, int]
    ) -> None:
        if self._sizes.get(target) != size:
            self._sizes[target] = size
            self._gpu.fill(target, *size, None)
        self._use(layer, stage, source, source)
        self._gpu.blend(False)
        self._gpu.draw(target, 0, 0, *size)

    def _draw_glass(self, layer: Layer, textures: _Textures, window_height: int) -> None:
        is_tube = layer.set in CURVES
        if is_tube:
            self._use(layer, "GLASS", textures.signal, textures.glow)
        else:
            self._use(layer, "GLASS", textures.frame, textures.frame)
        area = layer.area
        self._gpu.give("glass", area.x, window_height - area.y, area.width, area.height)
        self._gpu.blend(is_tube)
        self._gpu.draw(WINDOW, area.x, window_height - area.bottom, area.width, area.height)

    def _use(self, layer: Layer, stage: str, picture: int, glow: int) -> None:
        defined = f"#define {layer.set}\n#define {stage}\n"
        if stage == "SIGNAL":
            defined += f"#define SAMPLES {samples_a_pixel(layer.frame.display)}.0\n"
        if layer.set in CURVES:
            defined += f"#define CURVE vec2{CURVES[layer.set]}\n"
        if defined not in self._programs:
            self._programs[defined] = self._gpu.link(_ONE_TRIANGLE, defined + self._shader)
        self._gpu.use(self._programs[defined], picture, glow)
        self._gpu.give("raster", *_raster(layer, layer.seen()))


def _raster(layer: Layer, seen: Rect) -> tuple[float, float, float, float]:
    """Return where the uploaded pixels lie on the glass, and their size, in window pixels."""
    left, top, across, down = layer.placing
    left += seen.x * across - layer.area.x
    top += seen.y * down - layer.area.y
    return left, top, seen.width * across, seen.height * down
