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


def battle() -> Console:
    console = Console("linewars", seed=1, settings={"autoplay": "on"})
    console.run(1950)
    return console


def switching() -> None:
    console, frames = battle(), []
    for machine in ("vga", "st", "cga", "aga", "ega-mono"):
        console.switch(machine)
        for _ in range(20):
            console.run(4)
            frames.append(Image.fromarray(console.frame()).resize((640, 480), Image.NEAREST))
    frames[0].save(
        HERE / "switching.gif", save_all=True, append_images=frames[1:], duration=70, loop=0
    )


def machines() -> None:
    console, (width, height) = battle(), (400, 300)
    console.run(300)
    sheet = Image.new("RGB", (3 * width + 2 * GAP, 2 * height + GAP), "white")
    for place, machine in enumerate(("falcon", "ecs", "st", "ega64", "cga", "vga-mono")):
        console.switch(machine)
        corner = place % 3 * (width + GAP), place // 3 * (height + GAP)
        sheet.paste(on_glass(console.frame(), (width, height)), corner)
    sheet.save(HERE / "machines.png", optimize=True)


def games() -> None:
    width, height = 600, 450
    sheet = Image.new("RGB", (2 * width + GAP, height), "white")
    for place, (cart, machine, ticks) in enumerate(
        (("molecule", "falcon", 1640), ("valency", "aga", 0))
    ):
        console = Console(cart, machine, seed=1, settings={"autoplay": "on"})
        console.run(ticks)
        sheet.paste(on_glass(console.frame(), (width, height)), (place * (width + GAP), 0))
    sheet.save(HERE / "games.png", optimize=True)


switching()
games()
machines()
