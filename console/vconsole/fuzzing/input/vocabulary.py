"""What a cart is likely to respond to, gathered from its source."""

import ast
import inspect
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, takewhile
from textwrap import dedent
from typing import TypeAlias

from ...errors import ConsoleError
from ...hardware.input.events import ClickEvent, KeyEvent, PadEvent
from ...hardware.input.keys import Button, keys_named
from ...runtime.diagnostics.source import nodes_of
from ...runtime.loading.loader import Cartridge

Press: TypeAlias = KeyEvent | PadEvent | ClickEvent
Chord: TypeAlias = tuple[Press, ...]
"""Keys and buttons that are pressed together."""

_LONGEST_WORD, _LONGEST_GROUP = 20, 40
_USUAL_KEYS = ("return", "escape", "space", "backspace")
_ARROWS = ("UP", "DOWN", "LEFT", "RIGHT")
_STEERING = (*"wasd", *map(str.lower, _ARROWS))
_READS = {
    "dx": ("LEFT", "RIGHT"),
    "dy": ("UP", "DOWN"),
    "confirmed": ("A",),
    "cancelled": ("B",),
    "touched": ("A",),
    **dict.fromkeys(("Menu", "Gui", "SettingsMenu"), (*_ARROWS, "A", "B")),
    **{name: (name,) for name in Button.__members__},
}
"""The buttons that a name in the source stands for."""


@dataclass(frozen=True)
class Vocabulary:
    chords: list[Chord]
    words: list[str]
    likely: list[Chord]
    """Those that the source asks about; the pad's several times if there are many keys."""
    holds: list[Chord]
    """Those that may walk or steer."""
    shortcuts: list[Chord]
    groups: list[list[Chord]]
    """Those that one list or condition names together, in its order."""
    mouse: bool
    ticks_a_second: float
    """A guess from the size of the source, since a measurement would differ from run to run."""


def vocabulary_of(cartridge: Cartridge) -> Vocabulary:
    sources = _sources(cartridge)
    nodes = [*chain.from_iterable(map(nodes_of, sources))]
    strings = [n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)]
    words = [word for word in dict.fromkeys(strings) if 0 < len(word) <= _LONGEST_WORD]
    names = dict.fromkeys(map(_name, nodes))
    pads = (0, 1) if any(map(_may_read_second_pad, nodes)) else (0,)
    chords = [_button(name) for name in Button.__members__]
    chords += filter(None, map(_keys, (*_USUAL_KEYS, *words)))
    chords += [(ClickEvent("left", True),), (ClickEvent("right", True),)]
    chords += [_button(name, 1) for name in Button.__members__ if 1 in pads]

    read = dict.fromkeys(button for name in names for button in _READS.get(name, ()))
    typed = bool(names.keys() & {"keyboard", "keyboards", "Gui"})
    aliases = dict(chain.from_iterable(map(_aliases, nodes)))

    def reading(text: str) -> Chord:
        return aliases.get(text) or (_keys(text) if typed else _named_button(text))

    groups = dict.fromkeys(group for node in nodes for group in _groups(node, reading))
    named = [*dict.fromkeys(filter(None, map(_keys, words)))] * typed
    keys = [*named * 3, *(key for key in dict.fromkeys(chain(*groups)) if _is_key(key))]
    buttons = [*map(_button, read or [*Button.__members__] * (not keys))]
    likely = [*buttons * (1 + len(keys) // 8), *keys, *(_button(n, 1) for n in read if 1 in pads)]
    steering = [_button(name) for name in read if name in _ARROWS]
    return Vocabulary(
        [*dict.fromkeys(chords)],
        [*filter(str.isprintable, words), "a"],
        likely,
        steering or [key for key in named if getattr(key[0], "key", "") in _STEERING] or likely,
        [key for key in named if len(key) > 1 or re.fullmatch(r"f\d+", getattr(key[0], "key", ""))],
        [[*group] for group in groups],
        bool(names.keys() & {"mouse", "Gui"}),
        1e6 / (25 + sum(map(len, sources)) / 1200),
    )


def _name(node: ast.AST) -> str:
    return getattr(node, "attr", None) or getattr(node, "id", "")


def _button(name: str, pad: int = 0) -> Chord:
    return (PadEvent(1 if pad else 0, Button[name].value, True),)


@lru_cache(4096)
def _keys(word: str) -> Chord:
    with suppress(ConsoleError):
        return tuple(KeyEvent(keys_named(part)[0], True) for part in word.split("+"))
    return ()


def _named_button(word: str) -> Chord:
    return _button(word.upper()) if word.upper() in Button.__members__ else ()


def _is_key(chord: Chord) -> bool:
    return isinstance(chord[0], KeyEvent)


def _aliases(node: ast.AST) -> Iterator[tuple[str, Chord]]:
    """The cart's own names for buttons, as in {"N": Button.UP} or (Button.UP, "N")."""
    pairs = [*zip(node.keys, node.values, strict=True)] if isinstance(node, ast.Dict) else []
    if isinstance(node, ast.Tuple) and len(node.elts) == 2:
        pairs = [(node.elts[0], node.elts[1])]
    for one, other in (*pairs, *(pair[::-1] for pair in pairs)):
        if isinstance(one, ast.Constant) and other and _name(other) in Button.__members__:
            yield str(one.value), _button(_name(other))


def _groups(node: ast.AST, reading: Callable[[str], Chord]) -> Iterator[tuple[Chord, ...]]:
    """A code to enter, or a chord to hold: from a list, a condition, or the parts of a string."""
    found: list[Chord] = []
    if isinstance(node, (ast.List, ast.Tuple, ast.Set, ast.BoolOp, ast.BinOp)):
        found = [*_presses(node, reading)]
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        parts = node.value.split() if " " in node.value else node.value
        found = [*takewhile(bool, map(reading, parts))] if len(parts) <= _LONGEST_GROUP else []
        found *= len(found) == len(parts)
    if 1 < len(found) <= _LONGEST_GROUP:
        yield tuple(found)


def _presses(node: ast.AST, reading: Callable[[str], Chord]) -> Iterator[Chord]:
    """In the order of the source, without those that must not be held."""
    if _name(node) in Button.__members__:
        yield _button(_name(node))
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield from filter(None, [reading(node.value[:_LONGEST_WORD])])
    elif not (isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)):
        for child in ast.iter_child_nodes(node):
            yield from _presses(child, reading)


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
