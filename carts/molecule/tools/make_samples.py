"""Writes assets/sounds/: `python -m vcarts.molecule.tools.make_samples`."""

import struct
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
RATE = 16_000
FOLDER = Path(__file__).parents[1] / "assets" / "sounds"
TIME = np.arange(2 * RATE) / RATE
RANDOM = np.random.default_rng(3)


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


def clink(hz: float, seconds: float) -> Wave:
    glass = (1, 1.006, 2.32, 4.25)
    return ring(hz, seconds, glass) + 0.6 * noise(2500, 7000) * fade(0.003)


def zap() -> Wave:
    """A spark, and the buzz of its arc."""
    arc = noise(1200, 6000) * glide(130 - 40 * TIME) ** 6
    return (arc + 1.4 * glide(300 + 4200 * fade(0.03))) * fade(0.06)


def save(name: str, wave: Wave, seconds: float, level: float) -> None:
    """Adds a room, rounds off the peaks as tape would, and brings both ends to silence."""
    count = int(seconds * RATE) // 2 * 2
    echo = later(0.012, noise(150, 3500) * fade(0.07))
    wave = (
        wave[:count] + 0.2 * np.convolve(wave[:count], echo[:count] / np.linalg.norm(echo))[:count]
    )
    wave = np.tanh(1.6 * wave / abs(wave).max())
    wave *= np.interp(np.arange(count), [0, 6, 0.7 * count, count - 1], [0, 1, 1, 0])
    body = np.round(127 * level * wave / abs(wave).max()).astype(np.int8).tobytes()
    header = struct.pack(">4sI3IH2BI", b"VHDR", 20, count, 0, 0, RATE, 1, 0, 1 << 16)
    form = b"8SVX" + header + b"BODY" + count.to_bytes(4) + body
    (FOLDER / f"{name}.8svx").write_bytes(b"FORM" + len(form).to_bytes(4) + form)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    rebound = glide(500 + 2600 * (1 - fade(0.09))) * (1 + 0.3 * noise(30, 200)) * fade(0.07)
    thud = 2 * glide(70 + 130 * fade(0.03)) * fade(0.07) + 0.7 * noise(100, 700) * fade(0.07)
    save("through", zap() + 0.7 * later(0.12, clink(1976, 0.07)), 0.4, 0.38)
    save("returned", zap() + 1.5 * later(0.12, rebound), 0.36, 0.28)
    save("absorbed", zap() + later(0.12, thud), 0.4, 0.24)
    save("place", clink(1568, 0.08) + 0.4 * later(0.055, clink(1580, 0.08)), 0.35, 0.6)
    save("lift", 0.5 * clink(1400, 0.02) + later(0.035, clink(1047, 0.05)), 0.25, 0.33)


if __name__ == "__main__":
    main()
