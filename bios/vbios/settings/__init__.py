"""Settings: declared by the cart, and given by `--set`, a file or the player's stored choices."""

from .kinds import Choice, Number, Setting, Text
from .values import Settings

__all__ = ["Choice", "Number", "Setting", "Settings", "Text"]
