"""The public API round a `Core`, for tests and tools."""

from collections.abc import Mapping
from functools import cached_property
from random import Random
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ..errors import ConsoleError, StateError, unknown
from ..hardware.input.events import (
    FULL_TILT,
    ClickEvent,
    Event,
    KeyEvent,
    MouseButton,
    PadEvent,
    StickEvent,
    TextEvent,
)
from ..hardware.input.keys import Button, keys_named
from ..hardware.machine import Machine
from .contract.steps import Restore, Run, Step, Switch
from .core import Core
from .link import Faults, loop
from .loading.loader import CartSource, load_cart

_MAX_STEPS = 100_000
_TYPED_KEYS = {"\n": "return", "\b": "backspace", "\t": "tab"}


class Console:
    """Runs a cart with no window and no real saves. Input takes effect from the next tick."""

    def __init__(
        self,
        cart: CartSource,
        machine: str = "vga",
        seed: int | None = 0,
        settings: Mapping[str, object] | None = None,
    ) -> None:
        """`cart` is a path, a bundled name or a Cart class. A `seed` of None picks one."""
        given = {name: str(value) for name, value in (settings or {}).items()}
        self._core = Core(load_cart(cart), machine, seed, given)
        self._core.explain = self._blame

    @property
    def machine(self) -> Machine:
        return self._core.machine

    @property
    def cart(self) -> Any:
        """The live cart, whose fields a test can read. A restore replaces it."""
        return self._core.program.cart

    @property
    def ticks(self) -> int:
        return self._core.ticks

    @property
    def finished(self) -> bool:
        """Whether the cart has quit. `run` then does nothing."""
        return self._core.program.finished

    def run(self, ticks: int = 1) -> None:
        """Updates the cart, without drawing. Whatever the cart raises comes through."""
        if ticks < 0:
            raise ConsoleError(f"cannot run for {ticks} ticks")
        self._note(Run(ticks))
        self._core.run(ticks)

    def frame(self, *, captions: bool = True) -> NDArray[np.uint8]:
        """Draws the cart and scans the picture out, as (height, width, 3)."""
        return self._core.frame(0.0, captions)

    def switch(self, machine: str) -> None:
        """Moves the running cart to another machine."""
        self._core.switch(machine)
        self._note(Switch(machine))

    def state_hash(self) -> str:
        """A digest of the world tier, which is the same on every machine."""
        return self._core.state_hash()

    def snapshot(self) -> bytes:
        """The whole console: cart, BIOS and devices."""
        return self._core.snapshot()

    def restore(self, snapshot: bytes) -> None:
        """Resumes a snapshot on the present machine. A bad one is refused and changes nothing."""
        self._core.do(restore := Restore(bytes(snapshot)))
        self._steps[:] = [restore]

    def link(
        self,
        other: Self,
        *,
        latency: float = 0,
        jitter: float = 0,
        loss: float = 0,
        flip: float = 0,
        seed: int = 0,
    ) -> None:
        """Joins two consoles by a cable, with this one as the host. Run them a tick at a time.

        Each way, `latency` and `jitter` are milliseconds, and `loss` and `flip` shares of bytes.
        """
        faults = Faults(latency, jitter, loss, flip, seed)
        if other is self or self._core.line or other._core.line:
            raise ConsoleError("a cable joins two different consoles that are not linked yet")
        chance = Random(f"{seed} {self.ticks} {other.ticks}")  # so that a test always goes one way
        for core, cable in zip((self._core, other._core), loop(), strict=True):
            core.plug(cable, faults, nonce=chance.randbytes(16))

    def unlink(self) -> None:
        """Pulls the cable out of this console, whose game goes on alone."""
        self._core.unplug()

    @property
    def link_ticks(self) -> int:
        """The confirmed steps of a linked game."""
        return self._core.program.link_report.steps

    def world_hash(self, link_tick: int | None = None) -> str:
        """A digest of what both ends share, after one of the last 1024 steps or the latest."""
        step = self.link_ticks if link_tick is None else link_tick
        if step not in (hashes := self._core.program.link_report.hashes):
            raise ConsoleError(f"link step {step} is not among the latest {len(hashes)}")
        return hashes[step].hex()

    def press(self, key: str | Button, pad: int = 0) -> None:
        """Holds down a key, named by its position on a US keyboard, or buttons of a pad."""
        self._post(_key_event(key, pad, down=True))

    def release(self, key: str | Button, pad: int = 0) -> None:
        self._post(_key_event(key, pad, down=False))

    def tilt(self, x: float, y: float, pad: int = 0) -> None:
        """Leans a pad's analogue stick, from -1 to 1 each way."""
        if pad not in (0, 1) or max(abs(x), abs(y)) > 1:
            raise ConsoleError(f"pads 0 and 1 tilt from -1 to 1, not pad {pad} to ({x}, {y})")
        self._post(StickEvent(1 if pad else 0, round(x * FULL_TILT), round(y * FULL_TILT)))

    def type(self, text: str) -> None:
        """Types text. A newline, backspace or tab in it taps that key."""
        for character in text:
            if character in _TYPED_KEYS:
                self.press(_TYPED_KEYS[character])
                self.release(_TYPED_KEYS[character])
            elif character.isprintable():
                self._post(TextEvent(character))

    def move(self, x: float, y: float) -> None:
        """Moves the mouse, in the coordinates that the cart draws in."""
        self._core.move(x, y)
        self._note(self._core.inputs.state.queue[-1])

    def click(self, x: float, y: float, button: MouseButton = "left") -> None:
        """Moves the mouse there, and holds the button for one tick."""
        if button not in ("left", "middle", "right"):
            raise unknown("mouse button", button, ("left", "middle", "right"))
        self.move(x, y)
        self._post(ClickEvent(button, True))
        self._post(ClickEvent(button, False))

    @cached_property
    def _steps(self) -> list[Step]:
        """Enough to run it again. A timeline would cost every tick a hash."""
        return []

    def _post(self, event: Event) -> None:
        self._core.do(event)
        self._note(event)

    def _note(self, step: Step) -> None:
        steps = self._steps
        if steps and isinstance(step, Run) and isinstance(steps[-1], Run):
            steps[-1] = Run(steps[-1].ticks + step.ticks)
        elif len(steps) < _MAX_STEPS:
            steps.append(step)

    def _blame(self, error: StateError) -> None:
        from .debugging.blame import Blame
        from .playback import replay_of

        if len(self._steps) < _MAX_STEPS and not self._core.line:
            Blame(self._core, lambda: replay_of(self._core, self._steps))(error)


def _key_event(key: str | Button, pad: int, down: bool) -> Event:
    if not isinstance(key, Button):
        return KeyEvent(keys_named(key)[0], down)
    if pad not in (0, 1):
        raise unknown("pad", pad, "01")
    return PadEvent(1 if pad else 0, key.value, down)
