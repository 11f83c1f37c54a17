"""Xhess: chess with pieces that come apart, after Joona Palaste's Amiga game of 1998."""

from .cart import Xhess

__all__ = ["Xhess"]
