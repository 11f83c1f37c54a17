"""A running game: the cart's fields, and the BIOS state that its updates depend on."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

import msgspec

from vconsole.hardware.input.devices import KeyboardState

from .codec import UNREADABLE, encode
from .random import Random
from .record import Record
from .schema import schema_of


class PadState(msgspec.Struct, rename=lambda name: f"_{name}"):
    held: int = 0
    before: int = 0
    newest: int = 0
    age: int = 0
    older: tuple[tuple[int, int], ...] = ()
    """The buttons and age of each earlier press that is still held."""

    def presses(self) -> tuple[tuple[int, int], ...]:
        return (*self.older, (self.newest, self.age))

    def feed(self, held: int, each_repeats: bool) -> None:
        self.before, self.held = self.held, held
        fresh, kept = held & ~self.before, held & self.before
        if each_repeats and (fresh or self.older):
            older = self.presses() if fresh else self.older
            self.older = tuple((each & kept, age + 1) for each, age in older if each & kept)
        if fresh:
            self.newest, self.age = fresh, 0
        elif held:
            self.age += 1


class GameState(msgspec.Struct):
    random: Random
    pads: tuple[PadState, PadState]
    ticks: Annotated[int, msgspec.Meta(ge=0, le=1 << 48)] = 0
    remainder: Annotated[int, msgspec.Meta(ge=0, le=1 << 24)] = 0
    """Time not yet turned into ticks, in 1/`timer_hz` of a tick."""
    timer_hz: Annotated[int, msgspec.Meta(ge=1 << 19, le=1 << 22)] = 1 << 19
    finished: bool = False
    own_pad: Literal[0, 1] | None = None
    """This console's pad, in a game that began in automatic link play."""
    link_key: bytes = b""
    """What the other console of that game must have, to be let back in."""


class Game:
    """The parts of the BIOS share this, so each sees the new cart and state after a restore."""

    def __init__(self, cart: Record, state: GameState) -> None:
        self.cart, self.state, self.schema = cart, state, schema_of(type(cart))
        self.shared = False
        """True while cart code runs that must go the same way on two linked consoles."""
        self.format_1_input = False
        """True in a format 1 replay: only the newest button repeats, and menus hear only pad 0."""
        self.practice, self.player = False, 0
        self.keyboards = [KeyboardState(), KeyboardState(), KeyboardState()]
        """While `shared`: what each player typed in this tick, and what both did."""
        self.reads_text = False
        """Whether the latest linked update asked for that."""

    def copies(self, fields: Iterable[str], audit: bool) -> dict[str, Any]:
        seen = {id(self.state.random): "system.random"} if audit else None
        return self.schema.copies({name: getattr(self.cart, name) for name in fields}, seen)

    def encoded_world(self, audit: bool) -> dict[str, msgspec.Raw]:
        world = self.schema.world
        fields = self.copies(world, audit) if audit else self.schema.canonical(self.cart, world)
        try:
            return {name: msgspec.Raw(encode(value)) for name, value in fields.items()}
        except UNREADABLE:
            self.copies(world, audit=True)  # which fails too, and names the field
            raise

    def world(self, audit: bool = True) -> bytes:
        return encode((self.state.random, self.schema.as_stored(self.encoded_world(audit))))
