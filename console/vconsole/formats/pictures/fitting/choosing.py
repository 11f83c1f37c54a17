"""Chooses a picture's machine, and on any machine the mode that shows it best."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

import numpy as np
from PIL import Image, ImageFilter

from ....errors import unknown
from ....hardware.machine import find_profile
from ....hardware.profiles import PROFILES, Profile
from ....hardware.video.modes import Mode
from ..picture import Bytes, Picture
from . import sizing
from .colours import Points, greyed, perceived
from .fitted import Fitted
from .mapping import HAM_BITS, kept, refitted

_PC_HOMES = (
    *(("cga", mode) for mode in ("04h", "05h", "06h")),
    *(("ega", mode) for mode in ("0dh", "0eh", "10h")),
)
_DAC_HOMES = (("vga", "13h"), ("vga", "modex"), ("vga", "12h"), ("falcon", "vga256"))
_REFERENCE_MODE = PROFILES["falcon"].modes[0]
"""Fits are compared at its 640x480."""
_OVERSCAN = 1.2
_BLUR_RADIUS = 1.3


class Fitter:
    def __init__(self, picture: Picture) -> None:
        self.picture = picture
        if picture.palette is None:
            flat = replace(picture, pixels=sizing.flattened(picture), alpha=None)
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
            field = kept(sizing.sampled(self.picture, (width, (height + 1) // 2)), own.mode)
            if field and field.overhang == (0, 0):  # half of an interlaced picture
                return replace(field, border=own.border), own
        return self.whole([own.mode]), own

    def whole(self, modes: list[Mode]) -> Fitted:
        """The whole picture, as large as fits, in the mode that shows it most accurately."""
        fits = [
            fitted
            for mode in modes
            if not any(self._supersedes(other, mode) for other in modes)
            for fitted in self._fits(mode, sizing.whole_size(self.picture, mode))
        ]
        return self._best(fits)

    def close(self, mode: Mode) -> Fitted:
        """Large enough to show every pixel, even if it then has to be scrolled."""
        return self._best(list(self._fits(mode, sizing.close_size(self.picture, mode))))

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

    def _fits(self, mode: Mode, size: sizing.Size) -> Iterator[Fitted]:
        picture = self.picture
        in_step = not picture.ham or size[0] == picture.size[0]
        plain = kept(sizing.sampled(picture, size), mode) if in_step else None
        plain = None if plain and plain.striped else plain
        rgb = sizing.resized(self._rgb, size)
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
        image = Image.fromarray(
            sizing.resized(rgb, sizing.whole_size(self.picture, _REFERENCE_MODE))
        )
        blurred = np.asarray(image.filter(ImageFilter.GaussianBlur(_BLUR_RADIUS)))
        return perceived(greyed(blurred) if mono else blurred)


def find_mode(profile: Profile, name: str) -> Mode:
    modes = {mode.name: mode for mode in profile.modes}
    if name.lower() not in modes:
        raise unknown(f"{profile.name} mode", name, modes)
    return modes[name.lower()]
