"""The autopilot plays through the pad alone."""

from copy import deepcopy

import pytest

from vbios.sound import Sound
from vbios.state import Random
from vcarts.boboli.assets import CAST, bundled_map
from vcarts.boboli.autopilot import Pilot, choose_buttons
from vcarts.boboli.controls import orders_from
from vcarts.boboli.rules import check, new_world, step
from vconsole import Console

MINUTE = 60 * 60
TWO_ROOMS = """
    @.s..#......
    .....#..k...
    ..a..A......
    .....#....w.
"""


def small_world(rows, players=1):
    return new_world(
        f"Boboli map, version 1\nregion meadow 0 0 1 1 0 Here\nmap{rows}", CAST, players
    )


def play(world, ticks, pilots=1, lag=0):
    """Yields each tick's events. The knights without a pilot are idle."""
    players, random = range(len(world.knights)), Random(1)
    memories = [Pilot() for _ in range(pilots)]
    pads = [[0 for _ in players]] * (lag + 1)
    for _ in range(ticks):
        pads.append(
            [
                choose_buttons(memories[each], world, each) if each < pilots else 0
                for each in players
            ]
        )
        orders = [orders_from(pads[1][each], pads[0][each]) for each in players]
        del pads[0]
        yield step(world, CAST, orders, random)


def slays(world, kind, ticks=MINUTE, **how):
    events = (event for fresh in play(world, ticks, **how) for event in fresh)
    return any(event.kind == "slain" and event.about == kind for event in events)


def test_it_wins_the_whole_game_with_every_spell_and_then_hunts_on(monkeypatch):
    for method in ("music", "play"):  # sound would take a good part of the time
        monkeypatch.setattr(Sound, method, lambda *_: None)
    console = Console("boboli", settings={"autoplay": "on"})
    spells, phases, world = set(), set(), None
    while not (world and world.won_at):
        assert console.ticks < 20 * MINUTE
        console.run(15)  # less than a cast takes
        if world := console.cart.world:
            phases |= {actor.phase for actor in world.actors if actor.kind == "sylabulus"}
            if world.actors[0].act == "cast":
                spells.add(world.knights[0].spell)
    check(world, CAST)
    assert world.won_at > 10 * MINUTE
    assert (world.opened, spells, phases) == (0b11111, {0, 1, 2, 3, 4}, {0, 1, 2, 3})
    assert world.knights[0].deaths <= 3
    kills = world.knights[0].kills
    assert any(world.knights[0].kills > kills + 2 for _ in play(world, 3 * MINUTE))


@pytest.mark.parametrize(("players", "pilots", "lag"), [(1, 1, 0), (2, 1, 2), (2, 2, 2)])
def test_it_takes_the_key_and_opens_the_gate_alone_or_in_company(players, pilots, lag):
    assert slays(small_world(TWO_ROOMS, players), "wolf", pilots=pilots, lag=lag)


@pytest.mark.parametrize("lag", [0, 2])
def test_it_closes_the_map_screen(lag):
    world = small_world(TWO_ROOMS)
    world.knights[0].reading = True
    assert slays(world, "slime", lag=lag)


def test_it_gives_up_on_a_foe_that_it_cannot_get_at():
    world = small_world("""
        @..~~~~~~~~
        ...~~~o~~~~
        .##########
        ...........
        ...#######s
    """)
    assert slays(world, "slime")


def test_it_fights_a_champion_from_the_shore_of_a_wide_lake():
    world = small_world("\n@.+." + "~" * 9 + "\n...." + "~~~~N~~~~" + ("\n...." + "~" * 9) * 4)
    assert slays(world, "wyrm", 5 * MINUTE)


def test_it_waits_for_spikes_to_sink():
    world = small_world("\n@....^^....^^....^^....h")
    kinds = {event.kind for fresh in play(world, MINUTE // 4) for event in fresh}
    assert "treasure" in kinds
    assert "ouch" not in kinds


def test_it_never_changes_the_world_and_bears_a_rollback():
    world, pilot, random, before = new_world(bundled_map(), CAST), Pilot(), Random(2), 0
    for tick in range(1200):
        if tick % 40 == 0:
            kept = deepcopy(world)
        elif tick % 40 == 8:
            world = kept
        untouched = deepcopy(world) if tick % 5 == 0 else world
        buttons = choose_buttons(pilot, world, 0)
        assert world == untouched
        step(world, CAST, [orders_from(buttons, before)], random)
        before = buttons
    assert world.knights[0].kills
