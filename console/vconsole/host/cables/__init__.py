"""Cables to the world outside, and the URLs that name them."""

import re
from dataclasses import dataclass, fields
from urllib.parse import parse_qsl, unquote, urlsplit

from ...errors import ConsoleError, unknown
from ...runtime.cables import Cable
from ...runtime.line import Faults

_FORMS = "listen://[HOST:]PORT, tcp://HOST:PORT, or serial://DEVICE?role=host|guest"
_LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class LinkUrl:
    scheme: str
    place: str
    faults: Faults
    host: bool = False


def parse_link(url: str) -> LinkUrl:
    address, _, query = url.strip().partition("?")
    if re.fullmatch(r"/.+|COM\d+", address, re.IGNORECASE):
        address = f"serial://{address}"
    scheme, _, place = address.partition("://")
    scheme, options = scheme.lower(), dict(parse_qsl(query.lower(), keep_blank_values=True))
    if scheme not in ("loop", "listen", "tcp", "serial"):
        raise ConsoleError(f"--link takes {_FORMS}, not {url!r}")
    role = options.pop("role", "guest") if scheme == "serial" else "guest"
    if role not in ("host", "guest"):
        raise unknown("role", role, ("host", "guest"))
    return LinkUrl(scheme, unquote(place), _faults(options), role == "host")


def open_cable(link: LinkUrl) -> Cable:
    if link.scheme == "loop":
        raise ConsoleError(f"loop:// is the cable of `vconsole duo`; here, use {_FORMS}")
    if link.scheme == "serial":
        from .port import SerialCable

        return SerialCable(link.place, link.host)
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


def _faults(options: dict[str, str]) -> Faults:
    names, numbers = [each.name for each in fields(Faults)], {}
    for name, text in options.items():
        if name not in names:
            raise unknown("link option", name, names)
        try:
            numbers[name] = float(text.removesuffix("ms").removesuffix("%")) / (
                100 if text.endswith("%") else 1
            )
        except ValueError:
            raise ConsoleError(f"link option {name} takes a number, not {text!r}") from None
    return Faults(**numbers)
