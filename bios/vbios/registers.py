"""The addresses and ports of `machine.bus`, by their datasheet names."""

from vconsole.hardware.registers import amiga, atari, pc

__all__ = ["amiga", "atari", "pc"]
