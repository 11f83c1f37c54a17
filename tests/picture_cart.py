"""A cart that loads every kind of picture and text, whole and damaged, into its world."""

import struct

import numpy as np
from PIL import Image

from tests.console.formats.pictures.making import degas, ilbm, neochrome, noise, saved, sunset
from tests.support import write_cart
from vconsole.formats.pictures.reading import decode
from vconsole.formats.pictures.writing import encode

TEXT = "Un été à la forêt, près du château\n"
_SOURCE = """
    import zlib
    from pathlib import Path

    def picture(name):
        inks = load_inks(name)
        sprites = load_sprite(name), load_sprite(name, inks)
        colours = repr([inks[ink] for ink in range(len(inks))]).encode()
        return str([zlib.crc32(each) for each in (colours, *(s.pixels.tobytes() for s in sprites))])

    def loaded(name):
        try:
            return (load_text if name.endswith(".txt") else picture)("assets/" + name)
        except ValueError as error:
            return "refused: " + str(error).partition(name + ": ")[2]

    NAMES = sorted(path.name for path in Path(__file__).with_name("assets").iterdir())
    LOADED = {name: loaded(name) for name in NAMES if not name.endswith(".rst")}
    SPRITE = load_sprite("assets/alpha.png")

    class Gallery(Cart):
        loaded: dict[str, str] = {}
        brightest: int = 0

        def update(self, system):
            self.loaded = dict(LOADED)
            self.brightest = SPRITE.pixels.argmax()  # numpy's default integer, of either width

        def draw(self, screen):
            screen.blit(SPRITE, 8, 8)
"""


def write_gallery(folder):
    write_cart(folder / "__init__.py", _SOURCE)
    card = 'name = "gallery"\ncover = "assets/true.png"\nmanual = "assets/cp1252.txt"\n'
    (folder / "cart.toml").write_bytes(f'{card}title = "Galerie d\'été"\n'.encode("cp1252"))
    (folder / "assets").mkdir()
    for name, data in (_pictures() | _texts() | _damaged()).items():
        (folder / "assets" / name).write_bytes(data)
    return folder


def _pictures():
    few, many = noise(37, 21, 12), sunset(64, 48)
    indexed = Image.fromarray(few).quantize(12)
    screen, registers = noise(160, 200)[..., 0].tobytes(), range(0, 0x777, 0x78)
    rasters = b"".join(struct.pack(">17H", row, *range(row, row + 16)) for row in range(200))
    low = decode(degas(registers, screen[:9000]))
    return {
        "true.png": saved(many),
        "noise.png": saved(noise(40, 30)),
        "ties.png": saved(np.array([[(11 * n, 7, 250 - 30 * n) for n in range(9)]], np.uint8)),
        "alpha.png": saved(np.dstack([many, many[..., 0]])),
        "keyed.png": saved(few, transparency=tuple(few[0, 0].tolist())),
        "indexed.png": saved(indexed, transparency=3),
        "grey.png": saved(many[..., 1]),
        "deep.png": saved(many[..., 1].astype(np.uint16) * 257),
        "bits.png": saved(many[..., 0] > 100),
        "clear.gif": saved(indexed, "GIF", transparency=2),
        "moving.gif": saved(indexed, "GIF", save_all=True, append_images=[indexed.rotate(90)]),
        "misnamed.pcx": saved(few),
        "indexed.pcx": saved(indexed, "PCX"),
        "true.pcx": saved(many, "PCX"),
        "packed.iff": encode(decode(saved(indexed)), "packed.iff")[0],
        "true.iff": encode(decode(saved(many)), "true.iff")[0],
        "lasso.iff": ilbm([[0, 1, 0], [1, 0, 1], [0, 1, 1]], 1, "000000ffffff", masking=3),
        "ham.iff": ilbm([[1, 0x1F, 0x28, 0x34]], 6, "000000ff8800", view=0x800),
        "plain.pi1": degas(registers, screen),
        "packed.pc1": encode(low, "packed.pc1")[0],
        "plain.neo": neochrome(registers, screen),
        "striped.neo": neochrome(registers, screen),
        "striped.rst": rasters,
        "plain.ca3": b"CA\0\2" + screen,
        "packed.ca1": b"CA\1\0" + bytes(range(32)) + bytes.fromhex("ee0000a0 80 ee0380 ee0200"),
    }


def _texts():
    western = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
    texts = {f"{encoding}.txt": TEXT.encode(encoding) for encoding in western}
    return texts | {"cp1251.txt": "Добре дошли в играта".encode("cp1251")}


def _damaged():
    png = saved(sunset(64, 48))
    return {
        "bad-cut.png": png[: len(png) // 2],
        "bad-header.png": png[:20],
        "bad-words.png": b"no picture",
        "bad-wide.png": saved(np.zeros((1, 4097), np.uint8)),
        "bad-cut.gif": saved(noise(40, 30), "GIF")[:1000],
        "bad-runs.iff": ilbm([[0] * 32], 1, compression=1, body=b"\3ab"),
        "bad-binary.txt": bytes(range(256)),
    }
