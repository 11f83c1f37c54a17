"""Through Pillow: reads PNG and GIF, and writes PNG and PCX."""

import io
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

import numpy as np
from PIL import Image, ImageSequence, UnidentifiedImageError

from ...errors import ConsoleError
from .frames import check_frames
from .picture import MAX_SIDE, Bytes, Picture, check_size, palette_of, screen_aspect

_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, IndexError, struct.error)


def read(data: bytes) -> Picture:
    with _opened(data) as image:
        picture = _picture(image, data)
        with suppress(*_DAMAGE, Image.DecompressionBombError):  # the first frame is whole
            picture = replace(picture, animated=getattr(image, "is_animated", False))
        return picture


def read_frames(data: bytes) -> tuple[Bytes, list[int]]:
    """A GIF's frames in RGBA, one below the other, and their milliseconds."""
    frames: list[Bytes] = []
    durations = []
    with _opened(data) as image:
        width, height = image.size
        check_frames(getattr(image, "n_frames", 1), width, height)
        for frame in ImageSequence.Iterator(image):
            if frame.size != (width, height):
                raise ConsoleError(f"damaged: frame {len(frames)} reaches outside the picture")
            frames.append(np.asarray(frame.convert("RGBA")))
            duration = frame.info.get("duration", 0)
            durations.append(duration if duration > 10 else 100)  # as browsers play it
    return np.concatenate(frames), durations


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(data), formats=["PNG", "GIF"]) as image,
        ):
            check_size(*image.size)
            yield image
    except ConsoleError:
        raise
    except Image.DecompressionBombError:
        raise ConsoleError(f"larger than the limit of {MAX_SIDE} pixels a side") from None
    except UnidentifiedImageError:
        raise ConsoleError("not a PNG or GIF, or one with a damaged header") from None
    except _DAMAGE as error:
        raise ConsoleError(f"truncated or damaged: {error}") from None


def write_png(picture: Picture) -> bytes:
    image, out, alpha = _as_image(picture), io.BytesIO(), picture.alpha
    if alpha is not None:
        of_entry = np.full(256, 255, np.uint8)
        if picture.indexed:
            of_entry[picture.pixels] = alpha
        if picture.indexed and np.array_equal(of_entry[picture.pixels], alpha):
            image.info["transparency"] = of_entry.tobytes().rstrip(b"\xff") or None
        else:
            image = Image.fromarray(np.dstack([picture.rgb(), alpha]))
    image.save(out, "PNG")
    return out.getvalue()


def write_pcx(picture: Picture) -> bytes:
    out = io.BytesIO()
    _as_image(picture).save(out, "PCX")
    return out.getvalue()


def _as_image(picture: Picture) -> Image.Image:
    if picture.palette is None or not picture.indexed:
        return Image.fromarray(picture.rgb())
    image = Image.fromarray(picture.pixels)
    image.putpalette(picture.palette.tobytes())
    return image


def _picture(image: Image.Image, data: bytes) -> Picture:
    name, aspect = str(image.format), screen_aspect(*image.size) or 1
    image.load()
    keyed = name == "PNG" and image.mode != "P" and "transparency" in image.info
    alpha = _outside_key(image, data) if keyed else None
    if image.mode.startswith("I"):  # Pillow would clip 16 bits of grey, not scale them
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8)).convert("RGB")
    rgba = np.asarray(image.convert("RGBA"))
    alpha = rgba[..., 3] if alpha is None else alpha
    alpha = alpha if alpha.min() < 255 else None
    if image.mode == "P":
        pixels, colours = np.asarray(image), bytes(image.getpalette() or ())
        palette = palette_of(colours, max(len(colours) // 3, int(pixels.max()) + 1))
    elif image.mode in ("1", "L"):
        step = 255 if image.mode == "1" else 1
        pixels = rgba[..., 0] // np.uint8(step)
        palette = np.arange(0, 256, step).astype(np.uint8).repeat(3).reshape(-1, 3)
    else:
        pixels, palette = rgba[..., :3], None
    return Picture(name, pixels, palette, aspect, alpha)


def _outside_key(image: Image.Image, data: bytes) -> Bytes:
    """Pillow brings a PNG's samples to 8 bits, but not the colour that is to be clear."""
    depth, interlaced = data[24], data[28]
    samples = np.atleast_3d(
        np.asarray(image.convert("L") if image.mode == "1" else image, np.uint16)
    )
    top = (1 << depth) - 1
    key = np.frombuffer(next(_chunks(data, b"tRNS"), b""), ">u2", samples.shape[2]) & top
    if depth < 8:
        key = key * (255 // top)
    elif depth == 16 and image.mode == "RGB":  # read as little-endian, it gives the low bytes
        packed = b"".join(_chunks(data, b"IDAT"))
        low = Image.frombytes("RGB", image.size, packed, "zip", "RGB;16L", interlaced)
        samples = samples << 8 | np.asarray(low)
    return np.where((samples == key).all(axis=2), np.uint8(0), np.uint8(255))


def _chunks(data: bytes, wanted: bytes) -> Iterator[bytes]:
    at = 8
    while at + 8 <= len(data):
        length, name = struct.unpack_from(">I4s", data, at)
        if name == wanted:
            yield data[at + 8 : at + 8 + length]
        at += 12 + length
