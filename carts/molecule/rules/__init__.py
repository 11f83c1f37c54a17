"""The rules: where a ray goes, and a game's puzzles, clock, lives and score."""

from .rays import fire

__all__ = ["fire"]
