"""A cart's Python: compiles it within a limit, and finds where things are declared."""

import ast
import sys
import warnings
from importlib.util import decode_source
from pathlib import Path
from types import CodeType

from ...errors import AssetError
from ...files import size_text

PREFIX = "_vcart_"
"""Begins the module name of every cart that is not bundled."""
MAX_SOURCE_BYTES = 512 << 10
"""A byte of source can take 1 KB of memory to compile."""
MAX_CART_SOURCE_BYTES = 8 << 20


def read_source(path: Path) -> bytes:
    """No more than it takes to see that the file is too large."""
    with path.open("rb") as file:
        return file.read(MAX_SOURCE_BYTES + 1)


def compiled(source: bytes, path: str) -> CodeType:
    if len(source) > MAX_SOURCE_BYTES:
        raise AssetError(
            f"{path}: a source file is limited to {size_text(MAX_SOURCE_BYTES)}: split it, or "
            "move its data into a file for load_text or load_bytes"
        )
    if b"\0" in source:
        raise AssetError(f"{path}: it is in UTF-16 or UTF-32, or is not text: save it as UTF-8")
    try:
        return compile(source, path, "exec", dont_inherit=True)
    except (MemoryError, RecursionError):
        raise AssetError(f"{path}: its code is nested too deeply for Python") from None
    except (SyntaxError, UnicodeError):
        try:
            decode_source(source)
        except (SyntaxError, UnicodeError):
            raise AssetError(f"{path}: it is in another encoding: save it as UTF-8") from None
        raise


def nodes_of(source: bytes) -> list[ast.AST]:
    """Parents before their children. There are none in what `compiled` would refuse."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return list(ast.walk(ast.parse(source))) if len(source) <= MAX_SOURCE_BYTES else []
    except (SyntaxError, ValueError, MemoryError, RecursionError):
        return []


def is_cart_module(name: str) -> bool:
    return name.startswith((PREFIX, "vcarts."))


def declared_at(owner: type, member: str = "") -> str:
    """As in "game.py, line 7", of a field, a method or the class itself. "" if it has no source."""
    for each in owner.__mro__ if member else [owner]:
        try:
            path = Path(sys.modules[each.__module__].__file__ or "")
            nodes = nodes_of(read_source(path))
        except (KeyError, AttributeError, OSError, ValueError):
            continue
        for node in nodes:
            if isinstance(node, ast.ClassDef) and node.name == each.__name__:
                parts = [part for part in node.body if _name(part) == member] if member else [node]
                if parts:
                    return f"{path.name}, line {parts[-1].lineno}"
    return ""


def placed(message: object, place: str) -> str:
    return f"{message}; see {place}" if place else str(message)


def _name(statement: ast.stmt) -> str:
    if isinstance(statement, ast.Assign):
        return str(getattr(statement.targets[0], "id", ""))
    return str(getattr(getattr(statement, "target", None), "id", getattr(statement, "name", "")))
