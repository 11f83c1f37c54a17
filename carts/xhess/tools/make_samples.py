"""Writes assets/sounds/: `python -m vcarts.xhess.tools.make_samples`."""

import struct
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]
RATE = 16_000
FOLDER = Path(__file__).parents[1] / "assets" / "sounds"
TIME = np.arange(2 * RATE) / RATE
RANDOM = np.random.default_rng(5)


def fade(seconds: float) -> Wave:
    return np.exp(-TIME / seconds)


def noise(low: float, high: float) -> Wave:
    hz = np.fft.rfftfreq(len(TIME), 1 / RATE) + 1
    band = 1 / np.sqrt((1 + (low / hz) ** 4) * (1 + (hz / high) ** 4))
    wave = np.fft.irfft(np.fft.rfft(RANDOM.normal(size=len(TIME))) * band)
    return wave / float(wave.std())


def later(seconds: float, wave: Wave) -> Wave:
    return np.pad(wave, (round(seconds * RATE), 0))[: len(TIME)]


def ring(hz: float, seconds: float, modes: tuple[float, ...]) -> Wave:
    """A struck body, whose higher modes are weaker and die sooner."""
    heard = (mode for mode in modes if hz * mode < 0.47 * RATE)
    waves = [np.sin(2 * np.pi * hz * m * TIME) * fade(seconds / m**0.6) / m**0.5 for m in heard]
    return np.asarray(np.sum(waves, axis=0))


def knock(hz: float) -> Wave:
    """Wood on wood."""
    return ring(hz, 0.016, (1, 1.58, 2.31, 3.4, 4.9)) + 0.7 * noise(1200, 6000) * fade(0.003)


def step() -> Wave:
    """The piece lands a little askew, and the board booms."""
    return knock(760) + 0.4 * later(0.022, knock(840)) + ring(205, 0.035, (1, 1.7, 2.5))


def slide() -> Wave:
    push = np.sin(np.pi * np.minimum(TIME / 0.26, 1))
    return 0.25 * noise(400, 1900) * (1 + 0.4 * noise(20, 120)) * push + later(0.25, step())


def take() -> Wave:
    """The loser topples, and bounces ever faster."""
    wave = 1.3 * knock(1150) + step()
    for bounce in range(7):
        wave += 0.8 ** (bounce + 1) * later(
            0.44 - 0.33 * 0.7**bounce, knock(RANDOM.uniform(850, 1300))
        )
    return wave


def coins() -> Wave:
    wave = np.zeros(len(TIME))
    for start in (0, 0.06, 0.1, 0.17, 0.2, 0.26, 0.29):
        coin = ring(RANDOM.uniform(2100, 3100), 0.08, (1, 1.012, 1.73, 2.33))
        wave += (1 - 2 * start) * later(start, coin + noise(3000, 7000) * fade(0.003))
    return wave


def save(name: str, wave: Wave, seconds: float, level: float) -> None:
    """Adds a room, rounds off the peaks as tape would, and brings both ends to silence."""
    count = int(seconds * RATE) // 2 * 2
    echo = later(0.012, noise(150, 3500) * fade(0.05))
    wave = (
        wave[:count] + 0.15 * np.convolve(wave[:count], echo[:count] / np.linalg.norm(echo))[:count]
    )
    wave = np.tanh(2 * wave / abs(wave).max())
    wave *= np.interp(np.arange(count), [0, 6, 0.7 * count, count - 1], [0, 1, 1, 0])
    body = np.round(127 * level * wave / abs(wave).max()).astype(np.int8).tobytes()
    header = struct.pack(">4sI3IH2BI", b"VHDR", 20, count, 0, 0, RATE, 1, 0, 1 << 16)
    form = b"8SVX" + header + b"BODY" + count.to_bytes(4) + body
    (FOLDER / f"{name}.8svx").write_bytes(b"FORM" + len(form).to_bytes(4) + form)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    save("select", knock(1250), 0.08, 0.26)
    save("step", step(), 0.16, 0.28)
    save("slide", slide(), 0.42, 0.42)
    save("take", take(), 0.52, 0.75)
    save("buy", coins(), 0.6, 0.28)


if __name__ == "__main__":
    main()
