"""What a cart is likely to respond to, gathered from the strings in its source."""

import ast
import inspect
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from textwrap import dedent
from typing import TypeAlias

from ..errors import ConsoleError
from ..hardware.input.events import ClickEvent, KeyEvent, PadEvent
from ..hardware.input.keys import Button, keys_named
from ..runtime.diagnostics.source import nodes_of
from ..runtime.loading.loader import Cartridge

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
    strings, two_pads = [], False
    for node in chain.from_iterable(map(nodes_of, _sources(cartridge))):
        two_pads |= _may_read_second_pad(node)
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            strings.append(node.value)
    words = [word for word in dict.fromkeys(strings) if 0 < len(word) <= _LONGEST_WORD]
    chords: list[Chord] = [(PadEvent(0, button.value, True),) for button in Button]
    for word in (*_USUAL_KEYS, *words):
        with suppress(ConsoleError):
            chords.append(tuple(KeyEvent(keys_named(part)[0], True) for part in word.split("+")))
    chords += [(ClickEvent("left", True),), (ClickEvent("right", True),)]
    if two_pads:
        chords += [(PadEvent(1, button.value, True),) for button in Button]
    return Vocabulary(list(dict.fromkeys(chords)), [*filter(str.isprintable, words), "a"])


def _sources(cartridge: Cartridge) -> list[bytes]:
    if cartridge.files:
        return cartridge.files.sources()
    with suppress(OSError, TypeError):
        return [dedent(inspect.getsource(cartridge.program)).encode()]  # type: ignore[arg-type]
    return []


def _may_read_second_pad(node: ast.AST) -> bool:
    """True for any use of `.pads` other than `.pads[0]`."""
    if isinstance(node, ast.Subscript) and getattr(node.slice, "value", None) == 0:
        return False
    children = ast.iter_child_nodes(node)
    return any(isinstance(child, ast.Attribute) and child.attr == "pads" for child in children)
