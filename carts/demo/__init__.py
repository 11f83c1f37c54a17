"""Bare Metal: a demo that drives the hardware directly, to show why the machines differ."""

from .cart import Demo

__all__ = ["Demo"]
