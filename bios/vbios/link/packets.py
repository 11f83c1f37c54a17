"""Packets on a stream of bytes."""

import zlib

from ..state import Record

MAX_PAYLOAD = 1024
_FLAG, _ESCAPE = b"\x7e", b"\x7d"
_ESCAPED_FLAG, _ESCAPED_ESCAPE = b"\x7d\x5e", b"\x7d\x5d"
_CRC_BYTES = 4
_LONGEST = 2 * (MAX_PAYLOAD + _CRC_BYTES)


def framed(payload: bytes) -> bytes:
    """For a line that loses and damages bytes: flags, escapes and a CRC-32, much as in HDLC."""
    body = (payload + _crc(payload)).replace(_ESCAPE, _ESCAPED_ESCAPE).replace(_FLAG, _ESCAPED_FLAG)
    return _FLAG + body + _FLAG


class Deframer(Record):
    partial: bytes = b""

    def feed(self, data: bytes) -> list[bytes]:
        """The payloads of the valid packets that `data` completes."""
        *frames, rest = (self.partial + data).split(_FLAG)
        self.partial = rest[: _LONGEST + 1]
        bodies = (f.replace(_ESCAPED_FLAG, _FLAG).replace(_ESCAPED_ESCAPE, _ESCAPE) for f in frames)
        return [
            body[:-_CRC_BYTES]
            for body in bodies
            if 0 < len(body) - _CRC_BYTES <= MAX_PAYLOAD
            and _crc(body[:-_CRC_BYTES]) == body[-_CRC_BYTES:]
        ]


def _crc(payload: bytes) -> bytes:
    return zlib.crc32(payload).to_bytes(_CRC_BYTES)
