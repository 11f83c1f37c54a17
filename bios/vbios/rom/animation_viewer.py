"""A cart that plays an animation, tag by tag."""

from typing import TYPE_CHECKING

from vconsole.blitter.fonts import FONT_6X6
from vconsole.hardware.input.keys import Button

from ..api.screen import Screen
from ..api.system import System
from ..cart import Cart
from ..graphics.animation import Animation
from ..graphics.inks import Inks

if TYPE_CHECKING:
    from vconsole.formats.pictures.frames import Frames

_STAGE = 320, 176
_OWN_INKS = [(0x48, 0x48, 0x50), (0, 0, 0), (255, 255, 255)]


def animation_cart(name: str, frames: "Frames") -> type:
    from vconsole.formats.pictures.sprite_inks import shared_inks

    colours = shared_inks([frames.sheet]).tolist()[: 256 - len(_OWN_INKS)]
    inks = Inks([*colours, *_OWN_INKS])
    stage, black, white = range(len(colours), len(colours) + len(_OWN_INKS))
    animation, (width, height) = Animation(frames, inks), frames.picture(0).size
    tags = [None, *animation.tags]
    fit = min(_STAGE[0] / width, _STAGE[1] / height)
    scale = min(int(fit), 8) or fit
    left, top = (_STAGE[0] - width * scale) // 2, (_STAGE[1] - height * scale) // 2

    class Player(Cart, inks=inks):
        tag: int = 0
        ticks: int = 0
        playing: bool = True

        def update(self, system: System) -> None:
            pad = system.pads[0]
            self.playing ^= pad.pressed(Button.A)
            self.ticks += self.playing
            if step := pad.pressed(Button.RIGHT) - pad.pressed(Button.LEFT):
                self.tag, self.ticks = (self.tag + step) % len(tags), 0

        def draw(self, screen: Screen) -> None:
            tag = tags[self.tag]
            screen.clear(black)
            screen.fill_rect(left, top, width * scale, height * scale, stage)
            screen.blit(animation.frame(tag, self.ticks, loop=True), left, top, scale=scale)
            for each in animation.slices if not self.playing else ():
                if (box := animation.slice(each, tag, self.ticks, loop=True)).w:
                    x, y, w, h = (side * scale for side in box)
                    screen.rect(left + x, top + y, w, h, white)
                    screen.text(each, left + x + 2, top + y + 2, white, FONT_6X6)
            shown = (
                f"{tag} {self.tag}/{len(tags) - 1}" if tag else f"{len(frames.durations)} frames"
            )
            screen.text(name[:19], 2, 180, white)
            screen.text(shown[-19:], 318, 180, white, align="right")
            keys = "Arrows tag  " * (len(tags) > 1) + "Space stop and show slices  Esc quit"
            screen.text(keys, 160, 192, white, FONT_6X6, align="center")

    return Player
