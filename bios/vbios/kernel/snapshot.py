"""The BIOS's part of a snapshot, and how it is checked and migrated."""

from typing import Annotated, Any, NamedTuple

import msgspec

from vconsole.errors import ConsoleError

from ..api.pad import Pad
from ..cart import Cart
from ..graphics.fitting import fit
from ..link.port import PortState
from ..sound.notes import _tone
from ..sound.playlist import Playlist
from ..state import Random
from ..state.codec import UNREADABLE, decoder, encode
from ..state.reload import KeptFields, migrated, refit
from ..state.schema import schema_of


class KernelState(msgspec.Struct):
    random: Random
    pads: tuple[Pad, Pad]
    ticks: Annotated[int, msgspec.Meta(ge=0, le=1 << 48)] = 0
    remainder: Annotated[int, msgspec.Meta(ge=0, le=1 << 24)] = 0
    """Time not yet turned into ticks, in 1/`timer_hz` of a tick."""
    timer_hz: Annotated[int, msgspec.Meta(ge=1 << 19, le=1 << 22)] = 1 << 19
    finished: bool = False
    port: PortState = msgspec.field(default_factory=PortState)
    sound: Playlist = msgspec.field(default_factory=Playlist)


class SavedKernel(msgspec.Struct):
    state: KernelState
    state_version: int
    fields: bytes
    settings: dict[str, str]
    saves: dict[str, bytes | None]
    practice: bool
    writes: int = 0


class Kept(NamedTuple):
    """What a reload carries over. It is never stored."""

    state: bytes
    state_version: int
    fields: KeptFields


def read_kept(kept: Kept, cart: Cart) -> tuple[KernelState, list[str]]:
    """Lays the old fields over a cart that has just started, and names those that do not fit."""
    fields = kept.fields
    if kept.state_version < cart.__options__.state_version:
        fields = migrated(fields, lambda plain: cart.on_migrate(plain, kept.state_version))
    for cached in (decoder, fit, _tone):  # each holds on to parts of the cart's earlier versions
        cached.cache_clear()
    return decoder(KernelState).decode(kept.state), refit(fields, cart)


def read_saved(data: bytes, cart_class: type[Cart]) -> tuple[SavedKernel, Cart]:
    """Builds a new cart, in which fields that the snapshot lacks have their starting values."""
    try:
        saved: SavedKernel = decoder(SavedKernel).decode(data)
        plain = decoder(dict[str, Any]).decode(saved.fields)
        saved.state.sound.check()
    except UNREADABLE as error:
        raise ConsoleError(f"damaged: {error}") from None
    ours = cart_class.__options__.state_version
    if saved.state_version > ours:
        raise ConsoleError(
            f"it is from a newer version of the cart (state_version {saved.state_version}, "
            f"and this cart has {ours})"
        )
    if saved.state_version < ours:
        try:
            cart_class.on_migrate(plain, saved.state_version)
            saved.fields = encode(plain)
        except Exception as error:
            raise ConsoleError(f"the cart's on_migrate failed: {error!r}") from error
    return saved, cart_class(**schema_of(cart_class).decode(saved.fields))
