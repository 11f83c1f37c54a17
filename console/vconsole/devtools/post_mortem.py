"""`--pdb`: Python's debugger, stopped where the cart raised."""

import pdb
import traceback
from types import TracebackType

from ..errors import CartError
from ..host.desktop.terminal import warn
from ..runtime.debugging.tracer import is_cart_frame


def post_mortem(error: BaseException) -> None:
    if isinstance(error, CartError) and error.__cause__:
        error = error.__cause__
    inmost_first = [*traceback.walk_tb(error.__traceback__)][::-1]
    own = None
    for frame, line in inmost_first:
        if is_cart_frame(frame, ""):
            own = TracebackType(own, frame, frame.f_lasti, line)
    if own is None:
        warn("--pdb has nowhere to stop: no line of the cart was running")
        return
    debugger = pdb.Pdb(nosigint=True)
    debugger.reset()
    debugger.interaction(None, own)
