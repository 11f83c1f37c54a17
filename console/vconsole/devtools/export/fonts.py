"""Draws a cart's outline fonts for the page, at the sizes that the cart asks for."""

import re
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from ...errors import CART_FAULTS
from ...formats.fonts.reading import drawn_for_page, has_outlines, name_for_page, sizes_read
from ...hardware.profiles import PROFILES
from ...host.desktop.terminal import warn
from ...runtime.core import Core
from ...runtime.loading.loader import load_cart
from ..trial import TICKS
from .cache import Files

_CALL = re.compile(rb"\bload_font\((?:[^()]|\([^()]*\))*?,\s*(?:size\s*=\s*)?(\d{1,3})[\s,]*\)")
_PATIENCE = 120


def fonts_for_page(cart: Path, files: Files) -> Files:
    """By path in site-packages: the sizes that a short run loads, and those written in a call."""
    fonts = set(filter(has_outlines, files.values()))
    if not fonts:
        return {}
    sources = (data for name, data in files.items() if name.lower().endswith(".py"))
    calls = [call for source in sources for call in _CALL.finditer(source)]
    names = {Path(name).name.lower().encode(): data for name, data in files.items()}
    wanted = _loaded(cart)
    for call in calls:
        named = {data for name, data in names.items() if name in call[0].lower()} & fonts
        wanted |= {name_for_page(data, int(call[1])) for data in named or fonts}
    by_stem = {Path(name_for_page(data, 0)).stem: data for data in fonts}
    return {
        name: drawn_for_page(by_stem[path.stem], int(path.suffix.removeprefix(".font")))
        for name in wanted
        if (path := Path(name)).stem in by_stem
    }


def _loaded(cart: Path) -> set[str]:
    """The cart runs in a process of its own."""
    with tempfile.TemporaryDirectory() as folder:
        (result := Path(folder, "result")).touch()
        command = [sys.executable, "-B", "-m", __name__, str(cart.absolute()), str(result)]
        try:
            subprocess.run(
                command, cwd=folder, input=b"", capture_output=True, timeout=_PATIENCE, check=True
            )
        except subprocess.SubprocessError:
            warn(f"{cart.name} did not finish its trial run, so the page may lack a font's size")
        return set(result.read_text().split())


def _run(cart: Path, result: Path) -> None:
    """On every machine, since a size may follow the display's."""
    cartridge = load_cart(cart)
    for machine in PROFILES:
        with suppress(*CART_FAULTS):
            core = Core(cartridge, machine)
            core.frame()
            core.run(TICKS)
            core.frame()
        result.write_text("\n".join(sizes_read))


if __name__ == "__main__":
    _run(Path(sys.argv[1]), Path(sys.argv[2]))
