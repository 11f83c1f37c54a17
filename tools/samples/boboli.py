from functools import partial

import numpy as np

from .synthesis import RATE, TIME, Wave, bubbles, fade, glide, later, noise, ring, write


def swish() -> Wave:
    near, past = (np.exp(-(((TIME - at) / 0.03) ** 2)) for at in (0.055, 0.095))
    return np.asarray(noise(1300, 2600) * near + noise(450, 1000) * past)


def blow() -> Wave:
    body = 2.5 * glide(75 + 170 * fade(0.015)) * fade(0.05)
    return body + noise(200, 1100) * fade(0.04) + noise(1500, 4500) * fade(0.012)


def clang() -> Wave:
    """Two blades, whose modes beat against each other."""
    blade = (1, 1.59, 2.76, 3.41, 4.37, 5.4)
    return ring(830, 0.19, blade) + ring(1127, 0.15, blade) + 1.5 * noise(1200, 5000) * fade(0.01)


def thunder() -> Wave:
    crack = noise(600, 4800) * abs(noise(10, 110)) * fade(0.07)
    roll = (noise(35, 220) + 0.4 * noise(200, 700)) * (1 + 0.5 * noise(2, 12)) * fade(0.5)
    return 1.5 * crack + later(0.09, crack) + roll * (1 - fade(0.04))


def splash() -> Wave:
    spray = noise(800, 4200) * (1 + 0.5 * noise(10, 70)) * (1 - fade(0.025)) * fade(0.12)
    return (
        1.5 * glide(130 + 1200 * TIME) * fade(0.035) + spray + 0.7 * later(0.08, bubbles(12, 0.33))
    )


def roar() -> Wave:
    """An uneven voice and its breath, through the resonances of a large throat."""
    swell = np.sin(np.pi * np.minimum(TIME / 0.9, 1) ** 0.6)
    cycles = np.cumsum(58 + 48 * swell + 7 * noise(5, 60)) / RATE
    voice = (cycles % 1 - 0.5) * (1 + 0.6 * np.sin(np.pi * cycles)) + 0.1 * noise(200, 3000)
    throat = ring(430, 0.004, (1, 1.9, 4.4))[:400]
    return np.asarray(np.convolve(voice, throat)[: len(TIME)] * swell)


def make() -> None:
    save = partial(write, "boboli", 0.1, 0.25)
    save("swish", swish(), 0.18, 0.1)
    save("blow", blow(), 0.22, 0.45)
    save("clang", clang(), 0.55, 0.3)
    save("thunder", thunder(), 1.1, 0.95)
    save("splash", splash(), 0.55, 0.33)
    save("roar", roar(), 0.9, 0.65)
