"""A stream of bytes to the other end: the bare line, or the same with its errors corrected."""

import struct
from base64 import b85decode, b85encode
from zlib import crc32

from vbios import Channel, Link, Record

MOST_BACKLOG = 2048
MOST_IN_A_PACKET = 96  # the triples of the longest round trip
RESEND_TICKS = 4
_HEADER, _CRC_BYTES, _COUNTS = struct.Struct(">HH"), 4, 1 << 16
_LONGEST_PACKET = 2 * MOST_IN_A_PACKET
_END, _NOT_TEXT = b"\n", bytes(range(0x80, 0x100))


class Corrector(Record):
    """Each packet repeats all that is unacknowledged, so a lost one costs no round trip.

    Packets are plain text, so that a hello can be heard among them and none holds an order.
    """

    outgoing: bytes = b""
    acknowledged: int = 0
    received: int = 0
    partial: bytes = b""
    idle: int = RESEND_TICKS
    news: bool = False

    def send(self, data: bytes) -> None:
        self.outgoing, self.news = (self.outgoing + data)[: 2 * MOST_BACKLOG], True

    def feed(self, data: bytes) -> bytes:
        *packets, rest = (self.partial + data.translate(None, _NOT_TEXT)).split(_END)
        self.partial = rest[-_LONGEST_PACKET:]
        return b"".join(map(self._take, packets))

    def flush(self, link: Link) -> None:
        """Call at the end of each tick."""
        self.idle = 0 if link.unsent else self.idle + 1
        if not link.unsent and (self.news or self.idle >= RESEND_TICKS):
            body = _HEADER.pack(self.received, self.acknowledged) + self.outgoing[:MOST_IN_A_PACKET]
            link.write(b85encode(body + crc32(body).to_bytes(_CRC_BYTES)) + _END)
            self.idle, self.news = 0, False

    def _take(self, text: bytes) -> bytes:
        try:
            packet = b85decode(text)
        except ValueError:
            return b""
        body, crc = packet[:-_CRC_BYTES], packet[-_CRC_BYTES:]
        if len(body) < _HEADER.size or crc32(body) != int.from_bytes(crc):
            return b""
        acknowledged, offset = _HEADER.unpack_from(body)
        if (done := (acknowledged - self.acknowledged) % _COUNTS) <= len(self.outgoing):
            self.outgoing, self.acknowledged = self.outgoing[done:], acknowledged
        fresh = body[_HEADER.size + (self.received - offset) % _COUNTS :]
        self.received = (self.received + len(fresh)) % _COUNTS
        return fresh


class Pipe(Record):
    channel: Channel | None = None  # the correction of an end that cannot reconnect
    corrector: Corrector | None = None

    @property
    def failure(self) -> str:
        if self.channel and self.channel.status in ("lost", "refused"):
            return f"{self.channel.message}."
        return "The other end has stopped listening." if self._backlog > MOST_BACKLOG else ""

    @property
    def raw(self) -> bool:
        return not (self.channel or self.corrector)

    @property
    def _backlog(self) -> int:
        if self.channel:
            return self.channel.backlog
        return len(self.corrector.outgoing) if self.corrector else 0

    def read(self, link: Link) -> tuple[bytes, bytes]:
        """Call once a tick. Returns what was on the line, and what of the stream it held."""
        if self.channel:
            return b"", b"".join(self.channel.update(link))
        line = link.read()
        return line, self.corrector.feed(line) if self.corrector else line

    def write(self, link: Link, data: bytes) -> None:
        if self.channel:
            self.channel.send(data)
            self.channel.flush(link)
        elif self.corrector:
            self.corrector.send(data)
        else:
            link.write(data)

    def flush(self, link: Link) -> None:
        """Call at the end of each tick."""
        if self.corrector:
            self.corrector.flush(link)

    def busy(self, link: Link) -> bool:
        return bool(link.unsent if self.raw else self._backlog)
