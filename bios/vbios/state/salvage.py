"""Decodes a value that was stored before its types changed, as far as it still fits them."""

from contextlib import suppress
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

import msgspec
from msgspec import Raw, inspect

from .codec import UNREADABLE, decoder
from .outline import walk_type


def salvage(data: bytes, kind: Any) -> tuple[Any, list[str]]:
    """The value and the parts that had to go. Raises one of UNREADABLE if nothing fits."""
    with suppress(*UNREADABLE):
        return decoder(kind).decode(data), []
    fitter = _Fitter(data, kind)
    return fitter.fit(Raw(data), kind), list(dict.fromkeys(fitter.dropped))


class _Fitter:
    def __init__(self, data: bytes, kind: Any) -> None:
        self.dropped: list[str] = []
        parts = walk_type(inspect.type_info(kind), set())
        self._tags = {part.tag for part in parts if isinstance(part, inspect.StructType)}
        self._data = data

    def fit(self, raw: Raw, kind: Any) -> Any:
        try:
            return decoder(kind).decode(raw)
        except msgspec.ValidationError:
            options = _options(kind)
            if records := [each for each in options if hasattr(each, "__struct_fields__")]:
                return self._record(decoder(dict[str, Raw]).decode(raw), records)
            for option in options:
                if get_origin(option) in (list, tuple, dict):
                    return self._collection(raw, get_origin(option), get_args(option))
            raise

    def _record(self, stored: dict[str, Raw], records: list[Any]) -> Any:
        tag = decoder(str).decode(stored.pop("$")) if "$" in stored else ""
        named = [each for each in records if each.__struct_config__.tag == tag]
        record = named[0] if named else self._renamed(tag, set(stored), records)
        values = {}
        for field in msgspec.structs.fields(record):
            with suppress(KeyError, *UNREADABLE):
                values[field.name] = self.fit(stored[field.encode_name], field.type)
                del stored[field.encode_name]
        self.dropped += [f"{tag}.{name}" for name in stored]
        return record(**values)

    def _renamed(self, tag: str, fields: set[str], records: list[Any]) -> Any:
        """The one new class that has most of the fields of a class that is gone."""
        likely = [
            each
            for each in records
            if msgspec.msgpack.encode(each.__struct_config__.tag) not in self._data
            and 2 * len(fields.intersection(each.__struct_encode_fields__)) >= len(fields)
        ]
        if len(likely) > 1:
            likely = [each for each in likely if set(each.__struct_encode_fields__) == fields]
        if tag in self._tags or len(likely) != 1:
            raise ValueError(f"no record here is like the stored {tag[:40] or 'dict'}")
        return likely[0]

    def _collection(self, raw: Raw, form: Any, kinds: tuple[Any, ...]) -> Any:
        if form is tuple and ... not in kinds:
            parts = zip(decoder(list[Raw]).decode(raw), kinds, strict=True)
            return tuple(self.fit(part, kind) for part, kind in parts)
        if form is dict:
            stored = decoder(dict[kinds[0], Raw]).decode(raw)  # type: ignore[valid-type]
        else:
            stored = dict(enumerate(decoder(list[Raw]).decode(raw)))
        fitted = {}
        for key, part in stored.items():
            try:
                fitted[key] = self.fit(part, kinds[form is dict])
            except UNREADABLE:
                self.dropped.append(f"item {key!r:.20}")
        if not fitted:
            raise ValueError("none of its items is of the type asked for")
        return fitted if form is dict else form(fitted.values())


def _options(kind: Any) -> list[Any]:
    if get_origin(kind) is Annotated:
        return _options(get_args(kind)[0])
    if get_origin(kind) in (Union, UnionType):
        return [option for each in get_args(kind) for option in _options(each)]
    return [kind]
