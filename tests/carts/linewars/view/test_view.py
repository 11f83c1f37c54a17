"""Hidden lines, depth order and the duellist's view."""

import numpy as np
import pytest

from vbios import Cart, Surface
from vcarts.linewars.rules import Controls, EventType, Kind, new_world
from vcarts.linewars.rules.aliens import add_alien
from vcarts.linewars.rules.bodies import Bolt
from vcarts.linewars.rules.debris import add_asteroid
from vcarts.linewars.rules.flight import Flight, new_flight
from vcarts.linewars.rules.geometry import METRE, ORIGIN
from vcarts.linewars.view import inks
from vcarts.linewars.view.camera import Camera, attitude
from vcarts.linewars.view.cockpit import RADAR_BOX
from vcarts.linewars.view.hud import draw_hud
from vcarts.linewars.view.instruments import draw_dashboard
from vcarts.linewars.view.layout import Layout, layout_for
from vcarts.linewars.view.mesh import Part, build, draw_solid
from vcarts.linewars.view.models import model
from vcarts.linewars.view.scene import Scene, draw_space
from vcarts.linewars.view.sky import SKIES
from vconsole import Console

LAYOUT = layout_for(640, 480)
CUBE = [(x, y, z) for x in (-1, 1) for y in (-1, 1) for z in (-1, 1)]


def viewer(flight):
    flight.phase = 59
    surface = Surface(640, 480)
    draw_space(surface, Scene(flight, LAYOUT, 1.0))
    return surface.pixels


def cube_outline(layout, axes):
    surface = Surface(layout.width, layout.height)
    camera = Camera(layout, (160, 120))
    mesh = build([Part(CUBE, inks.HULL_WHITE)])
    draw_solid(surface, camera, mesh, (0, 0, 100 * METRE), axes, 20 * METRE)
    return surface.pixels == inks.WHITE


def test_a_cube_seen_face_on_shows_one_square():
    lines = cube_outline(LAYOUT, attitude(0, 0))
    assert lines[240].sum() == lines[:, 320].sum() == 2


@pytest.mark.parametrize("size", [(320, 200), (640, 256), (640, 350), (640, 480)])
def test_a_square_is_square_on_a_4_by_3_screen(size):
    rows, columns = np.nonzero(cube_outline(layout_for(*size), attitude(0, 0)))
    assert np.ptp(columns) / size[0] * 4 == pytest.approx(np.ptp(rows) / size[1] * 3, rel=0.02)


@pytest.mark.parametrize("kind", Kind)
def test_every_model_is_a_closed_solid(kind):
    mesh = model(kind)
    corners = mesh.vertices[mesh.triangles]
    areas = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    assert np.allclose(areas.sum(axis=0), 0, atol=1e-5)


@pytest.mark.parametrize(("rock_at", "seen"), [(300, False), (1200, True)])
def test_a_nearer_body_hides_a_farther_one(rock_at, seen):
    flight = new_flight(1, 20)
    add_alien(flight.world, Kind.DART, (0, 0, 900 * METRE), flight.ship)
    add_asteroid(flight.world, Kind.BOULDER, (0, 0, rock_at * METRE), ORIGIN)
    assert (viewer(flight) == model(Kind.DART).ink).any() == seen


@pytest.mark.parametrize(("rock_at", "seen"), [(200, False), (1200, True)])
@pytest.mark.parametrize("effect", ["bolt", "sparks"])
def test_a_nearer_body_hides_bolts_and_sparks(effect, rock_at, seen):
    flight, place = new_flight(1, 20), (0, 0, 900 * METRE)
    add_asteroid(flight.world, Kind.BOULDER, (0, 0, rock_at * METRE), ORIGIN)
    dart = add_alien(flight.world, Kind.DART, place, flight.ship)
    flight.recent.append(flight.world.report(EventType.HIT, dart))
    flight.recent[0].time = -40 if effect == "sparks" else -1000
    before = viewer(Flight(flight.world, 20))
    if effect == "bolt":
        flight.world.bolts.append(Bolt((0, 0, 800 * METRE), ORIGIN, 1, 1000))
    assert (viewer(flight) != before).any() == seen


@pytest.mark.parametrize("local", [0, 1])
def test_each_duellist_sees_the_other_and_its_beam(local):
    flight = Flight(new_world(1, players=2), 20, local=local)
    flight.world.ships[1].position = (100 * METRE, 0, 500 * METRE)
    flight.advance([Controls(), Controls()])
    assert (viewer(flight) == inks.HULL_BLUE.edge).any()
    red = (viewer(flight) == inks.RED).sum()
    flight.advance([Controls(laser=index != local) for index in range(2)])
    assert (viewer(flight) == inks.RED).sum() > red + 50


@pytest.mark.parametrize("side", [-1, 1])
def test_the_radar_points_to_an_opponent_far_out_of_range(side):
    flight = Flight(new_world(1, players=2), 20)
    opponent = flight.world.ships[1]
    opponent.position = opponent.last_position = (side * 90_000 * METRE, 0, 0)
    surface = Surface(640, 480)
    draw_dashboard(surface, Scene(flight, LAYOUT, 0.0), "", "")
    x, y, width, height = LAYOUT.pixels(RADAR_BOX)
    _, columns = np.nonzero(surface.pixels[y : y + height, x : x + width] == inks.WHITE)
    assert side * (columns.mean() - width / 2) > width / 3


def without_colour(draw, flight, *texts):
    surface = Surface(640, 480)
    draw(surface, Scene(flight, LAYOUT, 0.0), *texts)
    return ~np.isin(surface.pixels, (inks.SPACE, inks.BLACK, inks.GLASS, inks.GRID))


def test_the_sights_change_shape_on_a_foe():
    flight = new_flight(1, 20)
    idle = without_colour(draw_hud, flight)
    add_alien(flight.world, Kind.DART, (0, 0, 600 * METRE), flight.ship)
    assert without_colour(draw_hud, flight).sum() > idle.sum() + 20


@pytest.mark.parametrize("friend", [Kind.FREIGHTER, Kind.STATION, Kind.GATE])
def test_a_friend_and_a_foe_differ_in_shape_on_the_radar(friend):
    flight = Flight(new_world(1, players=2), 20)
    flight.opponent.position = flight.opponent.last_position = (500 * METRE, 0, 300 * METRE)
    blips = []
    for kind in (friend, Kind.DART):
        flight.opponent.kind = kind
        blips.append(without_colour(draw_dashboard, flight, "", ""))
    assert (blips[0] != blips[1]).sum() > 20


def test_the_two_supply_pods_differ_in_shape():
    outlines = []
    for kind in (Kind.SHIELD_POD, Kind.MISSILE_POD):
        surface, camera = Surface(640, 480), Camera(LAYOUT, (160, 120))
        draw_solid(surface, camera, model(kind), (0, 0, 100 * METRE), attitude(0, 0), 20 * METRE)
        outlines.append(surface.pixels != inks.SPACE)
    assert (outlines[0] != outlines[1]).sum() > outlines[0].sum() / 3


def test_the_other_cobra_is_not_labelled_with_the_default_codename(monkeypatch):
    flight, labels = Flight(new_world(1, players=2), 20), []
    flight.opponent.position = flight.opponent.last_position = (0, 0, 600 * METRE)
    flight.ship.target = flight.opponent.id
    monkeypatch.setattr(Layout, "tag", lambda _, surface, text, *rest: labels.append(text))
    without_colour(draw_hud, flight)
    assert [label.split()[0] for label in labels] == ["RIVAL"]


@pytest.mark.parametrize("machine", ["cga", "ega-mono", "vga-mono"])
def test_every_planet_shows_in_few_colours(machine):
    class Swatch(Cart, inks=inks.INKS):
        ink: int = 0

        def draw(self, screen):
            screen.clear(self.ink)

    console = Console(Swatch, machine)
    for ramp in {planet.ramp for sky in SKIES for planet in sky.planets}:
        console.cart.ink = ramp[len(ramp) * 3 // 4]
        console.run()
        assert console.frame(captions=False).any(), ramp
