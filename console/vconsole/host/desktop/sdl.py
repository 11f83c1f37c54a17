"""Loads SDL quietly, and starts its video only where somebody can see it."""

import ctypes.util
import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import sdl2dll

from ...errors import ConsoleError


@contextmanager
def _no_search_if_bundled() -> Iterator[None]:
    """PySDL2 also looks for the system's SDL, slowly, by running the compiler and the linker."""
    search = ctypes.util.find_library
    if os.environ.get("PYSDL2_DLL_PATH") == sdl2dll.get_dllpath():
        ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        ctypes.util.find_library = search


with warnings.catch_warnings(), _no_search_if_bundled():
    warnings.filterwarnings("ignore", "Using SDL2 binaries")
    import sdl2

__all__ = ["last_error", "sdl2", "start_video"]

_INVISIBLE_DRIVERS = (b"offscreen", b"dummy", b"evdev")


def last_error() -> str:
    return str(sdl2.SDL_GetError().decode(errors="replace"))


def start_video() -> None:
    chosen = os.environ.get("SDL_VIDEODRIVER")
    if not chosen and sys.platform == "linux":
        # Asking for a display server that is not there makes its library complain.
        servers = {"x11": "DISPLAY", "wayland": "WAYLAND_DISPLAY"}
        drivers = [driver for driver, variable in servers.items() if os.environ.get(variable)]
        sdl2.SDL_SetHint(b"SDL_VIDEODRIVER", ",".join([*drivers, "kmsdrm"]).encode())
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "vconsole")
    sdl2.SDL_SetHint(b"SDL_WINDOWS_DPI_SCALING", b"1")
    sdl2.SDL_SetHint(b"SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", b"0")
    sdl2.SDL_SetHint(b"SDL_MOUSE_FOCUS_CLICKTHROUGH", b"1")
    failed = sdl2.SDL_Init(sdl2.SDL_INIT_VIDEO) != 0
    if failed or (not chosen and sdl2.SDL_GetCurrentVideoDriver() in _INVISIBLE_DRIVERS):
        sdl2.SDL_Quit()
        raise ConsoleError(
            "there is no display to open a window on; "
            "without one, use: vconsole run CART --headless --ticks N"
        )
