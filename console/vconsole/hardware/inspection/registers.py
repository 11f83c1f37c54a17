"""The chips' registers by their datasheet names, with their values in hex."""

from typing import NamedTuple

from ..machine import Board
from ..registers import amiga, atari
from ..sound.paula8364 import CHANNEL_STRIDE, Paula8364
from ..sound.pc_speaker import CONTROL, COUNTER_2, PORT_B
from ..sound.ym2149 import Ym2149
from ..video.amiga import cell_of
from ..video.atari import blitter, shifter
from ..video.atari.tt_shifter import TtShifter
from ..video.atari.videl import Videl
from ..video.chip import VideoChip
from ..video.kernels import PAN, PITCH, START
from ..video.pc import places
from ..video.pc.cga import Cga
from ..video.pc.ega import Ega
from ..video.pc.indexed import Indexed
from .amiga import AmigaFrame


class Row(NamedTuple):
    name: str
    value: str
    number: str = ""
    """Its index, where a chip is reached by one."""


class Group(NamedTuple):
    title: str
    rows: list[Row]


_CUSTOM = {
    "Display": "BPLCON0 BPLCON1 BPLCON2 BPLCON3 BPLCON4 DIWSTRT DIWSTOP DDFSTRT DDFSTOP FMODE",
    "Bitplanes": " ".join(f"BPL{n}PT" for n in range(1, 9)) + " BPL1MOD BPL2MOD",
    "Control": "DMACON INTENA INTREQ CLXCON CLXDAT",
    "Copper": "COP1LC COP2LC COPCON",
    "Sprites": " ".join(f"SPR{n}PT SPR{n}POS SPR{n}CTL" for n in range(8)),
    "Blitter": "BLTCON0 BLTCON1 BLTAFWM BLTALWM BLTAPT BLTBPT BLTCPT BLTDPT "
    "BLTAMOD BLTBMOD BLTCMOD BLTDMOD BLTADAT BLTBDAT BLTCDAT BLTSIZE",
}
_AGA_ONLY = ("BPLCON4", "FMODE", "BPL7PT", "BPL8PT")
_BLITTER = "SRC_XINC SRC_YINC SRC_ADDR ENDMASK1 ENDMASK2 ENDMASK3 DST_XINC DST_YINC DST_ADDR"
_ADDRESSES = (
    "Cursor Start,Cursor End,Start Address High,Start Address Low,"
    "Cursor Location High,Cursor Location Low"
)
_6845 = (
    "Horizontal Total,Horizontal Displayed,H. Sync Position,Sync Width,Vertical Total,"
    "V. Total Adjust,Vertical Displayed,V. Sync Position,Interlace Mode,Maximum Scan Line,"
    + _ADDRESSES
)
_CRTC = (
    "Horizontal Total,H. Display End,Start H. Blanking,End H. Blanking,Start H. Retrace,"
    f"End H. Retrace,Vertical Total,Overflow,Preset Row Scan,Maximum Scan Line,{_ADDRESSES},"
    "V. Retrace Start,V. Retrace End,V. Display End,Offset,Underline Location,Start V. Blanking,"
    "End V. Blanking,Mode Control,Line Compare"
)
_SEQUENCER = "Reset,Clocking Mode,Map Mask,Character Map Select,Memory Mode"
_GRAPHICS = (
    "Set/Reset,Enable Set/Reset,Color Compare,Data Rotate,Read Map Select,Graphics Mode,"
    "Miscellaneous,Color Don't Care,Bit Mask"
)
_ATTRIBUTES = "Mode Control,Overscan Color,Color Plane Enable,H. PEL Panning"
_YM_PERIODS = {"Tone A": 0, "Tone B": 2, "Tone C": 4, "Envelope": 11}
_YM_BYTES = {"Noise": 6, "Mixer": 7, "Level A": 8, "Level B": 9, "Level C": 10, "Shape": 13}


def clocks(board: Board) -> list[Group]:
    """The beam is in decimal."""
    beam, timers = board.video.beam, board.timers.registers
    counts = [_row(f"Timer {name}", timers.read(name), 4) for name in sorted(board.timers.counters)]
    place = [Row("Frame", str(beam.frame)), Row("Row", str(beam.row))]
    return [Group("Beam", place), Group(timers.title, counts)]


def video(chip: VideoChip, frame: AmigaFrame | None) -> list[Group]:
    if isinstance(chip, shifter.Shifter):
        return _atari(chip)
    if isinstance(chip, Cga | Ega):
        return _pc(chip)
    assert frame
    return [
        Group(
            title,
            [_custom(chip, frame, n) for n in names.split() if frame.aga or n not in _AGA_ONLY],
        )
        for title, names in _CUSTOM.items()
    ]


def sound(board: Board) -> Group:
    chip, rows = board.sound[0].chip, list[Row]()
    if isinstance(chip, Paula8364):
        for n in range(4):
            first = amiga.AUD0LCH - amiga.CUSTOM + CHANNEL_STRIDE * n
            high, low, *words = map(chip.read, range(first, first + 10, 2))
            rows.append(_row(f"AUD{n}LC", high << 16 | low, 6))
            named = zip(("LEN", "PER", "VOL"), words, strict=True)
            rows += [_row(f"AUD{n}{name}", word, 4) for name, word in named]
        rows.append(_row("AUDxEN", chip.read(amiga.DMACON - amiga.CUSTOM), 1))
    elif isinstance(chip, Ym2149):
        rows += [_row(k, chip.read(n + 1) << 8 | chip.read(n), 4) for k, n in _YM_PERIODS.items()]
        rows += [_row(name, chip.read(n)) for name, n in _YM_BYTES.items()]
    else:
        control, port_b, count, *_ = board.sound[0].state.registers
        rows += [_row("Counter 2", count, 4, COUNTER_2), _row("Control Word", control, 2, CONTROL)]
        rows.append(_row("Port B", port_b, 2, PORT_B))
    return Group(chip.title, rows)


def _row(name: str, value: int, digits: int = 2, number: int | None = None) -> Row:
    return Row(name, f"{value % 16**digits:0{digits}X}", "" if number is None else f"{number:02X}")


def _custom(chip: VideoChip, frame: AmigaFrame, name: str) -> Row:
    pointer = name.endswith(("PT", "LC"))
    address = getattr(amiga, name + "H" * pointer)
    if name.startswith(("BLT", "CLX", "INT")) or name.endswith(("POS", "CTL")):
        value = chip.cells[cell_of(address)]
    else:  # the copper often sets these afresh in each frame
        value = frame.value(address, frame.top)
    return _row(name, value, 6 if pointer else 4)


def _atari(chip: shifter.Shifter) -> list[Group]:
    cells, ste = chip.cells, isinstance(chip, shifter.SteShifter)
    base, resolution = cells[START], cells[shifter.RESOLUTION]
    counter = base + chip.beam.rows_done * cells[PITCH]
    rows = [_row("VBASEHI", base >> 16), _row("VBASEMID", base >> 8)]
    rows += [_row("VBASELO", base)] * bool(chip.LOW_BASE_BITS)
    rows += [_row("VCOUNTHI", counter >> 16), _row("VCOUNTMID", counter >> 8)]
    rows += [_row("VCOUNTLO", counter), _row("SYNCMODE", cells[shifter.SYNC] & 3)]
    rows += [_row("SHIFTMD", resolution & 3), *[_row("HSCROLL", cells[PAN] & 15)] * ste]
    if isinstance(chip, Videl):
        rows += [_row("OFFSET", chip.gap & 0x1FF, 4), _row("VWRAP", cells[shifter.ROW_WORDS], 4)]
        rows.append(_row("SPSHIFT", {3: 0x10, 4: 0x100}.get(resolution, 0), 4))
    elif isinstance(chip, TtShifter):
        rows.append(_row("TT_SHIFTMD", (resolution & 7) << 8 | cells[shifter.BANK] & 15, 4))
    elif ste:
        rows.append(_row("LINEWID", chip.gap))
    groups = [Group("VIDEL" if isinstance(chip, Videl) else "Shifter", rows)]
    if not ste:
        return groups

    def word(address: int) -> int:
        return chip.cell_word(blitter.FIRST_CELL + (address - atari.HALFTONE) // 2)

    rows = []
    for name in (*_BLITTER.split(), "X_COUNT", "Y_COUNT"):
        at, long = getattr(atari, name), name.endswith("ADDR")
        rows.append(
            _row(name, word(at) << 16 | word(at + 2), 6) if long else _row(name, word(at), 4)
        )
    rows += [_row("HOP", word(atari.HOP) >> 8), _row("OP", word(atari.HOP))]
    rows += [_row("LINE_NUM", word(atari.LINE_NUM) >> 8), _row("SKEW", word(atari.LINE_NUM))]
    halftone = [_row(f"HALFTONE{n}", word(atari.HALFTONE + 2 * n), 4) for n in range(16)]
    return [*groups, Group("BLiTTER", rows), Group("Halftone RAM", halftone)]


def _pc(chip: Cga | Ega) -> list[Group]:
    def indexed(title: str, part: Indexed, names: str) -> Group:
        numbered = enumerate(names.split(","))
        return Group(title, [_row(name, part.read(n), 2, n) for n, name in numbered])

    cells = chip.cells
    ports = [_row("PEL Mask", cells[places.PEL_MASK])] * bool(chip.dac)
    if isinstance(chip, Cga) or chip.cga_colours:
        ports.append(_row("Color Select", cells[places.COLOR_SELECT]))
    if isinstance(chip, Cga):
        ports.append(_row("Mode Control", cells[places.MODE_CONTROL]))
        return [indexed("6845", chip.crtc, _6845), Group("Ports", ports)]
    attributes = "".join(f"Palette {n}," for n in range(16)) + _ATTRIBUTES
    return [
        indexed("CRT controller", chip.crtc, _CRTC),
        indexed("Sequencer", chip.sequencer, _SEQUENCER),
        Group("Ports", [_row("Miscellaneous Output", cells[places.MISC_OUTPUT]), *ports]),
        indexed("Graphics controller", chip.graphics, _GRAPHICS),
        indexed(
            "Attribute controller", chip.attributes, attributes + ",Color Select" * bool(chip.dac)
        ),
    ]
