"""The PC's character ROM."""

import numpy as np
import pytest

from vconsole.blitter import Surface
from vconsole.blitter.fonts import FONT_8X8, FONT_8X16
from vconsole.hardware.video.pc.character_rom import rom_font

every_height = pytest.mark.parametrize("height", [8, 14, 16])
BOXES = [
    ("┌─┬┐", "│ ││", "├─┼┤", "└─┴┘"),
    ("╔═╦╗", "║ ║║", "╠═╬╣", "╚═╩╝"),
    ("╒═╤╕", "│ ││", "╞═╪╡", "╘═╧╛"),
    ("╓─╥╖", "║ ║║", "╟─╫╢", "╙─╨╜"),
]


def dots(height):
    return np.unpackbits(np.frombuffer(rom_font(height), np.uint8)).reshape(256, 32, 8)


def glyphs(text, height):
    return dots(height)[list(text.encode("cp437")), :height]


@every_height
def test_three_codes_are_blank_and_the_rest_all_differ(height):
    rom = dots(height)
    assert not rom[:, height:].any()
    assert [code for code in range(256) if not rom[code].any()] == [0x00, 0x20, 0xFF]
    others = np.delete(rom, ord("|"), axis=0)  # in a short cell it is the same as B3h
    assert len({glyph.tobytes() for glyph in others}) == 253


@pytest.mark.parametrize("font", [FONT_8X8, FONT_8X16])
def test_codes_show_the_built_in_font_and_never_its_fallback(font):
    surface = Surface(8, 6 * font.height)
    surface.text("☺\n▼\nF\n⌂\n■\n漢", 0, 0, 1, font)
    *drawn, fallback = surface.pixels.reshape(6, font.height, 8)
    rom = dots(font.height)[:, : font.height]
    assert np.array_equal(rom[[0x01, 0x1F, 0x46, 0x7F, 0xFE]], drawn)
    assert not (rom == fallback).all(axis=(1, 2)).any()


@every_height
@pytest.mark.parametrize("box", BOXES)
def test_boxes_join_at_the_edges_of_cells(height, box):
    cells = glyphs("".join(box), height).reshape(4, 4, height, 8)
    assert np.array_equal(cells[:, :-1, :, -1], cells[:, 1:, :, 0])
    assert np.array_equal(cells[:-1, :, -1], cells[1:, :, 0])
    assert cells[0, :-1, :, -1].any(axis=1).all()
    assert cells[:-1, 0, -1].any(axis=1).all()


@every_height
def test_shades_tile_and_half_blocks_are_halves(height):
    shades = glyphs("░▒▓█", height)
    assert np.array_equal(shades, np.roll(shades, 2, axis=1))
    assert shades.mean(axis=(1, 2)).tolist() == [0.25, 0.5, 0.75, 1]
    assert glyphs("▀▄▌▐", height).mean(axis=(1, 2)).tolist() == [0.5] * 4


def test_14_rows_keep_accents_descenders_and_one_baseline():
    assert np.array_equal(glyphs("Hax_[Q", 14), glyphs("Hax_[Q", 16)[:, 1:15])
    assert np.array_equal(glyphs("ÄÅÉÑÖÜ", 14)[:, :3], glyphs("ÄÅÉÑÖÜ", 16)[:, :3])
    assert np.array_equal(glyphs("gjpqyç", 14)[:, -1], glyphs("gjpqyç", 16)[:, -1])
    assert {np.flatnonzero(each.any(axis=1))[-1] for each in glyphs("HaxÄÅÉÑÖÜ", 14)} == {11}


def test_other_heights_are_refused():
    with pytest.raises(ValueError, match="not 12"):
        rom_font(12)
