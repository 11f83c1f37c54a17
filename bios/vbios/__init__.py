"""What a cart links against."""

from vconsole.blitter import Font, Op, Surface
from vconsole.hardware.input.keys import Button
from vconsole.hardware.sound import SoundChip
from vconsole.hardware.video.chip import Video

from .assets import load_bytes, load_text, manual_pages
from .cart import Cart
from .fonts import FONT_6X6, FONT_8X8, FONT_8X16
from .inks import InkMixer, Inks, Pick
from .lighting import lighting, stroke_offsets
from .link.channel import Channel
from .link.port import Link
from .link.session import OtherCart
from .menus import Menu, MenuStyle, SettingsMenu
from .pad import Pad
from .screen import Display, Screen
from .settings import Choice, Number, Text
from .sound import Effect, Tune
from .sprites import load_inks, load_sprite, sprite
from .state import Local, Random, Record, TileMap, field
from .storage.scores import Score
from .system import System

__all__ = [
    "FONT_6X6",
    "FONT_8X8",
    "FONT_8X16",
    "Button",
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
    "Menu",
    "MenuStyle",
    "Number",
    "Op",
    "OtherCart",
    "Pad",
    "Pick",
    "Random",
    "Record",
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
    "load_bytes",
    "load_inks",
    "load_sprite",
    "load_text",
    "manual_pages",
    "sprite",
    "stroke_offsets",
]
