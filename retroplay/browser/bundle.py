"""Imports modules from one file that holds them all, since a tab is slow to find and open each.

`host/web/site/build.py` writes the file, as each module's bytecode by its name. Packages stay
outside it, so that they can be listed.
"""

import marshal
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, SourcelessFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path


class _Loader(SourcelessFileLoader):
    def __init__(self, name: str, path: str, bytecode: bytes) -> None:
        super().__init__(name, path)
        self._bytecode = bytecode

    def get_data(self, path: str) -> bytes:
        return self._bytecode


class _Finder:
    def __init__(self, modules: dict[str, bytes]) -> None:
        self._modules = modules

    def find_spec(
        self, name: str, folders: Sequence[str] | None, _target: object = None
    ) -> ModuleSpec | None:
        if not (folders and name in self._modules):
            return None
        path = f"{folders[0]}/{name.rpartition('.')[2]}.pyc"
        loader = _Loader(name, path, self._modules[name])
        return spec_from_file_location(name, path, loader=loader)


def install() -> None:
    modules = marshal.loads(Path(__file__).with_name("modules.marshal").read_bytes())
    sys.meta_path.insert(0, _Finder(modules))
