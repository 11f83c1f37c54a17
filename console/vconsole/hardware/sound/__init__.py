"""The sound chips, one to a file."""

from .chip import SoundChip
from .paula8364 import Paula8364
from .pc_speaker import PcSpeaker
from .ym2149 import Ym2149
from .ym3812 import Ym3812

__all__ = ["Paula8364", "PcSpeaker", "SoundChip", "Ym2149", "Ym3812"]
