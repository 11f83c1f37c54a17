"""Plays the file, and draws what every kind has: its title, the time and the keys."""

import hashlib
from collections.abc import Callable
from dataclasses import fields
from functools import cache
from typing import Any

import numpy as np

from vconsole.blitter.fonts import FONT_6X6, FONT_8X8
from vconsole.formats.sound.adlib_logs import AdlibLog
from vconsole.formats.sound.mod import Module
from vconsole.formats.sound.song import Recording, Song
from vconsole.formats.sound.ym import YmSong
from vconsole.hardware.clock import SECOND
from vconsole.hardware.input.keys import Button
from vconsole.hardware.machine import Machine

from ...api.screen import Screen
from ...api.system import System
from ...cart import Cart
from ...sound import Music
from ...sound.players import PLAYERS
from ...state import Local
from .adlib_page import AdlibPage
from .module_page import ModulePage
from .parts import BOTTOM, GREEN, INKS, LABEL, TOP, WHITE, YELLOW, Page, fitted, panel, text
from .recording_page import RecordingPage
from .ym_page import YmPage

_PAGES: dict[type, Callable[[Any], Page]] = {
    Module: ModulePage,
    YmSong: YmPage,
    AdlibLog: AdlibPage,
    Recording: RecordingPage,
}
_LINE = 310


def jukebox_cart(name: str, sound: Recording | Song, loop: bool) -> type:
    music = Music(_digest(sound), sound, loop)
    page = cache(lambda: _PAGES[type(sound)](sound))  # `convert` never needs its indexes

    class Jukebox(Cart, inks=INKS):
        time: int = 0
        machine: Local[str] = ""
        route: Local[str] = ""

        def on_start(self, system: System) -> None:
            system.sound.music(music)

        def on_machine(self, system: System) -> None:
            self.machine, self.route = system.machine.title, _route(sound, system.machine)

        def update(self, system: System) -> None:
            if system.pads[0].pressed(Button.A):
                system.sound.music(None)
                system.sound.music(music)
            position = system.sound.position
            self.time = round(position.seconds * SECOND) if position else sound.length

        def draw(self, screen: Screen) -> None:
            panel(screen, 0, 0, 320, TOP)
            _draw_title(screen, sound.title if isinstance(sound, Song) else "", name)
            text(screen, self.route, 5, 16, LABEL)
            text(screen, self.machine, 316, 16, LABEL, "right")
            _draw_progress(screen, self.time, sound.length)
            page().draw(screen, self.time)
            _draw_keys(screen)

    return Jukebox


def _digest(sound: Recording | Song) -> str:
    digest = hashlib.blake2b(digest_size=12)
    for value in (getattr(sound, each.name) for each in fields(sound) if each.name[0] != "_"):
        digest.update(value.tobytes() if isinstance(value, np.ndarray) else ascii(value).encode())
    return digest.hexdigest()


def _route(sound: Recording | Song, machine: Machine) -> str:
    *_, best = chips = [device.chip.title for device in machine.__board__.fitted_sound]
    if isinstance(sound, Recording):
        return f"{sound.format} at {sound.rate} Hz, mixed to {best}"
    own = PLAYERS[type(sound)].MODEL.registers.title
    return (
        f"{sound.format} on {own}" if own in chips else f"{sound.format} for {own}, mixed to {best}"
    )


def _draw_title(screen: Screen, title: str, name: str) -> None:
    words = fitted(title or name, _LINE)
    font = FONT_8X8 if FONT_8X8.measure(words)[0] <= _LINE else FONT_6X6
    screen.text(words, 5, 4, YELLOW, font)
    if title:
        text(screen, fitted(name, _LINE - 12 - font.measure(words)[0]), 316, 6, WHITE, "right")


def _draw_progress(screen: Screen, time: int, length: int) -> None:
    for nanoseconds, x, align in ((time, 5, "left"), (length, 316, "right")):
        minutes, tenths = divmod(nanoseconds * 10 // SECOND, 600)
        text(screen, f"{minutes:02}:{tenths / 10:04.1f}", x, 26, WHITE, align)
    panel(screen, 51, 25, 218, 7, sunk=True)
    screen.fill_rect(53, 27, 214 * time // length, 3, GREEN)


def _draw_keys(screen: Screen) -> None:
    panel(screen, 0, BOTTOM, 320, 200 - BOTTOM)
    for x, key, action in (
        (5, "Space", "play again"),
        (147, "F2", "machine"),
        (268, "Esc", "quit"),
    ):
        text(screen, key, x, BOTTOM + 3, YELLOW)
        text(screen, action, x + 6 * len(key) + 6, BOTTOM + 3, LABEL)
