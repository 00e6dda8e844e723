"""The baseline for start-up time: imports our libraries as we do, and shows a blank window."""

import gc
import os
import time
from importlib import import_module

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
gc.set_threshold(100_000)
for name in ("click", "numpy", "platformdirs"):
    import_module(name)
import_module("OpenGL").ERROR_CHECKING = False
pyglet = import_module("pyglet")
pyglet.options.shadow_window = False
pyglet.options.debug_gl = False
window = pyglet.window.Window(960, 720)
gl, *_ = (import_module(f"OpenGL.raw.GL.VERSION.GL_{version}") for version in ("1_1", "2_0", "3_0"))
window.dispatch_events()
gl.glClearColor(1, 1, 1, 1)
gl.glClear(gl.GL_COLOR_BUFFER_BIT)
window.flip()
time.sleep(10)
