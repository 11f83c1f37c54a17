"""The page as a host. `page` is the object that `main.js` puts together."""

import secrets
import sys
import time
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...errors import ConsoleError
from ...runtime.contract.rom import Frame
from ...runtime.contract.steps import Step
from ...runtime.link import LinkUrl
from ...runtime.loading.loader import Cartridge, load_cart, preview_cart
from ...runtime.stored.replay import Replay
from ...shell.host import HostEvent, InputNeeds, View
from .cable import RoomCable
from .events import Events
from .storage import Folder, PageDrive, PageStore, folder_of


class Browser:
    dials, save_clip = False, None

    def __init__(self, page: Any) -> None:
        self._page, self._events = page, Events(page.input)
        self.sources: dict[str, str] = {each.name: each.source for each in page.site.carts}
        self.sound_card, self.visible = _SoundCard(page.sound), True
        self.pending: list[HostEvent] = []
        """From the page's own buttons."""

    def warn(self, text: str) -> None:
        print(text, file=sys.stderr)

    def carts(self) -> list[str]:
        return [*self.sources.values()]

    def cart_named(self, name: str) -> Cartridge:
        if name not in self.sources:
            raise ConsoleError(f"this page has no cart {name[:64]!r}")
        return load_cart(self.sources[name])

    def cart_for(self, replay: Replay[list[Step]]) -> Cartridge:
        return self.cart_named(replay.cart)

    def folder(self, cartridge: Cartridge) -> Folder:
        return folder_of(self._page.storage, self._page.path, cartridge.manifest)

    def open_store(self, cartridge: Cartridge) -> PageStore:
        return PageStore(self.folder(cartridge))

    def preferences_drive(self) -> PageDrive:
        return PageDrive(self.folder(preview_cart(self.carts()[0])) / "console")

    def today(self) -> str:
        return time.strftime("%Y-%m-%d")

    def new_room(self) -> str:
        return f"ws://{secrets.token_urlsafe(16)}" if self._page.site.relay else ""

    def connect(self, url: LinkUrl) -> RoomCable:
        """Only `new_room` makes a URL here, and the site says where the relay is."""
        return RoomCable(self._page.openRoom(url.place, url.prefer or "host"))

    def now(self) -> float:
        return time.perf_counter()

    processor_time = now

    def poll(self, needs: InputNeeds) -> Iterator[HostEvent]:
        yield from self._events.poll(needs)
        while self.pending:
            yield self.pending.pop(0)

    def show(self, view: View) -> None:
        self._events.want_text(view.typing)
        if view.frames:
            looks = view.scanlines, view.full_screen, view.pointer
            self._page.screen.show(view.frames, view.legends, *looks)

    def save_picture(self, name: str, frames: Sequence[Frame]) -> None:
        self._page.screen.save(f"{name}.png", frames)


class _SoundCard:
    def __init__(self, sound: Any) -> None:
        self._sound = sound

    @property
    def ready(self) -> bool:
        return bool(self._sound.ready)

    @property
    def queued(self) -> float:
        return float(self._sound.queued)

    def queue(self, samples: NDArray[np.float32]) -> None:
        self._sound.queue(np.ascontiguousarray(samples, np.float32))
