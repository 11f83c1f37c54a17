"""A computer player. It reads the world, and acts through the pad alone."""

from .flying import fly
from .memory import Pilot

__all__ = ["Pilot", "fly"]
