from functools import partial

from .synthesis import TIME, Wave, fade, glide, later, noise, ring, write


def clink(hz: float, seconds: float) -> Wave:
    glass = (1, 1.006, 2.32, 4.25)
    return ring(hz, seconds, glass) + 0.6 * noise(2500, 7000) * fade(0.003)


def zap() -> Wave:
    """A spark, and the buzz of its arc."""
    arc = noise(1200, 6000) * glide(130 - 40 * TIME) ** 6
    return (arc + 1.4 * glide(300 + 4200 * fade(0.03))) * fade(0.06)


def make() -> None:
    save = partial(write, "molecule", 0.07, 0.2)
    rebound = glide(500 + 2600 * (1 - fade(0.09))) * (1 + 0.3 * noise(30, 200)) * fade(0.07)
    thud = 2 * glide(70 + 130 * fade(0.03)) * fade(0.07) + 0.7 * noise(100, 700) * fade(0.07)
    save("through", zap() + 0.7 * later(0.12, clink(1976, 0.07)), 0.4, 0.38)
    save("returned", zap() + 1.5 * later(0.12, rebound), 0.36, 0.28)
    save("absorbed", zap() + later(0.12, thud), 0.4, 0.24)
    save("place", clink(1568, 0.08) + 0.4 * later(0.055, clink(1580, 0.08)), 0.35, 0.6)
    save("lift", 0.5 * clink(1400, 0.02) + later(0.035, clink(1047, 0.05)), 0.25, 0.33)
