"""The errors that the console reports to people, without a traceback of its own."""

from collections.abc import Iterable
from difflib import get_close_matches


class HangError(BaseException):
    """Thrown into a cart that does not return, past any `except Exception` of its own."""

    def __str__(self) -> str:
        return "this call does not end"


CART_FAULTS = (Exception, SystemExit, HangError)
"""What cart code can raise that must not end the console with it."""


class ConsoleError(ValueError):
    """A wrong call or a bad file. The message names the cause."""


class StateError(ConsoleError):
    """A cart's fields hold something that would not come back from a snapshot unchanged."""


class AssetError(ConsoleError):
    """One of a cart's files is missing or malformed. The cart's code is not at fault."""


class CartError(Exception):
    """A cart's own code raised; `__cause__` is what it raised."""


class FindingError(Exception):
    """The fuzzer saw a cart break one of the console's rules."""


def unknown(kind: str, name: object, valid: Iterable[str]) -> ConsoleError:
    """The error for a name that is not one of `valid`, which it lists."""
    names = list(valid)
    if not names:
        return ConsoleError(f"unknown {kind} {name!r}: there are none to choose from")
    close = get_close_matches(str(name).lower(), names, n=1)
    hint = f" (did you mean {close[0]!r}?)" if close else ""
    return ConsoleError(f"unknown {kind} {name!r}{hint}; choose from: {', '.join(names)}")
