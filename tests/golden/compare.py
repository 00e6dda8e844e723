"""Compares a picture with its golden frame."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

FRAMES = Path(__file__).parent / "frames"
FAILURES = Path(__file__).parents[2] / "out" / "golden"


def check_frame(actual, case, request):
    """Fail if the picture differs from the kept one or, with --update-golden, keep it."""
    path = FRAMES / f"{case}.png"
    expected = np.asarray(Image.open(path).convert("RGB")) if path.exists() else None
    if np.array_equal(actual, expected):
        return
    if request.config.getoption("--update-golden"):
        _save(actual, path)
        return
    assert expected is not None, "there is no golden frame; look at it, then use --update-golden"
    _save(actual, FAILURES / f"{case}-actual.png")
    if actual.shape == expected.shape:
        differs = (actual != expected).any(axis=2, keepdims=True)
        _save(
            np.where(differs, np.uint8([255, 0, 255]), expected // 4),
            FAILURES / f"{case}-difference.png",
        )
    pytest.fail(f"{case} has changed; the actual and difference pictures are in {FAILURES}")


def _save(picture, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(picture).save(path, optimize=True)
