"""What a player sees needs only numpy and msgspec, which is all that a web page has."""

import json
import subprocess
import sys
import zlib

import pytest

from tests.console.formats.pictures.making import noise, saved, sunset
from tests.picture_cart import TEXT, write_gallery
from tests.support import ROOT
from vconsole.formats.pictures.decoded import decode_for_page

AS_IN_A_PAGE = """
import os, pathlib, sys, vconsole.prepared
os.environ["OPENBLAS_CORETYPE"] = "Nehalem"  # which has no fused multiply-add either
sys.modules.update(dict.fromkeys("PIL chardet platformdirs filelock rich click sdl2".split()))
vconsole.prepared._SITE_PACKAGES = pathlib.Path(sys.argv[2])
"""
LOAD = """
import json, sys, zlib
from vconsole import Console
from vconsole.runtime.loading.cart_info import info_of
from vconsole.runtime.loading.loader import load_cart
console, info = Console(sys.argv[1]), info_of(load_cart(sys.argv[1]))
console.run()
card = [info.title, info.manual, zlib.crc32(info.cover.tobytes())]
print(json.dumps([console.cart.loaded, card]))
"""


def output_of(script, *arguments):
    command = [sys.executable, "-c", script, *map(str, arguments)]
    return json.loads(subprocess.check_output(command, cwd=ROOT))


def export(folder, site):
    files = [(path.name, path.read_bytes()) for path in folder.rglob("*") if path.is_file()]
    for name, data in decode_for_page(files).items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(data)


def test_every_picture_and_text_loads_as_on_the_desktop(tmp_path):
    cart = write_gallery(tmp_path / "gallery")
    export(cart, tmp_path)
    loaded, card = output_of(AS_IN_A_PAGE + LOAD, cart, tmp_path)
    assert [loaded, card] == output_of(LOAD, cart)
    assert card == ["Galerie d'été", TEXT, zlib.crc32(sunset(64, 48))]
    refused = {name for name, result in loaded.items() if result.startswith("refused: ")}
    assert refused == {name for name in loaded if name.startswith("bad-")}
    assert (
        loaded["bad-wide.png"] == "refused: 4097x1 is larger than the limit of 4096 pixels a side"
    )


def test_what_was_not_exported_is_refused_with_the_cause(tmp_path):
    cart = write_gallery(tmp_path / "gallery")
    export(cart, tmp_path)
    (cart / "assets/late.png").write_bytes(saved(noise(3, 3)))
    for encoding in ("cp1252", "utf-8", "utf-16"):
        (cart / f"assets/late-{encoding}.txt").write_text("Größe", encoding)
    loaded, _ = output_of(AS_IN_A_PAGE + LOAD, cart, tmp_path)
    assert "only a PNG or GIF that was exported with the cart" in loaded["late.png"]
    assert "save it as UTF-8" in loaded["late-cp1252.txt"]
    assert loaded["late-utf-8.txt"] == loaded["late-utf-16.txt"] == "Größe"


@pytest.mark.parametrize("pixels", [sunset(640, 480), noise(320, 200, 16)], ids=["smooth", "noise"])
def test_a_decoded_picture_is_stored_once_and_is_about_as_small_as_its_png(pixels):
    png = saved(pixels)
    (stored,) = decode_for_page([("a.png", png), ("b.png", png), ("c.txt", TEXT.encode())]).values()
    assert len(stored) < 1.2 * len(png)
