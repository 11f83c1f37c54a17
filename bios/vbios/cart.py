"""The class that a game subclasses."""

from dataclasses import fields, replace
from typing import Any

from vconsole.errors import StateError
from vconsole.runtime.contract.program import Boot, Program

from .kernel.hooks import Hooks, Options
from .kernel.kernel import Kernel
from .state.record import RecordMeta


class CartMeta(RecordMeta):
    def __new__(
        cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any], **keywords: Any
    ) -> "CartMeta":
        own = {
            each.name: keywords.pop(each.name) for each in fields(Options) if each.name in keywords
        }
        made: Any = super().__new__(cls, name, bases, namespace, **keywords)
        made.__options__ = replace(getattr(made, "__options__", Options()), **own)
        for meant in ("update", "draw", "check"):
            if f"on_{meant}" in namespace:
                raise StateError(f"{name}.on_{meant} would never be called: name it {meant}")
        for taken in made.__struct_fields__:
            if taken in ("update", "draw", "check") or taken.startswith("on_"):
                raise StateError(
                    f"{name}.{taken} cannot be a field: update, draw, check and on_* name hooks"
                )
        return made  # type: ignore[no-any-return]


class Cart(Hooks, metaclass=CartMeta):
    """The base class of a game: its typed fields are its whole state, and it overrides `Hooks`."""

    @classmethod
    def __boot__(cls, boot: Boot) -> Program:
        return Kernel(cls, boot)
