"""Folders as tables of bytes by relative path, which is how the site is put together."""

import hashlib
import os
from collections.abc import Mapping
from pathlib import Path

Tree = Mapping[str, bytes]


def files_under(folder: Path) -> list[Path]:
    """The files under a folder, without caches, hidden files or the contents of linked folders."""
    return sorted(
        Path(parent, name)
        for parent, _, names in os.walk(folder)
        for name in names
        if Path(parent).name != "__pycache__" and not name.startswith(".")
    )


def read_tree(folder: Path) -> dict[str, bytes]:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files_under(folder)}


def write_tree(folder: Path, tree: Tree) -> None:
    for name, data in tree.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def digest(tree: Tree) -> str:
    hashed = hashlib.sha256()
    for name, data in sorted(tree.items()):
        hashed.update(f"{name}\0{len(data)}\0".encode() + data)
    return hashed.hexdigest()[:12]
