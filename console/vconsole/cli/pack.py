"""vconsole pack"""

from pathlib import Path

import click
from click.exceptions import Exit

from ..errors import ConsoleError
from ..files import size_text
from ..host.terminal import warn
from ..host.writing import write_output
from . import options
from .reporting import CART_FAILED, reported


@click.command(epilog=options.CART_HELP)
@click.argument("cart")
@click.option(
    "--out", type=options.PATH, metavar="FILE", help="Default: NAME.vcart, in this folder."
)
def pack(cart: str, out: Path | None) -> None:
    """Make one file of a cart and its assets, to share. The cart is run briefly, as a check."""
    from ..host.packing import Packer, TrialError
    from ..host.trial import TICKS
    from ..runtime.slot import is_packed, locate

    with reported():
        packer = Packer(locate(Path(cart)), out)
        out = packer.out
        options.check_output(out)
        if out.suffix.lower() == ".py" or (
            out.is_file() and out.stat().st_size and not is_packed(out)
        ):
            raise ConsoleError(f"will not write {out}, which is not a pack: end its name in .vcart")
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
            print(line.encode(errors="replace").decode())
