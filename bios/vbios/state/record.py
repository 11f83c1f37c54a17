"""Typed records: declared once, then hashed, saved and restored by the BIOS."""

from copy import deepcopy
from enum import Enum
from functools import partial
from typing import Annotated, Any, TypeAlias, TypeVar, dataclass_transform

import msgspec
from msgspec import field as field

from vconsole.errors import StateError

from .sets import with_sorted_sets

T = TypeVar("T")

LOCAL = "vbios.local"
Local: TypeAlias = Annotated[T, LOCAL]
"""Marks a field of a cart as outside the world: saved in snapshots, but not hashed."""

_SHAREABLE = (int, float, str, bytes, Enum, type(None), type(msgspec.NODEFAULT))
_Field: Any = type(msgspec.field())


@dataclass_transform(field_specifiers=(field,))
class RecordMeta(msgspec.StructMeta):
    """Gives each instance its own copy of a default such as `[1, 2]` or a numpy array."""

    def __new__(
        cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any], **options: Any
    ) -> "RecordMeta":
        if "__post_init__" in namespace:
            raise StateError(
                f"{name}.__post_init__ would run again at every restore: "
                "build the record in a function, or a cart's fields in on_start"
            )
        for key, kind in _annotations(namespace).items():
            if key in namespace and "ClassVar" not in str(kind):
                namespace[key] = _declared(namespace[key], kind)
        options.setdefault("tag", True)  # or a subclass would be stored under its base's name
        return super().__new__(cls, name, bases, namespace, **options)


def _declared(given: Any, kind: object) -> object:
    default, name = (given.default, given.name) if isinstance(given, _Field) else (given, None)
    if kind in (float, "float") and type(default) is int:
        return field(default=float(default), name=name)
    if isinstance(default, _SHAREABLE):
        return given
    return field(default_factory=partial(deepcopy, with_sorted_sets(default)), name=name)


def _annotations(namespace: dict[str, Any]) -> dict[str, Any]:
    if "__annotations__" in namespace:
        return dict(namespace["__annotations__"])
    # Python 3.14 evaluates annotations on demand.
    if annotate := namespace.get("__annotate_func__", namespace.get("__annotate__")):
        library: Any = __import__("annotationlib")
        return dict(library.call_annotate_function(annotate, library.Format.FORWARDREF))
    return {}


class Record(msgspec.Struct, metaclass=RecordMeta, tag_field="$", forbid_unknown_fields=True):
    """A group of typed fields, used like a dataclass. A field may hold a union of records.

    `class New(Record, tag="Old")` and `new: int = field(default=0, name="old")` keep stored names.
    """
