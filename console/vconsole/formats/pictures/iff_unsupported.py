"""Refuses the ILBMs whose planes and palette are not what the monitor showed."""

import numpy as np

from ...errors import ConsoleError
from .picture import Picture

_CHUNKS = {b"CMYK": "printer's colours", b"DCOL": "direct colour"}
_XBMI_CMYK = (b"\0\4", b"\0\5")
_HAM_E = bytes.fromhex("a2f584dc6db07f")


def check_chunks(chunks: list[tuple[bytes, bytes]]) -> None:
    names = {name for name, _ in chunks}
    for name, body in chunks:
        if name == b"CLUT" and body[8:] != bytes(range(256)):
            raise ConsoleError("a colour look-up table (CLUT) is not supported")
        if name == b"XBMI" and body[:2] in _XBMI_CMYK:
            raise ConsoleError("printer's colours (XBMI) are not supported")
        if name in _CHUNKS and b"CMAP" not in names:
            raise ConsoleError(f"a picture in {_CHUNKS[name]} ({name.decode()}) is not supported")


def check_signature(picture: Picture) -> None:
    """Two boxes on the video port made their own colours, when the first row told them to."""
    if picture.palette is None or not picture.indexed or picture.size[0] < 256:
        return
    red, green, blue = picture.palette[picture.pixels[0, :256]].T
    lines = np.column_stack([red >> 7, green >> 7, blue >> 7, blue >> 4 & 1])
    if np.packbits(lines).tobytes().startswith(_HAM_E):
        raise ConsoleError("a picture for the HAM-E box is not supported")
    register, signature = 125, [0]
    for _ in range(255):
        signature.append(~register & 1)
        register = (register ^ 390 * (register & 1)) >> 1
    if lines[:, 3].tolist() == signature:
        raise ConsoleError("a picture for the DCTV box is not supported")
