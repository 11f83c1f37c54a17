"""Timer interrupts: a spare timer plays the drums, one sample at a time.

`Demo.on_interrupt` feeds the chip and counts. The picture moves by that count alone, so it would
stand still if the timer did.
"""

from functools import cache

import numpy as np

from vbios import FONT_8X8, Surface

from ..art.lettering import headline
from ..sound import drums, player_for
from ..video import inks
from ..video.layouts import Packed
from ..video.stage import WIDTH, Stage, per_mode
from .part import Part

_COUNTER, _TAPE_TOP, _TAPE_HEIGHT = 14, 52, 104
_SAMPLES_A_COLUMN = 16
_PLAYED = bytes(ink + inks.FIRE if 0 < ink < inks.FIRE else ink for ink in range(256))


def show(stage: Stage) -> None:
    if stage.fresh:
        stage.put(_panel(stage))
    counter = Surface(WIDTH, 18)
    for place, digit in enumerate(f"{stage.interrupts:05}"):
        counter.blit(headline(digit), 24 + 16 * place, 0)
    counter.blit(headline("INTERRUPTS", inks.ICE), 122, 0)
    _put(stage, counter, _COUNTER)

    window, tape = Surface(WIDTH, _TAPE_HEIGHT), _tape()
    head = stage.interrupts % drums.LOOP_SAMPLES // _SAMPLES_A_COLUMN + tape.width // 3
    for x, remap in ((0, _PLAYED), (160, None)):
        window.blit(tape, x, 0, area=(head - 160 + x, 0, 160, _TAPE_HEIGHT), remap=remap)
    window.fill_rect(159, 0, 2, _TAPE_HEIGHT, inks.ICE + inks.BRIGHTEST)
    _put(stage, window, _TAPE_TOP)


def caption(stage: Stage) -> tuple[str, str]:
    timers, player = stage.machine.timers, player_for(stage.machine.sound)
    return f"{timers.title} timer {timers.spare[0]} {player.SAMPLE_FACT}", player.SAMPLE_HINT


def _put(stage: Stage, picture: Surface, top: int) -> None:
    band, row = Surface(stage.width, round(picture.height * stage.down)), round(top * stage.down)
    band.blit(picture, 0, 0, scale=(stage.across, stage.down))
    stage.put(inks.pack(stage, band.pixels, row), row)


@cache
def _tape() -> Surface:
    """The drum loop's outline, three times over so that any window fits."""
    peaks = np.abs(drums.loop()).reshape(-1, _SAMPLES_A_COLUMN).max(axis=1) + 0.02
    height = np.abs(np.linspace(-1.05, 1.05, _TAPE_HEIGHT))[:, None]
    inked = np.where(height < peaks, inks.ICE + 62 - 44 * height / peaks, 0)
    return Surface.from_array(np.tile(inked.astype(np.uint8), 3))


@per_mode
def _panel(stage: Stage) -> Packed:
    """The rate, and the rails above and below."""
    panel, (across, down) = Surface(stage.width, stage.rows), (stage.across, stage.down)
    text, scale = f"{drums.RATE} A SECOND, ONE SAMPLE EACH", (across, round(down))
    panel.text(
        text, stage.width / 2, 33 * down, inks.ICE + 42, FONT_8X8, scale=scale, align="center"
    )
    for rail in (2, _TAPE_TOP - 7, _TAPE_TOP + _TAPE_HEIGHT + 2):
        rows = round(5 * down)
        for row in range(rows):
            light = 14 + 36 * np.sin(np.pi * (row + 0.5) / rows)
            panel.fill_rect(0, round(rail * down) + row, stage.width, 1, inks.ROSE + light)
    return inks.pack(stage, panel.pixels)


PART = Part("INTERRUPTS", show, caption, ticks_a_frame=2, sampled=True)
