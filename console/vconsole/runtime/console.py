"""A console: a cart in its slot, the machine that it runs on, and the input devices."""

import hashlib
import secrets
from collections.abc import Mapping
from operator import index
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..errors import CartError, ConsoleError, unknown
from ..hardware.clock import Clock
from ..hardware.input.controller import InputController
from ..hardware.input.events import (
    ClickEvent,
    Event,
    KeyEvent,
    MouseButton,
    MoveEvent,
    PadEvent,
    TextEvent,
)
from ..hardware.input.keys import Button, keys_named
from ..hardware.machine import Machine
from ..hardware.storage import Drive, MemoryDrive
from .notices import Notices
from .program import Boot
from .rom import load_rom
from .slot import CartSource, load_cart

_TYPED_KEYS = {"\n": "return", "\b": "backspace", "\t": "tab"}


class Console:
    """Runs a cart with no window. Input takes effect from the next tick."""

    def __init__(
        self,
        cart: CartSource,
        machine: str = "vga",
        seed: int | None = 0,
        settings: Mapping[str, object] | None = None,
        *,
        _drive: Drive | None = None,
    ) -> None:
        """`cart` is a path, a bundled name or a Cart class. A `seed` of None picks one."""
        self._clock = Clock()
        self._machine = Machine(machine, self._clock)
        self._cartridge = load_cart(cart)
        self._seed = secrets.randbits(32) if seed is None else index(seed) % (1 << 64)
        self._ticks = 0
        self._inputs = InputController(self._cartridge.manifest.pad_keys())
        self._notices = Notices()
        given = {name: str(value) for name, value in (settings or {}).items()}
        boot = Boot(self._seed, given, self._inputs, _drive or MemoryDrive(), self._notices.warn)
        self._program = self._cartridge.program.__boot__(boot)
        try:
            self._program.attach(self._machine)
        except Exception as error:
            raise CartError(f"{self._cartridge.manifest.name} failed to start") from error

    @property
    def machine(self) -> Machine:
        return self._machine

    @property
    def cart(self) -> Any:
        """The live cart, whose fields a test can read."""
        return self._program.cart

    @property
    def ticks(self) -> int:
        return self._ticks

    @property
    def finished(self) -> bool:
        """Whether the cart has quit. `run` then does nothing."""
        return self._program.finished

    def run(self, ticks: int = 1) -> None:
        """Updates the cart, without drawing. Whatever the cart raises comes through."""
        if ticks < 0:
            raise ConsoleError(f"cannot run for {ticks} ticks")
        for _ in range(ticks):
            if self._program.finished:
                return
            self._program.tick()
            self._ticks += 1
            self._notices.tick()

    def frame(self, *, captions: bool = True) -> NDArray[np.uint8]:
        """Draws the cart and scans the picture out, as (height, width, 3)."""
        return self._frame(0.0, captions)

    def switch(self, machine: str) -> None:
        """Moves the running cart to another machine."""
        self._machine = Machine(machine, self._clock)
        self._program.attach(self._machine)
        mode = self._machine.video.mode
        shades = f"{mode.shades} {'shades' if mode.mono else 'colours'}"
        self._notices.show(f"{self._machine.title}  {mode.width}x{mode.height}, {shades}")

    def state_hash(self) -> str:
        """A digest of the world tier, which is the same on every machine."""
        return hashlib.blake2b(self._program.world(), digest_size=16).hexdigest()

    def press(self, key: str | Button, pad: int = 0) -> None:
        """Holds down a key, named by its position on a US keyboard, or buttons of a pad."""
        self._post(_key_event(key, pad, down=True))

    def release(self, key: str | Button, pad: int = 0) -> None:
        self._post(_key_event(key, pad, down=False))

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
        self._post(MoveEvent(*(int(min(max(value, 0), 0xFFFF)) for value in (x, y))))

    def click(self, x: float, y: float, button: MouseButton = "left") -> None:
        """Moves the mouse there, and holds the button for one tick."""
        if button not in ("left", "middle", "right"):
            raise unknown("mouse button", button, ("left", "middle", "right"))
        self.move(x, y)
        self._post(ClickEvent(button, True))
        self._post(ClickEvent(button, False))

    def _post(self, event: Event) -> None:
        self._inputs.post(event)

    def _point(self, across: float, down: float) -> None:
        """Moves the mouse to a place given as fractions of the frame."""
        mode, (left, top, scale_x, scale_y) = self._machine.video.mode, self._program.placement
        self.move((across * mode.width - left) / scale_x, (down * mode.height - top) / scale_y)

    def _frame(self, subtick: float, captions: bool = True) -> NDArray[np.uint8]:
        self._program.paint(subtick)
        frame = self._machine.video.scanout()
        if captions and self._notices.text:
            load_rom().caption(frame, self._machine.video, self._notices.text)
        return frame


def _key_event(key: str | Button, pad: int, down: bool) -> Event:
    if not isinstance(key, Button):
        return KeyEvent(keys_named(key)[0], down)
    if pad not in (0, 1):
        raise unknown("pad", pad, "01")
    return PadEvent(1 if pad else 0, key.value, down)
