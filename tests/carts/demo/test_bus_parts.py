"""The parts that need one kind of machine: that each works by its chips, and what the rest show."""

import numpy as np
import pytest

from vbios import Surface
from vbios.registers import amiga, atari, pc
from vcarts.demo.cart import WIPE_TICKS
from vcarts.demo.sound.score import PART_TICKS
from vcarts.demo.view import card
from vcarts.demo.view.art import night, reef, valley
from vconsole import Console
from vconsole.hardware.profiles import PROFILES

PLASMA, SPRITES, VECTORS, PARALLAX, SPLIT, TEXT = range(8, 14)
HOMES = {
    **dict.fromkeys((PLASMA, SPRITES, VECTORS), ("ecs", "aga")),
    PARALLAX: ("ste", "falcon"),
    SPLIT: ("vga", "vga-mono"),
    TEXT: ("vga", "vga-mono", "ega", "ega64"),
}
AT_HOME = [(part, machine) for part, machines in HOMES.items() for machine in machines]


def at(part, machine, age=200, settle=4):
    console = Console("demo", machine)
    console.cart.part = console.cart.coming = part
    console.cart.age = age - settle
    console.switch(machine)
    console.run(settle)
    return console


def shown(console):
    return console.frame(captions=False)


def shift(before, after):
    """How many pixels to the left these rows have moved."""
    return min(range(64), key=lambda by: (before[:, by : by + 250] != after[:, :250]).sum())


@pytest.mark.parametrize("part", HOMES)
def test_only_machines_without_the_chips_get_the_card_and_the_world_is_one(part, monkeypatch):
    carded, hashes, put = set(), set(), card._put
    monkeypatch.setattr(card, "_put", lambda f, *rest: (carded.add(f.machine.name), put(f, *rest)))
    for machine in PROFILES:
        hashes.add(at(part, machine).state_hash())
    assert set(PROFILES) - carded == set(HOMES[part])
    assert len(hashes) == 1


@pytest.mark.parametrize(("part", "machine"), AT_HOME)
def test_a_switch_away_and_back_catches_up(part, machine):
    stayed, left = at(part, machine, settle=40), at(part, machine, settle=40)
    for other in ("cga", machine):
        left.switch(other)
        left.run(5)
        stayed.run(5)
    assert np.array_equal(shown(stayed), shown(left))


@pytest.mark.parametrize(("part", "machine"), AT_HOME)
def test_a_restore_in_mid_fade_goes_on_the_same(part, machine):
    console, other = at(part, machine, age=WIPE_TICKS - 3), Console("demo", machine)
    other.restore(console.snapshot())
    for _ in range(6):
        assert np.array_equal(shown(console), shown(other))
        console.run()
        other.run()


@pytest.mark.parametrize(("part", "machine"), AT_HOME)
def test_it_fades_under_a_steady_caption_and_leaves_nothing_behind(part, machine):
    console = at(part, machine, age=PART_TICKS - WIPE_TICKS - 1)
    before = shown(console)
    console.run(WIPE_TICKS)
    after, strip = shown(console), len(before) * 87 // 100
    assert after[: len(before) * 83 // 100].mean() < before[:strip].mean() / 8
    assert before[strip:].any()
    assert np.array_equal(before[strip:], after[strip:])
    console.cart.coming = 0
    console.run(31)
    assert np.array_equal(shown(console), shown(at(0, machine, age=30)))


def test_the_plasma_is_the_copper_alone():
    console = at(PLASMA, "ecs")
    assert len(np.unique(shown(console)[0], axis=0)) > 16
    console.machine.bus.poke16(amiga.DMACON, amiga.BPLEN)
    rows = shown(console)[:220:2].reshape(110, 40, 8, 3)
    assert (rows == rows[:, :, :1]).all()
    assert len(np.unique(rows.reshape(-1, 3), axis=0)) > 100


def test_far_more_than_eight_sprites_swim_over_and_behind_the_reef():
    console = at(SPRITES, "ecs")
    with_fish = shown(console)
    console.machine.bus.poke16(amiga.DMACON, amiga.SPREN)
    without = shown(console)
    fish = (with_fish != without).any(axis=2)
    assert fish.sum() > 8 * 16 * 12 * 2
    on_reef = (without[:, :, None] == reef.COLOURS[1:8]).all(axis=3).any(axis=2)
    over_reef = {tuple(each) for each in with_fish[fish & on_reef].tolist()}
    assert over_reef
    assert over_reef <= {tuple(each) for each in reef.COLOURS[16:24].tolist()}


@pytest.mark.parametrize("age", range(20, PART_TICKS - 20, 45))
def test_the_blitter_fills_the_outline_and_no_more(age):
    video = at(VECTORS, "ecs", age, settle=0).machine.video
    page = 0x10000 + age % 2 * 3 * 40 * night.HEIGHT
    filled = np.unpackbits(video.vram[page:][: 40 * night.HEIGHT]).reshape(-1, 320)
    wanted = Surface(320, night.HEIGHT)
    for plane, one, other in night.outlines(age):
        if plane == 0:
            wanted.line(*one, *other, 1)
    rows = np.flatnonzero(wanted.pixels.any(axis=1))
    assert filled.sum() > 5000
    for row in rows[1:-1]:
        edge, inside = np.flatnonzero(wanted.pixels[row]), np.flatnonzero(filled[row])
        assert edge[0] - 2 <= inside[0] <= inside[-1] <= edge[-1] + 2
        assert len(inside) == inside[-1] - inside[0] + 1


def test_the_vectors_are_the_blitters_and_in_two_pages():
    console = at(VECTORS, "ecs")
    console.machine.bus.poke16(amiga.DMACON, amiga.BLTEN)
    frames = []
    for _ in range(3):
        console.run()
        frames.append(shown(console)[: night.HEIGHT])
    assert np.array_equal(frames[0], frames[2])
    assert not np.array_equal(frames[0], frames[1])


@pytest.mark.parametrize("machine", HOMES[PARALLAX])
def test_each_strip_is_faster_than_the_one_above(machine):
    console = at(PARALLAX, machine)
    before = shown(console)
    console.run(6)
    after = shown(console)
    moved = [shift(before[top:][:8], after[top:][:8]) for top in (96, *valley.STRIPS[1:])]
    assert moved == [3, 6, 9, 15, 24]
    assert console.machine.bus.peek16(atari.X_COUNT) == 3  # the last bob's


def test_the_map_pans_by_single_pixels_over_a_still_panel():
    console, steps = at(SPLIT, "vga", age=83), set()  # at the top of the turn, flying level
    for _ in range(3):
        before = shown(console)
        console.run()
        after = shown(console)
        steps.add(shift(after[:40], before[:40]))
        assert np.array_equal(before[172:, :20], after[172:, :20])
    assert steps == {1, 2}
    console.machine.bus.outw(pc.CRTC_INDEX, 0xFF00 | pc.LINE_COMPARE)
    assert not np.array_equal(after[172:], shown(console)[172:])


@pytest.mark.parametrize("machine", ["vga", "ega"])
def test_text_mode_changes_its_font_and_pans_within_a_character(machine):
    console = at(TEXT, machine)
    video, bus, fonts, pans = console.machine.video, console.machine.bus, set(), set()
    for _ in range(8):
        console.run()
        fonts.add(video.read(len(video.vram) // 2, 8192))
        pans.add(bus.inb(pc.AC_READ))
    assert (video.mode.name, len(fonts), pans) == ("03h", 8, set(range(8)))
