"""Boboli's characters, effects, panel and map screen."""

from copy import deepcopy
from itertools import combinations
from typing import get_args

import numpy as np
import pytest

from vbios import Display, Random, Screen, Surface
from vbios.assets import AssetError
from vcarts.boboli.assets import CAST
from vcarts.boboli.rules import Orders, new_world, read_map, step
from vcarts.boboli.rules.context import Context
from vcarts.boboli.rules.world import GONE, Act, Actor, Event, EventKind, Loot, Shot
from vcarts.boboli.view import effects, map_screen, palette, playfield, sprites, widgets
from vcarts.boboli.view.banks import BLANK, bank
from vcarts.boboli.view.catalogue import KEY, SKULL
from vcarts.boboli.view.map_screen import AREA, map_image
from vcarts.boboli.view.pages import game
from vcarts.boboli.view.ramps import BLACK, GRASS, WHITE
from vcarts.boboli.view.widgets import Look, filled


def field(width=20, height=14, players=1, things="", regions=""):
    rows = ["." * width] * height
    rows[6] = f".......@{things}".ljust(width, ".")
    head = f"Boboli map, version 1\nregion meadow 0 0 {width} {height} 0 The Field\n{regions}map\n"
    return new_world(head + "\n".join(rows) + "\n", CAST, players)


def add_actor(world, kind):
    return Context(world, CAST, Random(1)).add_actor(kind, 2400, 1600)


def shown(world, player=0, shades=256):
    screen = Screen(Display(320, 200, 1.0, shades, False, "pc"))
    game.draw_hud(screen, world, player)
    return screen.pixels


@pytest.mark.parametrize("name", ["pickups", "shots", "effects", "panel"])
def test_art_keeps_off_the_ground_ramps(name):
    assert max(bank(name)[entry].sprite.pixels.max() for entry in range(256)) < 16 * GRASS


@pytest.mark.parametrize("kind", ["knight", "urn", "golem", "serpent"])
def test_every_act_has_a_picture(kind):
    for act in get_args(Act):
        for blow, timer in ((-1, 20), (0, 0), (5, 4), (5, 5), (5, 500)):
            actor = Actor(9, kind, 0, 0, 1, 1, facing=1, act=act, timer=timer, blow=blow, span=20)
            assert sprites.picture_of(actor, sprites.breed_of(actor), 0) is not BLANK


def test_the_blow_is_shown_on_the_tick_that_it_lands():
    actor = Actor(9, "golem", 0, 0, 1, 1, act="attack", blow=38, span=68)
    frames = []
    for timer in range(69):
        actor.timer = timer
        frames.append(sprites.frame_of(actor, sprites.breed_of(actor), 0))
    assert frames.index(13) == 38
    assert list(dict.fromkeys(frames)) == [10, 11, 12, 13, 14, 15]


def test_a_character_without_a_bank_is_refused_by_name(monkeypatch):
    monkeypatch.setitem(CAST.forms, "troll", CAST.forms["golem"])
    world = field()
    add_actor(world, "troll")
    with pytest.raises(AssetError, match=r"troll\.umk"):
        sprites.standing(world, 0, 0, 0)


def test_added_things_look_like_others_of_their_effect(monkeypatch):
    monkeypatch.setitem(CAST.pickups, "pie", CAST.pickups["food"])
    monkeypatch.setitem(CAST.shots, "wisp", CAST.shots["orb"])
    assert sprites.pickup_sprites(Loot("pie", 0, 0), 0) == sprites.pickup_sprites(
        Loot("food", 0, 0), 0
    )
    assert sprites.shot_sprite(Shot("wisp", 0, 0, 3, 4, 2, 1)) == sprites.shot_sprite(
        Shot("orb", 0, 0, 3, 4, 2, 1)
    )


def test_a_ward_shows_only_while_a_keeper_lives():
    world = field()
    wizard, keeper = add_actor(world, "sylabulus"), add_actor(world, "acolyte")
    wizard.phase, keeper.master = 1, wizard.id
    assert len(sprites.standing(world, 0, 0, 0)) == 4
    keeper.life = 0
    assert len(sprites.standing(world, 0, 0, 0)) == 3


def test_tints_tell_sides_blows_and_frost():
    world = field(players=2)
    add_actor(world, "golem").side = 0
    add_actor(world, "wolf").flash = 6
    add_actor(world, "wolf").frozen = 100
    remaps = [each[4] for each in sprites.standing(world, 0, 0, 0)]
    assert remaps == [None, palette.KNIGHTS[1], palette.ALLIES[0], palette.FLASH, palette.FROZEN]


@pytest.mark.parametrize("kind", sorted(set(get_args(EventKind)) - {"swing", "shoot", "choose"}))
def test_a_spark_is_seen(kind):
    world, surface = field(), Surface(240, 200)
    about = {"treasure": "key1", "blast": "rock"}.get(kind, "golem")
    for amount in (0, 24, 200):
        for age in range(0, 40, 3):
            world.events = [Event(kind, 1600, 1600, amount, about, 1600 + 8 * amount, 1600, age)]
            effects.draw_events(surface, world, 0, 0)
    assert np.count_nonzero(surface.pixels) > 30


def test_a_meter_is_empty_or_full_only_when_it_is():
    assert [filled(68, value, 1000) for value in (0, 1, 500, 999, 1000)] == [0, 1, 34, 67, 68]


def test_a_notice_never_hides_the_knight():
    height = 5 * widgets.LINE + 11
    for feet in range(200):
        top = playfield.notice_top(height, feet, 34)
        assert top > feet or top + height < feet - 28


def test_letters_and_digits_all_differ():
    shapes = {widgets.outlined(chr(code), WHITE).pixels.tobytes() for code in range(33, 127)}
    assert len(shapes) == 127 - 33


@pytest.mark.parametrize("shades", [4, 16, 256])
@pytest.mark.parametrize("reading", [False, True])
def test_the_hud_fills_the_panel_and_changes_nothing(reading, shades):
    world = field(players=2, things="..S")
    step(world, CAST, [Orders(), Orders()], Random(1))
    world.knights[1].reading = reading
    world.knights[1].tell("Hark! " * 23)
    before = deepcopy(world)
    assert shown(world, 1, shades)[:, 240:].min() >= BLACK
    assert world == before


def test_the_chart_gives_nothing_away():
    charts = []
    for far in ("..........", "~~TT#S+aA."):
        world = field(80, things="." * 50 + far)
        world.knights[0].reading = True
        charts.append(shown(world))
    assert np.array_equal(*charts)


def test_the_chart_forgets_the_slain_and_the_taken():
    world = field(things="..S.a")
    land = read_map(world.map_text, CAST)
    assert [mark[0] for mark in map_screen.landmarks(land, world.spawn_states, 0)] == [SKULL, KEY]
    assert not list(map_screen.landmarks(land, bytes([GONE, GONE]), 0))


def test_the_largest_land_fits_and_its_names_keep_apart():
    regions = "".join(f"region lake {12 * n} 100 12 40 0 Mere number {n}\n" for n in range(20))
    land = read_map(field(250, 250, regions=regions).map_text, CAST)
    view = map_image(land, b"\1" * 4096, Look.RICH)
    for x, y in (view.place(0, 0), view.place(250, 250)):
        assert AREA.x <= x < AREA.x + AREA.w
        assert AREA.y <= y < AREA.y + AREA.h
    boxes = [box for _, box in map_screen.labels(land, view, [])]
    assert len(boxes) >= 5
    for a, b in combinations(boxes, 2):
        assert a.x + a.w <= b.x or b.x + b.w <= a.x or a.y + a.h <= b.y or b.y + b.h <= a.y
