"""The pages of the hardware view. Each draws from row `top` on, and says how far it scrolls."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from vconsole.blitter import Font, Surface
from vconsole.blitter.fonts import FONT_6X6, FONT_8X8
from vconsole.hardware.inspection import Inspection
from vconsole.hardware.inspection.amiga import SpriteImage
from vconsole.hardware.inspection.registers import Group
from vconsole.hardware.video.palettes import Rgb, grey_sum
from vconsole.runtime.contract.rom import Frame

from .. import System
from ..widgets import Box
from .pictures import sampled

WIDTH, HEIGHT, BAR_HEIGHT = 640, 480, 28
BODY = Box(8, 54, 436, 396)
PAPER, PANEL, RULE = (0x10, 0x13, 0x1C), (0x1C, 0x21, 0x30), (0x38, 0x42, 0x5C)
HANDLE = (0x6C, 0xB8, 0xFF)
DIM, PLAIN, BRIGHT, BLUE, YELLOW, GREEN, BLACK, RED = range(1, 9)
_INKS = np.frombuffer(
    bytes.fromhex("000000 8490A8 B8C2D4 FFFFFF 6CB8FF FFD060 70E090 000000 FF7070"), np.uint8
).reshape(-1, 3)
_BITS = np.array([(0, 0, 0), (0xD8, 0xE4, 0xF4)], np.uint8)
_LINE, _LIT_FRAMES = 10, 20


def background() -> Frame:
    """With a bar at the top and one for the buttons."""
    frame = np.full((HEIGHT, WIDTH, 3), PAPER, np.uint8)
    frame[:BAR_HEIGHT] = frame[455:] = PANEL
    return frame


def pointer(system: System) -> tuple[int, int]:
    mouse, display = system.mouse, system.display
    return mouse.x * WIDTH // display.width, mouse.y * HEIGHT // display.height


class Sheet:
    """A frame in true colour. Its text is laid on last."""

    def __init__(self, background: Frame, history: dict[tuple[str, str], tuple[str, int]]) -> None:
        self._frame, self._text = background.copy(), Surface(WIDTH, HEIGHT)
        self._history = history

    def fill(self, box: tuple[int, int, int, int], colour: Rgb) -> None:
        x, y, width, height = box
        # A whole row is much quicker for numpy to repeat than three bytes.
        self._frame[y : y + height, x : x + width] = np.tile(np.array(colour, np.uint8), (width, 1))

    def text(
        self, text: str, x: int, y: int, ink: int, font: Font = FONT_8X8, align: str = "left"
    ) -> None:
        self._text.text(text, x, y, ink, font, align=align)

    def picture(self, pixels: Frame, x: int, y: int, size: tuple[int, int]) -> None:
        """Of bits, or in colour."""
        fitted = sampled(pixels, size)
        self.fill((x - 1, y - 1, size[0] + 2, size[1] + 2), RULE)
        area = self._frame[y : y + size[1], x : x + size[0]]
        area[:] = _BITS.take(fitted, 0) if fitted.ndim == 2 else fitted

    def line(self, x0: int, y0: int, x1: int, y1: int, ink: int) -> None:
        self._text.line(x0, y0, x1, y1, ink)

    def button(self, box: Box, label: str) -> None:
        self.fill(box, RULE)
        self.text(label, box.x + box.width // 2, box.y + 6, BRIGHT, align="center")

    def scroll_bar(self, track: Box, top: int, extent: "Extent") -> None:
        rows, visible = extent
        if rows > visible:
            length = max(track.height * visible // rows, 12)
            offset = (track.height - length) * min(top, rows - visible) // (rows - visible)
            self.fill(track, RULE)
            self.fill((track.x, track.y + offset, track.width, length), HANDLE)

    def heading(self, text: str) -> None:
        self.text(text, BODY.x, BODY.y - 17, PLAIN)

    def group(self, group: Group, x: int, y: int, width: int) -> int:
        """A value that has just changed is lit. Returns where the next group can go."""
        self.fill((x, y, width, 10), RULE)
        self.text(group.title, x + 3, y + 1, BRIGHT)
        y += 12
        for name, value, number in group.rows:
            before, lit = self._history.get((group.title, name), (value, 0))
            lit = _LIT_FRAMES if value != before else max(lit - 1, 0)
            self._history[group.title, name] = value, lit
            self.text(number, x + 3, y + 1, DIM, FONT_6X6)
            self.text(name, x + (20 if number else 3), y, PLAIN)
            self.text(value, x + width - 3, y, YELLOW if lit else BLUE, align="right")
            y += _LINE
        return y + 3

    def finished(self) -> Frame:
        inks = self._text.pixels.ravel()
        written = np.flatnonzero(inks != 0)
        self._frame.reshape(-1, 3)[written] = _INKS.take(inks[written], 0)
        return self._frame


class Extent(NamedTuple):
    rows: int = 0
    visible: int = 1


def registers(sheet: Sheet, machine: Inspection, top: int) -> Extent:
    groups, amiga = machine.registers(), machine.amiga
    sheet.heading(
        f"At line ${amiga.top:02X}, the first displayed" if amiga else "Values are in hex"
    )
    columns = 2 if any(len(row.name) > 10 for group in groups for row in group.rows) else 3
    step, column, y = (BODY.width + 8) // columns, 0, BODY.y
    for group in groups:
        if y + 12 + _LINE * len(group.rows) > BODY.y + BODY.height:
            column, y = column + 1, BODY.y
        y = sheet.group(group, BODY.x + column * step, y, step - 8)
    return Extent()


def palette(sheet: Sheet, machine: Inspection, top: int) -> Extent:
    swatches, amiga, kind = machine.palette(), machine.amiga, machine.mode.palette
    if kind is None:
        sheet.heading("True colour has no palette")
    elif kind.settings:
        sheet.heading("One register gives all the colours")
    else:
        where = f" at line ${amiga.top:02X}" if amiga else ""
        sheet.heading(f"{len(swatches)} colours{where}, with their raw values")
    for number, (name, raw, colour) in enumerate(swatches):
        if len(swatches) > 32:
            x, y = BODY.x + 20 + number % 8 * 52, BODY.y + number // 8 * 12
            sheet.fill((x, y, 51, 11), colour)
            ink = BLACK if grey_sum(*colour) > 120 else BRIGHT
            sheet.text(raw, x + 26, y + 3, ink, FONT_6X6, "center")
            sheet.text(name * (number % 8 == 0), BODY.x, y + 2, DIM)
        else:
            height = 49 if len(swatches) > 16 else 98
            x, y = BODY.x + 1 + number % 4 * 110, BODY.y + 1 + number // 4 * height
            sheet.picture(np.array([[colour]], np.uint8), x, y, (102, height - 28))
            sheet.text(name, x, y + height - 24, DIM)
            if len(name) + len(raw) > 11:
                sheet.text(raw, x, y + height - 14, BLUE)
            else:
                sheet.text(raw, x + 98, y + height - 24, BLUE, align="right")
    return Extent()


def planes(sheet: Sheet, machine: Inspection, top: int) -> Extent:
    summary, pictures = machine.planes()
    sheet.heading(summary)
    count = len(pictures)
    columns = 1 if count == 1 or machine.mode.text else 2 if count <= 4 else 3
    step, y = (BODY.width + 8) // columns, BODY.y
    for number, (title, pixels) in enumerate(pictures.items()):
        size = step - 10, (step - 10) * 3 // 4
        if machine.mode.text:
            size = pixels.shape[1], min(len(pixels) * (1 + (len(pixels) < 100)), 384 // count - 14)
        x, y = BODY.x + number % columns * step, BODY.y + number // columns * (size[1] + 22)
        sheet.text(title, x, y, BLUE)
        sheet.picture(pixels, x + 1, y + 12, size)
    return Extent()


def sprites(sheet: Sheet, machine: Inspection, top: int) -> Extent:
    channels = machine.amiga.sprites() if machine.amiga else []
    sheet.heading("Each channel's DMA list" if channels else "Sprite DMA is off")
    width = max([32, *(image.pixels.shape[1] for _, images in channels for image in images)])
    across = (BODY.width - 64) // (width + 60)
    rows = [
        (channel, first)
        for channel, (_, images) in enumerate(channels)
        for first in range(0, len(images) or 1, across)
    ]
    for row, (channel, first) in enumerate(rows[top : top + 8]):
        (address, images), y = channels[channel], BODY.y + 49 * row
        sheet.fill((BODY.x, y, BODY.width, 48), PANEL)
        sheet.text(f"SPR{channel}", BODY.x + 4, y + 6, DIM if first else BRIGHT)
        if not first:
            sheet.text(f"{address:06X}", BODY.x + 4, y + 19, BLUE)
            uses = {0: "unused", 1: "once"}.get(len(images), f"{len(images)} times")
            sheet.text(uses, BODY.x + 4, y + 33, DIM, FONT_6X6)
        for place, image in enumerate(images[first : first + across]):
            _sprite(sheet, image, BODY.x + 64 + place * (width + 60), y + 2, width)
    return Extent(len(rows), 8)


def _sprite(sheet: Sheet, image: SpriteImage, x: int, y: int, room: int) -> None:
    height, width = image.pixels.shape
    scale = min(room / width, 44 / height)
    scale = int(scale) or scale
    colours = image.colours.copy()
    colours[0] = PAPER
    size = max(int(width * scale), 1), max(int(height * scale), 1)
    corner = x + (room - size[0]) // 2, y + (44 - size[1]) // 2
    sheet.picture(colours[image.pixels], *corner, size)
    facts = f"x {image.x}", f"y {image.y}", f"{width}x{height}", "attached" * image.attached
    for line, (fact, ink) in enumerate(zip(facts, (PLAIN, PLAIN, DIM, GREEN), strict=True)):
        sheet.text(fact, x + room + 5, y + 4 + 10 * line, ink, FONT_6X6)


def copper(sheet: Sheet, machine: Inspection, top: int) -> Extent:
    amiga, visible = machine.amiga, BODY.height // 11
    if not (amiga and amiga.copper):
        sheet.heading("Copper DMA is off")
        return Extent()
    for title, x in (("Line", 4), ("Address", 44), ("Words", 108), ("Instruction", 196)):
        sheet.text(title, BODY.x + x, BODY.y - 17, PLAIN)
    shown = amiga.copper[top : top + visible]
    for row, each in enumerate(shown):
        x, y, (mnemonic, operands) = BODY.x, BODY.y + 11 * row + 2, each.text
        if mnemonic != "MOVE":
            sheet.fill((x, y - 2, BODY.width, 11), PANEL)
        sheet.text(f"{each.line:03X}", x + 4, y, DIM)
        sheet.text(f"{each.address:06X}", x + 44, y, PLAIN)
        sheet.text(f"{each.first:04X} {each.second:04X}", x + 108, y, DIM)
        sheet.text(mnemonic, x + 196, y, {"MOVE": BLUE, "WAIT": YELLOW}.get(mnemonic, GREEN))
        sheet.text(operands, x + 236, y, BRIGHT)
        if each.colour is not None:
            sheet.picture(np.array([[amiga.colour(each.colour)]], np.uint8), x + 372, y, (56, 8))
    if len(shown) < visible:
        sheet.text(amiga.ending, BODY.x + 108, BODY.y + 11 * len(shown) + 2, GREEN)
    return Extent(len(amiga.copper) + 1, visible)


Page = Callable[[Sheet, Inspection, int], Extent]
PAGES: dict[str, Page] = {"Registers": registers, "Palette": palette, "Planes": planes}
AMIGA_PAGES: dict[str, Page] = PAGES | {"Sprites": sprites, "Copper": copper}
