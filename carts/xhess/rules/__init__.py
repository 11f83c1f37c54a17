"""The rules, notation, lessons and computer opponent of Xhess. README.md has an example."""

from .groups import group_moves

__all__ = ["group_moves"]
