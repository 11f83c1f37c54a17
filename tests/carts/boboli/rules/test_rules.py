import pytest
from hypothesis import settings
from hypothesis.stateful import run_state_machine_as_test

from tests.carts.boboli.playground import Game, kinds
from tests.support import ROOT
from vbios.state import Random
from vcarts.boboli.assets import CAST
from vcarts.boboli.fuzz import RulesMachine
from vcarts.boboli.rules import Orders, check, growth, new_world
from vcarts.boboli.rules.combat import is_warded, strike
from vcarts.boboli.rules.context import Context
from vcarts.boboli.rules.geometry import TILE, UNIT, centre, length
from vcarts.boboli.rules.navigation import ROUTE_TILES, routes_to
from vcarts.boboli.rules.terrain import WALK
from vcarts.boboli.rules.world import ARMOR, ATTRIBUTES, INTELLECT, SPEED, STRENGTH

HALL = "." * 13
WAYS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def stage_of(game):
    return Context(game.world, CAST, game.random)


def smite(game, actor, side=0):
    actor.flash = 0
    return strike(stage_of(game), actor, side, actor.x, actor.y, 10**6, "magic")


def slay(game, actor, side=0):
    actor.phase = len(CAST.forms[actor.kind]) - 1
    smite(game, actor, side)


def test_any_orders_anywhere_keep_the_invariants():
    run_state_machine_as_test(
        RulesMachine, settings=settings(max_examples=15, stateful_step_count=20)
    )


@pytest.mark.parametrize(
    ("field", "value", "complaint"),
    [("x", -5, "left the map"), ("x", 400, "in a wall"), ("life", 999, "out of range")],
)
def test_the_invariants_can_fail(field, value, complaint):
    game = Game("@#")
    setattr(game.body, field, value)
    with pytest.raises(AssertionError, match=complaint):
        check(game.world, CAST)


def test_walking_is_as_quick_in_every_direction():
    distances = []
    for dx, dy in WAYS:
        game = Game(" ".join([HALL] * 6 + ["......@......"] + [HALL] * 6))
        x, y = game.body.x, game.body.y
        game.play(50, dx=dx, dy=dy)
        distances.append(length(game.body.x - x, game.body.y - y))
    assert min(distances) > 0.93 * max(distances) > 3 * TILE


def test_a_corner_that_is_only_clipped_is_walked_round():
    game = Game("..#.. @.... .....")
    game.body.y -= 6 * UNIT
    game.play(60, dx=1)
    assert game.body.x > 3 * TILE


@pytest.mark.parametrize(("dx", "dy"), WAYS)
def test_a_shot_over_water_ends_at_the_edge_of_the_map(dx, dy):
    game = Game("~~~ ~@~ ~~~")
    game.play(dx=dx, dy=dy)
    events = game.cast("Fireball", 30)
    assert kinds(events) == ["shoot", "blast"]
    assert not game.world.shots


def test_neither_shot_nor_blast_nor_sword_passes_a_wall():
    game = Game("@#u")
    game.play(30, dx=1)
    game.cast("Fireball", 40)
    game.play(60, sword=True)
    assert game.all("urn")


def test_the_sword_strikes_ahead_and_not_behind():
    game = Game("u@u")
    game.play(dx=1)
    game.play(20, sword=True)
    assert [urn.x for urn in game.all("urn")] == [TILE // 2]


def test_a_shield_stops_arrows_from_the_front_only():
    for facing, expected in ((2, "block"), (6, "ouch")):
        game = Game("@~~~~o")
        game.body.facing = facing
        game.until(expected, shield=True)
        assert (game.body.life == game.body.max_life) == (expected == "block")


def test_a_shield_raised_at_the_last_moment_sends_a_shot_back():
    game = Game("@~~~~o")
    game.body.facing = 2
    game.until("shoot")
    while game.world.shots[0].x - game.body.x > TILE:
        game.play()
    game.until("parry", 10, shield=True)
    assert game.until("hit", 60).about == "goblin"


def test_a_golem_goes_round_a_wall_and_pounds_only_what_is_in_reach():
    game = Game("....... .#####. .#.g.#. .#...#. .##.##. ....... ....... @......")
    game.toughen()
    game.body.x, game.body.y = centre(3)
    (golem,) = game.all("golem")
    golem.alert = True
    pound = game.until("pound")
    assert pound.y < TILE
    assert game.body.life < game.body.max_life


@pytest.mark.parametrize("seed", range(25))
def test_a_golem_finds_any_knight_that_a_short_way_leads_to(seed):
    random = Random(seed)
    rows = [[random.choice("...#~"[: 4 + seed % 2]) for _ in range(9)] for _ in range(7)]
    rows[0][0] = "@"
    game = Game(" ".join(map("".join, rows)))
    ctx = stage_of(game)
    *_, farthest = routes_to(ctx.ground, 0, WALK, ROUTE_TILES)
    ctx.add_actor("golem", *centre(farthest)).alert = True
    game.until("pound", 600)
    assert game.body.life < game.body.max_life


def test_a_golem_that_cannot_reach_the_knight_never_pounds():
    game = Game("@~~~g")
    assert "pound" not in kinds(game.play(600))
    assert game.all("golem")[0].alert


def test_a_knights_golem_fights_for_him_and_leaves_urns_and_floor_alone():
    game = Game("...u... ...@... ....... .......")
    game.cast("Golem")
    assert "pound" not in kinds(game.play(300))
    game.toughen()
    stage_of(game).add_actor("skeleton", *centre(6 + (3 << 8)))
    assert game.until("slain").about == "skeleton"
    assert game.knight.kills == 1


def test_each_monster_has_a_way_of_its_own_and_every_one_is_dangerous():
    lesser = {name: forms[0] for name, forms in CAST.forms.items() if forms[0].letter}
    assert len({breed.mind for breed in lesser.values() if not breed.champion} - {"still"}) >= 6
    for name, breed in lesser.items():
        if breed.mind != "still":
            game = Game(f"....... .@...{breed.letter}. .......")
            assert game.until("ouch", 600).amount > 0, name


def test_a_slime_splits_and_a_serpent_under_water_cannot_be_hurt():
    game = Game("@..s. ..... ~~~~n")
    assert [foe.kind for foe in stage_of(game).foes(0)] == ["slime"]
    slay(game, game.all("slime")[0])
    assert len(game.all("slimelet")) == 2


def test_mend_heals_frost_freezes_and_lightning_leaps():
    game = Game("....g.. @.g.... ....g..")
    game.body.life = 5
    game.cast("Mend", 10)
    assert game.body.life > 25
    game.play(10)
    game.cast("Frost")
    frozen = [golem for golem in game.all("golem") if golem.frozen]
    assert frozen
    before = [golem.life for golem in game.all("golem")]
    assert kinds(game.cast("Lightning", 10)).count("lightning") == 3
    assert all(golem.life < life for golem, life in zip(game.all("golem"), before, strict=True))


def test_spells_cost_magic_and_only_known_ones_can_be_chosen():
    game = Game("@3....")
    game.play(next_spell=True)
    assert game.knight.spell == 0
    game.until("treasure", dx=1)
    assert game.knight.spell == 2
    game.play(next_spell=True)
    game.knight.magic = CAST.spells[0].cost
    assert "shoot" in kinds(game.play(20, cast=True))
    assert kinds(game.play(cast=True)) == ["no_magic"]


def test_tougher_foes_earn_more_skill_and_a_full_meter_gives_a_level_and_empties():
    game = Game("@.......vg")
    slay(game, game.all("bat")[0])
    for_bat = game.knight.skill
    slay(game, game.all("golem")[0])
    assert 0 < for_bat < game.knight.skill - for_bat
    before = list(game.knight.attributes)
    growth.earn(stage_of(game), 0, growth.skill_needed(game.knight))
    assert (game.knight.level, game.knight.skill) == (2, 0)
    assert all(now > then for now, then in zip(game.knight.attributes, before, strict=True))


def effects_of(attribute):
    """What a knight can do with one attribute raised, or with none."""
    game = Game("@" + "." * 60)
    if attribute is not None:
        game.knight.attributes[attribute] = 30
    game.body.life, game.knight.magic = 1, 0
    game.play(300, dx=1)
    return {
        "damage": growth.sword_damage(game.knight),
        "healing": game.body.life,
        "speed": game.body.x,
        "recharge": game.knight.magic,
        "maximum": growth.max_magic(game.knight),
        "protection": -growth.after_armor(game.knight, 20),
    }


@pytest.mark.parametrize(
    ("attribute", "improves"),
    [
        (STRENGTH, {"damage", "healing"}),
        (SPEED, {"speed"}),
        (INTELLECT, {"recharge", "maximum"}),
        (ARMOR, {"protection", "healing"}),
    ],
    ids=ATTRIBUTES,
)
def test_each_attribute_does_what_it_did_in_1996(attribute, improves):
    plain, raised = effects_of(None), effects_of(attribute)
    assert {name for name in plain if raised[name] > plain[name]} == improves


def test_a_gate_opens_to_its_key_which_a_living_champion_seals():
    game = Game("a@A.~~~~~~S ~~~~~~~~~~~")
    game.until("locked", dx=1)
    game.play(90, dx=-1)
    assert not game.world.keys
    slay(game, game.all("slimeking")[0])
    game.until("treasure")
    game.until("gate", dx=1)
    game.play(60, dx=1)
    assert game.body.x > 3 * TILE


def test_a_fallen_knight_wakes_at_his_shrine_and_lesser_monsters_return():
    game = Game("@+" + "." * 20 + "wS")
    game.until("shrine", dx=1)
    game.body.x = 18 * TILE
    game.play(8)
    for kind in ("wolf", "slimeking"):
        slay(game, game.all(kind)[0])
    slay(game, game.body, side=2)
    game.until("summon")
    assert (game.body.x, game.body.life) == (centre(1)[0], game.body.max_life)
    game.body.x = 18 * TILE
    game.play(8)
    assert game.all("wolf")
    assert not game.all("slimeking")


def test_sylabulus_goes_through_every_phase_and_his_death_wins():
    game = Game(f"{HALL} {HALL} @.....Z...... {HALL} {HALL}")
    game.toughen()
    (wizard,) = game.all("sylabulus")
    warded = []
    for phase in (1, 2, 3):
        smite(game, wizard)
        game.play(2)
        assert (wizard.phase, game.world.won_at) == (phase, 0)
        warded.append(is_warded(stage_of(game), wizard))
        if warded[-1]:
            assert smite(game, wizard) == "blocked"
        for minion in [actor for actor in game.world.actors if actor.master == wizard.id]:
            smite(game, minion)
    smite(game, wizard)
    assert warded == [True, True, False]
    assert game.world.won_at
    before = game.body.x
    game.play(30, dx=1)
    assert game.body.x > before


def test_knights_hurt_each_other_only_in_a_feud_and_earn_skill_by_it():
    game = Game("@.#", players=2)
    other = game.world.actors[1]
    game.play(60, dx=1, sword=True)
    assert other.life == other.max_life
    game.play(map=True)
    game.play(cast=True)
    game.play(map=True)
    game.until("fallen", dx=1, sword=True)
    assert (game.knight.skill > 0, game.world.knights[1].deaths) == (True, 1)


def test_the_map_screen_pauses_only_when_every_knight_reads_it():
    game = Game("@..", players=2)
    game.play(5, map=True)
    assert game.world.tick == 5
    game.play(5, other=Orders(map=True))
    assert game.world.tick == 5


def test_a_sign_is_read_by_facing_it_and_spikes_hurt_when_up():
    game = Game("?@^", "sign 0 0 Mind the spikes.")
    game.play(20, dx=-1)
    assert game.knight.notice == "Mind the spikes."
    game.until("ouch", 300, dx=1)


def test_a_shrine_restores_once_for_each_visit_whatever_else_is_being_read():
    game = Game("@.+?", "sign 3 0 Rest here.")
    assert kinds(game.play(200, dx=1)).count("shrine") == 1
    game.play(20, dx=-1)
    assert kinds(game.play(40, dx=1)).count("shrine") == 1


@pytest.mark.parametrize(("between", "restores"), [("~", False), ("#", True)])
def test_a_shrine_says_when_a_foe_in_sight_keeps_it_from_healing(between, restores):
    game = Game(f"@+..{between}s")
    game.knight.shrine, game.body.life, game.all("slime")[0].alert = 1, 5, True
    game.play(12, dx=1)
    assert (game.body.life == game.body.max_life) == restores
    assert ("silent" in game.knight.notice) != restores


def test_a_champion_keeps_its_wounds_and_its_ward_when_the_knight_falls():
    game = Game("@" + "." * 40 + "Z...")
    game.body.x = 36 * TILE
    game.play(8)
    (wizard,) = game.all("sylabulus")
    smite(game, wizard)
    game.play(2)
    life = wizard.life
    slay(game, game.body, side=2)
    game.play(240)
    assert game.body.x < TILE
    assert [each.life for each in game.all("sylabulus")] == [life]
    assert len(game.all("acolyte")) == 3


def test_a_golem_that_is_slain_as_its_time_runs_out_dies_once():
    game = Game("@....")
    game.cast("Golem")
    (golem,) = game.all("golem")
    golem.lasts = 5
    slay(game, golem, side=2)
    assert "slain" not in kinds(game.play(20))


def test_sylabulus_seals_no_key_so_a_small_map_can_be_won():
    game = Game("@...a.A..Z")
    game.until("gate", dx=1)


@pytest.mark.parametrize("picture", ["@a.A..S", "@a.A.#S"])
def test_a_map_is_refused_if_a_key_is_sealed_from_out_of_reach(picture):
    with pytest.raises(
        ValueError, match=r"line 4: .* which The Slime King seals from out of reach"
    ):
        Game(picture)


def test_the_map_in_the_manual_can_be_won():
    page = (ROOT / "docs" / "boboli.md").read_text()
    world = new_world(page.split("```text\n")[1].split("```")[0], CAST)
    assert [(loot.kind, loot.sealed) for loot in world.loot] == [("key1", False)]
