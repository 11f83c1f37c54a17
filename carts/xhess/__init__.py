"""Xhess: chess with pieces that come apart, after Joona Palaste's Amiga game of 1998."""
