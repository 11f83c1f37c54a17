"""LineWars: wireframe space combat, after Patrick Aalto's DOS game of 1990."""

from .cart import LineWars

__all__ = ["LineWars"]
