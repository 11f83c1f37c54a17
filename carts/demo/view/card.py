"""The card that stands in for a part on a machine without its chips: a chip on a circuit board."""

from functools import cache, partial

import numpy as np

from vbios import FONT_6X6, FONT_8X8, Surface, System

from . import colours
from .colours import BRIGHTEST, FIRE, ICE, ROSE
from .frame import HEIGHT, WIDTH, Frame, Part
from .layouts import Pixels
from .lettering import headline

_TOP, _TALL = 56, 84
"""The board."""
_BODY = (116, 12, 88, 60)
_PINS = 7


def playable(part: Part, system: System) -> Part:
    """The part itself if the machine can show it, and else its card."""
    if part.chips is None or part.chips.found(system):
        return part
    return _card(part.title, part.chips.machine, part.chip)


@cache
def _card(title: str, machine: str, chip: str) -> Part:
    return Part(title, partial(_show, machine, chip), _caption, ticks_per_frame=2)


def _caption(frame: Frame) -> tuple[str, str]:
    return frame.music_caption(), "Right or Space skips to the next part"


def _show(machine: str, chip: str, frame: Frame) -> None:
    if frame.fresh:
        _put(frame, _words(machine), 0)
    board = Surface.from_array(_board(chip, frame.mode.shades > 4).pixels)
    for number, trace in enumerate(_traces()):
        head = (frame.age + 47 * number * number) % 150
        spark = trace[max(head - 9, 0) : head]
        for offset in ((0, -1), (0, 0), (0, 1), (0, 2)) if len(spark) else ():
            board.pixel_many(spark + offset, FIRE + BRIGHTEST - 3 * np.arange(len(spark))[::-1])
    left, top, width, height = _BODY
    for inset in range(round(4 * frame.pulse)):
        glow = FIRE + BRIGHTEST - 8 * inset
        board.rect(left + inset, top + inset, width - 2 * inset, height - 2 * inset, glow)
    _put(frame, board, _TOP)


def _put(frame: Frame, picture: Surface, top: int) -> None:
    row = round(top * frame.down)
    band = Surface(frame.width, round((top + picture.height) * frame.down) - row)
    band.blit(picture, 0, 0, scale=(frame.across, frame.down))
    frame.put(colours.pack_inks(frame, band.pixels, row), row)


@cache
def _words(machine: str) -> Surface:
    page = Surface(WIDTH, HEIGHT)
    for text, ramp, top in (("THIS PART NEEDS", ICE, 7), (machine, FIRE, 29)):
        words = headline(text, ramp)
        page.blit(words, (WIDTH - words.width) // 2, top)
    page.fill_rect(50, 147, 26, 19, ICE + 32)
    page.fill_rect(52, 148, 22, 14, ICE + BRIGHTEST)
    page.text("F2", 55, 152, ROSE, FONT_8X8)
    page.text("CHANGES THE MACHINE", 88, 153, ICE + BRIGHTEST, FONT_8X8)
    for row in (_TOP - 3, _TOP + _TALL + 1):
        page.fill_rect(0, row, WIDTH, 2, ROSE + 36)
    return page


@cache
def _traces() -> list[Pixels]:
    """The points of each, from the edge of the board to a pin."""
    x, traces = np.arange(_BODY[0] - 7), []
    for pin in range(_PINS):
        spread = pin - _PINS // 2
        bend = (92 - 7 * (3 - abs(spread)) - x).clip(0, 4 * abs(spread))
        y = 41 + 8 * spread + np.sign(spread) * bend
        traces += [np.stack([each, y], axis=1) for each in (x, WIDTH - 1 - x)]
    return traces


@cache
def _board(chip: str, shaded: bool) -> Surface:
    """With few colours, a dither would swallow the traces and the lettering."""
    board, (left, top, width, height) = Surface(WIDTH, _TALL), _BODY
    if shaded:
        y, x = np.indices((_TALL, WIDTH))
        board.pixels[:] = ICE + (19 - np.hypot(x - 160, 2 * (y - 42)) / 11).clip(2, 63)
    for number, trace in enumerate(_traces()):
        for offset in ((0, 0), (0, 1)):
            board.pixel_many(trace + offset, ICE + 32)
        via, (pin_x, pin_y) = trace[12 + number * 23 % 44], trace[-1]
        board.fill_circle(via[0], via[1], 3, ICE + 32)
        board.fill_circle(via[0], via[1], 1, ROSE)
        board.fill_rect(pin_x - 7 * (number % 2), pin_y - 1, 8, 4, ICE + BRIGHTEST)
        board.fill_rect(pin_x - 7 * (number % 2), pin_y + 3, 8, 1, ROSE)
    board.fill_rect(left, top, width + 1, height + 3, ROSE)
    for row in range(height if shaded else 0):
        board.fill_rect(left, top + row, width, 1, ROSE + 15 - row / 6)
    board.rect(left, top, width, height, ROSE + 32)
    board.clip(left, top, width, height)
    board.fill_circle(160, top, 6, ROSE)
    board.circle(160, top, 6, ROSE + 32)
    board.clip()
    board.text(chip, 160, top + 17, ICE + BRIGHTEST, FONT_8X8, scale=(1, 2), align="center")
    board.text("NOT FITTED", 160, top + 42, FIRE + (44 if shaded else 63), FONT_6X6, align="center")
    return board
