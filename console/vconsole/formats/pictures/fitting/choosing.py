"""Chooses a picture's machine, and on any machine the mode and size that show it best."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import product
from typing import TypeAlias

import numpy as np
from PIL import Image, ImageFilter

from ....errors import unknown
from ....hardware.machine import find_profile
from ....hardware.profiles import PROFILES, Profile
from ....hardware.video.modes import Mode
from ..picture import Bytes, Picture
from .colours import Points, greyed, perceived
from .fitted import Fitted
from .mapping import HAM_BITS, kept, refitted

Size: TypeAlias = tuple[int, int]

_PC_HOMES = (
    *(("cga", mode) for mode in ("04h", "05h", "06h")),
    *(("ega", mode) for mode in ("0dh", "0eh", "10h")),
)
_DAC_HOMES = (("vga", "13h"), ("vga", "modex"), ("vga", "12h"), ("falcon", "vga256"))
_REFERENCE_MODE = PROFILES["falcon"].modes[0]
"""Fits are compared at its 640x480."""
_OVERSCAN = 1.2
_BLUR_RADIUS = 1.3
_SQUASH = 1.1
"""Whole factors keep pixels crisp, which is worth this much error in shape."""
_LEAST_SHARE = 0.55
_MOST_SCREENS = 3
_BACKDROP = (85, 85, 85)


class Fitter:
    def __init__(self, picture: Picture) -> None:
        self.picture = picture
        if picture.palette is None:
            flat = replace(picture, pixels=flattened(picture), alpha=None)
            self.picture = flat.with_palette() or flat
        elif picture.cycles:
            used = picture.used()
            seen = tuple(each for each in picture.cycles if each.first in used or picture.ham)
            self.picture = replace(picture, cycles=seen)

    @cached_property
    def home(self) -> tuple[str, str | None]:
        """The machine that it was made for, and the mode if one holds its pixels as they are."""
        picture = self.picture
        if picture.home:
            return picture.home
        if not picture.indexed:
            return "falcon", None
        for machine, name in _PC_HOMES:
            mode = find_mode(PROFILES[machine], name)
            fitted = kept(picture, mode) if picture.size == (mode.width, mode.height) else None
            if fitted and np.array_equal(fitted.picture.rgb(), self._rgb):
                return machine, name
        for machine, name in _DAC_HOMES:
            mode = find_mode(PROFILES[machine], name)
            same_shape = 0.9 < picture.aspect / mode.aspect < 1.1
            fits = picture.size[0] <= mode.width and picture.size[1] <= mode.height
            if fits and same_shape and kept(picture, mode):
                return machine, name
        return ("vga", "12h") if len(picture.used()) <= 16 else ("falcon", "vga256")

    def machine_for(self, machine: str | None, mode: str | None) -> str:
        """The machine asked for, else its own, unless only others have that mode."""
        if machine is not None:
            profile = find_profile(machine)
            if mode is not None:
                find_mode(profile, mode)
            return profile.name
        home = PROFILES[self.home[0]]
        ordered = sorted(PROFILES.values(), key=lambda each: (each != home, each.name != "vga"))
        for profile in ordered:
            if mode is None or mode.lower() in (each.name for each in profile.modes):
                return profile.name
        names = dict.fromkeys(each.name for profile in ordered for each in profile.modes)
        raise unknown("mode", mode, names)

    def views(self, machine: str, mode: str | None = None) -> "tuple[Fitted, Fitted | None]":
        """What to show first, and its own pixels if this is a mode that it was made for."""
        profile = find_profile(machine)
        modes = [find_mode(profile, mode)] if mode else list(profile.modes)
        own = self._own(profile, modes)
        if own is None:
            return self.whole(modes), None
        width, height = self.picture.size
        large = max(width / own.mode.width, height / own.mode.height) > _OVERSCAN
        squashed = not 0.7 < self.picture.aspect / own.mode.aspect < 1.4
        if not (large or squashed):
            return own, own
        if round(self.picture.aspect / own.mode.aspect) == 2 and width <= own.mode.width:
            field = kept(sampled(self.picture, (width, (height + 1) // 2)), own.mode)
            if field and field.overhang == (0, 0):  # half of an interlaced picture
                return replace(field, border=own.border), own
        return self.whole([own.mode]), own

    def whole(self, modes: list[Mode]) -> Fitted:
        """The whole picture, as large as fits, in the mode that shows it most accurately."""
        fits = [
            fitted
            for mode in modes
            if not any(self._supersedes(other, mode) for other in modes)
            for fitted in self._fits(mode, whole_size(self.picture, mode))
        ]
        return self._best(fits)

    def close(self, mode: Mode) -> Fitted:
        """Large enough to show every pixel, even if it then has to be scrolled."""
        return self._best(list(self._fits(mode, close_size(self.picture, mode))))

    @cached_property
    def _rgb(self) -> Bytes:
        return self.picture.rgb()

    def _own(self, profile: Profile, modes: list[Mode]) -> Fitted | None:
        machine, name = self.home
        for mode in modes if profile.family == PROFILES[machine].family else ():
            if mode.name == name and (own := kept(self.picture, mode)):
                steady = self.picture.row_palettes is None
                return replace(own, border=0) if self.picture.home and steady else own
        return None

    def _fits(self, mode: Mode, size: Size) -> Iterator[Fitted]:
        picture = self.picture
        in_step = not picture.ham or size[0] == picture.size[0]
        plain = kept(sampled(picture, size), mode) if in_step else None
        plain = None if plain and plain.striped else plain
        rgb = resized(self._rgb, size)
        if plain:
            yield plain
        if not (plain and np.array_equal(plain.picture.rgb(), rgb)):
            yield refitted(rgb, mode)

    def _supersedes(self, one: Mode, other: Mode) -> bool:
        """Whether `other` is not worth trying."""
        mine, theirs = ((each.width, each.height, each.shades) for each in (one, other))
        if (one.decoding in HAM_BITS) != (other.decoding in HAM_BITS) or mine == theirs:
            return False
        if self.picture.size == theirs[:2] != mine[:2]:
            return False
        return all(a >= b for a, b in zip(mine, theirs, strict=True))

    def _best(self, fits: list[Fitted]) -> Fitted:
        fits = [each for each in fits if each.picture.cycles] or fits
        if len(fits) == 1:
            return fits[0]
        mono = all(each.mode.mono for each in fits)
        wanted = self._blurred(self._rgb, mono)

        def error(fitted: Fitted) -> float:
            return float(((self._blurred(fitted.picture.rgb(), mono) - wanted) ** 2).mean())

        return min(fits, key=error)

    def _blurred(self, rgb: Bytes, mono: bool) -> Points:
        """Blurred as if seen from a distance, which hides a fine dither but not a coarse one."""
        image = Image.fromarray(resized(rgb, whole_size(self.picture, _REFERENCE_MODE)))
        blurred = np.asarray(image.filter(ImageFilter.GaussianBlur(_BLUR_RADIUS)))
        return perceived(greyed(blurred) if mono else blurred)


def find_mode(profile: Profile, name: str) -> Mode:
    modes = {mode.name: mode for mode in profile.modes}
    if name.lower() not in modes:
        raise unknown(f"{profile.name} mode", name, modes)
    return modes[name.lower()]


def whole_size(picture: Picture, mode: Mode) -> Size:
    """As large as fits the screen."""
    width, height = picture.size
    stretch = picture.aspect / float(mode.aspect)
    scale = min(mode.width / (width * stretch), mode.height / height)
    factors = product(range(1, mode.width // width + 1), range(1, mode.height // height + 1))
    crisp = [
        (across * down, across, down)
        for across, down in factors
        if 1 / _SQUASH <= across / down / stretch <= _SQUASH
        and across * down >= _LEAST_SHARE * scale * scale * stretch
    ]
    if crisp:
        _, across, down = max(crisp)
        return width * across, height * down
    return _scaled(picture, scale * stretch, scale)


def close_size(picture: Picture, mode: Mode) -> Size:
    """With no pixel lost, unless that would take more than a few screens each way."""
    width, height = picture.size
    stretch = picture.aspect / float(mode.aspect)
    stretch = 1 if 1 / _SQUASH <= stretch <= _SQUASH else stretch
    most = _MOST_SCREENS * min(mode.width / (width * stretch), mode.height / height)
    scale = min(max(1, 1 / stretch), most)
    return _scaled(picture, scale * stretch, scale)


def sampled(picture: Picture, size: Size) -> Picture:
    """By dropping or repeating pixels, which keeps their values."""
    columns, rows = (
        (2 * np.arange(new) + 1) * old // (2 * new)
        for old, new in zip(picture.size, size, strict=True)
    )
    smaller = replace(picture, pixels=picture.pixels[rows][:, columns], alpha=None)
    return (
        smaller if picture.row_palettes is None else smaller.with_rows(picture.row_palettes[rows])
    )


def flattened(picture: Picture) -> Bytes:
    """Its colours. In true colour, what lies under transparent pixels was never meant to show."""
    if picture.alpha is None or picture.palette is not None:
        return picture.rgb()
    backdrop = Image.new("RGB", picture.size, _BACKDROP)
    backdrop.paste(Image.fromarray(picture.pixels), mask=Image.fromarray(picture.alpha))
    return np.asarray(backdrop)


def resized(rgb: Bytes, size: Size) -> Bytes:
    """Enlarged pixels stay square-edged, and shrunken ones are averaged."""
    image = Image.fromarray(rgb)
    width, height = (-(-new // old) * old for old, new in zip(image.size, size, strict=True))
    image = image.resize((width, height), Image.Resampling.NEAREST)
    return np.asarray(image.resize(size, Image.Resampling.HAMMING))


def _scaled(picture: Picture, across: float, down: float) -> Size:
    return max(round(picture.size[0] * across), 1), max(round(picture.size[1] * down), 1)
