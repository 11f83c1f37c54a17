"""Compares what two linked consoles have confirmed, and names the first field that differs."""

from dataclasses import dataclass

from msgspec import msgpack

from ..errors import FindingError
from .contract.program import Program


class DesyncError(FindingError):
    pass


@dataclass
class Comparison:
    step: int = 0
    """The last one that was compared."""
    damaged: bool = False
    restarted: bool = False

    def check(self, host: Program, guest: Program) -> None:
        """A cart's own protocol may desync over a bad line, as long as one end notices."""
        if host.own_protocol and self.restarted:
            return  # its two ends now number their steps differently
        ours, theirs = host.link_report, guest.link_report
        self.step = min(self.step, last := min(ours.steps, theirs.steps))
        for step in range(self.step + 1, last + 1):
            same = ours.same.get(step), theirs.same.get(step)
            if host.own_protocol and self.damaged and None in same and step in ours.shared:
                return
            self.step, one, other = step, ours.shared.get(step), theirs.shared.get(step)
            excused = host.own_protocol and self.damaged and not all(same)
            if one and other and one != other and not excused:
                raise DesyncError(_described(step, one, other, host.own_protocol))


def _described(step: int, one: bytes, other: bytes, own_protocol: bool) -> str:
    ours, theirs = msgpack.decode(one), msgpack.decode(other)
    if own_protocol:
        return f"desync at link step {step}: {_first_difference('shared', ours, theirs)}"
    difference = _first_difference("self", ours[1], theirs[1]) or "system.random differs"
    return (
        f"desync at tick {step}: {difference}. A linked update must not let a Local field, a "
        "save, the machine or a global change the world"
    )


def _first_difference(place: str, ours: object, theirs: object) -> str:
    if isinstance(ours, dict) and isinstance(theirs, dict) and [*ours] == [*theirs]:
        parts = [(f".{k}" if isinstance(k, str) else f"[{k}]", ours[k], theirs[k]) for k in ours]
    elif isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        parts = [(f"[{n}]", each, theirs[n]) for n, each in enumerate(ours)]
    elif repr(ours) != repr(theirs):
        return f"{place} is {ours!r:.60} on the host and {theirs!r:.60} on the guest"
    else:
        return ""
    found = (_first_difference(place + name, one, other) for name, one, other in parts)
    return next(filter(None, found), "")
