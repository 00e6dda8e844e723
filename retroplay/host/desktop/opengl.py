"""The painter's `Gpu` on a desktop.

PyOpenGL's raw modules are used because its wrapped ones take four times as long to import.
"""

import ctypes
from collections.abc import Callable

from OpenGL.raw.GL.VERSION import GL_1_1, GL_1_2, GL_1_3, GL_2_0, GL_3_0

from retroplay.errors import Error
from retroplay.host.painter import WINDOW

_FLAT = GL_1_1.GL_TEXTURE_2D


class OpenGl:
    """The window's context must be current for every call."""

    def __init__(self) -> None:
        GL_3_0.glBindVertexArray(_new(GL_3_0.glGenVertexArrays))
        GL_1_1.glBlendFunc(GL_1_1.GL_ONE, GL_1_1.GL_ONE_MINUS_SRC_ALPHA)
        self._buffers = {WINDOW: 0}
        self._program = 0

    def link(self, vertex: str, fragment: str) -> int:
        program: int = GL_2_0.glCreateProgram()
        GL_2_0.glAttachShader(program, _shader(GL_2_0.GL_VERTEX_SHADER, vertex))
        GL_2_0.glAttachShader(program, _shader(GL_2_0.GL_FRAGMENT_SHADER, fragment))
        GL_2_0.glLinkProgram(program)
        linked = ctypes.c_int()
        GL_2_0.glGetProgramiv(program, GL_2_0.GL_LINK_STATUS, linked)
        if not linked.value:
            raise Error("this OpenGL driver cannot compile the picture's shader")
        GL_2_0.glUseProgram(program)
        GL_2_0.glUniform1i(GL_2_0.glGetUniformLocation(program, b"glow"), 1)
        return program

    def texture(self) -> int:
        texture = _new(GL_1_1.glGenTextures)
        GL_1_1.glBindTexture(_FLAT, texture)
        GL_1_1.glTexParameteri(_FLAT, GL_1_1.GL_TEXTURE_MIN_FILTER, GL_1_1.GL_LINEAR)
        GL_1_1.glTexParameteri(_FLAT, GL_1_1.GL_TEXTURE_WRAP_S, GL_1_2.GL_CLAMP_TO_EDGE)
        GL_1_1.glTexParameteri(_FLAT, GL_1_1.GL_TEXTURE_WRAP_T, GL_1_2.GL_CLAMP_TO_EDGE)
        return texture

    def fill(self, texture: int, width: int, height: int, rgba: memoryview | None) -> None:
        pixels = None if rgba is None else ctypes.addressof(ctypes.c_char.from_buffer(rgba))
        GL_1_1.glBindTexture(_FLAT, texture)
        GL_1_1.glTexImage2D(
            _FLAT, 0, GL_1_1.GL_RGBA8, width, height, 0,
            GL_1_1.GL_RGBA, GL_1_1.GL_UNSIGNED_BYTE, ctypes.c_void_p(pixels),
        )  # fmt: skip

    def clear(self) -> None:
        self._aim(WINDOW)
        GL_1_1.glClear(GL_1_1.GL_COLOR_BUFFER_BIT)

    def use(self, program: int, picture: int, glow: int) -> None:
        self._program = program
        GL_2_0.glUseProgram(program)
        for unit, texture in ((GL_1_3.GL_TEXTURE1, glow), (GL_1_3.GL_TEXTURE0, picture)):
            GL_1_3.glActiveTexture(unit)
            GL_1_1.glBindTexture(_FLAT, texture)

    def give(self, uniform: str, x: float, y: float, width: float, height: float) -> None:
        place = GL_2_0.glGetUniformLocation(self._program, uniform.encode())
        GL_2_0.glUniform4f(place, x, y, width, height)

    def blend(self, on: bool) -> None:
        switch = GL_1_1.glEnable if on else GL_1_1.glDisable
        switch(GL_1_1.GL_BLEND)

    def draw(self, target: int, left: int, bottom: int, width: int, height: int) -> None:
        self._aim(target)
        GL_1_1.glViewport(left, bottom, width, height)
        GL_1_1.glDrawArrays(GL_1_1.GL_TRIANGLES, 0, 3)

    def _aim(self, target: int) -> None:
        is_new = target not in self._buffers
        if is_new:
            self._buffers[target] = _new(GL_3_0.glGenFramebuffers)
        GL_3_0.glBindFramebuffer(GL_3_0.GL_FRAMEBUFFER, self._buffers[target])
        if is_new:
            colour = GL_3_0.GL_COLOR_ATTACHMENT0
            GL_3_0.glFramebufferTexture2D(GL_3_0.GL_FRAMEBUFFER, colour, _FLAT, target, 0)


def _new(generate: Callable[[int, ctypes.c_uint], None]) -> int:
    name = ctypes.c_uint()
    generate(1, name)
    return name.value


def _shader(kind: int, source: str) -> int:
    shader: int = GL_2_0.glCreateShader(kind)
    text = ctypes.create_string_buffer(f"#version 330 core\n{source}".encode())
    start = ctypes.cast(text, ctypes.POINTER(ctypes.c_char))
    GL_2_0.glShaderSource(shader, 1, ctypes.pointer(start), None)
    GL_2_0.glCompileShader(shader)
    return shader
