"""Run these with `pytest`. A Console needs no window."""

from pathlib import Path
from typing import Any

from vconsole import Button, Console

CART = Path(__file__).parent.parent


MOVES = {-1: Button.LEFT, 1: Button.RIGHT}


def reach(body: Any) -> int:
    return 9 if body.kind == "plasma" else 18


def best_move(battle: Any) -> int:
    """Keeps clear of where things will soon be, and otherwise chases power-ups and enemies."""
    ship = battle.players[0].ship
    prizes = [body for body in battle.drifting if body.kind == "power"]
    threats = [body for body in battle.drifting + battle.enemies if body.kind != "power"]
    goal = next((body.x + 20 * body.dx for body in prizes + battle.enemies), 128)

    def cost(move: int) -> float:
        near_misses = sum(
            30 - ticks
            for ticks in range(2, 30, 3)
            for body in threats
            if abs(body.y + body.dy * ticks - ship.y) < reach(body)
            and abs(body.x + body.dx * ticks - ship.x - 2 * move * min(ticks, 14)) < reach(body)
        )
        return float(100 * near_misses + abs(ship.x + 8 * move - goal))

    return min((0, -1, 1), key=cost)


def test_a_careful_pilot_wins_and_sets_the_high_score() -> None:
    console = Console(CART, seed=1)
    console.press(Button.A)  # chooses one player, and goes on firing
    console.run(ticks=2)
    battle = console.cart.battle
    while not battle.over and battle.ticks < 3 * 60 * 60:
        move = best_move(battle)
        for direction, button in MOVES.items():
            (console.press if direction == move else console.release)(button)
        console.run(ticks=4)
    assert battle.won
    assert console.cart.best == battle.score > 10_000


def test_linked_consoles_have_the_same_world() -> None:
    host, guest = Console(CART, "vga"), Console(CART, "st")
    host.link(guest, latency=50)
    for tick in range(300):
        if tick in (60, 70):
            guest.press(Button.DOWN if tick == 60 else Button.A)  # two players
        host.run()
        guest.run()
    assert len(host.cart.battle.players) == 2
    assert host.cart.battle.bolts
    assert host.world_hash(240) == guest.world_hash(240)
