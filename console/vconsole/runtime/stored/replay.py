"""The replay file."""

from pathlib import Path
from typing import Annotated, Generic, TypeVar

import msgspec

from ...errors import ConsoleError
from ...files import read_bytes
from ...hardware.machine import find_profile
from ..contract.program import ONE_REPEAT
from ..contract.steps import MAX_TICKS, Join, OnGuest, Run, Step, Switch
from .envelope import Envelope

Steps = TypeVar("Steps")

REPLAY = Envelope(
    b"PLAY", 16 << 20, (lambda old: old | {"settings": old["settings"] | {ONE_REPEAT: ""}},)
)


class Replay(msgspec.Struct, Generic[Steps]):
    cart: str
    """A name, never a path."""
    bundled: bool
    version: str
    digest: str
    machine: str
    seed: int
    settings: dict[str, str]
    saves: dict[str, bytes]
    steps: Steps
    marks: bytes
    examined: bool = False
    """Whether it is a finding, to be played with the fuzzer's checks on."""
    failed_writes: dict[int, int] = {}
    start: bytes = b""
    """A snapshot, if it is a later part of a long run."""
    link_steps: Annotated[int, msgspec.Meta(ge=0, le=1 << 48)] = 0
    """Those confirmed before `start`."""
    cut_short: bool = False
    """Whether the run went on beyond what could be stored."""
    copy: str = ""
    """The digest of the kept cart, which also has the files that it opened after loading."""


def read_replay(path: Path) -> Replay[list[Step]]:
    data = read_bytes(path, REPLAY.limit)
    try:
        return parse_replay(data)
    except ConsoleError as error:
        raise ConsoleError(f"{path}: {error}") from None


def parse_replay(data: bytes) -> Replay[list[Step]]:
    replay = REPLAY.unpack(data, Replay[list[Step]])
    check_steps(replay.machine, replay.steps)
    return replay


def check_steps(first_machine: str, steps: list[Step]) -> None:
    plain = (step.step if isinstance(step, OnGuest) else step for step in steps)
    for machine in {first_machine, *(s.machine for s in plain if isinstance(s, (Switch, Join)))}:
        find_profile(machine)
    if sum(step.ticks for step in steps if isinstance(step, Run)) > MAX_TICKS:
        raise ConsoleError("longer than the limit of 24 hours")
