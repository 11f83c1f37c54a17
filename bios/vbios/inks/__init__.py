"""Inks: the colours that a cart draws in, whatever the machine can show."""

from .defaults import DEFAULT_INKS
from .inks import Inks, Pick
from .mixer import InkMixer

__all__ = ["DEFAULT_INKS", "InkMixer", "Inks", "Pick"]
