"""The game as the debugger shows it, with collision boxes where the cart's camera puts them."""

import math
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from vconsole.errors import CART_FAULTS
from vconsole.runtime.contract.rom import Frame
from vconsole.runtime.core import Core
from vconsole.runtime.debugging.values import keys_of, part_of

from ..state.boxes import Box
from .pictures import sampled

Rect = tuple[float, float, float, float]
ROOM = 320, 256
TESTED, STORED = (0xFF, 0x50, 0xC8), (0x70, 0xE0, 0x90)
MAX_BOXES, _MAX_VISITS, _MAX_CAMERAS = 1000, 10_000, 32


def game_picture(core: Core, tested: Sequence[Rect], stored: Sequence[Rect]) -> Frame:
    """The cart's canvas alone, at a size that fits `ROOM`."""
    program: Any = core.program
    layers = [(_finite(stored), STORED), (_finite(tested), TESTED)]
    camera = _paint(program, [box for boxes, _ in layers for box in boxes[:32]])
    display, (left, top, across, down) = program.presenter.screen.display, program.placement
    frame = core.machine.video.scanout()[max(top, 0) :, max(left, 0) :]
    frame = frame[: round(display.height * down), : round(display.width * across)]
    width = display.width * (1 if 0.75 < display.aspect < 1.4 else display.aspect)
    scale = min(ROOM[0] / width, ROOM[1] / display.height)
    scale = int(scale) or scale
    size = max(int(width * scale), 1), max(int(display.height * scale), 1)
    picture = sampled(frame, size).copy()
    for boxes, colour in layers:
        for box in boxes:
            x0, y0, x1, y1 = _corners(box, camera, size[0] / display.width, scale)
            x1, y1 = max(x1, x0 + 1), max(y1, y0 + 1)
            for edge in (
                *((x0, y, x1, y + 1) for y in (y0, y1 - 1)),
                *((x, y0, x + 1, y1) for x in (x0, x1 - 1)),
            ):
                _within(picture, *edge)[:] = colour
    return picture


def boxes_in(fields: object) -> Iterator[Rect]:
    """Nearest the root first, and only so many, so that a huge state stays quick."""
    waiting, visits = deque([fields]), _MAX_VISITS
    while waiting:
        value: Any = waiting.popleft()
        if isinstance(value, Box):
            yield value.x, value.y, value.w, value.h
        elif not isinstance(value, (np.ndarray, set, frozenset)):
            keys = keys_of(value)[: min(visits, MAX_BOXES)]
            parts = (part_of(value, key) for key in keys)
            waiting += (part for part in parts if not isinstance(part, (int, float, str)))
            visits -= len(keys)


def _finite(boxes: Sequence[Rect]) -> list[Rect]:
    kept = []
    for box in boxes[: 10 * MAX_BOXES]:
        with suppress(TypeError, ValueError):
            kept += [box] * all(abs(each) < 1 << 28 for each in box)
    return [*dict.fromkeys(kept)][:MAX_BOXES]


def _paint(program: Any, boxes: list[Rect]) -> tuple[int, int]:
    """Of several cameras, as for parallax and a panel, returns the one that drew on most boxes."""
    screen = program.presenter.screen
    set_camera, camera, before = screen.camera, (0, 0), screen.pixels.copy()
    hits: dict[tuple[int, int], int] = {}

    def noting(x: float = 0, y: float = 0) -> None:
        nonlocal camera, before
        if boxes and len(hits) < _MAX_CAMERAS:
            drawn, before = screen.pixels != before, screen.pixels.copy()
            count = sum(bool(_within(drawn, *_corners(box, camera)).any()) for box in boxes)
            hits[camera] = max(hits.pop(camera, 0), count)
        set_camera(x, y)
        with suppress(ValueError, OverflowError):
            camera = math.floor(x), math.floor(y)

    screen.camera = noting
    try:
        with suppress(*CART_FAULTS):  # the fault may be in `draw`
            program.paint(0.0)
        noting()
    finally:
        del screen.camera
    # A backdrop covers every box, and is drawn with no camera.
    ranks = {each: (any(each) and count > 0, count) for each, count in reversed(hits.items())}
    return max(ranks, key=ranks.__getitem__, default=(0, 0))


def _corners(
    box: Rect, camera: tuple[int, int], across: float = 1, down: float = 1
) -> tuple[int, int, int, int]:
    x, y = math.floor(box[0]) - camera[0], math.floor(box[1]) - camera[1]
    return int(x * across), int(y * down), int((x + box[2]) * across), int((y + box[3]) * down)


def _within(pixels: Any, x0: int, y0: int, x1: int, y1: int) -> Any:
    return pixels[max(y0, 0) : max(y1, 0), max(x0, 0) : max(x1, 0)]
