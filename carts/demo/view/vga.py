"""What the two parts for the EGA's and VGA's registers share: scrolling, and the split."""

from vbios import Bus
from vbios.registers import pc


def write(bus: Bus, port: int, register: int, value: int) -> None:
    bus.outw(port, value << 8 | register)


def write_attribute(bus: Bus, register: int, value: int) -> None:
    bus.inb(pc.INPUT_STATUS_1)  # one port takes index and data in turn, and this resets it
    bus.outb(pc.AC_INDEX, register | pc.PALETTE_ADDRESS_SOURCE)
    bus.outb(pc.AC_INDEX, value)


def scroll(bus: Bus, start: int, pan: int) -> None:
    write(bus, pc.CRTC_INDEX, pc.START_HIGH, start >> 8)
    write(bus, pc.CRTC_INDEX, pc.START_LOW, start & 255)
    write_attribute(bus, pc.PEL_PANNING, pan)


def split(bus: Bus, line: int) -> None:
    """From this scan line down, the picture comes from address 0. The number has ten bits."""
    write(bus, pc.CRTC_INDEX, pc.LINE_COMPARE, line - 1 & 255)
    for register, bit, place in ((pc.OVERFLOW, 0x10, 8), (pc.MAXIMUM_SCAN_LINE, 0x40, 9)):
        bus.outb(pc.CRTC_INDEX, register)
        bus.outb(pc.CRTC_DATA, bus.inb(pc.CRTC_DATA) & ~bit | bit * (line - 1 >> place & 1))
