"""Runs other people's programs."""

import shutil
import subprocess
import sysconfig

import pytest


def run(program, *arguments, cwd=None, seconds=120):
    """Its standard output. The test is skipped if it is not installed, and fails if it fails."""
    path = shutil.which(program, path=sysconfig.get_path("scripts")) or shutil.which(program)
    if not path:
        pytest.skip(f"{program} is not installed")
    result = subprocess.run(
        [path, *map(str, arguments)], capture_output=True, cwd=cwd, timeout=seconds
    )
    assert result.returncode == 0, (
        f"{program}: {(result.stdout + result.stderr).decode(errors='replace')}"
    )
    return result.stdout
