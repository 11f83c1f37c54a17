"""The map that comes with the game."""

from heapq import heappop, heappush
from itertools import product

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
OPEN = Ground(LAND, 0b11111)
EVERYWHERE = reachable(LAND, 0b11111)
for stairs, site in LAND.sites.items():
    if site.kind == "stairs" and stairs in EVERYWHERE:
        EVERYWHERE |= routes_to(OPEN, site.to, BARRED["walk"], 1000).keys()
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
    above = [region for region in LAND.regions if region.style == style and region.row < 96]
    assert min(region.danger for region in above) == number


@pytest.mark.parametrize("number", range(5))
def test_each_key_is_sealed_by_its_own_champion(number):
    assert keepers(LAND, CAST, only(f"key{number + 1}")) == [only(CHAMPIONS[number])]


def test_the_scrolls_come_one_to_a_region():
    styles = [LAND.region(place_of(f"scroll{number}")).style for number in range(2, 6)]
    assert styles == ["forest", "lake", "ruins", "dungeon"]


def test_all_dry_ground_can_be_reached():
    dry = {tile for tile in TILES if FLAGS[LAND.terrain(tile)] == DRY}
    assert {LAND.sites[tile].kind for tile in dry - EVERYWHERE} == {"torch"}


def test_every_errand_can_be_done():
    things = [spawn.kind for spawn in LAND.spawns]
    things += [site.what for site in LAND.sites.values() if site.kind == "chest"]
    for site in LAND.sites.values():
        assert site.kind != "errand" or things.count(site.what) >= site.needed


def pieces(region, *kinds):
    found = (tile for tile, site in LAND.sites.items() if site.kind in kinds)
    return frozenset(tile for tile in found if LAND.region_number(tile) == region)


def pushes_to(plates, floor):
    """For each tile from which a lone block can reach a plate, how many pushes it takes."""
    pushes, queue = dict.fromkeys(plates, 0), list(plates)
    for tile in queue:
        for side in SIDES:
            if {tile + side, tile + 2 * side} <= floor and tile + side not in pushes:
                pushes[tile + side] = pushes[tile] + 1
                queue.append(tile + side)
    return pushes


def test_every_room_of_blocks_can_be_solved():
    for region in {LAND.region_number(t) for t, site in LAND.sites.items() if site.kind == "block"}:
        floor = {t for t in TILES if LAND.region_number(t) == region and OPEN.flags[t] == DRY}
        floor -= pieces(region, "rod", "door")
        plates, blocks = pieces(region, "plate"), pieces(region, "block")
        queue, seen = [(0, min(floor - blocks, key=lambda t: t % 256), blocks)], set()
        pushes = pushes_to(plates, floor)
        while blocks != plates:
            assert len(seen) < 5000
            _, knight, blocks = heappop(queue)  # fails when no push is left
            room = [knight]
            for tile in room:
                room += {tile + side for side in SIDES} & floor - blocks - set(room)
            if (min(room), blocks) in seen:
                continue
            seen.add((min(room), blocks))
            for block, side in product(blocks, SIDES):
                if block - side in room and block + side in pushes.keys() - blocks:
                    after = blocks ^ {block, block + side}
                    heappush(queue, (sum(map(pushes.get, after)), block, after))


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
