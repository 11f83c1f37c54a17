"""Copies a cart's fields into an edited version of it, as far as they fit the new types."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from .codec import UNREADABLE, decoder, encode
from .outline import Outline
from .record import Record
from .schema import schema_of


class KeptFields(NamedTuple):
    outline: Outline
    values: dict[str, bytes]
    """Empty for a field that held what cannot be state."""


def keep_fields(cart: Record) -> KeptFields:
    schema, values = schema_of(type(cart)), {}
    for name in schema.types:
        try:
            values[name] = encode(getattr(cart, name))
        except UNREADABLE:
            values[name] = b""
    return KeptFields(schema.outline, schema.as_stored(values))


def migrated(kept: KeptFields, migrate: Callable[[dict[str, Any]], None]) -> KeptFields:
    """The cart's author has said what fits, so the old types no longer count."""
    plain = {name: _plain(data) for name, data in kept.values.items()}
    migrate(plain)
    return KeptFields({}, {name: encode(value) for name, value in plain.items()})


def refit(kept: KeptFields, cart: Record) -> list[str]:
    """Sets the fields of `cart`. Returns the names of those left at their starting values."""
    schema, reset = schema_of(type(cart)), []
    fitter, starts = _Fitter(kept.outline, schema.outline), keep_fields(cart).values
    for name, kind in schema.types.items():
        if (stored := schema.stored_names[name]) not in kept.values:
            continue
        data, fitter.reset = kept.values[stored], []
        try:
            if fitter.retyped("", stored):
                raise TypeError
            if kept.outline != schema.outline and (plain := _plain(data)) is not None:
                data = encode(fitter.fit(plain, _plain(starts[stored])))
            setattr(cart, name, decoder(kind).decode(data))
            reset += fitter.reset
        except UNREADABLE:
            reset.append(name)
    return list(dict.fromkeys(reset))


def _plain(data: bytes) -> Any:
    with suppress(*UNREADABLE):  # a record that is a dict's key has no plain form
        return decoder(Any).decode(data)
    return None


class _Fitter:
    """Works on plain data, in which a record is a dict with its class name under "$"."""

    def __init__(self, old: Outline, new: Outline) -> None:
        self._old, self._new = old, new
        self.reset: list[str] = []

    def retyped(self, record: str, field: str) -> bool:
        now = self._new[record][field]
        was = self._old.get(record, {}).get(field, now)
        # A float can hold what an int held, but not the other way round.
        return not re.fullmatch(re.escape(was).replace(r"IntType\[", r"(Int|Float)Type\["), now)

    def fit(self, value: Any, start: Any = None) -> Any:
        """`start` is what a fresh cart has in the same place, if it has anything."""
        if isinstance(value, list):
            return [self.fit(part) for part in value]
        if not isinstance(value, dict):
            return value
        record = value.get("$")
        if not (record and isinstance(record, str) and record in self._new):
            return {key: self.fit(part) for key, part in value.items()}
        alike = isinstance(start, dict) and start.get("$") == record
        fitted = dict(start) if alike else {"$": record}
        for field in filter(value.__contains__, self._new[record]):
            if self.retyped(record, field):
                self.reset.append(f"{record}.{field}")
            else:
                fitted[field] = self.fit(value[field], fitted.get(field))
        return fitted
