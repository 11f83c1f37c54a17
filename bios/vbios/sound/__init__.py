"""Tunes and effects in MML, played on whichever sound chip the machine has."""

from .pieces import Effect, Tune
from .sequencer import Sound

__all__ = ["Effect", "Sound", "Tune"]
