"""Boboli with 60 characters in one fight: a whole frame, and a rollback of 8 ticks."""

from itertools import cycle
from time import process_time

import numpy as np

from tests.support import run_together
from vbios.link.inputs import Input
from vbios.link.rollback import WINDOWS
from vbios.state import Random
from vcarts.boboli.assets import CAST
from vcarts.boboli.rules.context import Context
from vcarts.boboli.rules.terrain import WALK
from vconsole import Console

CROWD, FRAMES, ROLLBACKS, WINDOW = 60, 900, 100, WINDOWS[0]
FRAME_BUDGET_MS, ROLLBACK_BUDGET_MS = 3, 1000 / 60
KINDS = ("slime", "wolf", "goblin", "bat", "skeleton", "acolyte", "golem")
AUTOPLAY = {"autoplay": "on"}


def start_brawl(world):
    """Nobody can die, so the crowd stays whole."""
    ctx, knight = Context(world, CAST, Random(1)), world.actors[0]
    for _, kind in zip(range(CROWD - len(world.actors)), cycle(KINDS), strict=False):
        ctx.add_actor(kind, *ctx.free_place(knight.x, knight.y, 90 * 16, WALK))
    for actor in world.actors:
        actor.life, actor.max_life, actor.alert = 90_000, 99_999, True


def report(name, times, budget):
    mean, high = np.mean(times) * 1000, np.percentile(times, 99) * 1000
    print(
        f"{name:<22}mean {mean:5.2f} ms, 99% {high:5.2f} ms: {mean / budget:.0%} of {budget:.1f} ms"
    )


for machine in ("vga", "aga", "falcon", "st", "cga", "ega-mono"):
    console = Console("boboli", machine, 1, AUTOPLAY)
    while console.cart.world is None or console.cart.world.tick < 60:
        console.run()
    start_brawl(console.cart.world)
    times = []
    for _ in range(FRAMES + 60):
        began = process_time()
        console.run()
        console.frame()
        times.append(process_time() - began)
    assert len(console.cart.world.actors) >= CROWD
    report(f"frame on {machine}", times[60:], FRAME_BUDGET_MS)

host, guest = consoles = [Console("boboli", "vga", seed, AUTOPLAY) for seed in (1, 2)]
host.link(guest)
while host.cart.world is None or host.cart.world.tick < 60:
    run_together(consoles, 1)
start_brawl(host.cart.world)
rollback, times = host._core.program._automatic.rollback, []
rollback.learn(rollback.received, [Input()] * (rollback.ticks - rollback.received))
rollback.settle()
for turn in range(ROLLBACKS):
    while rollback.ticks < rollback.received + WINDOW:
        rollback.advance(Input)
    before, began = rollback.rollbacks, process_time()
    rollback.learn(rollback.received, [Input(1 + turn % 2)] * WINDOW)  # the first guess was wrong
    rollback.settle()
    times.append(process_time() - began)
    assert rollback.rollbacks == before + 1 or turn == 0
report(f"rollback of {WINDOW} ticks", times[1:], ROLLBACK_BUDGET_MS)
