"""The parts that the games' samples are made of. Every wave is two seconds long."""

from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

Wave = NDArray[np.float64]
RATE = 16_000
TIME = np.arange(2 * RATE) / RATE
RANDOM = np.random.default_rng(1)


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


def write(
    game: str, room: float, wet: float, name: str, wave: Wave, seconds: float, level: float
) -> None:
    """Adds a room's echo, rounds off the peaks as tape would, and brings both ends to silence."""
    count = int(seconds * RATE) // 2 * 2
    wave, echo = wave[:count], later(0.012, noise(150, 3500) * fade(room))[:count]
    wave = wave + wet * np.convolve(wave, echo / np.linalg.norm(echo))[:count]
    wave = np.tanh(2 * wave / abs(wave).max())
    wave *= np.interp(np.arange(count), [0, 6, 0.7 * count, count - 1], [0, 1, 1, 0])
    path = Path(__file__).parents[2] / "carts" / game / "assets" / "sounds" / f"{name}.8svx"
    with path.open("wb") as file:
        soundfile.write(file, level * wave / abs(wave).max(), RATE, "PCM_S8", format="SVX")
