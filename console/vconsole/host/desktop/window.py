"""The SDL window: shows frames sharp and at the right shape."""

import ctypes
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...errors import ConsoleError
from ...shell.monitor import scanline_mask
from .letterbox import Box, footer, letterbox, locate, shape
from .sdl import last_error, sdl2, start_video

_PICTURE_WIDTHS = (1280, 960, 800, 640, 480)
_ICON = Path(__file__).with_name("icon.bmp")
"""An exported program has one."""


class Window:
    def __init__(self, panes: int) -> None:
        start_video()
        centre = sdl2.SDL_WINDOWPOS_CENTERED
        flags = sdl2.SDL_WINDOW_RESIZABLE | sdl2.SDL_WINDOW_ALLOW_HIGHDPI | sdl2.SDL_WINDOW_HIDDEN
        self._window = sdl2.SDL_CreateWindow(
            b"vconsole", centre, centre, *_first_size(panes), flags
        )
        self._accelerated = bool(os.environ.get("SDL_RENDER_DRIVER")) or _has_graphics_card()
        self._renderer = self._window and _open_renderer(self._window, self._accelerated)
        if not self._renderer:
            raise ConsoleError(f"cannot open a window ({last_error()}); try --headless --ticks N")
        self._panes = panes
        self._textures: dict[tuple[int, int], tuple[tuple[int, int], Any]] = {}
        self._title = ""
        self._full_screen = False
        sdl2.SDL_SetWindowMinimumSize(self._window, 160, 120)
        if _ICON.exists() and (icon := sdl2.SDL_LoadBMP(str(_ICON).encode())):
            sdl2.SDL_SetWindowIcon(self._window, icon)
            sdl2.SDL_FreeSurface(icon)
        sdl2.SDL_ShowWindow(self._window)

    def close(self) -> None:
        sdl2.SDL_DestroyRenderer(self._renderer)
        sdl2.SDL_DestroyWindow(self._window)
        sdl2.SDL_Quit()

    @property
    def minimised(self) -> bool:
        return bool(sdl2.SDL_GetWindowFlags(self._window) & sdl2.SDL_WINDOW_MINIMIZED)

    def set_title(self, title: str) -> None:
        if title != self._title:
            self._title = title
            sdl2.SDL_SetWindowTitle(self._window, title.encode(errors="replace"))

    def set_full_screen(self, full: bool) -> None:
        if full != self._full_screen:
            self._full_screen = full
            sdl2.SDL_SetWindowFullscreen(self._window, full * sdl2.SDL_WINDOW_FULLSCREEN_DESKTOP)

    def show_pointer(self, visible: bool) -> None:
        sdl2.SDL_ShowCursor(int(visible))

    def locate(self, x: int, y: int, pane: int) -> tuple[float, float]:
        points, pixels = _size(sdl2.SDL_GetWindowSize, self._window), self._drawable()
        return locate((x, y), points, pixels, letterbox(*pixels, pane, self._panes))

    def show(
        self,
        frames: Sequence[NDArray[np.uint8]],
        footers: Sequence[NDArray[np.uint8]],
        scanlines: bool,
    ) -> None:
        if len(frames) != self._panes:
            self._panes = len(frames)
            sdl2.SDL_SetWindowSize(self._window, *_first_size(self._panes))
            sdl2.SDL_SetWindowPosition(self._window, *[sdl2.SDL_WINDOWPOS_CENTERED] * 2)
        sdl2.SDL_SetRenderDrawColor(self._renderer, 0, 0, 0, 255)
        sdl2.SDL_RenderClear(self._renderer)
        boxes = [letterbox(*self._drawable(), pane, self._panes) for pane in range(self._panes)]
        places = zip([*frames, *footers], [*boxes, *map(footer, boxes)], strict=False)
        for slot, (picture, box) in enumerate(places):
            self._draw(slot, picture, box)
        for pane, box in enumerate(boxes if scanlines else ()):
            self._darken(-1 - pane, scanline_mask(len(frames[pane]), box.height), box)
        sdl2.SDL_RenderPresent(self._renderer)

    def _draw(self, slot: int, frame: NDArray[np.uint8], box: Box) -> None:
        """Enlarges by whole factors and smooths only the rest, so pixels stay sharp and even."""
        height, width, _ = frame.shape
        texture = self._texture(slot, sdl2.SDL_TEXTUREACCESS_STREAMING, (width, height))
        sdl2.SDL_UpdateTexture(texture, None, frame.ctypes.data, width * 3)
        whole = -(-box.width // width) * width, -(-box.height // height) * height
        smoothed = self._accelerated and whole != box[2:]  # too slow for the processor alone
        if smoothed and (enlarged := self._texture(slot, sdl2.SDL_TEXTUREACCESS_TARGET, whole)):
            sdl2.SDL_SetRenderTarget(self._renderer, enlarged)
            sdl2.SDL_RenderCopy(self._renderer, texture, None, None)
            sdl2.SDL_SetRenderTarget(self._renderer, None)
            texture = enlarged
        sdl2.SDL_RenderCopy(self._renderer, texture, None, sdl2.SDL_Rect(*box))

    def _darken(self, slot: int, mask: NDArray[np.uint8], box: Box) -> None:
        texture = self._texture(slot, sdl2.SDL_TEXTUREACCESS_STREAMING, (1, len(mask)))
        sdl2.SDL_SetTextureBlendMode(texture, sdl2.SDL_BLENDMODE_MOD)
        sdl2.SDL_UpdateTexture(texture, None, mask.ctypes.data, 3)
        sdl2.SDL_RenderCopy(self._renderer, texture, None, sdl2.SDL_Rect(*box))

    def _texture(self, slot: int, access: int, size: tuple[int, int]) -> Any:
        old_size, texture = self._textures.get((slot, access), (None, None))
        if size != old_size:
            if texture:
                sdl2.SDL_DestroyTexture(texture)
            smooth = access == sdl2.SDL_TEXTUREACCESS_TARGET
            layout = sdl2.SDL_PIXELFORMAT_RGB888 if smooth else sdl2.SDL_PIXELFORMAT_RGB24
            sdl2.SDL_SetHint(b"SDL_RENDER_SCALE_QUALITY", b"linear" if smooth else b"nearest")
            texture = sdl2.SDL_CreateTexture(self._renderer, layout, access, *size)
            self._textures[slot, access] = size, texture
        return texture

    def _drawable(self) -> tuple[int, int]:
        return _size(sdl2.SDL_GetRendererOutputSize, self._renderer)


def _open_renderer(window: Any, accelerated: bool) -> Any:
    if accelerated:
        return sdl2.SDL_CreateRenderer(window, -1, sdl2.SDL_RENDERER_PRESENTVSYNC)
    # Emulated OpenGL would double the memory, and scale more slowly than SDL itself.
    sdl2.SDL_SetHint(b"SDL_FRAMEBUFFER_ACCELERATION", b"0")
    return sdl2.SDL_CreateRenderer(window, -1, sdl2.SDL_RENDERER_SOFTWARE)


def _has_graphics_card() -> bool:
    if sdl2.SDL_GetCurrentVideoDriver() != b"x11" or sys.platform != "linux":
        return True
    return any(any(Path("/dev").glob(node)) for node in ("dri/renderD*", "nvidia*", "dxg"))


def _first_size(panes: int) -> tuple[int, int]:
    desktop, (across, down) = sdl2.SDL_Rect(), shape(panes)
    sdl2.SDL_GetDisplayUsableBounds(0, desktop)
    sizes = [(width * panes, width * panes * down // across) for width in _PICTURE_WIDTHS]
    return next((s for s in sizes if s[0] <= desktop.w and s[1] + 40 <= desktop.h), sizes[-1])


def _size(getter: Any, owner: Any) -> tuple[int, int]:
    width, height = ctypes.c_int(), ctypes.c_int()
    getter(owner, width, height)
    return width.value, height.value
