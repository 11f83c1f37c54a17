"""Only! Valency: rebuilding molecules against the clock, after Jens Schulz's Atari game of 1994."""

from .cart import Valency

__all__ = ["Valency"]
