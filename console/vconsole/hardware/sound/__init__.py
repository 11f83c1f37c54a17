"""The sound chips, one to a file."""

from .chip import SoundChip
from .paula8364 import Paula8364
from .pc_speaker import PcSpeaker
from .ym2149 import Ym2149

__all__ = ["Paula8364", "PcSpeaker", "SoundChip", "Ym2149"]
