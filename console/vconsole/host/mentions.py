"""The files that a cart's source names, which a short run may never get as far as loading."""

import ast
import glob
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..files import find_any_case
from ..runtime.contents import clutter_named

_BLANK = "\0"
_FORMATTED = r"\{[^{}]*\}|%[-\d.]*[sdx]|\*"


class Mention(NamedTuple):
    path: Path
    place: str
    loaded: bool
    """Whether the name is handed straight to one of the BIOS's loaders."""


def mentions_in(source: Path) -> Iterator[Mention]:
    """A name with a blank, as in f"level{n}.txt", stands for every file that fits it."""
    try:
        nodes = list(ast.walk(ast.parse(source.read_bytes())))
    except (SyntaxError, ValueError):
        return
    calls = [node for node in nodes if isinstance(node, ast.Call) and node.args]
    loaded = {call.args[0] for call in calls if re.search(r"\bload_\w+$", ast.unparse(call.func))}
    joined = {n.right for n in nodes if isinstance(n, ast.BinOp) and isinstance(n.op, ast.Div)}
    for node in nodes:
        if isinstance(node, (ast.Constant, ast.JoinedStr, ast.BinOp)):
            for path in _matches(source.parent, _text(node), folders_too=node in joined):
                yield Mention(path, f"{source.name}, line {node.lineno}", node in loaded)


def _text(node: ast.expr) -> str:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return re.sub(_FORMATTED, _BLANK, node.value)
    if isinstance(node, ast.JoinedStr):
        return "".join(map(_text, node.values))
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        return _text(node.left) + _text(node.right)
    return _BLANK


def _matches(folder: Path, text: str, folders_too: bool) -> list[Path]:
    if len(text) > 200 or "\n" in text or not text.strip("./\0 "):
        return []
    found: list[Path] = []
    with suppress(OSError, ValueError):
        if _BLANK not in text:
            path = folder
            for part in Path(text).parts:
                path = find_any_case(path / part) or path / part
            found = [path] if path.is_file() or (folders_too and path.is_dir()) else []
        elif re.search(r"\.\w+$|^[\w-]+/", text) and not Path(text).is_absolute():
            pattern = re.sub(f"{_BLANK}+", "*", glob.escape(text))
            fitting = (path for path in sorted(folder.glob(pattern)) if path.is_file())
            found = [path for path in fitting if not clutter_named(path.name)]
    return [Path(os.path.normpath(path)) for path in found]
