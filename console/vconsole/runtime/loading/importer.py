"""Imports a cart's modules from source. A .pyc would hide an edit made within the same second."""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType

from ..diagnostics.source import PREFIX, compiled, read_source

_compiled: dict[str, tuple[bytes, CodeType]] = {}
"""So that a reload compiles only what has changed."""


class _Loader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        source = read_source(Path(self.path))
        if self.path not in _compiled or _compiled[self.path][0] != source:
            _compiled[self.path] = source, compiled(source, self.path)
        return _compiled[self.path][1]


class _Finder:
    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target) if name.startswith(PREFIX) else None
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _Loader(name, spec.loader.path)
        return spec


def execute(name: str, entry: Path, folder: Path | None) -> ModuleType:
    """Runs a cart's first module, which with a `folder` is a package."""
    if _Finder not in sys.meta_path:
        sys.meta_path.insert(0, _Finder)
    loader, folders = _Loader(name, str(entry)), [str(folder)] if folder else None
    spec = spec_from_file_location(name, entry, loader=loader, submodule_search_locations=folders)
    assert spec
    # Annotations are resolved through sys.modules, so the module must be there.
    module = sys.modules[name] = module_from_spec(spec)
    try:
        loader.exec_module(module)
    except BaseException:
        forget(name)
        raise
    return module


def forget(package: str) -> None:
    for loaded in [each for each in sys.modules if each.partition(".")[0] == package]:
        del sys.modules[loaded]
