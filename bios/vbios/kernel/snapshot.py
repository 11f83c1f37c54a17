"""The BIOS's part of a snapshot, and how it is checked and migrated."""

from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from vconsole.errors import ConsoleError

from ..graphics.fitting import fit
from ..link.rollback import Rollback
from ..sound.notes import tone_at
from ..state.codec import UNREADABLE, decoder, encode
from ..state.reload import KeptFields, migrated, refit
from ..state.schema import Schema, schema_of
from ..storage.files import StoredFiles
from .hooks import Hooks
from .running_cart import KernelState, RunningCart


class SavedKernel(msgspec.Struct):
    state: KernelState
    state_version: int
    fields: bytes
    settings: dict[str, str]
    saves: dict[str, bytes | None]
    practice: bool
    writes: int = 0
    outdated: list[str] = []


def saved_kernel(
    game: RunningCart, settings: dict[str, str], files: StoredFiles, rollback: Rollback | None
) -> SavedKernel:
    schema, version = game.schema, game.cart.__options__.state_version
    fields = encode(schema.as_stored(game.copies(schema.types, audit=True)))
    stored = settings, files.opened, game.practice, files.writes, sorted(files.outdated)
    saved = SavedKernel(game.state, version, fields, *stored)
    return _confirmed(saved, rollback, schema) if rollback else saved


def _confirmed(saved: SavedKernel, rollback: Rollback, schema: Schema) -> SavedKernel:
    """A linked game without the ticks that are still guesses."""
    last = rollback.last_confirmed
    sound = replace(saved.state.sound, music=last.music, busy=True)
    state = replace(
        saved.state,
        random=last.random,
        pads=last.pads,
        ticks=rollback.confirmed,
        finished=last.quit,
        sound=sound,
    )
    local = {name: msgspec.Raw(data) for name, data in last.local.items()}
    fields = encode(schema.as_stored(schema.copies(last.fields) | local))
    return replace(saved, state=state, fields=fields, settings=last.settings, saves=last.saves)


class Kept(NamedTuple):
    """What a reload carries over. It is never stored."""

    state: bytes
    state_version: int
    fields: KeptFields


def read_kept(kept: Kept, cart: Hooks) -> tuple[KernelState, list[str]]:
    """Copies the old fields into a cart that has just started, and names those that do not fit."""
    fields = kept.fields
    if kept.state_version < cart.__options__.state_version:
        fields = migrated(fields, lambda plain: cart.on_migrate(plain, kept.state_version))
    for cached in (decoder, fit, tone_at):  # each holds on to parts of the cart's earlier versions
        cached.cache_clear()
    return decoder(KernelState).decode(kept.state), refit(fields, cart)


def read_saved(
    data: bytes, cart_class: type[Hooks], lenient: bool
) -> tuple[SavedKernel, Hooks, list[str]]:
    """Builds a new cart, in which fields that the snapshot lacks have their starting values.

    If `lenient`, so have the parts that no longer fit, which it names.
    """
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
    schema = schema_of(cart_class)
    fields, lost = schema.salvage(saved.fields) if lenient else (schema.decode(saved.fields), [])
    return saved, cart_class(**fields), lost
