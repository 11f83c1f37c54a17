"""Fonts from files. Load them once, as module constants."""

from functools import partial

from vconsole.blitter import Font

from ..assets import AssetPath, parsed, read_asset


def load_font(path: AssetPath, size: int | None = None) -> Font:
    """A BDF font, or a TrueType or OpenType font at `size` pixels to the em, without smoothing.

    The path is relative to the file that calls this.
    """
    from vconsole.formats.fonts.reading import read_font

    return parsed(*read_asset(path), partial(read_font, size=size))
