"""Typed records: declared once, then hashed, saved and restored by the BIOS."""

from copy import deepcopy
from enum import Enum
from functools import partial
from typing import Annotated, Any, TypeAlias, TypeVar, dataclass_transform

import msgspec

from vconsole.errors import StateError

T = TypeVar("T")

LOCAL = "vbios.local"
Local: TypeAlias = Annotated[T, LOCAL]
"""Marks a field of a cart as outside the world: saved in snapshots, but not hashed."""

_SHAREABLE = (int, float, str, bytes, Enum, type(None), type(msgspec.field()))


@dataclass_transform(field_specifiers=(msgspec.field,))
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
        for field, kind in _annotations(namespace).items():
            if field not in namespace or "ClassVar" in str(kind):
                continue
            default = namespace[field]
            if kind in (float, "float") and type(default) is int:
                namespace[field] = float(default)
            elif not isinstance(default, _SHAREABLE):
                namespace[field] = msgspec.field(default_factory=partial(deepcopy, default))
        return super().__new__(cls, name, bases, namespace, **options)


def _annotations(namespace: dict[str, Any]) -> dict[str, Any]:
    if "__annotations__" in namespace:
        return dict(namespace["__annotations__"])
    # Python 3.14 evaluates annotations on demand.
    if annotate := namespace.get("__annotate_func__", namespace.get("__annotate__")):
        library: Any = __import__("annotationlib")
        return dict(library.call_annotate_function(annotate, library.Format.FORWARDREF))
    return {}


class Record(
    msgspec.Struct, metaclass=RecordMeta, tag=True, tag_field="$", forbid_unknown_fields=True
):
    """A group of typed fields, used like a dataclass. A field may hold a union of records."""
