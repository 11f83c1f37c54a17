"""The video chips, and the modes and palettes that they can have."""

from .view import Video

__all__ = ["Video"]
