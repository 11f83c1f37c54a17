"""A cart's fields, checked once and sorted into the world tier and the local tier."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, cached_property, partial
from typing import Any, get_args, get_origin, get_type_hints

import msgspec
import numpy as np
from msgspec import inspect
from msgspec.structs import asdict

from vconsole.errors import ConsoleError, StateError
from vconsole.runtime.diagnostics.source import declared_at, is_cart_module, placed

from .codec import UNREADABLE, checked_copy, decoder, located, typed_copy
from .outline import Outline, outline_of, walk_type
from .record import LOCAL, Record
from .salvage import salvage
from .sets import with_sorted_sets

_KNOWN = (np.ndarray, deque)
_SETS = (inspect.SetType, inspect.FrozenSetType)


class Schema:
    def __init__(self, cart: type[Record]) -> None:
        self.name, self._cart = cart.__name__, cart
        self._place_of = cache(partial(declared_at, cart))
        try:
            hints = get_type_hints(cart, include_extras=True)
        except NameError as error:
            cause = f"a field of {self.name} has an unknown type: {error}; define or import it"
            raise StateError(placed(cause, declared_at(cart))) from None
        self.types: dict[str, Any] = {field: hints[field] for field in cart.__struct_fields__}
        self.stored_names = dict(
            zip(cart.__struct_fields__, cart.__struct_encode_fields__, strict=True)
        )
        self.world = [field for field, kind in self.types.items() if not _is_local(kind)]
        self.local = [field for field in self.types if field not in self.world]
        self._with_floats: set[str] = set()
        self._with_sets: set[str] = set()
        for field in msgspec.structs.fields(cart):
            place = f"{self.name}.{field.name}"
            with self._locating(field.name):
                if field.required:
                    example = f"{field.name}: int = 0"
                    raise StateError(f"{place} needs a starting value, as in `{example}`")
                parts = _checked_parts(self.types[field.name], place)
            if any(isinstance(part, inspect.FloatType) for part in parts):
                self._with_floats.add(field.name)
            if any(isinstance(part, _SETS) for part in parts):
                self._with_sets.add(field.name)

    @cached_property
    def outline(self) -> Outline:
        return outline_of(self.as_stored(self.types), self.as_stored(asdict(self._cart())))

    @contextmanager
    def _locating(self, field: str) -> Iterator[None]:
        try:
            yield
        except StateError as error:
            raise StateError(placed(error, self._place_of(field))) from None

    def as_stored(self, values: dict[str, Any]) -> dict[str, Any]:
        return {self.stored_names[field]: value for field, value in values.items()}

    def sort_sets(self, cart: Record) -> None:
        for field in self._with_sets:
            setattr(cart, field, with_sorted_sets(getattr(cart, field)))

    def canonical(self, cart: Record, fields: Iterable[str]) -> dict[str, Any]:
        """For a quick hash. Only an int in a float's place is encoded otherwise after a restore."""
        self.sort_sets(cart)
        values = {field: getattr(cart, field) for field in fields}
        return values | self.copies({f: values[f] for f in self._with_floats if f in values})

    def copies(self, fields: dict[str, Any], seen: dict[int, str] | None = None) -> dict[str, Any]:
        """As a restore would give them. They may be encoded. With `seen`, they are audited."""
        copy = typed_copy if seen is None else partial(checked_copy, seen=seen)
        copies = {}
        try:
            for field, value in fields.items():
                copies[field] = copy(value, self.types[field], f"{self.name}.{field}")
        except StateError:
            with self._locating(field):
                raise
        for field in self._with_sets.intersection(copies):
            copies[field] = with_sorted_sets(copies[field])
        return copies

    def decode(self, data: bytes) -> dict[str, Any]:
        """Fields from `encode`. Raises ConsoleError if they do not fit the cart as it is now."""
        fields, place = {}, self.name
        try:
            names = {stored: field for field, stored in self.stored_names.items()}
            for stored, raw in decoder(dict[str, msgspec.Raw]).decode(data).items():
                field = names.get(stored, stored)
                place = f"{self.name}.{field}"
                if field not in self.types:
                    raise ValueError("the cart no longer has this field")
                fields[field] = decoder(self.types[field]).decode(raw)
        except UNREADABLE as error:
            raise ConsoleError(
                f"{place} does not fit: {located(error, place)}; if the cart has changed, it needs "
                "a higher state_version and an on_migrate"
            ) from None
        return fields

    def salvage(self, data: bytes) -> tuple[dict[str, Any], list[str]]:
        """The fields as far as they still fit, and the parts that do not."""
        stored, fields, lost = decoder(dict[str, msgspec.Raw]).decode(data), {}, []
        for field, name in self.stored_names.items():
            with suppress(KeyError, *UNREADABLE):
                fields[field], dropped = salvage(bytes(stored[name]), self.types[field])
                lost += dropped
                del stored[name]
        return fields, [*stored, *lost]


def schema_of(cart: type[Record]) -> Schema:
    """It is kept on the class, so that it goes when a reload drops the class."""
    if "__schema__" not in vars(cart):
        cart.__schema__ = Schema(cart)  # type: ignore[attr-defined]
    schema: Schema = vars(cart)["__schema__"]
    return schema


def _is_local(kind: Any) -> bool:
    return LOCAL in getattr(kind, "__metadata__", ())


def _parts(kind: Any) -> list[inspect.Type]:
    """msgspec does not look into a deque, so the types of their items are walked too."""
    kinds, parts = [kind], []
    for each in kinds:
        found = list(walk_type(inspect.type_info(each), set()))
        parts += found
        if any(getattr(part, "cls", None) is deque for part in found):
            records = [getattr(part, "cls", object) for part in found if hasattr(part, "fields")]
            hints = [each, *(hint for cls in records for hint in get_type_hints(cls).values())]
            kinds += [item for hint in hints for item in _in_deques(hint) if item not in kinds]
    return parts


def _in_deques(kind: Any) -> Iterator[Any]:
    for part in get_args(kind):
        yield from [part] if get_origin(kind) is deque else _in_deques(part)


def _checked_parts(kind: Any, place: str) -> list[inspect.Type]:
    """Every type within a field's, each of which must be fit to be state."""
    try:
        parts = _parts(kind)
    except (TypeError, NameError) as error:
        raise StateError(f"{place} has a type that cannot be state: {error}") from None
    for part in parts:
        member = part.item_type if isinstance(part, _SETS) else getattr(part, "key_type", None)
        if any(isinstance(each, _SETS) for each in walk_type(member, set())):
            raise StateError(f"{place} has a set as a member or a key: use a sorted tuple there")
        cls = getattr(part, "cls", None)
        if isinstance(part, inspect.CustomType) and (get_origin(cls) or cls) not in _KNOWN:
            name = getattr(cls, "__name__", cls)
            hint = (
                f"make it a vbios.Record, as in `class {name}(Record):` with typed fields, or keep "
                "it in a module constant if it never changes"
                if is_cart_module(getattr(cls, "__module__", ""))
                else "keep it in a module constant, and in the field plain data or a vbios.Record"
            )
            raise StateError(f"{place} holds a {name}, which cannot be state: {hint}")
        if isinstance(part, inspect.DataclassType) and hasattr(cls, "__post_init__"):
            raise StateError(
                f"{place} holds a {part.cls.__name__}, whose __post_init__ would run again "
                "at every restore: build it in a function instead"
            )
        if isinstance(part, inspect.StructType):
            for field, hint in get_type_hints(part.cls, include_extras=True).items():
                if _is_local(hint):
                    raise StateError(
                        f"{part.cls.__name__}.{field} is Local, but only a cart's own fields can be"
                    )
    return parts
