"""The map that comes with the game."""

import pytest

from vcarts.boboli.assets import CAST, bundled_map
from vcarts.boboli.rules import read_map
from vcarts.boboli.rules.geometry import TILE, UNIT, centre, length
from vcarts.boboli.rules.navigation import FOOT, SIDES, Ground, Reach, keepers, routes_to
from vcarts.boboli.rules.terrain import BARRED, DRY, FLAGS, SHRINE, SIGN, START, STYLES


def reachable(land, opened):
    reach = Reach(land)
    reach.open(opened)
    return reach.tiles


LAND = read_map(bundled_map(), CAST)
TILES = [column + (row << 8) for row in range(LAND.height) for column in range(LAND.width)]
EVERYWHERE = reachable(LAND, 0b11111)
CHAMPIONS = ("slimeking", "direwolf", "wyrm", "colossus", "bonelord", "sylabulus")


def only(kind):
    (number,) = (number for number, spawn in enumerate(LAND.spawns) if spawn.kind == kind)
    return number


def place_of(kind):
    return LAND.spawns[only(kind)].tile


@pytest.mark.parametrize("gates", range(6))
def test_each_gate_opens_one_more_region_and_none_can_be_walked_round(gates):
    for later in (0, 0b11111 << gates + 1 & 0b11111):
        reached = reachable(LAND, (1 << gates) - 1 | later)
        assert {LAND.region(tile).style for tile in reached} == set(STYLES[: gates + 1])


@pytest.mark.parametrize("number", range(6))
def test_each_region_has_its_champion_its_shrines_and_more_danger_than_the_last(number):
    style = STYLES[number]
    assert LAND.region(place_of(CHAMPIONS[number])).style == style
    shrines = [tile for tile in TILES if LAND.terrain(tile) == SHRINE]
    assert sum(LAND.region(tile).style == style for tile in shrines) == (
        3 if style == "keep" else 2
    )
    assert min(region.danger for region in LAND.regions if region.style == style) == number


@pytest.mark.parametrize("number", range(5))
def test_each_key_is_sealed_by_its_own_champion(number):
    assert keepers(LAND, CAST, only(f"key{number + 1}")) == [only(CHAMPIONS[number])]


def test_the_scrolls_come_one_to_a_region():
    styles = [LAND.region(place_of(f"scroll{number}")).style for number in range(2, 6)]
    assert styles == ["forest", "lake", "ruins", "dungeon"]


def test_all_dry_ground_can_be_reached():
    dry = {tile for tile in TILES if FLAGS[LAND.terrain(tile)] == DRY}
    assert dry <= EVERYWHERE


def test_every_sign_has_words_and_can_be_walked_up_to():
    assert {tile for tile in TILES if LAND.terrain(tile) == SIGN} == LAND.signs.keys()
    for tile, words in LAND.signs.items():
        assert any(tile + side in EVERYWHERE for side in SIDES), words


def test_a_sword_reaches_the_wyrm_anywhere_in_its_pool():
    pool = routes_to(Ground(LAND, 0), place_of("wyrm"), BARRED["swim"], 1000)
    reach = (CAST.forms["knight"][0].reach + CAST.forms["wyrm"][0].radius) * UNIT
    for x, y in map(centre, pool):
        nearest = min(length(x - dry_x, y - dry_y) for dry_x, dry_y in map(centre, EVERYWHERE))
        assert nearest - (TILE // 2 - FOOT) <= reach


def test_every_kind_of_terrain_monster_and_pickup_is_used_and_in_the_legend():
    assert {spawn.kind for spawn in LAND.spawns} == set(CAST.letters.values())
    assert set("".join(LAND.rows)) == FLAGS.keys()
    legend = {
        word for line in bundled_map().splitlines() if line[:1] == ";" for word in line.split()
    }
    assert {*FLAGS, *CAST.letters, START} <= {word.rstrip(",.") or word for word in legend}
