"""Opens the cable that a URL names."""

from urllib.parse import urlsplit

from ...errors import ConsoleError
from ...runtime.contract.cable import Cable
from ...runtime.link import URL_FORMS, LinkUrl

_LOOPBACK = "127.0.0.1"


def open_cable(link: LinkUrl) -> Cable:
    if link.scheme == "loop":
        raise ConsoleError(f"loop:// is the cable of `vconsole duo`; here, use {URL_FORMS}")
    if link.scheme == "serial":
        from .serial_port import SerialCable

        return SerialCable(link.place, link.role == "host")
    if link.scheme in ("ws", "wss"):
        from .websocket import RelayCable

        return RelayCable(f"{link.scheme}://{link.place}", link.role, link.prefer)
    from .tcp import Caller, Listener

    name, port = _address(link.place)
    return Listener(name, port) if link.scheme == "listen" else Caller(name, port)


def _address(place: str) -> tuple[str, int]:
    try:
        parts = urlsplit(f"//:{place}" if place.rstrip("/").isdigit() else f"//{place}")
        if parts.port:
            return parts.hostname or _LOOPBACK, parts.port
    except ValueError:
        pass
    raise ConsoleError(f"--link needs [HOST:]PORT with a port from 1 to 65535, not {place!r}")
