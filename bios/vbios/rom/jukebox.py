"""The cart behind `vconsole view` and `convert` for a sound file."""

from vconsole.formats.sound.song import Recording, Song

from ..api.system import System
from ..cart import Cart
from ..sound import Music


def jukebox_cart(name: str, sound: Recording | Song, loop: bool) -> type:
    music = Music(f"jukebox {id(sound)}", sound, loop)

    class Jukebox(Cart):
        def on_start(self, system: System) -> None:
            system.sound.music(music)

    return Jukebox
