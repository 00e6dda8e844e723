"""Paints frames in the window with OpenGL, through picture.glsl.

PyOpenGL's raw modules are used because its wrapped ones take four times as long to import.
"""

import ctypes
from pathlib import Path

from OpenGL.raw.GL.VERSION import GL_1_1, GL_1_2, GL_2_0, GL_3_0

from retroplay.errors import Error
from retroplay.host.loop import Layer, Look

_ONE_TRIANGLE = """#version 330 core
void main() { gl_Position = vec4((gl_VertexID & 1) * 4 - 1, (gl_VertexID & 2) * 2 - 1, 0, 1); }
"""


class Renderer:
    """Owns the texture and the shaders. The window's context must be current for every call."""

    def __init__(self) -> None:
        self._programs: dict[Look, int] = {}
        self._height = 0
        name = ctypes.c_uint()
        GL_3_0.glGenVertexArrays(1, name)
        GL_3_0.glBindVertexArray(name.value)
        GL_1_1.glGenTextures(1, name)
        GL_1_1.glBindTexture(GL_1_1.GL_TEXTURE_2D, name.value)
        for parameter, value in (
            (GL_1_1.GL_TEXTURE_MIN_FILTER, GL_1_1.GL_LINEAR),
            (GL_1_1.GL_TEXTURE_MAG_FILTER, GL_1_1.GL_LINEAR),
            (GL_1_1.GL_TEXTURE_WRAP_S, GL_1_2.GL_CLAMP_TO_EDGE),
            (GL_1_1.GL_TEXTURE_WRAP_T, GL_1_2.GL_CLAMP_TO_EDGE),
        ):
            GL_1_1.glTexParameteri(GL_1_1.GL_TEXTURE_2D, parameter, value)

    def clear(self, window_height: int) -> None:
        self._height = window_height
        GL_1_1.glClear(GL_1_1.GL_COLOR_BUFFER_BIT)

    def paint(self, layer: Layer) -> None:
        frame, flashed, placing, area, look = layer
        rgba = frame.rgba(flashed, border=True)
        height, width, _ = rgba.shape
        GL_1_1.glTexImage2D(
            GL_1_1.GL_TEXTURE_2D, 0, GL_1_1.GL_RGBA8, width, height, 0,
            GL_1_1.GL_RGBA, GL_1_1.GL_UNSIGNED_BYTE, ctypes.c_void_p(rgba.ctypes.data),
        )  # fmt: skip
        if look not in self._programs:
            self._programs[look] = _program(look)
        program = self._programs[look]
        (across, down) = frame.display.border
        left = placing.left - across * placing.across
        top = placing.top - down * placing.down
        GL_2_0.glUseProgram(program)
        GL_2_0.glUniform2f(
            GL_2_0.glGetUniformLocation(program, b"corner"), left, self._height - top
        )
        GL_2_0.glUniform2f(
            GL_2_0.glGetUniformLocation(program, b"scale"), placing.across, placing.down
        )
        GL_1_1.glViewport(area.x, self._height - area.bottom, area.width, area.height)
        GL_1_1.glDrawArrays(GL_1_1.GL_TRIANGLES, 0, 3)


def _program(look: Look) -> int:
    version, body = (
        (Path(__file__).parents[1] / "picture.glsl").read_text(encoding="utf-8").split("\n", 1)
    )
    program: int = GL_2_0.glCreateProgram()
    for kind, source in (
        (GL_2_0.GL_VERTEX_SHADER, _ONE_TRIANGLE),
        (GL_2_0.GL_FRAGMENT_SHADER, f"{version}\n#define {look}\n{body}"),
    ):
        shader = GL_2_0.glCreateShader(kind)
        text = ctypes.create_string_buffer(source.encode())
        GL_2_0.glShaderSource(
            shader, 1, ctypes.pointer(ctypes.cast(text, ctypes.POINTER(ctypes.c_char))), None
        )
        GL_2_0.glCompileShader(shader)
        GL_2_0.glAttachShader(program, shader)
    GL_2_0.glLinkProgram(program)
    linked = ctypes.c_int()
    GL_2_0.glGetProgramiv(program, GL_2_0.GL_LINK_STATUS, linked)
    if not linked.value:
        raise Error(f"this OpenGL driver cannot compile the shader for the {look} look")
    return program
