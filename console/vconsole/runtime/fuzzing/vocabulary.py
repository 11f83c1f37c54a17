"""What a cart is likely to respond to, gathered from the strings in its source."""

import ast
import inspect
from contextlib import suppress
from dataclasses import dataclass
from textwrap import dedent
from typing import TypeAlias

from ...errors import ConsoleError
from ...hardware.input.events import ClickEvent, KeyEvent, PadEvent
from ...hardware.input.keys import Button, keys_named
from ..contents import source_files
from ..slot import Cartridge

Press: TypeAlias = KeyEvent | PadEvent | ClickEvent
Chord: TypeAlias = tuple[Press, ...]
"""Things that go down together."""

_LONGEST_WORD = 12
_USUAL_KEYS = ("return", "escape", "space", "backspace")


@dataclass(frozen=True)
class Vocabulary:
    chords: list[Chord]
    words: list[str]


def vocabulary_of(cartridge: Cartridge) -> Vocabulary:
    nodes = [node for source in _sources(cartridge) for node in ast.walk(ast.parse(source))]
    strings = [n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)]
    words = [word for word in dict.fromkeys(strings) if 0 < len(word) <= _LONGEST_WORD]
    chords: list[Chord] = [(PadEvent(0, button.value, True),) for button in Button]
    for word in (*_USUAL_KEYS, *words):
        with suppress(ConsoleError):
            chords.append(tuple(KeyEvent(keys_named(part)[0], True) for part in word.split("+")))
    chords += [(ClickEvent("left", True),), (ClickEvent("right", True),)]
    if any(map(_may_read_second_pad, nodes)):
        chords += [(PadEvent(1, button.value, True),) for button in Button]
    return Vocabulary(list(dict.fromkeys(chords)), [*filter(str.isprintable, words), "a"])


def _sources(cartridge: Cartridge) -> list[str | bytes]:
    if cartridge.path:
        sources = [path.read_bytes() for path in source_files(cartridge.path)]
        return [source for source in sources if _parses(source)]
    with suppress(OSError, TypeError):
        source = dedent(inspect.getsource(cartridge.program))  # type: ignore[arg-type]
        return [source] if _parses(source) else []
    return []


def _parses(source: str | bytes) -> bool:
    try:
        ast.parse(source)
    except (SyntaxError, ValueError):
        return False
    return True


def _may_read_second_pad(node: ast.AST) -> bool:
    """True for any use of `.pads` other than `.pads[0]`."""
    if isinstance(node, ast.Subscript) and getattr(node.slice, "value", None) == 0:
        return False
    children = ast.iter_child_nodes(node)
    return any(isinstance(child, ast.Attribute) and child.attr == "pads" for child in children)
