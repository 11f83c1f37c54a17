"""Shows a small canvas without most of its border. The part shown has the whole frame's shape."""

from ..runtime.contract.rom import Frame
from ..runtime.core import Core

_LEAST_BORDER = 0.05


def border_of(core: Core) -> float:
    """The share of the frame that is left out at each of its four sides."""
    mode, (left, top, _, _) = core.machine.video.mode, core.program.placement
    border = max(min(left / mode.width, top / mode.height), 0)
    return border if border >= _LEAST_BORDER and not core.program.owns_vram else 0


def without_border(frame: Frame, border: float) -> Frame:
    top, left = (round(side * border) for side in frame.shape[:2])
    return frame[top : len(frame) - top, left : frame.shape[1] - left].copy()
