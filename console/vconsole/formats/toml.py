"""Parses TOML from outside, within limits on nesting."""

import re
import tomllib
from itertools import accumulate
from typing import Any

MAX_DEPTH = 16
_STRINGS_AND_COMMENTS = re.compile(
    r'"""(?:\\.?|[^\\])*?(?:"{3,5}|\Z)'
    r"|'''.*?(?:'{3,5}|\Z)"
    r'|"(?:\\.|[^"\\\n])*+"?'
    r"|'[^'\n]*'?"
    r"|#[^\n]*",
    re.DOTALL,
)


def parse_toml(text: str) -> dict[str, Any]:
    """Raises ValueError. tomllib's time and memory grow as the square of a dotted key's parts."""
    bare = _STRINGS_AND_COMMENTS.sub("", text)
    dots = max(key.count(".") for key in re.split(r"[\n=,]", bare))
    depths = accumulate(1 if each in "[{" else -1 for each in re.findall(r"[][{}]", bare))
    if max([dots + 1, *depths]) > MAX_DEPTH:
        raise ValueError(f"nested too deeply: the limit is {MAX_DEPTH} levels")
    return tomllib.loads(text)
