"""The timer chips, one a file."""

from .chip import Timers
from .cia8520 import Cia8520
from .mfp68901 import Mfp68901
from .pit8253 import Pit8253

__all__ = ["Cia8520", "Mfp68901", "Pit8253", "Timers"]
