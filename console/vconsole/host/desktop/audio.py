"""SDL's default sound device."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray

from ...shell.speaker import DEVICE_FRAMES, RATE
from .sdl import sdl2

_FRAME_BYTES = 8
_REOPEN_SECONDS = 2


class SdlSoundCard:
    """With no device, `ready` is False, and it is looked for now and then."""

    def __init__(self) -> None:
        self._device = 0
        with _without_stderr():
            self._started = sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_AUDIO) == 0
        self._reopen_at = 0.0
        self._reopen()

    @property
    def ready(self) -> bool:
        if not self._playing:
            self._reopen()
        return self._playing

    @property
    def queued(self) -> float:
        """Seconds."""
        return int(sdl2.SDL_GetQueuedAudioSize(self._device)) / _FRAME_BYTES / RATE

    def queue(self, samples: NDArray[np.float32]) -> None:
        sdl2.SDL_QueueAudio(self._device, samples.tobytes(), samples.nbytes)

    def close(self) -> None:
        if self._started and sdl2.SDL_WasInit(sdl2.SDL_INIT_AUDIO):  # SDL_Quit may have come first
            sdl2.SDL_CloseAudioDevice(self._device)
            sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_AUDIO)
        self._device, self._started = 0, False

    @property
    def _playing(self) -> bool:
        return bool(sdl2.SDL_GetAudioDeviceStatus(self._device) == sdl2.SDL_AUDIO_PLAYING)

    def _reopen(self) -> None:
        """SDL stops a device that is unplugged, and never starts it again."""
        if not self._started or time.monotonic() < self._reopen_at:
            return
        with _without_stderr():
            sdl2.SDL_CloseAudioDevice(self._device)
            wanted = sdl2.SDL_AudioSpec(RATE, sdl2.AUDIO_F32SYS, 2, DEVICE_FRAMES)
            self._device = sdl2.SDL_OpenAudioDevice(None, 0, wanted, None, 0)
        sdl2.SDL_PauseAudioDevice(self._device, 0)
        self._reopen_at = time.monotonic() + _REOPEN_SECONDS


@contextmanager
def _without_stderr() -> Iterator[None]:
    """ALSA and JACK write to the descriptor itself when they find no card."""
    try:
        saved = os.dup(2)
    except OSError:
        yield
        return
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
        os.close(nowhere)
