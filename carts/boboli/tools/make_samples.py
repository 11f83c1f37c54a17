"""Writes assets/sounds/: `python -m vcarts.boboli.tools.make_samples`."""

import struct
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
RATE = 11_025
FOLDER = Path(__file__).parents[1] / "assets" / "sounds"
TIME = np.arange(2 * RATE) / RATE
RANDOM = np.random.default_rng(2)


def fade(seconds: float) -> Wave:
    return np.exp(-TIME / seconds)


def noise(low: float, high: float) -> Wave:
    hz = np.fft.rfftfreq(len(TIME), 1 / RATE) + 1
    band = 1 / np.sqrt((1 + (low / hz) ** 4) * (1 + (hz / high) ** 4))
    wave = np.fft.irfft(np.fft.rfft(RANDOM.normal(size=len(TIME))) * band)
    return wave / float(wave.std())


def glide(hz: Wave) -> Wave:
    return np.sin(2 * np.pi * np.cumsum(hz) / RATE)


def later(seconds: float, wave: Wave) -> Wave:
    return np.pad(wave, (round(seconds * RATE), 0))[: len(TIME)]


def ring(hz: float, seconds: float, modes: tuple[float, ...]) -> Wave:
    """A struck body, whose higher modes are weaker and die sooner."""
    heard = (mode for mode in modes if hz * mode < 0.47 * RATE)
    waves = [np.sin(2 * np.pi * hz * m * TIME) * fade(seconds / m**0.6) / m**0.5 for m in heard]
    return np.asarray(np.sum(waves, axis=0))


def bubbles(count: int, seconds: float) -> Wave:
    """Each rings at a pitch that rises as it nears the surface."""
    wave = np.zeros(len(TIME))
    for start in np.linspace(0, seconds, count) + RANDOM.uniform(0, 0.02, count):
        hz = RANDOM.uniform(350, 1300)
        wave += later(start, glide(hz * (1 + 14 * TIME)) * fade(14 / hz)) * RANDOM.uniform(0.4, 1)
    return wave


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


def save(name: str, wave: Wave, seconds: float, level: float) -> None:
    """Adds a room, rounds off the peaks as tape would, and brings both ends to silence."""
    count = int(seconds * RATE) // 2 * 2
    echo = later(0.012, noise(150, 3500) * fade(0.1))
    wave = (
        wave[:count] + 0.25 * np.convolve(wave[:count], echo[:count] / np.linalg.norm(echo))[:count]
    )
    wave = np.tanh(2 * wave / abs(wave).max())
    wave *= np.interp(np.arange(count), [0, 6, 0.7 * count, count - 1], [0, 1, 1, 0])
    body = np.round(127 * level * wave / abs(wave).max()).astype(np.int8).tobytes()
    header = struct.pack(">4sI3IH2BI", b"VHDR", 20, count, 0, 0, RATE, 1, 0, 1 << 16)
    form = b"8SVX" + header + b"BODY" + count.to_bytes(4) + body
    (FOLDER / f"{name}.8svx").write_bytes(b"FORM" + len(form).to_bytes(4) + form)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    save("swish", swish(), 0.18, 0.1)
    save("blow", blow(), 0.22, 0.45)
    save("clang", clang(), 0.55, 0.3)
    save("thunder", thunder(), 1.1, 0.95)
    save("splash", splash(), 0.55, 0.33)
    save("roar", roar(), 0.9, 0.65)


if __name__ == "__main__":
    main()
