"""Records a sound file as WAV, from the chips that play it."""

import io
import wave

import numpy as np
from numpy.typing import NDArray

from ..formats.sound.song import Recording, Song
from ..hardware.clock import SECOND
from ..runtime.contract.rom import load_rom
from ..runtime.core import Core
from ..runtime.loading.loader import load_cart

RATE = 44_100


def as_wav(sound: Recording | Song, machine: str | None, seconds: float | None) -> bytes:
    """One pass at most. With no machine, a recording keeps its own samples and rate."""
    length = min(sound.length / SECOND, seconds or np.inf)
    if isinstance(sound, Recording) and machine is None:
        rate, frames = sound.rate, sound.frames[: round(length * sound.rate), None]
    else:
        rate, frames = RATE, _played(sound, machine or sound.home, round(length * RATE))
    with io.BytesIO() as data:
        with wave.open(data, "wb") as file:
            file.setparams((frames.shape[1], 2, rate, len(frames), "NONE", ""))
            file.writeframes(frames.tobytes())
        return data.getvalue()


def _played(sound: Recording | Song, machine: str, count: int) -> NDArray[np.int16]:
    core = Core(load_cart(load_rom().jukebox_cart("", sound, False)), machine)
    frames, done = np.zeros((count, 2), np.int16), 0
    while done < count:
        samples = core.machine.render(RATE)[: count - done]
        frames[done : done + len(samples)] = (samples.clip(-1, 1) * 32767).round()
        done += len(samples)
        core.run()
    return frames[:, :1] if np.array_equal(frames[:, 0], frames[:, 1]) else frames
