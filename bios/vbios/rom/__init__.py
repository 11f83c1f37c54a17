"""The console's own screens, which it loads by name."""

from .captions import caption

__all__ = ["caption"]
