"""The one UART at each family's own addresses: a PC has it as COM1.

An Amiga and an Atari get their data and status registers, and the Amiga its period. Omitted: nine
data bits, and the MFP's control register and its timing by timer D.
"""

from functools import partial

from . import uart
from .registers import amiga, atari, pc
from .wiring import Register, Wiring

_COLOUR_CLOCK = 3_546_895


def wire_serial(chip: uart.UartChip, family: str, wiring: Wiring) -> None:
    def status(*bits: tuple[int, int]) -> int:
        line = chip.read(uart.LSR)
        return sum(theirs for ours, theirs in bits if line & ours)

    def data_and_status() -> int:
        flags = (uart.OVERRUN, 0x8000), (uart.DATA_READY, 0x4100), (uart.HOLDING_EMPTY, 0x2000)
        return status(*flags, (uart.IDLE, 0x1000)) | chip.read(uart.DATA)

    def set_period(period: int) -> None:
        divisor = max(round(uart.HZ / 16 * ((period & 0x7FFF) + 1) / _COLOUR_CLOCK), 1)
        control = chip.read(uart.LCR)
        chip.write(uart.LCR, control | uart.DIVISOR_LATCH)
        chip.write(uart.DATA, divisor & 255)
        chip.write(uart.IER, divisor >> 8)
        chip.write(uart.LCR, control)

    own = [Register(partial(chip.read, n), partial(chip.write, n)) for n in range(8)]
    if family == "pc":
        wiring.ports |= enumerate(own, pc.COM1)
    elif family == "atari":
        received = partial(status, (uart.DATA_READY, 0x80), (uart.OVERRUN, 0x40))
        wiring.bytes[atari.RSR] = Register(received, None)
        wiring.bytes[atari.TSR] = Register(partial(status, (uart.HOLDING_EMPTY, 0x80)), None)
        wiring.bytes[atari.UDR] = own[uart.DATA]
    else:
        wiring.words[amiga.SERDATR] = Register(data_and_status, None)
        wiring.words[amiga.SERDAT] = Register(None, lambda word: chip.write(uart.DATA, word & 255))
        wiring.words[amiga.SERPER] = Register(None, set_period)
