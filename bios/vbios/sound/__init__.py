"""Tunes and effects in MML, and samples and music from files, for any machine."""

from .files import Music, load_music, load_sample
from .pieces import Effect, Sample, Tune
from .sequencer import Sound

__all__ = ["Effect", "Music", "Sample", "Sound", "Tune", "load_music", "load_sample"]
