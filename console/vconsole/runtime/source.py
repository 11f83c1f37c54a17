"""A cart's Python, compiled or parsed within a limit: a byte can take 1 KB of memory."""

import ast
import warnings
from importlib.util import decode_source
from pathlib import Path
from types import CodeType

from ..errors import AssetError
from ..files import size_text

MAX_SOURCE_BYTES = 512 << 10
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
