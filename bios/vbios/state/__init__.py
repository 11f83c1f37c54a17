"""State as data. A cart's rules can import this without a screen or any hardware."""

from .boxes import Box
from .camera import Camera
from .maps import Map
from .random import Random
from .record import Local, Record, field
from .tiles import TileMap

__all__ = ["Box", "Camera", "Local", "Map", "Random", "Record", "TileMap", "field"]
