"""A cart's values from outside: their parts, paths such as `enemies[0].hp`, text and JSON."""

import ast
import dataclasses
import math
import re
from collections import deque
from collections.abc import Mapping, Sequence, Set
from contextlib import suppress
from enum import Enum
from itertools import islice
from types import SimpleNamespace
from typing import Any, TypeAlias

import msgspec
import numpy as np

from ...errors import ConsoleError

MAX_DEPTH, MAX_PATH = 150, 1000
ABSENT: Any = msgspec.UNSET
"""What a path gives where there is nothing, as beyond the end of a list."""
FieldPath: TypeAlias = tuple[Any, ...]
_PART = re.compile(r"""\.(\w+)|\[((?:'[^']*'|"[^"]*"|[^]'"])+)]""")


class Name(str):
    """In a path, a record's field, as opposed to a dict's key."""


def keys_of(value: Any) -> Sequence[Any]:
    """Of its parts. A number or a text has none."""
    if isinstance(value, Mapping):
        return [*value]
    if names := _names(value):
        return [*map(Name, names)]
    if isinstance(value, (list, tuple, deque, Set)) or (
        isinstance(value, np.ndarray) and value.ndim
    ):
        return range(len(value))
    return ()


def part_of(value: Any, key: Any) -> Any:
    if isinstance(value, Mapping):
        return value.get(key, ABSENT)
    if isinstance(key, Name):
        return getattr(value, key, ABSENT) if key in _names(value) else ABSENT
    try:
        return in_order(value)[key]
    except (LookupError, TypeError, ValueError):
        return ABSENT


def follow(value: Any, path: FieldPath) -> Any:
    for key in path:
        value = part_of(value, key)
    return value


def spelled(path: FieldPath) -> str:
    parts = (f".{key}" if isinstance(key, Name) else f"[{preview(key)}]" for key in path)
    return "".join(parts).removeprefix(".")


def parse_path(text: str) -> FieldPath:
    rest, path = "." + text.strip().removeprefix("self."), list[Any]()
    while len(text) <= MAX_PATH and (found := _PART.match(rest)):
        try:
            path.append(Name(found[1]) if found[1] else _key(found[2].strip()))
        except (ValueError, TypeError, SyntaxError, MemoryError, RecursionError):
            break
        if not (rest := rest[found.end() :]):
            return tuple(path)
    raise ConsoleError(f"{text[:60]!r} is not a field's path, such as player.x or enemies[0].hp")


def preview(value: Any, room: int = 80) -> str:
    """One line of at most `room` characters, which is as quick for a huge value as for a small."""
    if isinstance(value, np.ndarray) and value.ndim and (value.ndim > 1 or value.size > 8):
        text = f"{value.dtype} {'x'.join(map(str, value.shape))}"
    elif isinstance(value, (str, bytes)) and not isinstance(value, Enum):
        text = repr(value[:room])
    elif isinstance(value, Mapping) or keys_of(value):
        text = _listing(value, room)
    else:
        text = "nothing" if value is ABSENT else _scalar(value)
    return text if len(text) <= room else text[: max(room - 1, 0)] + "…"


def as_json(value: Any, within: tuple[int, ...] = ()) -> Any:
    """A value that holds itself, or lies too deep, is given as text."""
    inner = (*within, id(value))
    if isinstance(value, (np.ndarray, np.generic)):
        value = value.tolist()
    if isinstance(value, Enum) or len(within) > MAX_DEPTH or inner[-1] in within:
        return preview(value)
    if isinstance(value, (bytes, bytearray)):
        return {"$": "bytes", "hex": value.hex()}
    if isinstance(value, Mapping):
        keys = [key if type(key) is str else preview(key, MAX_DEPTH) for key in value]
        if len({*keys}) < len(keys):  # as with 1 and "1"
            return as_json([*value.items()], inner)
        return dict(zip(keys, (as_json(each, inner) for each in value.values()), strict=True))
    if isinstance(value, (list, tuple, deque, Set)):
        return [as_json(each, inner) for each in in_order(value)]
    if isinstance(value, msgspec.Struct) or _names(value):
        parts = {name: as_json(getattr(value, name, None), inner) for name in _names(value)}
        return {"$": type(value).__name__} | parts
    plain = isinstance(value, (int, str)) or (isinstance(value, float) and math.isfinite(value))
    return value if plain or value is None else preview(value)


def fingerprint(value: Any) -> bytes:
    """It differs if the value does, however deep the change."""
    try:
        return _encode(value)
    except (TypeError, ValueError, OverflowError, RecursionError):
        return preview(value, MAX_DEPTH).encode(errors="replace")


def _other(value: Any) -> object:
    if isinstance(value, np.ndarray):
        return value.shape, value.tobytes()
    return value.item() if isinstance(value, np.generic) else type(value).__name__ + _scalar(value)


_encode = msgspec.msgpack.Encoder(enc_hook=_other).encode


def _names(value: Any) -> Sequence[str]:
    if dataclasses.is_dataclass(value):
        return [field.name for field in dataclasses.fields(value)]
    if isinstance(value, SimpleNamespace):
        return [*vars(value)]
    return getattr(value, "__struct_fields__", None) or getattr(value, "_fields", ())


def in_order(value: Any) -> Any:
    if not isinstance(value, Set):
        return value
    with suppress(TypeError):
        return sorted(value)
    return sorted(value, key=repr)


def _key(text: str) -> object:
    key = text if text.isidentifier() and text not in ("True", "False", "None") else None
    hash(found := key or ast.literal_eval(text))
    return found


def _scalar(value: Any) -> str:
    if isinstance(value, Enum):
        return f"{type(value).__name__}.{value.name or value.value}"
    if isinstance(value, int) and value.bit_length() > 4096:  # which Python may refuse to print
        return f"an int of {value.bit_length()} bits"
    return str(value)


def _listing(value: Any, room: int) -> str:
    record, mapping = bool(_names(value)), isinstance(value, Mapping)
    if record or isinstance(value, tuple):
        text, end = type(value).__name__ * record + "(", ")"
    else:
        text, end = ("{", "}") if isinstance(value, (Mapping, Set)) else ("[", "]")
    for number, key in enumerate(islice(keys_of(value) if record else value, max(room, 0))):
        if (left := room - len(text)) <= 0:
            break
        part = preview(part_of(value, key) if record or mapping else key, left)
        text += ", " * bool(number) + (f"{preview(key, left)}: {part}" if mapping else part)
    return text + end
