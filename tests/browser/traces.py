"""Runs on other systems and in the page, so it imports nothing of the tests."""

import json
import random
import zlib

from vconsole import Button, Console
from vconsole.hardware.profiles import PROFILES
from vconsole.runtime.loading.cart_info import info_of
from vconsole.runtime.loading.loader import load_cart


def trace(source, autoplay, long=True):
    """As JSON: the world, the picture and the sound on each machine, and a long game's end."""
    cartridge, chance = load_cart(source), random.Random(1)
    info = info_of(cartridge)
    cover = None if info.cover is None else zlib.crc32(info.cover.tobytes())
    seen = {"card": [cartridge.digest, info.title, info.manual, cover]}
    console = Console(cartridge, "vga", 7, {"autoplay": "on"} if autoplay else {})

    def look():
        sound = console.machine.render(48_000)
        return [
            console.state_hash(),
            *(zlib.crc32(it.tobytes()) for it in (console.frame(), sound)),
        ]

    for machine in PROFILES:
        console.switch(machine)
        console.machine.render(48_000)  # starts listening
        if not autoplay:
            console.click(chance.randrange(320), chance.randrange(200))
            console.press(chance.choice([*Button]))
        console.run(40)
        seen[machine] = look()
    console.switch("vga")
    for seconds in range(10, 70, 10) if autoplay and long else ():
        console.run(600)
        seen[f"{seconds} s later"] = look()
    console.restore(console.snapshot())
    console.run(10)
    return json.dumps(seen | {"restored": look()})
