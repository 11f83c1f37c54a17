"""A stream of bytes to the other end: the bare line, or the same inside the reliable channel."""

from vbios import Channel, Link, Record

MOST_BACKLOG = 2048


class Pipe(Record):
    channel: Channel | None = None

    @property
    def failure(self) -> str:
        if self.channel is None:
            return ""
        if self.channel.status in ("lost", "refused"):
            return f"{self.channel.message}."
        return "The other end has stopped listening." if self.channel.backlog > MOST_BACKLOG else ""

    def read(self, link: Link) -> bytes:
        """Call once a tick."""
        return link.read() if self.channel is None else b"".join(self.channel.update(link))

    def write(self, link: Link, data: bytes) -> None:
        if self.channel is None:
            link.write(data)
        else:
            self.channel.send(data)
            self.channel.flush(link)

    def busy(self, link: Link) -> bool:
        return bool(link.unsent if self.channel is None else self.channel.backlog)
