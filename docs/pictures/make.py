"""Draws the README's pictures by running the console: `make pictures`."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from vconsole import Console

HERE = Path(__file__).parent
GAP = 4


def on_glass(frame: NDArray[np.uint8], size: tuple[int, int]) -> Image.Image:
    """The frame as a 4:3 monitor shows it."""
    return Image.fromarray(frame).resize((1920, 1440), Image.NEAREST).resize(size, Image.BOX)


def skirmish() -> Console:
    """Boboli, some way into his fight with the Mere Wyrm."""
    console = Console("boboli", seed=1, settings={"autoplay": "on"})
    console.run(600)
    while not any(
        actor.kind == "wyrm" and actor.life < actor.max_life * 2 // 3
        for actor in console.cart.world.actors
    ):
        console.run(10)
    return console


def switching() -> None:
    console, frames = skirmish(), []
    for machine in ("vga", "vga", "st", "cga", "aga", "ega-mono"):
        if machine != console.machine.name:
            console.switch(machine)
        for _ in range(18):
            console.run(4)
            frames.append(Image.fromarray(console.frame()).resize((640, 480), Image.NEAREST))
    frames[0].save(
        HERE / "switching.gif", save_all=True, append_images=frames[1:], duration=70, loop=0
    )


def machines() -> None:
    console = Console("linewars", seed=1, settings={"autoplay": "on"})
    console.run(2250)
    width, height = 400, 300
    sheet = Image.new("RGB", (3 * width + 2 * GAP, 2 * height + GAP), "white")
    for place, machine in enumerate(("falcon", "ecs", "st", "ega64", "cga", "vga-mono")):
        console.switch(machine)
        corner = place % 3 * (width + GAP), place // 3 * (height + GAP)
        sheet.paste(on_glass(console.frame(), (width, height)), corner)
    sheet.save(HERE / "machines.png", optimize=True)


def games() -> None:
    width, height = 400, 300
    sheet = Image.new("RGB", (3 * width + 2 * GAP, height), "white")
    for place, (cart, machine, ticks) in enumerate(
        (("molecule", "falcon", 1640), ("valency", "aga", 0), ("xhess", "aga", 1500))
    ):
        console = Console(cart, machine, seed=1, settings={"autoplay": "on"})
        console.run(ticks)
        sheet.paste(on_glass(console.frame(), (width, height)), (place * (width + GAP), 0))
    sheet.save(HERE / "games.png", optimize=True)


switching()
games()
machines()
