"""Imports a cart's modules from source. A .pyc would hide an edit made within the same second."""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType

PREFIX = "_vcart_"
_compiled: dict[str, tuple[bytes, CodeType]] = {}
"""So that a reload compiles only what has changed."""


class _Loader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        source = self.get_data(self.path)
        if self.path not in _compiled or _compiled[self.path][0] != source:
            _compiled[self.path] = source, compile(source, self.path, "exec", dont_inherit=True)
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


def install() -> None:
    if _Finder not in sys.meta_path:
        sys.meta_path.insert(0, _Finder)
