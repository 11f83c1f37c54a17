"""Bitmap fonts, and how text is matched to the characters that a font has."""

# ruff: noqa: SLF001 (the functions here work on a Font's insides)

import math
import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import repeat
from typing import NamedTuple, Protocol, Self
from unicodedata import category, normalize

import numpy as np
from numpy.typing import ArrayLike, NDArray

from vconsole.blitter.arguments import Number, Pair, cells, real, side, struct_of, text_scale
from vconsole.blitter.entries import BoundFont
from vconsole.blitter.wrapping import broken
from vconsole.native import ffi, lib


class _Sheet(Protocol):
    @property
    def pixels(self) -> NDArray[np.uint8]: ...


class Glyph(NamedTuple):
    """`left` and `top` are from the pen, which is at the top of the line."""

    left: int
    top: int
    width: int
    height: int
    advance: int
    pixels: bytes
    """A byte for each, row by row."""


class Font(BoundFont):
    """`glyphs` has shape (n, height, width), and is non-zero where a pixel is set.

    `characters` names glyphs 1 to n - 1. Glyph 0 is drawn for every other character.
    """

    def __init__(self, glyphs: ArrayLike, characters: str) -> None:
        shapes = np.asarray(glyphs)
        if not isinstance(characters, str):
            raise TypeError(f"characters must be a str, not {type(characters).__name__}")
        characters = "".join(characters)
        if shapes.shape[:1] != (len(characters) + 1,):
            characters = _composed(characters)
        if shapes.dtype.kind not in "biuf":
            raise TypeError(f"glyphs must hold real numbers, not {shapes.dtype}")
        if shapes.ndim != 3 or len(shapes) != len(characters) + 1:
            raise ValueError(
                f"glyphs must have shape ({len(characters) + 1}, height, width): one glyph for "
                f"unknown characters, then one for each that is named; not {shapes.shape}"
            )
        self._height = side(shapes.shape[1], "a glyph's height")
        self._width = side(shapes.shape[2], "a glyph's width")
        box = 0, 0, self._width, self._height, self._width
        self._store(np.ascontiguousarray(shapes != 0).data, [box] * len(shapes), characters)

    def _store(self, pixels: memoryview, boxes: list[tuple[int, ...]], characters: str) -> None:
        """Each of `boxes` is a Glyph without its pixels."""
        table = np.zeros((len(boxes), 8), np.int16)  # rows of vc_glyph
        table[:, 2:7] = boxes
        sizes = table[:, 4].astype(np.int64) * table[:, 5]
        if table[:, 4:6].min() < 0 or sizes.sum() != pixels.nbytes:
            raise ValueError("the glyphs' sizes do not match their pixels")
        table.view(np.uint32)[:, 0] = sizes.cumsum() - sizes
        glyph_of = np.zeros(max(map(ord, characters), default=0) + 1, np.uint32)
        for number, character in enumerate(characters, 1):
            glyph_of[ord(character)] = number
        masks = pixels.tobytes().translate(b"\0" + b"\xff" * 255) + bytes(lib.VC_SPARE)
        buffers = (
            ffi.from_buffer("uint8_t[]", masks),
            ffi.from_buffer("vc_glyph[]", table),
            ffi.from_buffer("uint32_t[]", glyph_of),
        )
        side(max(1, table[:, 4].max()), "a glyph's width")
        cells = bool((table[:, 2:7] == (0, 0, 8, 8, 8)).all())
        struct = struct_of("vc_font *", buffers, len(glyph_of), self._height, cells)
        self._bind(int(ffi.cast("uintptr_t", struct)))
        self._usual, *advances = table[:, 6].tolist()
        self._advances = {  # empty at a fixed pitch
            character: advance
            for character, advance in zip(characters, advances, strict=True)
            if advance != self._usual
        }
        self._characters = _shared(frozenset(characters))
        self.__glyphs__ = struct, self._characters  # what `Surface.text` needs of a font

    @classmethod
    def from_sheet(cls, sheet: _Sheet, size: Pair, characters: str) -> Self:
        """A font from a sheet's cells, which show `characters` in reading order in any ink but 0.

        A letter that is missing takes its other case, a space is blank, and the rest are boxes.
        """
        glyphs, characters = cells(sheet.pixels, size), _composed(characters)
        if len(glyphs) < len(characters):
            raise ValueError(f"the sheet has {len(glyphs)} cells, for {len(characters)} characters")
        blank, box = np.zeros_like(glyphs[0]), np.zeros_like(glyphs[0])
        box[:-1, :-1], box[1:-2, 1:-2] = 1, 0
        drawn = dict(zip(characters, glyphs, strict=False))
        other_case = {name.swapcase(): glyph for name, glyph in drawn.items()}
        named = (
            {" ": blank}
            | {name: glyph for name, glyph in other_case.items() if len(name) == 1}
            | drawn
        )
        return cls(np.stack([box, *named.values()]), "".join(named))

    @property
    def width(self) -> int:
        """The width of a character, spacing included. If they differ, that of a digit."""
        return self._width

    @property
    def height(self) -> int:
        """The height of a line."""
        return self._height

    def measure(self, text: str, scale: Pair = 1, *, wrap: Number | None = None) -> tuple[int, int]:
        """The width of the longest line of `text`, and the height of all its lines."""
        if not isinstance(text, str):
            raise TypeError(f"text must be a str, not {type(text).__name__}")
        scale_x, scale_y = text_scale(scale)
        if wrap is not None:
            text = wrapped(self, text, wrap, scale_x)
        elif not text.isascii():
            text = as_drawn(text, self._characters)
        lines = text.split("\n")
        if self._advances:
            width = max(map(self._width_of, lines))
        else:
            width = max(map(len, lines)) * self._usual
        return width * scale_x, len(lines) * self._height * scale_y

    def _width_of(self, line: str) -> int:
        return int(sum(map(self._advances.get, line, repeat(self._usual))))


def proportional_font(height: int, glyphs: Mapping[str, Glyph]) -> Font:
    """The glyph named "" is for unknown characters: by default a box. A space need not be given."""
    font = Font.__new__(Font)
    font._height = side(height, "a line's height")
    digit = glyphs["0"].advance if "0" in glyphs else max(each.advance for each in glyphs.values())
    font._width = width = max(1, digit)
    box = np.ones((max(1, height * 3 // 4), max(1, width - 1)), np.uint8)
    box[1:-1, 1:-1] = 0
    unknown = Glyph(0, 0, box.shape[1], box.shape[0], width, box.tobytes())
    named = {"": unknown, " ": Glyph(0, 0, 0, 0, width, b""), **glyphs}
    pixels = memoryview(b"".join(each.pixels for each in named.values()))
    font._store(pixels, [each[:5] for each in named.values()], "".join(named))
    return font


def wrapped(font: Font, text: str, width: Number, scale: int) -> str:
    """As it is drawn, with a new line wherever it would pass `width` pixels at this scale."""
    room = real(width)
    if math.isnan(room):
        return ""
    return _wrapped(font, text, int(min(max(room, 0), lib.VC_MAX_COORDINATE)) // max(scale, 1))


@lru_cache(maxsize=128)
def _wrapped(font: Font, text: str, room: int) -> str:
    lines: list[str] = []
    for line in text.split("\n"):
        # Split first, since a no-break space may be drawn as a plain one.
        words = (w if w.isascii() else as_drawn(w, font._characters) for w in line.split(" "))
        lines += broken(words, room, font._width_of)
    return "\n".join(lines)


@lru_cache(maxsize=16)
def _shared(characters: frozenset[str]) -> frozenset[str]:
    """Equal sets become one, or the caches below would compare them at every call."""
    return characters


_LOOK_ALIKE = (
    "-\u2010\u2011\u2012\u2013\u2014\u2015\u2212",
    "'\u2018\u2019\u02bc\u2032",
    '"\u201c\u201d\u201e\u2033',
    "\N{MICRO SIGN}\N{GREEK SMALL LETTER MU}",
)
_VARIATION_SELECTORS = range(0xFE00, 0xFE10)


@lru_cache(maxsize=512)
def as_drawn(text: str, known: frozenset[str]) -> str:
    """One character for each cell. `known` are those that the font has."""
    visible = "".join(each for each in text if each in known or not _is_invisible(each))
    return "".join(
        each if each in known else _substitute(each, known) for each in normalize("NFC", visible)
    )


def _composed(characters: str) -> str:
    """Joins each letter to its accents, and leaves the order and everything else alone."""

    def join(letter: re.Match[str]) -> str:
        whole = normalize("NFC", letter[0])
        return whole if len(whole) == 1 else letter[0]

    return re.sub(r"\w[\u0300-\u036f\u3099\u309a]{1,3}", join, characters)


def _is_invisible(character: str) -> bool:
    return category(character) == "Cf" or ord(character) in _VARIATION_SELECTORS


@lru_cache(maxsize=1024)
def _substitute(character: str, known: frozenset[str]) -> str:
    if category(character) == "Zs":
        return " "
    if known.issuperset(parts := normalize("NFD", character)):
        return parts
    alike = [
        *(each for each in known if normalize("NFC", each) == character),
        *(each for group in _LOOK_ALIKE if character in group for each in group),
        normalize("NFKC", character) if "\uff01" <= character <= "\uff5e" else "",  # full width
    ]
    return min(known.intersection(alike), default=character)
