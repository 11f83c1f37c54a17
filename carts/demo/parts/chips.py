"""The sound chip: a scope and a meter for each voice, worked out from the chip's registers."""

import numpy as np

from vbios import FONT_6X6, Surface

from ..art.lettering import headline
from ..sound import player_for
from ..sound.player import Voice
from ..video import inks
from ..video.layouts import Packed
from ..video.stage import HEIGHT, WIDTH, Stage, per_mode
from .part import Part

_TOP = 28
_LEFT, _RIGHT = 84, 296
_SECONDS = np.linspace(0, 0.02, _RIGHT - _LEFT)
_COLUMNS = np.arange(_LEFT, _RIGHT)
_RAMPS = (inks.ICE, inks.FIRE, inks.ROSE, inks.ICE)
_LAMPS = 8


def show(stage: Stage) -> None:
    chip, top = stage.machine.sound, round(_TOP * stage.down)
    if stage.fresh:
        stage.put(_heading(stage))
    picture = Surface(stage.width, stage.rows - top)
    voices = player_for(chip).voices(chip, stage.music, _SECONDS + stage.music.drum_age / 60)
    height = (HEIGHT - _TOP) // len(voices)
    for number, voice in enumerate(voices):
        picture.camera(0, -round(number * height * stage.down))
        _draw_voice(stage, picture, voice, height, _RAMPS[number])
    stage.put(inks.pack(stage, picture.pixels, top), top)


def caption(stage: Stage) -> tuple[str, str]:
    player = player_for(stage.machine.sound)
    return player.FACT, player.HINT


@per_mode
def _heading(stage: Stage) -> Packed:
    band, words = Surface(WIDTH, _TOP), headline(stage.machine.sound.title.upper())
    for row in range(6, 21, 3):
        band.fill_rect(0, row, WIDTH, 2, inks.ROSE + 62 - 2 * row)
    band.fill_rect((WIDTH - words.width) / 2 - 8, 0, words.width + 14, _TOP, 0)
    band.blit(words, (WIDTH - words.width) / 2, 5)
    picture = Surface(stage.width, round(_TOP * stage.down))
    picture.blit(band, 0, 0, scale=(stage.across, stage.down))
    return inks.pack(stage, picture.pixels)


def _draw_voice(stage: Stage, picture: Surface, voice: Voice, height: int, ramp: int) -> None:
    across, down = stage.across, stage.down
    tall, scale = (height - 5) * down, (across, round(down))
    middle, white = tall / 2, ramp + inks.BRIGHTEST
    for row, text in enumerate((voice.name, *voice.registers.splitlines())):
        ink = ramp + 38 if row else white
        picture.text(text, 4 * across, middle + (8 * row - 11) * down, ink, FONT_6X6, scale=scale)
    picture.rect((_LEFT - 2) * across, 0, (_RIGHT - _LEFT + 5) * across, tall, ramp + 25)

    lines = np.empty((len(voice.wave) - 1, 4))
    x = _COLUMNS * across
    y = middle - voice.wave * (middle - 3 * down)
    lines[:, 0], lines[:, 1], lines[:, 2], lines[:, 3] = x[:-1], middle, x[:-1], y[:-1]
    picture.line_many(lines, ramp + (13 if stage.mode.shades > 4 else 5))
    lines[:, 1], lines[:, 2], lines[:, 3] = y[:-1], x[1:], y[1:]
    picture.line_many(lines, ramp + 51 if stage.mode.shades > 4 else white)

    for lamp in range(_LAMPS):
        ink = ramp + (30 + 4 * lamp if voice.level * _LAMPS > lamp + 0.5 else 6)
        top = tall * (1 - (lamp + 1) / _LAMPS)
        picture.fill_rect((_RIGHT + 7) * across, top, 13 * across, tall / _LAMPS - down, ink)


PART = Part("THE SOUND CHIP", show, caption, ticks_a_frame=2)
