"""Picture files built byte by byte from the formats' descriptions, and outside decoders."""

import io
import shutil
import struct
import subprocess
import tempfile

import numpy as np
import pytest
from PIL import Image


def registers(values):
    return struct.pack(">16H", *values, *[0] * (16 - len(values)))


def degas(values, screen=b"", resolution=0, animation=b""):
    return resolution.to_bytes(2) + registers(values) + screen.ljust(32000, b"\0") + animation


def neochrome(values, screen=b"", limits=0, speed=0):
    header = bytes(4) + registers(values) + b"        .   " + struct.pack(">HH", limits, speed)
    return header.ljust(128, b"\0") + screen.ljust(32000, b"\0")


def chunk(name, body):
    return name + len(body).to_bytes(4) + body + bytes(len(body) % 2)


def ilbm(rows, planes, colours="", view=None, extra=b"", body=None, kind=b"ILBM", **fields):
    """A mask is the plane after the last."""
    height, width = len(rows), len(rows[0])
    header = {"masking": 0, "compression": 0, "flags": 0, "transparent": 0} | fields
    if body is None:
        bits = (width + 15) // 16 * 16
        body = b"".join(
            sum((value >> plane & 1) << bits - 1 - x for x, value in enumerate(row)).to_bytes(
                bits // 8
            )
            for row in rows
            for plane in range(planes + (header["masking"] == 1))
        )
    head = struct.pack(">HH4xBBBBHBB4x", width, height, planes, *header.values(), 1, 1)
    chunks = chunk(b"BMHD", head) + (chunk(b"CMAP", bytes.fromhex(colours)) if colours else b"")
    chunks += b"" if view is None else chunk(b"CAMG", view.to_bytes(4))
    return chunk(b"FORM", kind + chunks + extra + chunk(b"BODY", body))


def saved(image, kind="PNG", **options):
    out = io.BytesIO()
    (Image.fromarray(image) if isinstance(image, np.ndarray) else image).save(out, kind, **options)
    return out.getvalue()


def noise(width, height, colours=None, step=17):
    """Random pixels with some runs, from that many colours of levels `step` apart."""
    random = np.random.default_rng(1)
    palette = random.integers(0, 255 // step + 1, (colours or width * height, 3)) * step
    pixels = random.integers(0, len(palette), (height, width))
    pixels[::3, width // 3 :] = 0
    return palette.astype(np.uint8)[pixels]


def sunset(width, height):
    """Smooth colour, with a white disc whose shape can be measured."""
    x, y = np.meshgrid(np.arange(width) + 0.5, np.arange(height) + 0.5)
    rgb = np.dstack([220 * y / height, 130 * x / width, 200 - 200 * y / height])
    rgb[np.hypot(x - width / 2, y - height / 2) < min(width, height) / 3] = 255
    return rgb.astype(np.uint8)


def tool(command, data):
    if not shutil.which(command.split()[0]):
        pytest.skip("netpbm or ffmpeg is not installed")
    # The NEOchrome tools seek, so pipes will not do.
    with tempfile.TemporaryFile() as source, tempfile.TemporaryFile() as out:
        source.write(data)
        source.seek(0)
        subprocess.run(command.split(), stdin=source, stdout=out, check=True)
        out.seek(0)
        return out.read()


def rgb_of(data, mode="RGB"):
    return np.asarray(Image.open(io.BytesIO(data)).convert(mode))
