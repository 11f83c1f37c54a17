"""Timer interrupts: a spare timer plays the drums, one sample at a time.

`Demo.on_interrupt` feeds the chip and counts. The picture moves by that count alone, so it would
stand still if the timer did.
"""

from functools import cache

import numpy as np

from vbios import FONT_8X8, Surface

from ...sound import player_for, score
from .. import colours
from ..frame import WIDTH, Frame, Part, per_mode
from ..layouts import Packed
from ..lettering import headline

_COUNTER, _WAVE_TOP, _WAVE_HEIGHT = 14, 52, 104
_SAMPLES_PER_COLUMN = 16
_PLAYED = bytes(ink + colours.FIRE if 0 < ink < colours.FIRE else ink for ink in range(256))


def show(frame: Frame) -> None:
    if frame.fresh:
        frame.put(_panel(frame))
    counter = Surface(WIDTH, 18)
    for place, digit in enumerate(f"{frame.interrupts:05}"):
        counter.blit(headline(digit), 24 + 16 * place, 0)
    counter.blit(headline("INTERRUPTS", colours.ICE), 122, 0)
    _put(frame, counter, _COUNTER)

    window, waveform = Surface(WIDTH, _WAVE_HEIGHT), _waveform()
    head = frame.interrupts % score.LOOP_SAMPLES // _SAMPLES_PER_COLUMN + waveform.width // 3
    for x, remap in ((0, _PLAYED), (160, None)):
        window.blit(waveform, x, 0, area=(head - 160 + x, 0, 160, _WAVE_HEIGHT), remap=remap)
    window.fill_rect(159, 0, 2, _WAVE_HEIGHT, colours.ICE + colours.BRIGHTEST)
    _put(frame, window, _WAVE_TOP)


def caption(frame: Frame) -> tuple[str, str]:
    timers, player = frame.machine.timers, player_for(frame.machine.sound)
    return f"{timers.title} timer {timers.spare[0]} {player.SAMPLE_FACT}", player.SAMPLE_HINT


def _put(frame: Frame, picture: Surface, top: int) -> None:
    band, row = Surface(frame.width, round(picture.height * frame.down)), round(top * frame.down)
    band.blit(picture, 0, 0, scale=(frame.across, frame.down))
    frame.put(colours.pack_inks(frame, band.pixels, row), row)


@cache
def _waveform() -> Surface:
    """The drum loop's outline, three times over so that any window fits."""
    peaks = np.abs(score.drum_loop()).reshape(-1, _SAMPLES_PER_COLUMN).max(axis=1) + 0.02
    height = np.abs(np.linspace(-1.05, 1.05, _WAVE_HEIGHT))[:, None]
    inked = np.where(height < peaks, colours.ICE + 62 - 44 * height / peaks, 0)
    return Surface.from_array(np.tile(inked.astype(np.uint8), 3))


@per_mode
def _panel(frame: Frame) -> Packed:
    """The rate, and the rails above and below."""
    panel, (across, down) = Surface(frame.width, frame.rows), (frame.across, frame.down)
    text, scale = f"{score.TIMER_RATE} A SECOND, ONE SAMPLE EACH", (across, round(down))
    panel.text(
        text, frame.width / 2, 33 * down, colours.ICE + 42, FONT_8X8, scale=scale, align="center"
    )
    for rail in (2, _WAVE_TOP - 7, _WAVE_TOP + _WAVE_HEIGHT + 2):
        rows = round(5 * down)
        for row in range(rows):
            light = 14 + 36 * np.sin(np.pi * (row + 0.5) / rows)
            panel.fill_rect(0, round(rail * down) + row, frame.width, 1, colours.ROSE + light)
    return colours.pack_inks(frame, panel.pixels)


PART = Part("INTERRUPTS", show, caption, ticks_per_frame=2, sampled=True)
