"""The jukebox's inks, and the panels, scopes and meters that its pages share."""

from math import log2
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from vconsole.blitter import Font, Surface
from vconsole.blitter.fonts import FONT_6X6

from ...graphics.inks import InkMixer

BLACK, PANEL, GRID, LABEL, WHITE, YELLOW, BLUE, GREEN, RED = range(9)
# None is dithered, so that small text stays legible.
_MIXER = InkMixer(
    (0x000000, 0x444466, 0x222266, 0xAAAACC, 0xFFFFFF, 0xFFDD22, 0x66BBFF, 0x44DD44, 0xFF6644),
    (0x000000, 0x55FFFF, 0xFF55FF, 0xFFFFFF),
    in_four=(0, 0, 0, 1, 3, 3, 1, 1, 2),
    in_three=(0, 0, 0, 1, 2, 2, 1, 1, 2),
)
# With registers of their own, an EGA would give these whichever colours it had left.
LIGHT, SHADOW = _MIXER.ink(0x8888AA, LABEL, 2, 1), _MIXER.ink(0x222244, GRID, 2, 1)
BAR = _MIXER.ink(0xCCCCEE, LABEL, 3, 2)
INKS = _MIXER.inks()

TOP, BOTTOM = 35, 188
"""The rows that a page has."""
SCOPE_SECONDS = 0.016
_NOTES = ("C-", "C#", "D-", "D#", "E-", "F-", "F#", "G-", "G#", "A-", "A#", "B-")
_NOISE = np.random.RandomState(0).choice([-1.0, 1.0], 4093)

Signal = NDArray[np.float64]


class Page(Protocol):
    def draw(self, screen: Surface, time: int) -> None:
        """`time` is in nanoseconds, within the first pass."""


def text(screen: Surface, words: str, x: int, y: int, ink: int, align: str = "left") -> None:
    screen.text(words, x, y, ink, FONT_6X6, align=align)


def fitted(words: str, width: int, font: Font = FONT_6X6) -> str:
    """A file's own text, as one line of at most that many pixels."""
    words, room = "".join(filter(str.isprintable, words)), width // font.width
    if font.measure(words)[0] <= width:
        return words
    return f"{words[: room - 3]}..." if room > 3 else ""


def panel(screen: Surface, x: int, y: int, width: int, height: int, sunk: bool = False) -> None:
    screen.fill_rect(x, y, width, height, LIGHT if sunk else SHADOW)
    screen.fill_rect(x, y, width - 1, height - 1, SHADOW if sunk else LIGHT)
    screen.fill_rect(x + 1, y + 1, width - 2, height - 2, BLACK if sunk else PANEL)


def scope(screen: Surface, x: int, y: int, height: int, signal: Signal, ink: int = YELLOW) -> None:
    """A column for each value from -1 to 1, and a frame."""
    panel(screen, x, y, len(signal) + 2, height, sunk=True)
    middle, reach = y + height // 2, (height - 5) // 2
    screen.fill_rect(x + 1, middle, len(signal), 1, GRID)
    across, down = x + 1 + np.arange(len(signal)), middle - (signal.clip(-1, 1) * reach).round()
    screen.line_many(np.column_stack([across[:-1], down[:-1], across[1:], down[1:]]), ink)


def meter(screen: Surface, x: int, y: int, segments: int, level: float, up: bool = False) -> None:
    """Two pixels to a segment, and five across."""
    for n in range(segments):
        ink = GREEN if n < 0.6 * segments else YELLOW if n < 0.85 * segments else RED
        box = (x, y - 2 * n, 5, 1) if up else (x + 2 * n, y, 1, 5)
        screen.fill_rect(*box, ink if n < round(level * segments) else GRID)


def lamp(screen: Surface, words: str, x: int, y: int, width: int, lit: bool) -> None:
    screen.fill_rect(x, y, width, 9, YELLOW if lit else GRID)
    text(screen, words, x + (width + 1) // 2, y + 2, BLACK if lit else LABEL, "center")


def noise(steps: Signal) -> Signal:
    return _NOISE[steps.astype(np.int64) % len(_NOISE)]


def note_name(semitones: int) -> str:
    """From C-0."""
    return f"{_NOTES[semitones % 12]}{semitones // 12}" if 0 <= semitones < 120 else "---"


def note_at(hz: float) -> str:
    return note_name(round(57 + 12 * log2(hz / 440)) if hz else -1)
