"""Sumo's speed on slow lines, and a million linked ticks on a bad one that keeps being cut."""

import random
from time import perf_counter

from tests.bios.link.outage import cut
from tests.support import SUMO, run_together
from vbios import Button
from vconsole import Console

TICKS, MINUTE = 1_000_000, 3600
hands = random.Random(1)


def linked(**faults):
    consoles = [Console(SUMO, "vga"), Console(SUMO, "st")]
    consoles[0].link(consoles[1], **faults)
    return consoles


def play(consoles, ticks):
    for _ in range(ticks // 10):
        for console in consoles:
            hands.choice([console.press, console.release])(hands.choice(list(Button)[:5]))
        run_together(consoles, 10)


for latency in (0, 150, 300):
    host, _ = consoles = linked(latency=latency)
    play(consoles, 300)
    before = host.link_ticks
    play(consoles, 1200)
    delay = host._core.program._automatic.rollback.delay
    speed = (host.link_ticks - before) / 1200
    print(f"{latency:>3} ms each way: {speed:.1%} of full speed, input delay {delay}", flush=True)

host, guest = consoles = linked(latency=100, loss=0.005, flip=0.005)
began, outages, warnings = perf_counter(), 0, []
while (tick := min(host.link_ticks, guest.link_ticks)) < TICKS:
    outage = hands.randrange(30, 600, 10)
    with cut(consoles, carrier=hands.random() < 0.5):
        play(consoles, outage)
    play(consoles, MINUTE - outage)
    outages, reached = outages + 1, min(host.link_ticks, guest.link_ticks)
    assert reached > tick, "it did not go on"
    assert host.world_hash(reached) == guest.world_hash(reached)
    host._core.notices.report(warnings.append)
    assert not warnings, warnings  # a desync that was mended is still a desync
print(
    f"{tick:,} linked ticks of {host.ticks:,} at 100 ms with 1% damage: {outages} outages,"
    f" no desync, {perf_counter() - began:.0f} s"
)
