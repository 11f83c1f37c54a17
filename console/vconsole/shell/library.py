"""The carts that the boot menu lists, and what is kept for each. None of their code is run."""

import re
from contextlib import suppress

import msgspec

from ..errors import ConsoleError
from ..runtime.contract.drive import PROGRESS_FILE
from ..runtime.contract.rom import CartInfo, Preferences, SnapshotSlot
from ..runtime.loading.cart_info import info_of
from ..runtime.loading.loader import bundled_carts, preview_cart
from ..runtime.stored.envelope import SAVE, Save
from .autosave import saved_games
from .host import CartStore, HeadlessHost

MAX_RECENT = 12


class Library:
    def __init__(self, host: HeadlessHost) -> None:
        self._host = host
        self._infos: dict[str, CartInfo] = {}
        self._kept: dict[str, tuple[list[tuple[str, SnapshotSlot]], str]] = {}

    def forget(self) -> None:
        """A game may have changed what is kept."""
        self._kept.clear()

    def infos(self, preferences: Preferences) -> list[CartInfo]:
        """The host's carts, and then those that the player has run and that are still there."""
        listed = self._host.carts()
        infos = [self._info(cart) for cart in listed]
        for cart in dict.fromkeys([preferences.last_cart, *preferences.recent_carts]):
            if cart and cart not in listed:
                with suppress(ConsoleError, OSError):
                    infos.append(info_of(preview_cart(cart), cart))
        return infos

    def last_game(self, cart: str, linked: bool) -> SnapshotSlot | None:
        return next((slot for role, slot in self._read(cart)[0] if role or not linked), None)

    def progress(self, cart: str) -> str:
        return self._read(cart)[1]

    def _info(self, cart: str) -> CartInfo:
        """A broken cart is listed with its fault, or its owner would wonder where it is."""
        if cart not in self._infos:
            try:
                self._infos[cart] = info_of(preview_cart(path_of(cart)), cart)
            except (ConsoleError, OSError) as error:
                why = "It cannot be opened. About says why."
                name = re.split(r"[/\\]", cart)[-1]
                return CartInfo(cart, name, description=why, about=str(error))
        return self._infos[cart]

    def _read(self, cart: str) -> tuple[list[tuple[str, SnapshotSlot]], str]:
        if cart not in self._kept:
            self._kept[cart] = [], ""
            with suppress(ConsoleError, OSError):
                store = self._host.open_store(preview_cart(path_of(cart)))
                games = [(game.progress.role, game.slot) for game in saved_games(store.autosaves)]
                self._kept[cart] = games, _progress_in(store)
        return self._kept[cart]


def path_of(cart: str) -> str:
    """So that a folder named like a bundled cart is not taken for it."""
    return str(bundled_carts().get(cart, cart))


def _progress_in(store: CartStore) -> str:
    """Faults in the saves are left for the cart to report, when it starts."""
    data = store.drive.read_all(lambda _: None).get(PROGRESS_FILE, b"")
    with suppress(ConsoleError, msgspec.DecodeError, UnicodeError):
        return msgspec.msgpack.decode(SAVE.unpack(data, Save).value, type=str)[:80]
    return ""
