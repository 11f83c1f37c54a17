"""The sound chip: a scope and a meter for each voice, worked out from the chip's registers."""

import numpy as np

from vbios import FONT_6X6, Surface

from ...sound import player_for
from ...sound.player import Voice
from ...sound.score import moment_at
from .. import colours
from ..frame import HEIGHT, WIDTH, Frame, Part, per_mode
from ..layouts import Packed
from ..lettering import headline

_TOP = 28
_LEFT, _RIGHT = 84, 296
_SECONDS = np.linspace(0, 0.02, _RIGHT - _LEFT)
_COLUMNS = np.arange(_LEFT, _RIGHT)
_RAMPS = (colours.ICE, colours.FIRE, colours.ROSE, colours.ICE)
_SEGMENTS = 8


def show(frame: Frame) -> None:
    chip, top = frame.machine.sound, round(_TOP * frame.down)
    if frame.fresh:
        frame.put(_heading(frame))
    picture = Surface(frame.width, frame.rows - top)
    now = moment_at(frame.part, frame.age)
    voices = player_for(chip).voices(chip, now, _SECONDS + now.drum_age / 60)
    height = (HEIGHT - _TOP) // len(voices)
    for number, voice in enumerate(voices):
        picture.camera(0, -round(number * height * frame.down))
        _draw_voice(frame, picture, voice, height, _RAMPS[number])
    frame.put(colours.pack_inks(frame, picture.pixels, top), top)


def caption(frame: Frame) -> tuple[str, str]:
    player = player_for(frame.machine.sound)
    return player.FACT, player.HINT


@per_mode
def _heading(frame: Frame) -> Packed:
    band, words = Surface(WIDTH, _TOP), headline(frame.machine.sound.title.upper())
    for row in range(6, 21, 3):
        band.fill_rect(0, row, WIDTH, 2, colours.ROSE + 62 - 2 * row)
    band.fill_rect((WIDTH - words.width) / 2 - 8, 0, words.width + 14, _TOP, 0)
    band.blit(words, (WIDTH - words.width) / 2, 5)
    picture = Surface(frame.width, round(_TOP * frame.down))
    picture.blit(band, 0, 0, scale=(frame.across, frame.down))
    return colours.pack_inks(frame, picture.pixels)


def _draw_voice(frame: Frame, picture: Surface, voice: Voice, height: int, ramp: int) -> None:
    across, down = frame.across, frame.down
    tall, scale = (height - 5) * down, (across, round(down))
    middle, white = tall / 2, ramp + colours.BRIGHTEST
    for row, text in enumerate((voice.name, *voice.registers.splitlines())):
        ink = ramp + 38 if row else white
        picture.text(text, 4 * across, middle + (8 * row - 11) * down, ink, FONT_6X6, scale=scale)
    picture.rect((_LEFT - 2) * across, 0, (_RIGHT - _LEFT + 5) * across, tall, ramp + 25)

    lines = np.empty((len(voice.wave) - 1, 4))
    x = _COLUMNS * across
    y = middle - voice.wave * (middle - 3 * down)
    lines[:, 0], lines[:, 1], lines[:, 2], lines[:, 3] = x[:-1], middle, x[:-1], y[:-1]
    picture.line_many(lines, ramp + (13 if frame.mode.shades > 4 else 5))
    lines[:, 1], lines[:, 2], lines[:, 3] = y[:-1], x[1:], y[1:]
    picture.line_many(lines, ramp + 51 if frame.mode.shades > 4 else white)

    for segment in range(_SEGMENTS):
        ink = ramp + (30 + 4 * segment if voice.level * _SEGMENTS > segment + 0.5 else 6)
        top = tall * (1 - (segment + 1) / _SEGMENTS)
        picture.fill_rect((_RIGHT + 7) * across, top, 13 * across, tall / _SEGMENTS - down, ink)


PART = Part("THE SOUND CHIP", show, caption, ticks_per_frame=2)
