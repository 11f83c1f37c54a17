"""Writes assets/sounds/: `python -m vcarts.linewars.tools.make_samples`."""

import struct
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
RATE = 11_025
FOLDER = Path(__file__).parents[1] / "assets" / "sounds"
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


def save(name: str, wave: Wave, seconds: float, level: float) -> None:
    """Adds a room, rounds off the peaks as tape would, and brings both ends to silence."""
    count = int(seconds * RATE) // 2 * 2
    echo = later(0.012, noise(150, 3500) * fade(0.14))
    wave = (
        wave[:count] + 0.3 * np.convolve(wave[:count], echo[:count] / np.linalg.norm(echo))[:count]
    )
    wave = np.tanh(2.2 * wave / abs(wave).max())
    wave *= np.interp(np.arange(count), [0, 6, 0.7 * count, count - 1], [0, 1, 1, 0])
    body = np.round(127 * level * wave / abs(wave).max()).astype(np.int8).tobytes()
    header = struct.pack(">4sI3IH2BI", b"VHDR", 20, count, 0, 0, RATE, 1, 0, 1 << 16)
    form = b"8SVX" + header + b"BODY" + count.to_bytes(4) + body
    (FOLDER / f"{name}.8svx").write_bytes(b"FORM" + len(form).to_bytes(4) + form)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    save("laser", laser(), 0.22, 0.38)
    save("launch", launch(), 0.65, 0.58)
    save("small_blast", explosion(0.45), 0.45, 0.27)
    save("blast", explosion(0.9), 0.9, 0.75)
    save(
        "wreck", explosion(0.6) + later(0.2, explosion(0.5)) + later(0.42, explosion(1)), 1.3, 0.75
    )


if __name__ == "__main__":
    main()
