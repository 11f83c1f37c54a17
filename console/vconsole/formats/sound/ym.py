"""YM3, YM5 and YM6: the YM2149's registers for each frame, and what the ST's timers did to them."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ...errors import ConsoleError
from ...hardware.clock import SECOND
from ...hardware.sound.ym2149 import VOLUME, TimerEffect
from ...hardware.timers.mfp68901 import PRESCALERS, MfpTimers
from ..truncation import require_bytes
from .song import Song, check_length

_HEADER = struct.Struct(">12xIIHIHIH")
_INTERLEAVED, _SIGNED_DRUMS, _4_BIT_DRUMS = 1, 2, 4
_KINDS = ("sid", "drum", "sid", "buzzer")  # the third is a sine, which no player has
_EFFECT_REGISTERS = ((1, 6, 14), (3, 8, 15))
"""Where each of the two effects has its kind and voice, its prescaler, and its count."""
_LEVELS = bytes(round(255 * 2 ** (((n & 15) - 15) / 2)) * bool(n & 15) for n in range(256))


@dataclass(eq=False)
class YmSong(Song):
    home = "st"
    frames: NDArray[np.uint8]
    """Of 16 registers. A shape of 255 is not written."""
    clock: int
    drums: list[bytes]

    def place_at(self, time: int) -> tuple[int, int]:
        return 0, self.event_at(time)

    def effects(self, frame: list[int]) -> Iterator[TimerEffect]:
        for number, (code, prescaler, count) in enumerate(_EFFECT_REGISTERS):
            voice, cycles = (
                (frame[code] >> 4 & 3) - 1,
                PRESCALERS[frame[prescaler] >> 5] * frame[count],
            )
            if voice < 0 or not cycles:
                continue
            kind = _KINDS[frame[code] >> 6 if self.format == "YM6" else number]
            value = frame[VOLUME + voice] & 31
            drum = self.drums[value] if kind == "drum" and value < len(self.drums) else b""
            yield TimerEffect(kind, voice, MfpTimers.hz / cycles, value & 15, drum)


def read_ym(data: bytes) -> YmSong:
    kind = data[:4]
    if kind in (b"YM3!", b"YM3b"):
        count, spare = divmod(len(data) - 4, 14)
        if spare != 4 * (kind == b"YM3b"):
            raise ConsoleError("truncated: it does not have 14 registers in every frame")
        frames = np.frombuffer(data, np.uint8, 14 * count, 4).reshape(14, -1).T
        loop = int.from_bytes(data[4 + 14 * count :], "little")
        return YmSong(
            "YM3", "", _times(count, 50), loop, np.pad(frames, ((0, 0), (0, 2))), 2_000_000, []
        )
    if kind not in (b"YM5!", b"YM6!"):
        raise ConsoleError(f"{kind.decode('latin-1')!a} is not played, only YM3, YM5 and YM6")
    require_bytes(data, _HEADER.size, "its header")
    count, flags, drum_count, clock, rate, loop, extra = _HEADER.unpack_from(data)
    if not (500_000 <= clock <= 8_000_000 and 1 <= rate <= 1000):
        raise ConsoleError(f"damaged: its clock is {clock} Hz, with {rate} frames a second")
    at, drums = _HEADER.size + extra, []
    for _ in range(drum_count):
        require_bytes(data, end := at + 4 + int.from_bytes(data[at : at + 4]), "a drum")
        drums.append(_levels(data[at + 4 : end], flags))
        at = end
    title, _, _, body = [*data[at:].split(b"\0", 3), b"", b"", b""][:4]
    require_bytes(body, 16 * count, "its frames")
    registers = np.frombuffer(body, np.uint8, 16 * count)
    frames = registers.reshape(16, -1).T if flags & _INTERLEAVED else registers.reshape(-1, 16)
    times = _times(count, rate)
    return YmSong(kind[:3].decode(), title.decode("latin-1"), times, loop, frames, clock, drums)


def _times(count: int, rate: int) -> NDArray[np.int64]:
    check_length(count * SECOND // rate)
    return np.arange(count + 1, dtype=np.int64) * SECOND // rate


def _levels(drum: bytes, flags: int) -> bytes:
    if flags & _4_BIT_DRUMS:
        return drum.translate(_LEVELS)
    return bytes(np.frombuffer(drum, np.uint8) ^ 128) if flags & _SIGNED_DRUMS else drum
