"""Describes a cart's exception with the cart's own lines, and without the console's."""

import re
import traceback
from dataclasses import dataclass
from pathlib import Path

from ...errors import AssetError, CartError, ConsoleError, FindingError, HangError
from .hints import hint_for
from .source import is_cart_module, placed

_OUR_PACKAGES = ("vconsole", "vbios", "importlib", "contextlib", "hypothesis")
_PRIVATE_NAME = r"_vcart_[0-9a-f]+_[0-9a-f]+"


@dataclass(frozen=True)
class Failure:
    kind: type[BaseException]
    summary: str
    """The exception's type and message."""
    place: str
    """The file and line in the cart that raised, where there is one."""
    report: str
    """The traceback, if it would help, and the hint."""
    hint: str = ""


def describe(error: BaseException) -> Failure:
    if isinstance(error, CartError) and error.__cause__:
        error = error.__cause__
    steps = [
        (module, step)
        for step in traceback.walk_tb(error.__traceback__)
        if (module := step[0].f_globals.get("__name__", "")).partition(".")[0] not in _OUR_PACKAGES
    ]
    frames = traceback.StackSummary.extract(step for _, step in steps)
    # A library that the cart has called is not where the mistake is.
    own = [frame for frame, (name, _) in zip(frames, steps, strict=False) if is_cart_module(name)]
    place, line, message = "", "", str(error)
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        place, message = f"{Path(error.filename).name}, line {error.lineno}", error.msg
    elif frames:
        last = (own or frames)[-1]
        place, line = f"{Path(last.filename).name}, line {last.lineno}", last.line or ""
    if isinstance(error, AssetError) or (isinstance(error, ConsoleError) and not frames):
        return Failure(
            type(error), message, place, placed(message, "" if place in message else place)
        )
    summary = _plainly(f"{type(error).__name__}: {message}".removesuffix(": "))
    heading = ["Traceback (most recent call last):\n"] if frames else []
    plain = isinstance(error, (FindingError, HangError))
    ending = [message] if plain else traceback.format_exception_only(error)
    report = _plainly("".join([*heading, *frames.format(), *ending])).rstrip()
    hint = hint_for(error, summary, line)
    return Failure(type(error), summary, place, f"{report}\nHint: {hint}" if hint else report, hint)


def _plainly(text: str) -> str:
    """Without the name that the loader gave to the cart's package, which its author never saw."""
    return re.sub(_PRIVATE_NAME, "cart", re.sub(rf"{_PRIVATE_NAME}(?=\.)", "", text))
