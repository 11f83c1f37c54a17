"""How commands end: 0, 1 for a failed cart or a finding, 2 for a wrong call or a bad file."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from click.exceptions import Exit

from ..errors import CART_FAULTS, CartError, ConsoleError, StateError
from ..host.desktop.terminal import say, warn
from ..runtime.diagnostics.failure import describe

CART_FAILED, WRONG_CALL = 1, 2


def post_mortem(error: BaseException) -> None:
    from ..devtools import post_mortem

    post_mortem.post_mortem(error)


@contextmanager
def reported(pdb: bool = False) -> Iterator[None]:
    """Turns an error into a message and an exit status."""
    try:
        yield
    except Exit:
        raise
    except CART_FAULTS as error:
        failure = describe(error)
        if isinstance(error, ConsoleError) and not failure.place:
            warn(str(error))
            raise Exit(CART_FAILED if isinstance(error, StateError) else WRONG_CALL) from None
        warn(str(error) if isinstance(error, CartError) else "the cart failed")
        say(failure.report, sys.stderr)
        if pdb:
            post_mortem(error)
        raise Exit(CART_FAILED) from None
