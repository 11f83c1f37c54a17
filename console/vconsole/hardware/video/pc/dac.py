"""The DAC of the MCGA and VGA: 256 colours of three 6-bit levels, and the pixel mask.

With a mono monitor a colour is summed to grey as it is written, which a real card leaves to its
BIOS. Omitted: the state register at 3C7h.
"""

from collections.abc import Callable

from ...registers import pc
from ...wiring import Register as Wire
from ...wiring import Wiring
from ..cells import Cells
from ..palette_registers import write_effects
from ..palettes import Dac, Register, Rgb, as_cell
from .places import DAC, DAC_PENDING, DAC_READ_AT, DAC_WRITE_AT, PEL_MASK

_GREYS = (0, 5, 8, 11, 14, 17, 20, 24, 28, 32, 36, 40, 45, 50, 56, 63)
_RINGS = (
    *((0, 16, 31, 47, 63), (31, 39, 47, 55, 63), (45, 49, 54, 58, 63)),
    *((0, 7, 14, 21, 28), (14, 17, 21, 24, 28), (20, 22, 24, 26, 28)),
    *((0, 4, 8, 12, 16), (8, 10, 12, 14, 16), (11, 12, 13, 15, 16)),
)


def colours_of_13h() -> list[Rgb]:
    """From entry 16 on, the BIOS has greys and then nine rings of 24 hues."""
    colours = [(level, level, level) for level in _GREYS]
    for levels in _RINGS:
        wave = [*levels[:4], *levels[4:] * 9, *levels[3:0:-1], *levels[:1] * 8]
        colours += [(wave[hue], wave[hue - 8], wave[hue - 16]) for hue in range(24)]
    return colours


def store(cells: Cells, kind: Dac, entry: int, value: Register) -> None:
    stored, [(cell, shown)] = write_effects(kind)(entry, value)
    cells[DAC + entry], cells[cell] = as_cell(stored), shown


def wire_dac(
    cells: Cells, put: Callable[[int, Register], None], remap: Callable[[], None], wiring: Wiring
) -> None:
    values = cells.values

    def write(level: int) -> None:
        entry, gun = divmod(values[DAC_WRITE_AT] % 768, 3)
        values[DAC_PENDING] = colour = (values[DAC_PENDING] & 0xFFF) << 6 | level & 63
        values[DAC_WRITE_AT] = 3 * entry + gun + 1
        if gun == 2:
            put(entry, (colour >> 12, colour >> 6 & 63, colour & 63))

    def read() -> int:
        entry, gun = divmod(values[DAC_READ_AT] % 768, 3)
        values[DAC_READ_AT] = 3 * entry + gun + 1
        return values[DAC + entry] >> 12 - 6 * gun & 63

    def set_mask(mask: int) -> None:
        values[PEL_MASK] = mask
        remap()

    wiring.ports[pc.PEL_MASK] = Wire(lambda: values[PEL_MASK] & 255, set_mask)
    wiring.ports[pc.DAC_READ_INDEX] = Wire(None, lambda at: values.__setitem__(DAC_READ_AT, 3 * at))
    wiring.ports[pc.DAC_WRITE_INDEX] = Wire(
        lambda: values[DAC_WRITE_AT] // 3 & 255, lambda at: values.__setitem__(DAC_WRITE_AT, 3 * at)
    )
    wiring.ports[pc.DAC_DATA] = Wire(read, write)
