"""Boboli's playfield: any map draws, and what should show does."""

import random

import numpy as np
import pytest

from vbios import Cart, Display, Screen
from vcarts.boboli.assets import CAST
from vcarts.boboli.rules import new_world, read_map, terrain
from vcarts.boboli.rules.geometry import UNIT, centre
from vcarts.boboli.rules.terrain import Land, Region
from vcarts.boboli.rules.world import Event
from vcarts.boboli.view import ramps
from vcarts.boboli.view.landscape import canvas, squares
from vcarts.boboli.view.landscape.canvas import MapGrids
from vcarts.boboli.view.palette import INKS
from vcarts.boboli.view.playfield import draw_playfield, view_origin
from vconsole import Console


def world_of(rows, style="meadow"):
    notes = f"Boboli map, version 1\nregion {style} 0 0 {len(rows[0])} {len(rows)} 0 Here\nmap\n"
    return new_world(notes + "\n".join(rows), CAST)


def field(side=40):
    rows = ["." * side] * side
    return ["@" + rows[0][1:], *rows[1:]]


def picture(world, shades=16):
    screen = Screen(Display(320, 200, 1, shades, False, "atari"))
    draw_playfield(screen, world, 0)
    return screen.pixels


def tile_of(world, column, row):
    left, top = view_origin(world, 0)
    return picture(world)[16 * row - top :, 16 * column - left :][:16, :16]


def frame(world, machine):
    class Viewer(Cart, inks=INKS):
        def draw(self, screen):
            draw_playfield(screen, world, 0)

    return Console(Viewer, machine).frame(captions=False)


def jumble(seed, width, height):
    dice = random.Random(seed)
    letters = [*terrain.FLAGS, *"..--~~&##TTH="]
    rows = tuple("".join(dice.choices(letters, k=width)) for _ in range(height))
    styles = dice.sample(terrain.STYLES, 6)
    regions = tuple(Region(each, 2 * n, n, width, height, 0, "") for n, each in enumerate(styles))
    return Land(rows, regions, {}, (), 0, {})


@pytest.mark.parametrize("sparse", [False, True])
@pytest.mark.parametrize("size", [(1, 1), (1, 17), (19, 11)])
def test_any_jumble_of_terrain_is_painted_without_holes(size, sparse):
    atlas = squares.Atlas(MapGrids(jumble(1, *size)), sparse)
    for place in atlas.places(0, 0, 999, 999):
        assert atlas.square(place).ground.pixels.all()


def test_neighbouring_squares_agree_where_they_meet():
    grids = MapGrids(jumble(2, 16, 16))

    def painted(across, down):
        square = canvas.Canvas(grids, across, down, False)
        list(squares._paint(square))
        return square.pixels

    # One's first margin pixel is the other's first real one.
    own, edge = slice(canvas.MARGIN, -canvas.MARGIN), canvas.MARGIN + canvas.SIDE
    first = painted(0, 0)
    assert (first[own, edge] == painted(1, 0)[own, canvas.MARGIN]).all()
    assert (first[edge, own] == painted(0, 1)[canvas.MARGIN, own]).all()


def test_a_frame_is_the_same_whatever_was_drawn_before():
    world = world_of(["@.T~~=~H#*:,_-%&" + ".T~O" * 6, *[".:T~~=~H#*:,_-%&" + "T,~#" * 6] * 20])
    world.actors[0].x, world.actors[0].y = centre(16 + (12 << 8))
    squares.atlas_of.cache_clear()
    fresh = picture(world, 256)
    picture(world_of(["@"]), 4)
    for _ in range(20):
        assert (picture(world, 256) == fresh).all()


def test_walking_never_waits_for_a_whole_square(monkeypatch):
    squares.atlas_of.cache_clear()
    world, stages = world_of(field()), []
    for _ in range(40):
        picture(world)
    advance = squares.Atlas._advance
    monkeypatch.setattr(squares.Atlas, "_advance", lambda *both: stages.append(advance(*both)))
    total = 0
    for _ in range(220):
        world.actors[0].x += 2 * UNIT
        world.actors[0].y += 2 * UNIT
        picture(world)
        assert len(stages) <= 1
        total += len(stages)
        stages.clear()
    assert total > 20


def test_the_camera_stops_at_the_edges_and_centres_a_small_map():
    world = world_of(field())
    assert view_origin(world, 0) == (0, 0)
    world.actors[0].x, world.actors[0].y = centre(39 + (39 << 8))
    assert view_origin(world, 0) == (640 - 240, 640 - 200)
    small = world_of(["...", ".@.", "..."])
    assert view_origin(small, 0) == (-96, -76)
    assert (picture(small)[:70, :240] == ramps.BLACK).all()
    assert not picture(small)[:, 240:].any()


def test_only_a_near_and_fresh_blast_shakes_the_view():
    world = world_of(field())
    x, y = world.actors[0].x, world.actors[0].y = centre(20 + (20 << 8))
    still = view_origin(world, 0)
    for event, shakes in (
        (Event("blast", x, y), True),
        (Event("blast", x, y, age=20), False),
        (Event("blast", 0, 0), False),
        (Event("hit", x, y), False),
    ):
        world.events = [event]
        assert (view_origin(world, 0) != still) == shakes


@pytest.mark.parametrize(
    ("key", "ramp"), list(enumerate((ramps.SKIN, ramps.SLIME, ramps.BLUE, ramps.GREY, ramps.GOLD)))
)
def test_a_gate_has_its_keys_colour_until_it_opens(key, ramp):
    gate, found = terrain.GATES[key], terrain.KEYS[key]
    world = world_of([f"@...{found}", ".....", ".....", f"##{gate}##", "....."])
    assert (tile_of(world, 2, 3) // 16 == ramp).mean() > 0.5
    world.opened = 1 << key
    assert (tile_of(world, 2, 3) // 16 == ramp).mean() < 0.25


def test_spikes_show_their_steel_by_the_rules_clock():
    world, steel = world_of(["@....^"]), {}
    for world.tick in range(terrain.SPIKE_PERIOD):
        steel[terrain.spike_clock(5, world.tick)] = (tile_of(world, 5, 0) < 16).sum()
    stir, rise = terrain.SPIKES_STIR, terrain.SPIKES_RISE
    assert steel[0] == steel[stir - 1] < steel[stir] == steel[rise - 1] < steel[rise]


def test_a_knights_own_shrine_glows():
    world = world_of(["@....+"])
    cold = (tile_of(world, 5, 0) // 16 == ramps.ICE).sum()
    world.knights[0].shrine = 5
    assert (tile_of(world, 5, 0) // 16 == ramps.ICE).sum() > 2 * cold


def test_a_knight_shows_through_a_crown():
    def dots(last_row):
        world = world_of([".....", ".....", "..@..", last_row])
        return (picture(world) == ramps.ink(ramps.BLUE, 13)).sum()

    assert dots("TTTTT") > dots(".....") + 30


def test_houses_of_any_shape_become_rectangular_cottages():
    world = world_of(["@" + "H" * 20, ".HH" + "." * 18])
    assert set(MapGrids(read_map(world.map_text, CAST)).cottages.values()) == {
        (1, 0, 6, 1),
        (7, 0, 7, 1),
        (14, 0, 7, 1),
        (1, 1, 2, 1),
    }


@pytest.mark.parametrize("machine", ["vga", "st", "ega", "cga"])
@pytest.mark.parametrize("liquid", "~&")
def test_liquids_move(machine, liquid):
    world = world_of(["@" + liquid * 14, *[liquid * 15] * 12], "keep")
    before = frame(world, machine)[100:]
    world.tick += 20
    assert (frame(world, machine)[100:] != before).any(axis=2).mean() > 0.005


@pytest.mark.parametrize("style", terrain.STYLES)
def test_floors_are_dark_in_four_colours(style):
    world = world_of(["@" + "." * 14, *["....::::___----"] * 12], style)
    assert np.any(frame(world, "cga")[40:, :240], axis=2).mean() < 0.15
