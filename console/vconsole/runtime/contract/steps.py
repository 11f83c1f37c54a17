"""Everything that can happen to a console from outside. A run is its start and a list of these."""

from typing import Annotated, TypeAlias

import msgspec

from ...hardware.input.events import Event
from .program import TICK_RATE

MAX_TICKS = 24 * 3600 * TICK_RATE


class _Step(msgspec.Struct, frozen=True, array_like=True):
    pass


class Run(_Step, frozen=True, tag="run"):
    ticks: Annotated[int, msgspec.Meta(ge=1, le=MAX_TICKS)]


class Switch(_Step, frozen=True, tag="switch"):
    machine: str


class Restore(_Step, frozen=True, tag="restore"):
    snapshot: bytes


class Continue(_Step, frozen=True, tag="continue"):
    """Goes on from an automatic snapshot, with the saves as they are now."""

    snapshot: bytes
    fair: bool
    settings: dict[str, str]
    """Those that the player has given anew."""


class Practice(_Step, frozen=True, tag="practice"):
    """Marks the game as practice. A replay has this in place of the ticks that were rewound."""


class Plug(_Step, frozen=True, tag="plug"):
    host: bool
    limit: int | None = None
    """The link step on which the run ends."""
    nonce: Annotated[bytes, msgspec.Meta(max_length=16)] = b""
    """Random bytes. Empty in an old replay."""


class Unplug(_Step, frozen=True, tag="unplug"):
    pass


class Serial(_Step, frozen=True, tag="serial"):
    data: bytes
    lines: Annotated[int, msgspec.Meta(ge=0, le=255)]


class Pause(_Step, frozen=True, tag="pause"):
    """Only a linked console needs to know: any other simply gets no ticks."""

    paused: bool


class Draw(_Step, frozen=True, tag="draw"):
    """A frame that matters: the one that failed, or one that the fuzzer examined."""

    subtick: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0.0


class RoundTrip(_Step, frozen=True, tag="round-trip"):
    """The fuzzer takes a snapshot and loads it again."""


class Autoplay(_Step, frozen=True, tag="autoplay"):
    on: bool


class Restart(_Step, frozen=True, tag="restart"):
    """The fuzzer quits, and starts again with the saves that the run has made."""


class Join(_Step, frozen=True, tag="join"):
    """The fuzzer starts a second console, and links it as the guest."""

    machine: str


class OnGuest(_Step, frozen=True, tag="on-guest"):
    step: Event | Switch | Serial | Pause | Draw | Autoplay | Restart


class Wire(_Step, frozen=True, tag="wire"):
    """How the fuzzer's cable behaves from now on. What was on its way is lost."""

    latency: Annotated[int, msgspec.Meta(ge=0, le=10_000)] = 0
    loss: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0
    flip: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0
    carrier: bool = True


class Expect(_Step, frozen=True, tag="expect"):
    digest: bytes


Step: TypeAlias = (
    Event
    | Run
    | Switch
    | Restore
    | Continue
    | Practice
    | Plug
    | Unplug
    | Serial
    | Pause
    | Draw
    | RoundTrip
    | Autoplay
    | Restart
    | Join
    | OnGuest
    | Wire
    | Expect
)
