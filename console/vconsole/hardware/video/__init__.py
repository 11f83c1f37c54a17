"""The video chip, and the modes and palettes that it can have."""

from .chip import Video

__all__ = ["Video"]
