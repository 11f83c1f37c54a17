"""Sprites and dual playfields: each of the eight sprites is used again, further down the screen.

The copper scrolls both playfields afresh on every row, so the kelp sways and the temple shimmers.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from vbios.registers import amiga

from .. import colours, copper, layouts
from ..art import reef
from ..art.painting import twelve_bits
from ..copper import ROWS
from ..frame import Frame, Part
from ..layouts import Packed

_FETCHED = 42
"""Bytes a row: scrolling needs a word more than the screen shows."""
_PITCH = reef.WIDTH // 8 + _FETCHED
_PLANE = _PITCH * ROWS
_SPRITES = copper.FREE + 6 * _PLANE
_USES, _TALL, _LANE = 8, 12, 23
_DUAL = 0x400
_PRIORITIES = 4 << 3 | 2
"""All four pairs of sprites are in front of the temple, and two of them in front of the reef."""
_CHANNEL, _USE = np.indices((8, _USES))
_KIND = _CHANNEL // 2
_SPEED = np.array([1.0, -1.7, -0.6, 1.9])[_KIND] * (1 + 0.1 * np.sin(_CHANNEL * 5 + _USE * 2))
_Y = np.arange(ROWS)
_WATER = colours.gradient(reef.WATER, _Y / ROWS) + np.array([-4, 4])[_Y % 2, None]


def enter(frame: Frame) -> None:
    frame.machine.bus.load(copper.FREE, _playfields())
    frame.machine.bus.poke16(amiga.DMACON, amiga.SETCLR | amiga.SPREN)


def show(frame: Frame) -> None:
    age, lists = frame.age, _sprite_lists(frame.age)
    frame.machine.bus.load(_SPRITES, lists)
    sway = np.maximum(190 - _Y, 0) / 28 * np.sin(_Y / 34 + age / 22)
    lefts = np.rint([age + sway, age // 2 + 1.2 * np.sin(_Y / 9 + age / 11)]).astype(int)
    words, delays = (lefts % reef.WIDTH + 15) // 16, -lefts % 16
    modulos = _PITCH - _FETCHED + 2 * np.diff(words, append=words[:, -1:])
    planes = [copper.FREE + plane * _PLANE + 2 * words[plane % 2, 0] for plane in range(6)]
    water = _WATER * frame.light
    display = {amiga.BPLCON0: 6 << 12 | _DUAL | copper.COLOUR_ON, amiga.BPLCON2: _PRIORITIES}
    rows = {
        amiga.BPLCON1: delays[1] << 4 | delays[0],
        amiga.BPL1MOD: modulos[0],
        amiga.BPL2MOD: modulos[1],
        amiga.COLOR00: twelve_bits(water),
        amiga.COLOR08 + 2 * reef.RAY: twelve_bits(water + 20 * frame.light),
        amiga.COLOR08 + 2 * reef.DISTANCE: twelve_bits(water * 0.76),
    }
    copper.run(
        frame,
        copper.pointers(amiga.SPR0PTH, [_SPRITES + n * lists[0].nbytes for n in range(8)]),
        copper.pointers(amiga.BPL1PTH, planes),
        copper.moves({**display, amiga.DDFSTRT: 0x30}),
        copper.palette(reef.COLOURS * frame.light),
        copper.each_row(0, rows),
    )


def caption(frame: Frame) -> tuple[str, str]:
    return (
        f"8 sprites, each used {_USES} times, among two playfields",
        "Nothing is drawn: only positions and pointers move",
    )


def _sprite_lists(age: int) -> NDArray[np.uint16]:
    """For each sprite: two control words and an image for every use, and then two zeros."""
    x = (_CHANNEL * 151 + _USE * _USE * 37 + _USE * 90 + _SPEED * age).astype(int) % 352 - 16
    # The uses of one sprite rise and fall together, because they must never share a row.
    y = 20 + _LANE * _USE + 14 * np.sin(age / 47 + _CHANNEL * 2.4) + 4 * np.sin(x / 21 + _USE)
    left, top = x + 0x80, y.astype(int) + copper.TOP_LINE
    stop = top + _TALL
    lists = np.zeros((8, _USES * (1 + _TALL) + 1, 2), ">u2")
    uses = lists[:, :-1].reshape(8, _USES, 1 + _TALL, 2)
    uses[:, :, 0, 0] = (top & 255) << 8 | left >> 1
    uses[:, :, 0, 1] = (stop & 255) << 8 | top >> 8 << 2 | stop >> 8 << 1 | left & 1
    uses[:, :, 1:] = _images()[_KIND, (age // 6 + _USE + _CHANNEL) % 4]
    return lists


@cache
def _images() -> NDArray[np.uint16]:
    """By kind and pose: two words a row."""
    ways = np.sign(_SPEED[::2, 0]).astype(int)
    poses = [reef.swimmer(kind, beat)[:, :: ways[kind]] for kind in range(4) for beat in range(4)]
    planes = layouts.separate_planes(np.concatenate(poses), 2).view(">u2")
    return planes.T.reshape(4, 4, _TALL, 2)


@cache
def _playfields() -> Packed:
    """Odd planes are the front playfield. Each ends with its beginning, so that it can go round."""
    layers = [np.tile(layer, 2)[:, : 8 * _PITCH] for layer in (reef.reef(), reef.temple())]
    return np.stack([layouts.separate_planes(layer, 3) for layer in layers], axis=1)


PART = Part("REUSED SPRITES", show, caption, ("lores",), enter, chips=copper.CHIPSET, chip="DENISE")
