"""Drawing on 8-bit surfaces, done in C."""

from vconsole.blitter.font import Font
from vconsole.blitter.op import Op
from vconsole.blitter.surface import Surface

__all__ = ["Font", "Op", "Surface"]
