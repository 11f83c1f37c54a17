"""The files that a cart's source names, which a short run may never get as far as loading."""

import ast
import glob
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ...files import in_any_case, names_in
from ..diagnostics.source import nodes_of
from ..stored.names import MAX_DEPTH, clutter_named, private_named

_BLANK = "\0"
_FORMATTED = r"\{[^{}]*\}|%[-\d.]*[sdx]|\*"
_LONGEST = 200


class NamedFile(NamedTuple):
    path: Path
    place: str
    loaded: bool
    """Whether the name is handed straight to one of the BIOS's loaders."""


def files_named_in(source: Path, data: bytes) -> Iterator[NamedFile]:
    """A name with a blank, as in f"level{n}.txt", stands for every file that fits it."""
    nodes, matches = nodes_of(data), cache(_Finder(source.parent).matches)
    calls = [node for node in nodes if isinstance(node, ast.Call) and node.args]
    loaded = {call.args[0] for call in calls if _called(call).startswith("load_")}
    joined = {n.right for n in nodes if isinstance(n, ast.BinOp) and isinstance(n.op, ast.Div)}
    texts: dict[ast.AST, str] = {}
    for node in reversed(nodes):
        if (text := _text(node, texts)) != _BLANK:
            texts[node] = text
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.level:
            found = [path for name in _imported(node) for path in matches(name, True)]
        elif isinstance(node, ast.expr) and node in texts:
            found = matches(texts[node], node in joined)
        else:
            continue
        for path in found:
            yield NamedFile(path, f"{source.name}, line {node.lineno}", node in loaded)


def _called(call: ast.Call) -> str:
    return str(getattr(call.func, "attr", getattr(call.func, "id", "")))


def _imported(node: ast.ImportFrom) -> Iterator[str]:
    for alias in node.names:
        parts = [*filter(None, (node.module or "").split(".")), alias.name]
        for depth in range(1, min(len(parts), MAX_DEPTH) + 1):
            module = "../" * (node.level - 1) + "/".join(parts[:depth])
            yield from (f"{module}.py", f"{module}/__init__.py")


def _text(node: ast.AST, known: dict[ast.AST, str]) -> str:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return re.sub(_FORMATTED, _BLANK, node.value[: _LONGEST + 1])
    if isinstance(node, ast.JoinedStr):
        parts = node.values
    elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        parts = [node.left, node.right]
    else:
        return _BLANK
    return "".join(known.get(part, _BLANK) for part in parts)[: _LONGEST + 1]


class _Finder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._listing = cache(names_in)

    def matches(self, text: str, folders_too: bool) -> list[Path]:
        if len(text) > _LONGEST or "\n" in text or not text.strip("./\0 "):
            return []
        found: list[Path] = []
        with suppress(OSError, ValueError):
            if _BLANK not in text:
                path = in_any_case(self._folder, text, self._listing)
                found = [path] if path.is_file() or (folders_too and path.is_dir()) else []
            elif re.search(r"\.\w+$|^[\w-]+/", text) and not Path(text).is_absolute():
                found = self._fitting(text)
        return [Path(os.path.normpath(path)) for path in found]

    def _fitting(self, text: str) -> list[Path]:
        """A blank stands for no private file, unless the rest of the name asks for those."""
        asked = Path(text.replace(_BLANK, "x")).parts
        pattern = re.sub(f"{_BLANK}+", "*", glob.escape(text))
        return [
            path
            for path in sorted(self._folder.glob(pattern))
            if path.is_file()
            and not clutter_named(path.name)
            and [*map(private_named, path.parts[-len(asked) :])] == [*map(private_named, asked)]
        ]
