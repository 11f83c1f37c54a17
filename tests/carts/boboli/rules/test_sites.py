"""Villagers, the shop, secrets and puzzles."""

import pytest

from tests.carts.boboli.playground import Game, kinds, make_map
from vcarts.boboli.assets import CAST
from vcarts.boboli.rules import MapError, read_map


def column(game):
    return game.body.x >> 8


def press(game):
    return game.play(sword=True) + game.play()


def test_a_villager_talks_on_at_the_sword_button_and_is_not_struck():
    game = Game("@..", "villager 1 0 granny Hello.|Goodbye.")
    game.play(30, dx=1)
    assert (game.knight.notice[:6], column(game)) == ("Hello.", 0)
    assert "swing" not in kinds(press(game))
    assert game.knight.notice.startswith("Goodbye.")


def test_an_errand_pays_once_when_the_thing_is_fetched():
    game = Game("..@..", "errand 0 0 farmer pie 1 50 Pie|Fetch it.|Ta.", "chest 4 0 pie 7 A pie!")
    purse = []
    for way in (-1, 1, -1, 1, -1):
        game.play(50, dx=way)
        purse.append(game.world.gold)
    assert purse == [0, 7, 57, 57, 57]


def test_a_kill_pays_and_counts():
    game = Game("@.w")
    game.toughen()
    game.all("wolf")[0].life = 1
    game.play(dx=1)
    game.until("slain", sword=True)
    assert (game.world.gold, game.world.tally) == (4, {"wolf": 1})


def test_a_stall_sells_once_and_only_to_the_buyer():
    game = Game("..@.", "stall 1 0 dagger", players=2)
    game.play(20, dx=-1)
    states = []
    for gift in (59, 2, 0, 0):
        game.world.gold += gift
        press(game)
        states.append((game.world.gold, game.knight.weapon))
    assert states == [(59, ""), (1, "dagger"), (1, ""), (1, "dagger")]
    assert game.world.knights[1].weapon == ""


def equipped(picture, **gear):
    game = Game(picture)
    game.world.gear = list(gear.values())
    for slot, name in gear.items():
        setattr(game.knight, slot, name)
    game.body.facing = 2
    return game


@pytest.mark.parametrize(
    ("weapon", "picture"), [("spear", "@.u"), ("hammer", "u@."), ("sunblade", "@....u")]
)
def test_a_weapon_reaches_what_the_sword_does_not(weapon, picture):
    assert "shatter" not in kinds(equipped(picture).play(40, sword=True))
    assert "shatter" in kinds(equipped(picture, weapon=weapon).play(40, sword=True))


def test_the_dagger_is_twice_as_quick_and_the_boots_twice_as_fast_behind_a_shield():
    assert kinds(equipped("@", weapon="dagger").play(92, sword=True)).count("swing") >= 8
    games = equipped("@......"), equipped("@......", charm="boots")
    for game in games:
        game.play(40, dx=1, shield=True)
    assert games[1].body.stride == 2 * games[0].body.stride


@pytest.mark.parametrize(("charm", "gain"), [("fang", (1, 0)), ("ring", (0, 3))])
def test_a_charm_feeds_on_blows(charm, gain):
    game = equipped("@u", charm=charm)
    game.body.life = game.knight.magic = 10
    game.play(8, sword=True)
    assert (game.body.life - 10, game.knight.magic - 10) == gain


@pytest.mark.parametrize(
    ("spell", "sites"),
    [
        ("Fireball", ["crack 2 0"]),
        ("Frost", ["flame 2 0"]),
        ("Fireball", ["door 2 0", "torch 2 1"]),
        ("Lightning", ["door 2 0", "rod 2 1", "rod 3 1"]),
    ],
)
def test_only_its_own_spell_clears_the_way(spell, sites):
    for cast in ("Fireball", "Frost", "Lightning"):
        game = Game("@.... ##..#", *sites)
        game.play(30, dx=1)
        game.cast(cast, 30)
        game.play(40, dx=1)
        assert (column(game) > 2) == (cast == spell)


def test_a_block_on_its_plate_opens_the_door_and_the_shield_brings_it_back():
    game = Game("@..# .###", "block 1 0", "plate 2 0", "door 0 1")
    assert "gate" in kinds(game.play(90, dx=1))
    game.play(125, shield=True)
    assert game.world.blocks == {1: 2}  # he stands in its place
    game.play(30, dx=-1)
    game.play(125, shield=True)
    assert game.world.blocks == {1: 1}


def test_a_rune_turns_its_neighbours():
    game = Game("@......", "rune 1 0", "rune 3 0", "rune 5 0")
    game.play(12, dx=1)
    assert set(game.world.lit) == {1, 3}
    game.play(24, dx=1)
    assert set(game.world.lit) == {5}


def test_a_passage_and_stairs_lead_through_walls_and_stairs_do_not_bounce():
    game = Game("@#.#.", "passage 1 0", "stairs 2 0 4 0", "stairs 4 0 2 0")
    game.play(60, dx=1)
    assert column(game) == 4


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("stall 1 0 bazooka", "GEAR: dagger"),
        ("door 2 0", "column 2 of row 0 must be"),
        ("stairs 1 0 9 9", "column 9 of row 9"),
        ("errand 1 0 child pie 1 5 No thanks", "expected `errand COLUMN"),
        ("rod 1 0\nrune 1 0", "has put its rod"),
    ],
)
def test_a_broken_site_is_refused(line, cause):
    with pytest.raises(MapError, match=cause):
        read_map(make_map("@.#", line), CAST)


def test_a_block_goes_over_a_flame_once_it_is_out():
    game = Game("@...#", "block 1 0", "flame 2 0")
    game.play(40, dx=1)
    assert game.world.blocks == {1: 1}
    game.cast("Frost")
    game.play(120, dx=1)
    assert game.world.blocks == {1: 3}


def test_a_fire_bowl_that_has_gone_out_gives_its_hint_again():
    game = Game("@..", "torch 1 0")
    game.play(10, dx=1)
    game.cast("Fireball", 60)
    assert not game.knight.notice_ticks
    game.play(6 * 60)
    assert game.knight.notice_ticks
    assert game.knight.notice.startswith("A fire bowl")


def test_stairs_say_where_they_lead():
    game = Game("@.#.", "region ruins 3 0 1 1 0 The Shop", "stairs 1 0 3 0")
    game.play(2, dx=1)
    assert game.knight.notice.startswith("Stairs to The Shop.")
