"""A cart's types as plain text, so that two versions of it can be compared."""

from collections.abc import Iterator
from typing import Any, TypeAlias

import numpy as np
from msgspec import inspect

Outline: TypeAlias = dict[str, dict[str, str]]
"""The type of each field of each record, by name. The cart's own are under ""."""


def outline_of(types: dict[str, Any], starts: dict[str, Any]) -> Outline:
    """`starts` has the starting values, whose arrays have their shape for a type."""
    outline: Outline = {"": {}}
    for name, root in zip(types, inspect.multi_type_info(types.values()), strict=True):
        start = starts[name]
        form = f"{start.dtype}{start.shape}" if isinstance(start, np.ndarray) else ""
        outline[""][name] = _spelling(root) + form
        for part in walk_type(root, set()):
            if isinstance(part, inspect.StructType):
                outline[str(part.tag)] = {f.encode_name: _spelling(f.type) for f in part.fields}
    return outline


def _spelling(node: object) -> str:
    if isinstance(node, inspect.Metadata):
        return _spelling(node.type)
    if isinstance(node, inspect.UnionType):
        return "|".join(sorted(map(_spelling, node.types)))
    if isinstance(node, tuple):
        return ",".join(map(_spelling, node))
    if not isinstance(node, inspect.Type):
        return ""
    if cls := getattr(node, "cls", None):
        return str(getattr(node, "tag", None) or getattr(cls, "__name__", cls))
    parts = tuple(getattr(node, field) for field in node.__struct_fields__)
    return f"{type(node).__name__}[{_spelling(parts)}]"


def walk_type(node: object, seen: set[int]) -> Iterator[inspect.Type]:
    if id(node) in seen:
        return
    seen.add(id(node))
    if isinstance(node, inspect.Type):
        yield node
    if isinstance(node, (inspect.Type, inspect.Field)):
        for field in node.__struct_fields__:
            yield from walk_type(getattr(node, field), seen)
    elif isinstance(node, tuple):
        for part in node:
            yield from walk_type(part, seen)
