"""The sound chips, one a file."""

from .chip import SoundChip, SoundState
from .paula8364 import Paula8364
from .pc_speaker import PcSpeaker
from .ym2149 import Ym2149

__all__ = ["Paula8364", "PcSpeaker", "SoundChip", "SoundState", "Ym2149"]
