"""The registers that the BIOS of an EGA or a VGA sets for each mode."""

from typing import NamedTuple


class Table(NamedTuple):
    misc_output: bytes
    sequencer: bytes
    crtc: bytes
    graphics: bytes
    attributes: bytes
    """From the mode control register on."""


def _table(misc: str, sequencer: str, crtc: str, graphics: str, attributes: str) -> Table:
    """Leaves out the registers that are the same in every mode, and the cursor's address."""
    crtc = f"{crtc[:35]} 00 00 00 00 {crtc[35:]} FF"
    parts = misc, f"03 {sequencer}", crtc, f"00 00 00 00 00 {graphics} FF", attributes
    return Table(*map(bytes.fromhex, parts))


_40, _80 = "2D 27 28 90 2B 80", "5F 4F 50 82 54 80"
_VGA_350 = f"{_80} BF 1F 00 40 00 00 83 85 5D 28 0F 63 BA E3"
_VGA_480 = f"{_80} 0B 3E 00 40 00 00 EA 8C DF 28 00 E7 04"


def _400(across: str, scan: str, width: str, addressing: str, underline: str = "00") -> str:
    return f"{across} BF 1F 00 {scan} 9C 8E 8F {width} {underline} 96 B9 {addressing}"


_CGA_4 = ("09 03 00 02", _400(_40, "C1 00 00", "14", "A2"), "30 0F 00", "01 00 03 00")
_TEXT = _400("5F 4F 50 82 55 81", "4F 0D 0E", "28", "A3", "1F")
_13H = _400(_80, "41 00 00", "28", "A3", "40")
_MODE_X = f"{_80} 0D 3E 00 41 00 00 EA 2C DF 28 00 E7 06 E3"
_MODE_X_256 = f"{_80} 23 B2 00 61 00 00 0A 2C FF 28 00 07 1A E3"
VGA = {
    "03h": _table("67", "00 03 00 02", _TEXT, "10 0E 00", "0C 00 0F 08"),
    "04h": _table("63", *_CGA_4),
    "05h": _table("63", *_CGA_4),
    "06h": _table("63", "01 01 00 06", _400(_80, "C1 00 00", "28", "C2"), "00 0D 00", "01 00 01"),
    "0dh": _table("63", "09 0F 00 06", _400(_40, "C0 00 00", "14", "E3"), "00 05 0F", "01 00 0F"),
    "0eh": _table("63", "01 0F 00 06", _400(_80, "C0 00 00", "28", "E3"), "00 05 0F", "01 00 0F"),
    "0fh": _table("A2", "01 0F 00 06", _VGA_350, "00 05 05", "03 00 05"),
    "10h": _table("A3", "01 0F 00 06", _VGA_350, "00 05 0F", "01 00 0F"),
    "11h": _table("E3", "01 0F 00 06", f"{_VGA_480} C3", "00 05 01", "01 00 0F"),
    "12h": _table("E3", "01 0F 00 06", f"{_VGA_480} E3", "00 05 0F", "01 00 0F"),
    "13h": _table("63", "01 0F 00 0E", _13H, "40 05 0F", "41 00 0F"),
    "modex": _table("E3", "01 0F 00 06", _MODE_X, "40 05 0F", "41 00 0F"),
    "modex256": _table("E3", "01 0F 00 06", _MODE_X_256, "40 05 0F", "41 00 0F"),
}

_EGA_40 = "37 27 2D 37 30 14 04 11 00 {} 00 00 E1 24 C7 14 00 E0 F0 {}".format
_EGA_80 = "70 4F 59 2D 5E 06 04 11 00 {} 00 00 E0 23 C7 28 00 DF EF {}".format
_EGA_TEXT = "5B 4F 53 37 51 5B 6C 1F 00 0D 0B 0C 5E 2B 5D 28 0F 5E 0A A3"
_EGA_MONO = "60 4F 56 3A 50 60 70 1F 00 00 00 00 5E 2E 5D 28 0D 5E 6E E3"
_EGA_350 = "5B 4F 53 37 52 00 6C 1F 00 00 00 00 5E 2B 5D 28 0F 5F 0A E3"
EGA = {
    "03h": _table("A7", "01 03 00 03", _EGA_TEXT, "10 0E 00", "08 00 0F"),
    "04h": _table("23", "0B 03 00 02", _EGA_40("01", "A2"), "30 0F 00", "01 00 03"),
    "05h": _table("23", "0B 03 00 02", _EGA_40("01", "A2"), "30 0F 00", "01 00 03"),
    "06h": _table("23", "01 01 00 06", _EGA_80("01", "C2"), "00 0D 00", "01 00 01"),
    "0dh": _table("23", "0B 0F 00 06", _EGA_40("00", "E3"), "00 05 0F", "01 00 0F"),
    "0eh": _table("23", "01 0F 00 06", _EGA_80("00", "E3"), "00 05 0F", "01 00 0F"),
    "0fh": _table("A2", "01 0F 00 06", _EGA_MONO, "00 05 05", "03 00 05"),
    "10h": _table("A7", "01 0F 00 06", _EGA_350, "00 05 0F", "01 00 0F"),
}
