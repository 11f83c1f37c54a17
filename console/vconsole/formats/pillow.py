"""PNG and GIF, through Pillow. Of an animation, the first frame is read."""

import io
import struct
import warnings

import numpy as np
from PIL import Image, UnidentifiedImageError

from ..errors import ConsoleError
from .picture import MAX_SIDE, Picture, check_size, palette_of, screen_aspect

_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, IndexError, struct.error)


def recognises(data: bytes) -> bool:
    return data.startswith((b"\x89PNG", b"GIF87a", b"GIF89a"))


def read(data: bytes) -> Picture:
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(data), formats=["PNG", "GIF"]) as image,
        ):
            check_size(*image.size)
            return _picture(image)
    except ConsoleError:
        raise
    except Image.DecompressionBombError:
        raise ConsoleError(f"larger than the limit of {MAX_SIDE} pixels a side") from None
    except UnidentifiedImageError:
        raise ConsoleError("not a PNG or GIF, or one with a damaged header") from None
    except _DAMAGE as error:
        raise ConsoleError(f"truncated or damaged: {error}") from None


def write_png(picture: Picture) -> bytes:
    image, out, alpha = as_image(picture), io.BytesIO(), picture.alpha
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


def as_image(picture: Picture) -> Image.Image:
    if picture.palette is None or picture.ham:
        return Image.fromarray(picture.rgb())
    image = Image.fromarray(picture.pixels)
    image.putpalette(picture.palette.tobytes())
    return image


def _picture(image: Image.Image) -> Picture:
    name, aspect = str(image.format), screen_aspect(*image.size) or 1
    if image.mode.startswith("I"):  # Pillow would clip 16 bits of grey, not scale them
        levels = np.asarray(image)
        opaque = levels != image.info.get("transparency", -1)
        image = Image.fromarray(np.dstack([levels >> 8, opaque * 255]).astype(np.uint8))
    rgba = np.asarray(image.convert("RGBA"))
    alpha = rgba[..., 3] if rgba[..., 3].min() < 255 else None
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
