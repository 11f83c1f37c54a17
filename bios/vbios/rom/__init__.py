"""The console's own screens, which it loads by name."""

from .captions import caption
from .crash import Crash
from .legends import legend

__all__ = ["Crash", "caption", "legend"]
