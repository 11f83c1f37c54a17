"""Writes Aseprite files, field by field as the specification lists them."""

import zlib
from struct import pack

import numpy as np

RED, GREEN, BLUE, CLEAR = [255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255], [0, 0, 0, 0]


def aseprite(*frames, size=(1, 1), bits=32, flags=1, clear=0, durations=None):
    body = b""
    for chunks, duration in zip(frames, durations or [100] * len(frames), strict=True):
        data = b"".join(chunks)
        body += pack("<I3H2xI", len(data) + 16, 0xF1FA, len(chunks), duration, 0) + data
    head = pack("<I5HIH8xB", len(body) + 128, 0xA5E0, len(frames), *size, bits, flags, 70, clear)
    return head.ljust(128, b"\0") + body


def chunk(kind, data):
    return pack("<IH", len(data) + 6, kind) + data


def text(name):
    return pack("<H", len(name.encode())) + name.encode()


def layer(name="a", flags=1, kind=0, level=0, mode=0, opacity=255):
    head = pack("<3H4xHB3x", flags, kind, level, mode, opacity)
    return chunk(0x2004, head + text(name) + bytes(4 * (kind == 2)))


def cel(number, pixels=None, x=0, y=0, opacity=255, z=0, link=None, raw=False, tiles=None):
    if link is not None:
        kind, body = 1, pack("<H", link)
    elif tiles:
        masks = pack("<3H4I10x", len(tiles), 1, 32, (1 << 29) - 1, 1 << 31, 1 << 30, 1 << 29)
        kind, body = 3, masks + zlib.compress(pack(f"<{len(tiles)}I", *tiles))
    else:
        data = np.array(pixels, np.uint8).tobytes()
        kind, body = 2 * (not raw), pack("<HH", len(pixels[0]), len(pixels))
        body += data if raw else zlib.compress(data)
    return chunk(0x2005, pack("<HhhBHh5x", number, x, y, opacity, kind, z) + body)


def palette(*colours, first=0):
    head = pack("<3I8x", first + len(colours), first, first + len(colours) - 1)
    return chunk(0x2019, head + b"".join(b"\1\0" + bytes(each) + text("é") for each in colours))


def tileset(tiles):
    data = zlib.compress(np.array(tiles, np.uint8).tobytes())
    head = pack("<3IHH16x", 0, 6, len(tiles), len(tiles[0][0]), len(tiles[0]))
    return chunk(0x2023, head + text("") + pack("<I", len(data)) + data)


def tags(**runs):
    each = (pack("<HHBH10x", *run) + text(name) for name, run in runs.items())
    return chunk(0x2018, pack("<H8x", len(runs)) + b"".join(each))


def slice_of(name, *keys):
    """Each key is a frame, bounds and a pivot."""
    each = (pack("<IiiII16xii", *key) for key in keys)
    return chunk(0x2022, pack("<II4x", len(keys), 3) + text(name) + b"".join(each))
