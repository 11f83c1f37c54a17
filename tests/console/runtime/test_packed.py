import io
import random
import stat
import struct
import warnings
import zipfile

import pytest

from tests.support import FIXTURES
from vconsole import Console, ConsoleError
from vconsole.fuzzing.rules import state_machines
from vconsole.runtime.loading.cart_info import info_of
from vconsole.runtime.loading.loader import bundled_carts, load_cart
from vconsole.runtime.stored import archive as packed_zip
from vconsole.runtime.stored import vcart as packed
from vconsole.runtime.stored.names import HEADER, walk

POSTCARD = FIXTURES / "format-1/postcard.vcart"
GAME = "from vbios import *\nclass Game(Cart):\n x: int = 3"
CART = [("cart.toml", ""), ("__init__.py", GAME)]


def zipped(entries, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with warnings.catch_warnings(action="ignore"), zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in entries:
            archive.writestr(name, content)
    return buffer.getvalue()


def with_field(data, offset, form, value):
    """Changes the last entry of the index."""
    data = bytearray(data)
    struct.pack_into(form, data, data.rindex(b"PK\1\2") + offset, value)
    return bytes(data)


def test_a_pack_of_format_1():
    cartridge = load_cart(POSTCARD)
    card = info_of(cartridge)
    assert (cartridge.manifest.name, card.title, card.manual) == (
        "post_card",
        "Post Card",
        "Wish you were here.",
    )
    assert (card.cover.shape, Console(cartridge).cart.words) == ((3, 4, 3), "Grüße")


def test_the_same_files_still_give_the_same_bytes():
    with zipfile.ZipFile(POSTCARD) as archive:
        files = {name: archive.read(name) for name in archive.namelist()[:0:-1]}
    header = packed.Header(1, "post_card", "Post Card")
    assert packed.pack(header, files) == POSTCARD.read_bytes()


@pytest.mark.parametrize("name", bundled_carts())
def test_a_bundled_cart_is_the_same_packed(tmp_path, name):
    folder = bundled_carts()[name]
    kept = [path for path, clutter in walk(folder) if not clutter]
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in kept}
    (tmp_path / "x.vcart").write_bytes(packed.pack(packed.Header(name=name), files))
    plain, copy = load_cart(name), load_cart(tmp_path / "x.vcart")
    consoles = Console(plain), Console(copy)
    for console in consoles:
        console.run(30)
    assert consoles[0].state_hash() == consoles[1].state_hash()
    assert (consoles[0].frame() == consoles[1].frame()).all()
    assert (plain.manifest, plain.digest) == (copy.manifest, copy.digest)
    assert bool(state_machines(copy)) == ("fuzz.py" in files)
    consoles[1].restore(consoles[0].snapshot())


@pytest.mark.parametrize(
    ("entries", "name"),
    [
        (CART, "by_hand"),
        ([("./", ""), *((f"./{name}", text) for name, text in CART)], "by_hand"),
        (
            [("My Game/", ""), ("__MACOSX/My Game/._cart.toml", "?"), (".DS_Store", "")]
            + [(f"My Game/{name}", text) for name, text in CART],
            "my_game",
        ),
        ([("top/rocks.py", GAME), ("top/ship.png", "")], "rocks"),
    ],
)
def test_a_zip_made_by_hand(tmp_path, entries, name):
    (tmp_path / "By Hand.ZIP").write_bytes(zipped(entries))
    cartridge = load_cart(tmp_path / "By Hand.ZIP")
    assert (cartridge.manifest.name, Console(cartridge).cart.x) == (name, 3)


def plus(*names):
    return lambda: zipped([*CART, *((name, "text") for name in names)])


def header(text):
    return lambda: zipped([*CART, (HEADER, text)])


REFUSED = [
    (plus("../x"), "leads out"),
    (plus("a/../../x"), "leads out"),
    (plus("../"), "leads out"),
    (plus("/tmp/x"), "absolute"),
    (plus("C:x"), "drive letter"),
    (plus("a\\..\\x"), "leads out"),
    (plus("ab:stream"), "Windows forbids"),
    (plus("art/nul.png"), "device"),
    (plus("cart.toml."), "ends in a dot"),
    (plus("cart.toml"), "twice"),
    (plus("a", "a/b"), "twice"),
    (plus("\xe9", "e\u0301"), "twice"),
    (plus("Art/a", "art/b"), "only in case"),
    (plus("a/" * 16 + "b"), "16 levels"),
    (plus(*map(str, range(4095))), "limit of 4096 files"),
    (plus(*(f"{number:060000}" for number in range(40))), "index is too long"),
    (lambda: with_field(plus("a")(), 38, "<I", stat.S_IFLNK << 16), "symbolic link"),
    (lambda: with_field(plus("a")(), 8, "<H", 1), "encrypted"),
    (lambda: with_field(plus("a")(), 16, "<I", 0), "damaged"),
    (lambda: with_field(plus("a")(), 20, "<I", 1 << 30), "overlap"),
    (lambda: with_field(plus("a")(), 24, "<I", 1 << 30), "not of the size"),
    (lambda: with_field(zipped([("a", bytes(3 << 20))]), 24, "<I", 1), "damaged"),
    (lambda: zipped([("a", bytes(1 << 20)), ("b", bytes(1 << 20)), *CART]), "limit of 2 MB"),
    (lambda: zipped(CART, zipfile.ZIP_BZIP2), "other than deflate"),
    (lambda: zipped(CART)[:-30], "damaged"),
    (lambda: b"", "not a zip"),
    (lambda: zipped([("a.txt", "")]), "no cart in it"),
    (header('{"format": 2, "entry": []}'), "format 2 needs a newer vconsole"),
    (header("[" * 5000), "damaged"),
    (header('{"format": 1, "entry": "../x.py"}'), "no source file"),
]


@pytest.mark.parametrize(("make", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_a_bad_pack_is_refused_before_anything_is_written(tmp_path, monkeypatch, make, cause):
    monkeypatch.setattr(packed_zip, "MAX_BYTES", 2 << 20)
    monkeypatch.setattr(packed, "_write", pytest.fail)
    (tmp_path / "bad.vcart").write_bytes(make())
    with pytest.raises(ConsoleError, match=f"bad.vcart: .*{cause}"):
        load_cart(tmp_path / "bad.vcart")


def test_damage_anywhere_is_refused_or_harmless(tmp_path):
    generator, good, refused = random.Random(1), zipped(CART), 0
    for _ in range(300):
        data = bytearray(good)
        data[generator.randrange(len(data))] = generator.choice([0, 1, 0x80, 0xFF])
        (tmp_path / "x.vcart").write_bytes(data)
        try:
            assert load_cart(tmp_path / "x.vcart").program().x == 3
        except ConsoleError:
            refused += 1
    assert refused > 100
