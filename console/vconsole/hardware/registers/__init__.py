"""The addresses, ports and bits on each family's bus, by their datasheet names."""

from . import amiga, atari, pc

__all__ = ["amiga", "atari", "pc"]
