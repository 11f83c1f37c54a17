"""How long a frame is, and where in it the picture lies."""

from fractions import Fraction
from typing import NamedTuple


class Timing(NamedTuple):
    refresh: Fraction
    """Frames a second."""
    lines: int
    top: int
    """Scan lines from the vertical blank's interrupt to the picture."""
    shown: int


def timing(hz: int, clocks: int, lines: int, top: int, shown: int) -> Timing:
    """From the dot or bus clock, and its clocks in a line."""
    return Timing(Fraction(hz, clocks * lines), lines, top, shown)


ST_PAL = timing(8_021_247, 512, 313, 63, 200)
ST_NTSC = timing(8_021_247, 508, 263, 34, 200)
ST_MONO = timing(8_021_247, 224, 501, 34, 400)
# Unverified, like the use of VGA timing for the TT and Falcon.
TT_HIGH = Timing(Fraction(72), 1000, 30, 960)
AMIGA = timing(3_546_895, 227, 313, 44, 256)
CGA = timing(14_318_180, 912, 262, 38, 200)
EGA = timing(16_257_000, 744, 366, 14, 350)
EGA_MONO = timing(14_318_180, 784, 370, 18, 350)
VGA_480 = timing(25_175_000, 800, 525, 35, 480)
VGA_400 = timing(25_175_000, 800, 449, 37, 400)
VGA_TEXT = timing(28_322_000, 900, 449, 37, 400)
MODE_X = timing(25_175_000, 800, 527, 37, 480)
MODE_X_256 = timing(25_175_000, 800, 549, 27, 512)
