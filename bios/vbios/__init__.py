"""The names that a cart imports."""

from vconsole.blitter import Font, Op, Surface
from vconsole.blitter.fonts import FONT_6X6, FONT_8X8, FONT_8X16
from vconsole.hardware.bus import Bus
from vconsole.hardware.input.keys import Button
from vconsole.hardware.sound import SoundChip
from vconsole.hardware.video import Video

from . import maths
from .api.menus import Menu, MenuStyle, SettingsMenu
from .api.pad import Pad
from .api.screen import Display, Screen
from .api.system import System
from .assets import load_bytes, load_text, manual_pages
from .cart import Cart
from .graphics.animation import Animation, load_animation
from .graphics.fonts import load_font
from .graphics.inks import InkMixer, Inks, Pick
from .graphics.lighting import lighting, stroke_offsets
from .graphics.maps import load_map
from .graphics.sprites import load_inks, load_sprite, sprite
from .link.channel import Channel
from .link.port import Link
from .link.session import OtherCart
from .sound import Effect, Music, Sample, Tune, load_music, load_sample
from .state import Box, Camera, Local, Map, Random, Record, TileMap, field
from .storage.saves import Score
from .storage.settings import Choice, Number, Text

__all__ = [
    "FONT_6X6",
    "FONT_8X8",
    "FONT_8X16",
    "Animation",
    "Box",
    "Bus",
    "Button",
    "Camera",
    "Cart",
    "Channel",
    "Choice",
    "Display",
    "Effect",
    "Font",
    "InkMixer",
    "Inks",
    "Link",
    "Local",
    "Map",
    "Menu",
    "MenuStyle",
    "Music",
    "Number",
    "Op",
    "OtherCart",
    "Pad",
    "Pick",
    "Random",
    "Record",
    "Sample",
    "Score",
    "Screen",
    "SettingsMenu",
    "SoundChip",
    "Surface",
    "System",
    "Text",
    "TileMap",
    "Tune",
    "Video",
    "field",
    "lighting",
    "load_animation",
    "load_bytes",
    "load_font",
    "load_inks",
    "load_map",
    "load_music",
    "load_sample",
    "load_sprite",
    "load_text",
    "manual_pages",
    "maths",
    "sprite",
    "stroke_offsets",
]
