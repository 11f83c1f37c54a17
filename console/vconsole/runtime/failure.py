"""What went wrong in a cart, told with the cart's own lines and not the console's."""

import traceback
from dataclasses import dataclass
from pathlib import Path

from ..errors import CartError, FindingError

_OUR_PACKAGES = ("vconsole", "vbios", "importlib", "contextlib", "hypothesis")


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
    summary = f"{type(error).__name__}: {error}".removesuffix(": ")
    return Failure(type(error), summary, place, report.rstrip())
