"""Writes assets/sounds/: `python -m vcarts.valency.tools.make_samples`."""

import struct
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
RATE = 11_025
FOLDER = Path(__file__).parents[1] / "assets" / "sounds"
TIME = np.arange(2 * RATE) / RATE
RANDOM = np.random.default_rng(4)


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


def glass(hz: float) -> Wave:
    return ring(hz, 0.07, (1, 1.005, 2.32, 4.25)) + 0.5 * noise(2000, 5000) * fade(0.003)


def save(name: str, wave: Wave, seconds: float, level: float) -> None:
    """Adds a room, rounds off the peaks as tape would, and brings both ends to silence."""
    count = int(seconds * RATE) // 2 * 2
    echo = later(0.012, noise(150, 3500) * fade(0.07))
    wave = (
        wave[:count] + 0.2 * np.convolve(wave[:count], echo[:count] / np.linalg.norm(echo))[:count]
    )
    wave = np.tanh(1.5 * wave / abs(wave).max())
    wave *= np.interp(np.arange(count), [0, 6, 0.7 * count, count - 1], [0, 1, 1, 0])
    body = np.round(127 * level * wave / abs(wave).max()).astype(np.int8).tobytes()
    header = struct.pack(">4sI3IH2BI", b"VHDR", 20, count, 0, 0, RATE, 1, 0, 1 << 16)
    form = b"8SVX" + header + b"BODY" + count.to_bytes(4) + body
    (FOLDER / f"{name}.8svx").write_bytes(b"FORM" + len(form).to_bytes(4) + form)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    bell = ring(932, 0.3, (1, 1.004, 2, 2.01, 2.83, 4.07, 5.2))
    save("bell", bell + noise(1500, 5000) * fade(0.004), 0.8, 0.58)
    save("bubbles", bubbles(16, 0.45) + 0.06 * noise(1500, 4500) * fade(0.3), 0.6, 0.38)
    for octave in (4, 5):
        for note, semitones in {"c": -9, "d": -7, "e": -5, "g": -2, "a": 0}.items():
            hz = 440 * 2 ** (octave - 4 + semitones / 12)
            save(f"dock_{note}{octave}", 0.5 * glass(hz) + later(0.03, glass(2 * hz)), 0.2, 0.32)


if __name__ == "__main__":
    main()
