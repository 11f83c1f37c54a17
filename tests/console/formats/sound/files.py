"""Small sound files, built from each format's published layout."""

import io
import struct
import wave

import numpy as np

SINE = np.round(100 * np.sin(np.arange(32) * np.pi / 16)).astype(np.int8).tobytes()
A_440 = 254
"""The period of A-2, at which SINE is 436 Hz."""


def module(rows, samples=((SINE, 0, 32),), orders=(0,), finetune=0):
    """`rows` maps a row's number to its cells: (period, instrument, effect and value as 0xEVV)."""
    data = bytearray(b"test tune".ljust(20, b"\0"))
    for sound, loop_start, loop_length in [*samples, *[(b"", 0, 0)] * (31 - len(samples))]:
        numbers = len(sound) // 2, finetune & 15, 64, loop_start // 2, max(loop_length // 2, 1)
        data += struct.pack(">22sHBBHH", b"sine" * bool(sound), *numbers)
    data += bytes([len(orders), 127, *orders]).ljust(130, b"\0") + b"M.K."
    for row in range(64 * (max(orders) + 1)):
        for period, number, effect in [*rows.get(row, []), *[(0, 0, 0)] * 4][:4]:
            data += struct.pack(">HH", (number & 16) << 8 | period, (number & 15) << 12 | effect)
    return bytes(data) + b"".join(sound for sound, _, _ in samples)


def ym(frames, kind=b"YM6!", clock=2_000_000, drums=(), loop=0):
    """Each frame maps registers to values."""
    table = np.array([[({13: 255} | frame).get(n, 0) for n in range(16)] for frame in frames])
    header = struct.pack(
        ">4s8sIIHIHIH", kind, b"LeOnArD!", len(frames), 1, len(drums), clock, 50, loop, 0
    )
    drum_data = b"".join(struct.pack(">I", len(drum)) + drum for drum in drums)
    return header + drum_data + b"test tune\0\0\0" + table.T.astype(np.uint8).tobytes() + b"End!"


def ym_tone(hz, clock=2_000_000):
    period = round(clock / 16 / hz)
    return {0: period & 255, 1: period >> 8, 7: 0b111110, 8: 14}


def adlib_note(hz, channel=0):
    """A sine on one of the first three channels. The manual's F-number is hz * 2^16 / 49716."""
    number = round(hz * 2**16 / 49716)
    carrier = [(0x23, 0x21), (0x43, 0), (0x63, 0xF0), (0x83, 0x0F)]
    pitch = [(0xA0, number & 255), (0xB0, 0x30 | number >> 8)]
    return [(register + channel, value) for register, value in carrier + pitch]


def vgm(writes, clock=3_579_545):
    """Each is (register, value), or a wait in seconds of up to 1.4."""
    body = b"".join(
        bytes([0x5A, *each])
        if type(each) is tuple
        else struct.pack("<BH", 0x61, round(each * 44_100))
        for each in writes
    )
    header = bytearray(0x80)
    struct.pack_into("<4sII", header, 0, b"Vgm ", 0x80 + len(body) + 1 - 4, 0x151)
    struct.pack_into("<I", header, 0x34, 0x80 - 0x34)
    struct.pack_into("<I", header, 0x50, clock)
    return bytes(header) + body + b"\x66"


def dro(writes, version):
    registers = sorted({each[0] for each in writes if type(each) is tuple})
    codes = {register: register if version == 1 else n for n, register in enumerate(registers)}
    body = b"".join(
        bytes([codes[each[0]], each[1]]) if type(each) is tuple
        else bytes([0 if version == 1 else 126, 99]) * round(each * 10)
        for each in writes
    )  # fmt: skip
    length = round(1000 * sum(each for each in writes if type(each) is not tuple))
    if version == 1:
        return struct.pack("<8sHHIII", b"DBRAWOPL", 0, 1, length, len(body), 0) + body
    numbers = 2, 0, len(body) // 2, length, 0, 0, 0, 126, 127, len(registers)
    return struct.pack("<8sHHII6B", b"DBRAWOPL", *numbers) + bytes(registers) + body


def imf(writes, rate, counted=False):
    body = bytes(4) + b"".join(
        struct.pack("<BBH", *((*each, 0) if type(each) is tuple else (0, 0, round(each * rate))))
        for each in writes
    )
    return struct.pack("<H", len(body)) + body + b"\x1atags" if counted else body


def tone(hz, seconds, rate=22_050):
    return 0.8 * np.sin(2 * np.pi * hz * np.arange(round(seconds * rate)) / rate)


def wav(frames, rate=22_050, width=2):
    """`frames` go from -1 to 1, with a column for each channel if there are several."""
    whole = np.round(np.asarray(frames) * (2 ** (8 * width - 1) - 1)).astype("<i4") + 128 * (
        width == 1
    )
    with io.BytesIO() as data:
        with wave.open(data, "wb") as file:
            file.setparams((whole[0].size, width, rate, 0, "NONE", ""))
            file.writeframes(whole.astype("<i4").reshape(-1, 1).view(np.uint8)[:, :width].tobytes())
        return data.getvalue()


def svx(body, packing=0, rate=8000):
    header = struct.pack(">4sIIIIHBBI", b"VHDR", 20, len(body), 0, 0, rate, 1, packing, 0x10000)
    chunks = b"8SVX" + header + b"BODY" + struct.pack(">I", len(body)) + body
    return b"FORM" + struct.pack(">I", len(chunks)) + chunks


def lha(content, size=None):
    crc = 0
    for byte in content:
        crc ^= byte
        for _ in range(8):
            crc = crc >> 1 ^ 0xA001 * (crc & 1)
    header = struct.pack(
        "<5sIIIBBB4sH", b"-lh0-", len(content), size or len(content), 0, 32, 0, 4, b"A.YM", crc
    )
    return bytes([len(header), sum(header) & 255]) + header + content + b"\0"


_NOTE = [*adlib_note(440), 1.0, 1.0]
EVERY_KIND = {
    "a.mod": module({0: [(A_440, 1, 0)]}),
    "a.ym": lha(ym([ym_tone(440)] * 100)),
    "a.vgm": vgm(_NOTE),
    "1.dro": dro(_NOTE, 1),
    "2.dro": dro(_NOTE, 2),
    "a.imf": imf(_NOTE, 560, counted=True),
    "a.wlf": imf(_NOTE, 700),
    "a.wav": wav(tone(440, 2, 4000), 4000),
    "a.8svx": svx((tone(440, 2, 4000) * 127).astype(np.int8).tobytes(), rate=4000),
}
"""Each plays about 440 Hz, for two seconds or more."""
