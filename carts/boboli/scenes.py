"""The entries of the bank `scenes`."""

from enum import IntEnum


class Scene(IntEnum):
    DUSK = 0
    STORM = 1
    MORNING = 2
    DAWN = 3
    HALL = 4
    BOLT = 5
    LOGO = 6
    GLINT = 7


ALCOVES = (36, 98, 160, 222, 284)
"""In the hall, the middle of each."""
ANCHOR_X = 100
"""Every entry is anchored here on the screen's top row, since an anchor is a signed byte."""
