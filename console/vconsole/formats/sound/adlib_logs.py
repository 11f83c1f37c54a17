"""Logs of what was written to an AdLib: VGM, DOSBox's DRO, and id Software's IMF."""

import struct
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ...errors import ConsoleError
from ...hardware.clock import SECOND
from ...hardware.sound import ym3812
from ..truncation import require_bytes
from .song import Song, check_length

MAX_WRITES = 1_000_000
_MOST_A_SECOND = 10_000
"""Twice as many as a program could make and do anything else."""
_WAIT, _LOOP = -1, -2
_VGM_WAITS = {0x62: 735, 0x63: 882} | {0x70 + n: n + 1 for n in range(16)}
_TWO_CHIPS = "it is for an OPL3 or two OPL2s, and an AdLib has one"

Entries = Iterator[tuple[int, int]]
"""A register and its value, `_WAIT` and a time, or `_LOOP`."""


@dataclass(eq=False)
class AdlibLog(Song):
    home = "vga"
    registers: NDArray[np.uint8]
    values: NDArray[np.uint8]

    @cached_property
    def notes(self) -> list[int]:
        """How many each channel has, with the drums' three as the busiest."""
        keyed = self.registers[self.values & ym3812.KEY_ON != 0]
        counts = np.bincount(keyed, minlength=256)
        drums = MAX_WRITES * bool(counts[ym3812.RHYTHM])
        return [int(counts[ym3812.KEY_BLOCK + n]) + drums * (n > 5) for n in range(9)]


def read_vgm(data: bytes) -> AdlibLog:
    require_bytes(data, 0x40, "its header")
    end, version, _, _, tags, _, loop = struct.unpack_from("<7I", data, 4)
    require_bytes(data, end + 4, "the VGM")
    start = 0x34 + (int.from_bytes(data[0x34:0x38], "little") * (version >= 0x150) or 12)
    opl2, opl, _, opl3 = struct.unpack_from("<4I", data[:start].ljust(0x60, b"\0"), 0x50)
    if opl3 or (opl2 | opl) & 1 << 30:
        raise ConsoleError(_TWO_CHIPS)
    if not opl2 | opl:
        raise ConsoleError("it is a VGM for another chip than the AdLib's YM3812")
    title = data[0x14 + tags + 12 :][:160].decode("utf-16-le", "replace").partition("\0")[0]
    entries = _retuned(_vgm_entries(data, start, 0x1C + loop), (opl2 or opl) / ym3812.MODEL.hz)
    return _log("VGM", title * bool(tags), entries, 44_100)


def _vgm_entries(data: bytes, at: int, loop: int) -> Entries:
    while data[at : at + 1] != b"\x66":
        require_bytes(data, at + (1 if data[at : at + 1] > b"\x61" else 3), "its commands")
        if at == loop:
            yield _LOOP, 0
        command = data[at]
        if command in (0x5A, 0x5B):
            yield data[at + 1], data[at + 2]
        elif command == 0x61:
            yield _WAIT, data[at + 1] | data[at + 2] << 8
        elif command in _VGM_WAITS:
            yield _WAIT, _VGM_WAITS[command]
        else:
            raise ConsoleError(f"it has command {command:02X}h, for another chip than the YM3812")
        at += 1 if command > 0x61 else 3


def _retuned(entries: Entries, ratio: float) -> Entries:
    """For a chip with another clock, as in an arcade machine."""
    written = [0] * 256
    for register, value in entries:
        channel = register & 15
        if abs(ratio - 1) < 0.002 or register & 0xE0 != ym3812.F_NUMBER or channel > 8:
            yield register, value
            continue
        written[register] = value
        high = written[ym3812.KEY_BLOCK + channel]
        number, block = (
            round(((high & 3) << 8 | written[ym3812.F_NUMBER + channel]) * ratio),
            high >> 2 & 7,
        )
        while number > 1023:
            number, block = number // 2, min(block + 1, 7)
        yield ym3812.F_NUMBER + channel, number & 255
        yield ym3812.KEY_BLOCK + channel, high & ym3812.KEY_ON | block << 2 | number >> 8


def read_dro(data: bytes) -> AdlibLog:
    require_bytes(data, 26, "its header")
    if data[8:12] == b"\2\0\0\0":
        return _log("DRO", "", _first_chip(_dro_2_entries(data)), 1000)
    if data[8:12] != b"\0\0\1\0":
        raise ConsoleError("it is a DRO of another version than 1 and 2")
    milliseconds, length = struct.unpack_from("<II", data, 12)
    # The field for the hardware had one byte at first, and four later.
    start = 21 if len(data) == 21 + length or any(data[21:24]) else 24
    require_bytes(data, start + length, "the DRO")
    body = data[start : start + length]
    # Early logs open with a write to register 1, which looks like a wait.
    readings = [
        _log("DRO", "", _first_chip(_dro_1_entries(body, opening)), 1000)
        for opening in {False, body[:1] == b"\1"}
    ]
    return min(readings, key=lambda log: abs(log.length - milliseconds * 1_000_000))


def _dro_1_entries(body: bytes, opens_with_a_write: bool) -> Entries:
    at, chip = 2 * opens_with_a_write, 0
    yield from [(1, body[1])] if opens_with_a_write and body[1:] else []
    while at < len(body):
        code, first, second = body[at : at + 3].ljust(3, b"\0")
        if code in (2, 3):
            chip, at = (code & 1) << 8, at + 1
        elif code < 2:
            yield _WAIT, first + (second << 8) * code + 1
            at += 2 + code
        elif code == 4 and first <= 4:
            yield chip | first, second
            at += 3
        else:
            yield chip | code, first
            at += 2


def _dro_2_entries(data: bytes) -> Entries:
    pairs, _, _, arrangement, packing, short, long, codes = struct.unpack_from("<II6B", data, 12)
    if arrangement or packing:
        raise ConsoleError("it is a packed DRO, which DOSBox never wrote")
    require_bytes(data, (start := 26 + codes) + 2 * pairs, "the DRO")
    for code, value in struct.iter_unpack("BB", data[start : start + 2 * pairs]):
        if code in (short, long):
            yield _WAIT, value + 1 << 8 * (code == long)
        elif code & 127 < codes:
            yield code >> 7 << 8 | data[26 + (code & 127)], value
        else:
            raise ConsoleError(f"damaged: it uses code {code & 127}, and has {codes}")


def _first_chip(entries: Entries) -> Entries:
    """DOSBox logs a second chip whenever a program has so much as cleared it."""
    for register, value in entries:
        if register < 256:
            yield register, value
        elif register & 0xF0 == ym3812.KEY_BLOCK and value & ym3812.KEY_ON:
            raise ConsoleError(_TWO_CHIPS)


def read_imf(data: bytes, rate: int) -> AdlibLog:
    """It has no signature, and does not say its rate. It may begin with its length."""
    if length := int.from_bytes(data[:2], "little"):
        require_bytes(data, 2 + length, "the IMF")
    body = data[2 : 2 + length] if length else data
    if len(body) % 4:
        raise ConsoleError("truncated, or not an IMF: that has four bytes to each write")
    entries = (
        entry
        for register, value, wait in struct.iter_unpack("<BBH", body)
        for entry in ((register, value), (_WAIT, wait))
    )
    return _log("IMF", "", entries, rate)


def _log(format: str, title: str, entries: Iterable[tuple[int, int]], rate: int) -> AdlibLog:
    times, registers, values = list[int](), bytearray(), bytearray()
    now = loop = 0
    for count, (register, value) in enumerate(entries):
        if register == _WAIT:
            now += value
        elif register == _LOOP:
            loop = len(times)
        if register >= 0 or register == _LOOP:  # register 0 does nothing, and marks the time
            times.append(now)
            registers.append(max(register, 0))
            values.append(value)
        if count > 2 * MAX_WRITES:
            raise ConsoleError(f"it has more than the limit of {MAX_WRITES} writes")
    check_length(now * SECOND // rate)
    nanoseconds = np.array([*times, now], np.int64) * SECOND // rate
    if (nanoseconds[_MOST_A_SECOND:] - nanoseconds[:-_MOST_A_SECOND] < SECOND).any():
        raise ConsoleError(f"it has more than the limit of {_MOST_A_SECOND} writes in a second")
    arrays = (np.frombuffer(each, np.uint8) for each in (registers, values))
    return AdlibLog(format, title, nanoseconds, loop, *arrays)
