"""How hard the computer tries."""

from enum import Enum
from typing import NamedTuple


class Strength(Enum):
    WEAK = "weak"
    MEDIUM = "medium"
    STRONG = "strong"


class Style(NamedTuple):
    depth: int
    """The turns that it looks ahead, its own included."""
    exchanges: int
    """The further turns for which it follows takes."""
    whim: int
    """The most by which chance raises its opinion of a move, in points."""


STYLES = {
    Strength.WEAK: Style(depth=1, exchanges=1, whim=120),
    Strength.MEDIUM: Style(depth=2, exchanges=1, whim=30),
    Strength.STRONG: Style(depth=3, exchanges=4, whim=6),
}
