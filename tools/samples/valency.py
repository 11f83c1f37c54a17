from functools import partial

from .synthesis import Wave, bubbles, fade, later, noise, ring, write


def glass(hz: float) -> Wave:
    return ring(hz, 0.07, (1, 1.005, 2.32, 4.25)) + 0.5 * noise(2000, 5000) * fade(0.003)


def make() -> None:
    save = partial(write, "valency", 0.07, 0.2)
    bell = ring(932, 0.3, (1, 1.004, 2, 2.01, 2.83, 4.07, 5.2))
    save("bell", bell + noise(1500, 5000) * fade(0.004), 0.8, 0.58)
    save("bubbles", bubbles(16, 0.45) + 0.06 * noise(1500, 4500) * fade(0.3), 0.6, 0.38)
    for octave in (4, 5):
        for note, semitones in {"c": -9, "d": -7, "e": -5, "g": -2, "a": 0}.items():
            hz = 440 * 2 ** (octave - 4 + semitones / 12)
            save(f"dock_{note}{octave}", 0.5 * glass(hz) + later(0.03, glass(2 * hz)), 0.2, 0.32)
