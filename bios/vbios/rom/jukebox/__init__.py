"""The cart behind `vconsole view` and `convert` for a sound file.

What it shows is worked out from the file and the time, so it needs no rendered sound.
"""

from .cart import jukebox_cart

__all__ = ["jukebox_cart"]
