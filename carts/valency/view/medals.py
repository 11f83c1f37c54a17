"""Medals: three gold atoms, two silver or one bronze, so that the count tells them apart too."""

from vbios.widgets import Box, Look

from ..rules.par import Medal
from . import inks
from .atoms import centred, sphere
from .drawing import middle

_METALS = {Medal.GOLD: inks.GOLD[8:], Medal.SILVER: inks.STEEL[8:], Medal.BRONZE: inks.GOLD[3:11]}


def draw_medal(look: Look, box: Box, medal: Medal) -> None:
    screen, (x, y), pitch = look.screen, middle(box), box.width // 3
    screen.fill_rect(*box, inks.GLASS)
    height = min(box.height - 2, round((pitch - 2) * screen.display.aspect))
    for n in range(medal):
        shades = _METALS[medal] if screen.display.shades > 4 else inks.STEEL[14:]
        centred(screen, sphere(shades, pitch - 2, height), x + (n - (medal - 1) / 2) * pitch, y)
