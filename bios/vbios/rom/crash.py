"""What the machine shows when a cart raises: bombs, a guru meditation or a blue screen."""

import textwrap
import zlib
from collections.abc import Iterator
from dataclasses import astuple

from vconsole.blitter.fonts import FONT_6X6, FONT_8X8, FONT_8X16
from vconsole.runtime.contract.rom import CrashReport

from ..api.screen import Screen
from ..api.system import System
from ..cart import Cart
from ..graphics.inks import Inks, Pick
from ..graphics.sprites import sprite

BLACK, WHITE, BLUE, RED, DESKTOP = range(5)
INKS = Inks(
    [0x000000, 0xFFFFFF, 0x0000AA, 0xFF2200, 0x00B648],
    solid=range(5),
    picks=[
        Pick([0x0000AA, 0xFFFFFF, 0x55FFFF, 0xFF55FF], {BLACK: 0, BLUE: 0, WHITE: 1}),
        Pick([0x000000, 0xAAAAAA, 0xFFFFFF], {BLUE: 0}),
    ],
)
BOMB = sprite("""
    ............3.3.
    .............3..
    ..........11.3.3
    .........1..1...
    .......111....3.
    .......111......
    .....1111111....
    ....111111111...
    ...11441111111..
    ..1141111111111.
    ..1411111111111.
    ..1411111111111.
    ..1111111111111.
    ...11111111111..
    ....111111111...
    ......11111.....
""")
_BOMB_INKS = {1: BLACK, 4: WHITE}
_BLINK_TICKS = 40


class Crash(Cart, canvas=None, inks=INKS):
    title: str = ""
    summary: str = ""
    place: str = ""
    hint: str = ""
    replay: str = ""
    keys: str = ""
    ticks: int = 0

    def update(self, system: System) -> None:
        self.ticks += 1

    def draw(self, screen: Screen) -> None:
        page = _Page(screen)
        code = zlib.crc32(self.summary.partition(":")[0].encode(errors="replace"))
        paint = {"atari": self._bombs, "amiga": self._guru, "pc": self._blue}
        paint[screen.display.family](page, code)

    def _bombs(self, page: "_Page", code: int) -> None:
        screen, (width, height) = page.screen, page.cell
        screen.clear(DESKTOP)
        scale = (screen.width // 160, screen.height // 100)
        for bomb in range(2 + code % 5):
            screen.blit(
                BOMB, width + bomb * 17 * scale[0], height // 2, scale=scale, remap=_BOMB_INKS
            )
        top = height + 16 * scale[1]
        box = (width, top, screen.width - 2 * width, screen.height - top - height)
        screen.fill_rect(box[0] + 3, box[1] + 3, *box[2:], BLACK)
        screen.fill_rect(*box, WHITE)
        screen.rect(*box, BLACK)
        screen.rect(box[0] + 2, box[1] + 2, box[2] - 4, box[3] - 4, BLACK)
        page.y = top + height
        page.write(f"{self.title} has bombed.", RED)
        self._details(page, BLACK)

    def _guru(self, page: "_Page", code: int) -> None:
        screen, (width, height) = page.screen, page.cell
        if self.ticks // _BLINK_TICKS % 2 == 0:
            screen.fill_rect(0, 0, screen.width, 6 * height, RED)
            screen.fill_rect(width, height // 2, screen.width - 2 * width, 5 * height, BLACK)
        page.y = height * 3 // 2
        page.write(f"Cartridge failure in {self.title}", RED, centred=True)
        page.write(f"Guru Meditation #{code:08X}", RED, centred=True)
        page.y = 8 * height
        self._details(page, WHITE)

    def _blue(self, page: "_Page", code: int) -> None:
        screen, (width, height) = page.screen, page.cell
        screen.clear(BLUE)
        name = self.title[: page.columns - 2]
        bar = (len(name) + 2) * width
        screen.fill_rect((screen.width - bar) // 2, 2 * height - 2, bar, height + 3, WHITE)
        page.y = 2 * height
        page.write(name, BLUE, centred=True)
        page.write(f"Fatal exception {code & 255:02X}. The cart has stopped.", WHITE, lines=2)
        self._details(page, WHITE)

    def _details(self, page: "_Page", ink: int) -> None:
        bottom = page.screen.height - 4 * page.cell[1]
        texts = [
            self.summary,
            "" if self.place in self.summary else f"in {self.place}",
            self.hint and f"Hint: {self.hint}",
            self.replay and f"Replay: {self.replay}",
        ]
        page.fit([text for text in texts if text], ink, bottom)
        page.y = bottom
        page.write(self.keys, ink, centred=True)
        page.y = bottom + page.cell[1] + 2
        page.write("Shift+F1 debugger", ink, centred=True)


def crash_screen(report: CrashReport) -> type:
    class Reported(Crash):
        def on_start(self, system: System) -> None:
            texts = astuple(report)
            self.title, self.summary, self.place, self.hint, self.replay, self.keys = texts

    return Reported


class _Page:
    """Paragraphs, one under another, in type that suits the resolution."""

    def __init__(self, screen: Screen) -> None:
        self.screen, self.y = screen, 0
        self._font = FONT_8X16 if screen.height >= 350 else FONT_8X8
        self.cell = (self._font.width, self._font.height)
        self.columns = screen.width // self._font.width - 4

    def fit(self, texts: list[str], ink: int, bottom: int) -> None:
        """In smaller type if need be. Past that, the longest text is cut short."""
        for font in (self._font, FONT_8X8, FONT_6X6):
            columns, pitch = (self.screen.width - 4 * self.cell[0]) // font.width, font.height + 2
            room = (bottom - self.y - len(texts) * pitch // 2) // pitch
            counts = [len(list(_wrapped(text, columns, 2 * room))) for text in texts]
            if sum(counts) <= room:
                break
        while sum(counts) > room:
            counts[counts.index(max(counts))] -= 1
        for text, count in zip(texts, counts, strict=True):
            for line in _wrapped(text, columns, count):
                self.screen.text(line, 2 * self.cell[0], self.y, ink, font)
                self.y += pitch
            self.y += pitch // 2

    def write(self, text: str, ink: int, lines: int = 1, centred: bool = False) -> None:
        x, align = (self.screen.width // 2, "center") if centred else (2 * self.cell[0], "left")
        for line in _wrapped(text, self.columns, lines):
            self.screen.text(line, x, self.y, ink, self._font, align=align)
            self.y += self.cell[1] + 1
        self.y += self.cell[1] // 2 if text else 0


def _wrapped(text: str, columns: int, lines: int) -> Iterator[str]:
    wrapped = textwrap.wrap(text[: 2 * lines * columns], columns)
    yield from wrapped[: lines - 1]
    if rest := " ".join(wrapped[lines - 1 :]):
        yield rest if len(rest) <= columns else rest[: columns - 1] + "…"
