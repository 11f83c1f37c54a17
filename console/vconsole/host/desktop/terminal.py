"""Messages for whoever started the console. Text from a file or a peer goes through here."""

import re
import shlex
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from ...runtime.loading.loader import Cartridge

_CONTROLS = r"[\0-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"


def escaped(text: str) -> str:
    """Spells out what would steer a terminal or turn a line round. Tabs and new lines stay."""
    return re.sub(_CONTROLS, lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def say(text: str, stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    encoding = getattr(stream, "encoding", None) or "utf-8"
    print(escaped(text).encode(encoding, "backslashreplace").decode(encoding), file=stream)


def warn(message: str) -> None:
    with suppress(OSError):  # the terminal may have been closed
        say(f"vconsole: {message}", sys.stderr)


def quoted(path: Path) -> str:
    """As one argument of a command. cmd.exe knows only double quotes, which no path has there."""
    text = f"./{path}" if str(path).startswith("-") else str(path)
    if sys.platform != "win32":
        return shlex.quote(text)
    return text if re.fullmatch(r"[\w\\/.:-]+", text) else f'"{text}"'


def replay_command(path: Path, cartridge: "Cartridge") -> str:
    cart = None if cartridge.bundled else cartridge.packed or cartridge.path
    return f"vconsole replay {quoted(path)}" + (f" --cart {quoted(cart)}" if cart else "")
