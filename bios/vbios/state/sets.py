"""Sets that go in sorted order, since a plain set's depends on its history and on the host."""

import dataclasses
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import msgspec

_PLAIN = frozenset((int, float, str, bool, bytes, type(None)))


def in_order(items: Iterable[Any]) -> list[Any]:
    members = list(items)
    try:
        return sorted(members)
    except TypeError:  # enums, records, and None among numbers
        return sorted(members, key=msgspec.msgpack.encode)


class SortedSet(set[Any]):
    def __iter__(self) -> Iterator[Any]:
        return iter(in_order(super().__iter__()))

    def pop(self) -> Any:
        for least in self:
            self.remove(least)
            return least
        raise KeyError("pop from an empty set")


class SortedFrozenSet(frozenset[Any]):
    def __iter__(self) -> Iterator[Any]:
        return iter(in_order(super().__iter__()))


def _keeping_order(kind: Any, name: str) -> Callable[..., Any]:
    plain = getattr(kind.__base__, name)

    def method(self: Any, *others: Any) -> Any:
        result = plain(self, *others)
        return result if result is NotImplemented else kind(result)

    return method


_MAKE_SETS = ["copy", "union", "intersection", "difference", "symmetric_difference"]
_MAKE_SETS += [f"__{side}{op}__" for op in ("and", "or", "sub", "xor") for side in ("", "r")]
for _kind in (SortedSet, SortedFrozenSet):
    for _name in _MAKE_SETS:
        setattr(_kind, _name, _keeping_order(_kind, _name))


def with_sorted_sets(value: Any) -> Any:
    """`value`, changed in place where it can be, with each plain set in it made a sorted one."""
    kind = type(value)
    if kind in _PLAIN:
        return value
    if kind is set or kind is frozenset:
        return SortedSet(value) if kind is set else SortedFrozenSet(value)
    if isinstance(value, tuple):
        return getattr(kind, "_make", tuple)(map(with_sorted_sets, value))
    if isinstance(value, (list, deque, dict)):
        for key, part in list(value.items() if isinstance(value, dict) else enumerate(value)):
            value[key] = with_sorted_sets(part)
    elif isinstance(value, msgspec.Struct):
        for name in value.__struct_fields__:
            msgspec.structs.force_setattr(value, name, with_sorted_sets(getattr(value, name)))
    elif dataclasses.is_dataclass(value):
        for field in dataclasses.fields(value):
            object.__setattr__(value, field.name, with_sorted_sets(getattr(value, field.name)))
    return value
