"""State to bytes and back, refusing by name whatever would not come back the same."""

import dataclasses
import math
from collections import deque
from collections.abc import Iterator
from enum import Enum
from functools import lru_cache
from typing import Any, get_args, get_origin

import msgspec
import numpy as np

from vconsole.errors import StateError

from .sets import SortedFrozenSet, SortedSet, in_order

MAX_DEPTH = 100
_ARRAY = 1
_ARRAY_PARTS = msgspec.msgpack.Decoder(tuple[str, tuple[int, ...], bytes])
_PLAIN = frozenset((int, float, str, bool, bytes, type(None)))
# Narrower numpy numbers wrap around, which the plain int that comes back would not.
# A browser's np.intp is narrower, but it is what `sum` and `argmax` give there.
_SAME_AS: dict[type, type] = {np.int64: int, np.intp: int, np.float64: float, np.bool_: bool}
_SAME_AS |= {np.str_: str, SortedSet: set, SortedFrozenSet: frozenset}
UNREADABLE = (msgspec.DecodeError, ValueError, TypeError, OverflowError, RecursionError)


def _encode_other(value: object) -> object:
    if isinstance(value, np.generic):
        return value.item()
    if isinstance(value, np.ndarray) and value.dtype.kind in "biuf":
        parts = (value.dtype.str, value.shape, value.tobytes())
        return msgspec.msgpack.Ext(_ARRAY, msgspec.msgpack.encode(parts))
    if isinstance(value, deque):
        return {"maxlen": value.maxlen, "items": list(value)}
    raise TypeError(f"a {type(value).__name__} cannot be state")


def _decode_array(code: int, data: memoryview) -> object:
    kind, shape, content = _ARRAY_PARTS.decode(data)
    if code != _ARRAY or kind[1:2] not in tuple("biuf") or not kind[2:].isdigit():
        raise ValueError("not an array of numbers")
    return np.frombuffer(content, kind).reshape(shape).copy()


def _decode_other(kind: Any, value: object) -> object:
    if (get_origin(kind) or kind) is np.ndarray and isinstance(value, np.ndarray):
        return value
    if (get_origin(kind) or kind) is deque and isinstance(value, dict):
        [item] = get_args(kind) or [Any]
        items = decoder(list[item]).decode(encode(value.get("items")))  # type: ignore[valid-type]
        return deque(items, value.get("maxlen"))
    raise TypeError(f"Expected `{getattr(kind, '__name__', kind)}`, got `{type(value).__name__}`")


# Not the "deterministic" encoder, which would reorder dicts.
encode = msgspec.msgpack.Encoder(enc_hook=_encode_other).encode


@lru_cache(maxsize=256)
def decoder(kind: Any) -> "msgspec.msgpack.Decoder[Any]":
    return msgspec.msgpack.Decoder(kind, ext_hook=_decode_array, dec_hook=_decode_other)


def checked_copy(value: object, kind: Any, name: str, seen: dict[int, str] | None = None) -> Any:
    """`value` after a round trip. Raises StateError unless the copy would behave the same.

    `seen` holds the places of mutable objects already met in the same state.
    """
    copy = typed_copy(value, kind, name)
    _compare(value, copy, name, {} if seen is None else seen, 0)
    return copy


def typed_copy(value: object, kind: Any, name: str) -> Any:
    """The round trip alone, which finds wrong types but not aliases."""
    try:
        return decoder(kind).decode(encode(value))
    except UNREADABLE as error:
        cause = located(error, name)
        if cause.startswith("Invalid value"):
            cause += " (a subclass must be named in the field's type, as in `Base | Sub`)"
        elif cause.startswith("Expected `int`, got `float`"):
            cause += " (declare it as float, or keep it whole with // or round)"
        elif cause.startswith("Expected"):
            cause += " (convert the value, or widen the type, as in `int | None`)"
        elif cause.endswith("cannot be state"):
            cause += " (use a vbios.Record, or a module constant for what never changes)"
        raise StateError(f"{name} does not hold what its type declares: {cause}") from None


def located(error: Exception, name: str) -> str:
    """msgspec's message, with the field's name where it writes `$`."""
    return str(error).replace("`$", f"`{name}").replace(".$`", "`")


def _compare(live: Any, copy: Any, place: str, seen: dict[int, str], depth: int) -> None:
    kind = type(live)
    if kind is not type(copy) and not _interchangeable(live, copy):
        raise StateError(
            f"{place} holds a {kind.__name__}, which would come back as a {type(copy).__name__}: "
            "convert the value, or declare its exact type"
        )
    if kind in _PLAIN or isinstance(live, (Enum, np.generic)):
        return
    if depth > MAX_DEPTH:
        raise StateError(f"{place[:60]}... is nested more than {MAX_DEPTH} deep")
    if _mutable(live):
        owner = live.base if isinstance(live, np.ndarray) and live.base is not None else live
        if seen.setdefault(id(owner), place) != place:
            raise StateError(
                f"{place} and {seen[id(owner)]} are the same object, and a restore would make "
                "them two: keep an index or a copy in one of them"
            )
    if kind is list and (kinds := set(map(type, live))) <= _PLAIN and kinds == set(map(type, copy)):
        return  # a long list of numbers needs no walk
    for form, step, part, copied in _parts(live, copy):
        if type(part) is not type(copied) or type(part) not in _PLAIN:
            _compare(part, copied, place + form.format(step), seen, depth + 1)


def _interchangeable(live: object, copy: object) -> bool:
    kind = _SAME_AS.get(type(live), type(live))
    if (
        isinstance(live, (int, np.int64, np.intp))
        and kind is not bool
        and isinstance(copy, (int, float))
    ):
        return math.isfinite(copy) and int(copy) == int(live)
    return kind is type(copy) or (isinstance(copy, Enum) and live == copy)


def _mutable(value: object) -> bool:
    if isinstance(value, msgspec.Struct):
        return not value.__struct_config__.frozen
    parameters = getattr(value, "__dataclass_params__", None)
    return not parameters.frozen if parameters else not isinstance(value, (tuple, frozenset))


def _parts(live: Any, copy: Any) -> Iterator[tuple[str, object, object, object]]:
    """For each part: how to write its place, its name there, and the part itself in both."""
    if isinstance(live, (set, frozenset)):
        live, copy = in_order(live), in_order(copy)
    if isinstance(live, (list, tuple, deque)):
        for number, (part, copied) in enumerate(zip(live, copy, strict=True)):
            yield "[{}]", number, part, copied
    elif isinstance(live, dict):
        for (key, part), (copied_key, copied) in zip(live.items(), copy.items(), strict=True):
            yield " (key {!r})", key, key, copied_key
            yield "[{!r}]", key, part, copied
    else:
        for field in _field_names(live):
            yield ".{}", field, getattr(live, field), getattr(copy, field, None)


def _field_names(value: object) -> tuple[str, ...]:
    if isinstance(value, msgspec.Struct):
        return value.__struct_fields__
    if dataclasses.is_dataclass(value):
        declared = [field.name for field in dataclasses.fields(value)]
        return tuple(dict.fromkeys([*declared, *getattr(value, "__dict__", ())]))
    return ()
