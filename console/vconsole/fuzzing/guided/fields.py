"""A cart's state as flat fields."""

import zlib
from typing import Any, TypeAlias

from msgspec import msgpack

Values: TypeAlias = dict[str, Any]

_SHORT_LIST, _SMALL_RECORD, _DEEPEST = 4, 64, 6
_LARGEST = 1 << 40
"""Beyond this, a number is a seed or a hash."""


class Flattener:
    """Remembers each of the cart's fields, since most do not change from one look to the next."""

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix
        self._last: dict[str, tuple[bytes, Values]] = {}

    def __call__(self, fields: dict[str, bytes]) -> Values:
        values: Values = {}
        fields.pop("system.random")
        for name, data in fields.items():
            if self._last.get(name, (None,))[0] != data:
                flat: Values = {}
                flatten(msgpack.decode(data), self._prefix + name, flat)
                self._last[name] = data, flat
            values |= self._last[name][1]
        return values


def flatten(value: Any, path: str, flat: Values, depth: int = 0) -> None:
    """Small things go in part by part, and large ones as a size, a sum and a checksum."""
    kind = type(value)
    if kind is int or kind is float:
        if abs(value) < _LARGEST:
            flat[path] = value
    elif kind is bool or value is None:
        flat[path] = str(value)
    elif kind is dict and len(value) <= _SMALL_RECORD and depth < _DEEPEST:
        flat[path] = value.get("$") or len(value)  # a Record's class
        for key, part in value.items():
            if key != "$":
                flatten(part, f"{path}.{key}", flat, depth + 1)
    elif kind in (list, tuple, dict) and depth < _DEEPEST:
        _flatten_list([*value.values()] if kind is dict else value, path, flat, depth)
    elif kind is str:
        flat[path] = value if len(value) < 32 else _checksum(value)
    else:
        flat[path] = _checksum(value)


def _flatten_list(items: Any, path: str, flat: Values, depth: int) -> None:
    flat[f"{path}#"] = len(items)
    if len(items) <= _SHORT_LIST:
        for number, item in enumerate(items):
            flatten(item, f"{path}[{number}]", flat, depth + 1)
    elif type(items[0]) is dict:
        records = [item for item in items if type(item) is dict]
        for key, first in items[0].items():
            if type(first) in (bool, int, str):
                _sum_up([record.get(key) for record in records], f"{path}[].{key}", flat)
    else:
        _sum_up(items, f"{path}[]", flat)


def _sum_up(items: list[Any], path: str, flat: Values) -> None:
    flat[path] = _checksum(items)
    if {*map(type, items)} <= {bool, int} and abs(total := sum(items)) < _LARGEST:
        flat[f"{path}+"] = total


def _checksum(value: object) -> str:
    return f"{zlib.crc32(msgpack.encode(value)):x}"
