"""vconsole pack"""

from pathlib import Path

import click
from click.exceptions import Exit

from ..errors import ConsoleError
from ..files import size_text
from ..host.desktop.terminal import say, warn
from ..host.desktop.writing import write_output
from . import options
from .reporting import CART_FAILED, reported


@click.command(epilog=options.CART_HELP)
@click.argument("cart")
@click.option(
    "--out", type=options.PATH, metavar="FILE", help="Default: NAME.vcart, in this folder."
)
def pack(cart: str, out: Path | None) -> None:
    """Make one file of a cart and its assets, to share. The cart is run briefly, as a check."""
    from ..devtools.pack import Packer, TrialError
    from ..devtools.trial import TICKS
    from ..runtime.loading.loader import locate

    with reported():
        packer = Packer(locate(Path(cart)), out)
        out = packer.out
        options.check_output(out, "a packed cart", _is_pack)
        if out.suffix.lower() == ".py":
            raise ConsoleError(f"cannot write {out}: end a pack's name in .vcart")
        try:
            data = packer.pack()
        except TrialError as error:
            warn(str(error))
            raise Exit(CART_FAILED) from None
        write_output(out, data)
        count = len(packer.files)
        size = f"{count} file{'s' * (count != 1)}, {size_text(max(len(data), 1 << 10))}"
        for line in (
            *packer.notes,
            f"{out}: {size}; it ran for {TICKS} ticks away from its source",
        ):
            say(line)


def _is_pack(path: Path) -> bool:
    """Not just any zip: a document or a backup is one too."""
    from ..runtime.stored.names import HEADER

    with path.open("rb") as file:
        start = file.read(64)
    return start.startswith(b"PK") and (HEADER.encode() in start or path.suffix.lower() == ".vcart")
