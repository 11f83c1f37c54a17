"""A retro fantasy console whose hardware is real."""

from importlib import import_module
from typing import TYPE_CHECKING

from .errors import CartError, ConsoleError, StateError
from .version import __version__

if TYPE_CHECKING:
    from .hardware.input.keys import Button
    from .hardware.machine import Machine
    from .runtime.console import Console

__all__ = ["Button", "CartError", "Console", "ConsoleError", "Machine", "StateError", "__version__"]

# Loaded on first use, so that `vconsole --help` does not wait for numpy.
_HOMES = {
    "Button": "hardware.input.keys",
    "Console": "runtime.console",
    "Machine": "hardware.machine",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_HOMES[name]}", __name__), name)
