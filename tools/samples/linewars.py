from functools import partial

import numpy as np

from .synthesis import TIME, Wave, fade, glide, later, noise, write


def explosion(size: float) -> Wave:
    """A crack, a fireball that darkens as it spreads, a thump, and debris."""
    fire = 0.7 * noise(900, 4500) * fade(0.08 * size) + noise(150, 900) * fade(0.22 * size)
    rumble = noise(35, 180) * fade(0.42 * size) + 2 * glide(45 + 110 * fade(0.04)) * fade(
        0.15 * size
    )
    debris = noise(1200, 4500) * np.maximum(noise(5, 60) - 1, 0) * fade(0.35 * size)
    return fire * (1 + 0.3 * noise(4, 30)) + rumble + 0.7 * debris


def laser() -> Wave:
    """A struck wire, along which the high notes arrive first."""
    wires = np.sum([glide(160 + hz / (1 + TIME / 0.014)) for hz in (4700, 4350, 2600)], axis=0)
    return np.asarray(wires * fade(0.07) + noise(1200, 4500) * fade(0.012))


def launch() -> Wave:
    thump = 3 * glide(60 + 170 * fade(0.02)) * fade(0.05) + noise(400, 3000) * fade(0.015)
    motor = noise(1100, 3800) * fade(0.2) + noise(150, 900) * (1 + 0.4 * noise(20, 90)) * fade(0.35)
    return thump + motor * (1 - fade(0.07))


def make() -> None:
    save = partial(write, "linewars", 0.14, 0.3)
    save("laser", laser(), 0.22, 0.38)
    save("launch", launch(), 0.65, 0.58)
    save("small_blast", explosion(0.45), 0.45, 0.27)
    save("blast", explosion(0.9), 0.9, 0.75)
    save(
        "wreck", explosion(0.6) + later(0.2, explosion(0.5)) + later(0.42, explosion(1)), 1.3, 0.75
    )
