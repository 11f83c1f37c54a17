"""The console's own screens, which it loads by name."""

from .captions import caption
from .crash import Crash

__all__ = ["Crash", "caption"]
