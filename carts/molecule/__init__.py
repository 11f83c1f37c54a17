"""Molecule: find hidden atoms by laser, after Jean-Etienne Doucet's Atari ST game of 1993."""

from .cart import Molecule

__all__ = ["Molecule"]
