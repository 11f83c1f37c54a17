"""What went wrong in a cart, told with the cart's own lines and not the console's."""

import re
import traceback
from dataclasses import dataclass
from pathlib import Path

from ..errors import CartError, FindingError

_OUR_PACKAGES = ("vconsole", "vbios", "importlib", "contextlib", "hypothesis")
_CURES = {
    r"attribute '\w+' is read-only|no attribute '(\w+)'.*\n.*self\.\1 *=[^=]": (
        "declare each field in the class, with a type and a starting value: `x: int = 0`"
    ),
    r"no attribute '_value_'": "a pad takes a Button, as in Button.LEFT; names are for keys",
    r"cannot define __init__": "give fields their starting values, and set the rest up in on_start",
    r"^No module named": (
        "a cart of several files is a folder with cart.toml, and says `from . import x`"
    ),
}


@dataclass(frozen=True)
class Failure:
    kind: type[BaseException]
    summary: str
    """The exception's type and message."""
    place: str
    """The file and line in the cart, where there is one."""
    report: str
    """The traceback."""


def describe(error: BaseException) -> Failure:
    if isinstance(error, CartError) and error.__cause__:
        error = error.__cause__
    frames = traceback.StackSummary.extract(
        (frame, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").partition(".")[0] not in _OUR_PACKAGES
    )
    place = f"{Path(frames[-1].filename).name}, line {frames[-1].lineno}" if frames else ""
    heading = ["Traceback (most recent call last):\n"] if frames else []
    last = (
        [str(error)] if isinstance(error, FindingError) else traceback.format_exception_only(error)
    )
    report = "".join([*heading, *frames.format(), *last])
    line = frames[-1].line or "" if frames else ""
    cures = (cure for sign, cure in _CURES.items() if re.search(sign, f"{error}\n{line}"))
    report += "".join(f"Hint: {cure}\n" for cure in cures)
    summary = f"{type(error).__name__}: {error}".removesuffix(": ")
    return Failure(type(error), summary, place, report.rstrip())
