"""What the debugging tools need of the BIOS: copies of a cart's fields, and stored ones."""

from contextlib import suppress
from copy import deepcopy
from types import SimpleNamespace
from typing import Any

import msgspec

from vconsole.errors import CART_FAULTS, ConsoleError, StateError

from ..state.boxes import watching_boxes as watching_boxes
from ..state.codec import UNREADABLE, decoder, typed_copy
from ..state.schema import schema_of


class _SavedFields(msgspec.Struct):
    fields: bytes


def copy_fields(cart: Any) -> SimpleNamespace:
    """A value of the wrong type is copied too, though more slowly: it is the one to look at."""
    copies = {}
    for name, kind in schema_of(type(cart)).types.items():
        value = copies[name] = getattr(cart, name, None)
        try:
            copies[name] = typed_copy(value, kind, name)
        except StateError:
            with suppress(*CART_FAULTS):
                copies[name] = deepcopy(value)
    return SimpleNamespace(**copies)


def stored_fields(program: bytes) -> dict[str, object]:
    try:
        fields = decoder(dict[str, msgspec.Raw]).decode(
            decoder(_SavedFields).decode(program).fields
        )
    except UNREADABLE as error:
        raise ConsoleError(f"damaged: {error}") from None
    return {name: stored_value(bytes(data)) for name, data in fields.items()}


def stored_value(data: bytes) -> object:
    """It stays bytes where only its type could decode it, as with records for a dict's keys."""
    try:
        return decoder(Any).decode(data)
    except UNREADABLE:
        return data
