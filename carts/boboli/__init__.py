"""Boboli the Mighty Knight, after Mike Hommel's DOS game of 1996."""

from .cart import Boboli

__all__ = ["Boboli"]
