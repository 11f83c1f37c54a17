"""Installs the fast paths of `native/draw/direct.c` for a surface's most called methods."""

import inspect
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from vconsole import native

Method = TypeVar("Method", bound=Callable[..., Any])

_GENERAL: dict[str, Callable[..., Any]] = {}

if TYPE_CHECKING:

    class BoundSurface:
        def _bind(self, address: int) -> None: ...

    class BoundFont:
        def _bind(self, address: int) -> None: ...

else:
    BoundSurface, BoundFont = native.direct.BoundSurface, native.direct.BoundFont


def direct(method: Method) -> Method:
    """Marks a method that has an entry. It still handles whatever the entry does not."""
    _GENERAL[method.__name__] = method
    return method


def install_entries(cls: type[BoundSurface]) -> None:
    """For subclasses too: CPython takes its quickest path only for a class's own C methods."""
    for name, method in _GENERAL.items():
        inherited = getattr(cls, name)
        if inherited is method or inspect.ismethoddescriptor(inherited):
            setattr(cls, name, native.direct.entry(cls, name, method, _text_signature(method)))


def _text_signature(method: Callable[..., Any]) -> str:
    """A docstring in the form from which `help` and `inspect` read a C method's signature."""
    shown = []
    for name, parameter in inspect.signature(method).parameters.items():
        if parameter.kind is parameter.KEYWORD_ONLY and "*" not in shown:
            shown.append("*")
        default = f'"{value}"' if isinstance(value := parameter.default, str) else value
        shown.append(name if value is parameter.empty else f"{name}={default}")
    return f"{method.__name__}(${', '.join(shown)})\n--\n\n{inspect.getdoc(method) or ''}"
