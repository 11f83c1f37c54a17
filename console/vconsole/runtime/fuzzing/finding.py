"""What either layer of the fuzzer reports."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    report: str
    """The steps, and then the traceback."""
    replay: bytes | None = None
