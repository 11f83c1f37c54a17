"""Where in a cart's source something is declared, for messages that no traceback leads to."""

import ast
import sys
from pathlib import Path

from .importer import PREFIX
from .source import nodes_of, read_source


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
