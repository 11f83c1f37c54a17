import struct

import numpy as np
import pytest
from PIL import Image

from tests.console.formats.pictures.making import (
    chunk,
    degas,
    ilbm,
    noise,
    rgb_of,
    saved,
    sunset,
    tool,
)
from vconsole import ConsoleError
from vconsole.formats.pictures.reading import decode
from vconsole.formats.pictures.writing import encode

FFMPEG = "ffmpeg -v error -f iff -i - -f image2pipe -pix_fmt rgb24 -c:v ppm -"
SCREEN = np.random.default_rng(0).integers(0, 3, 32000, np.uint8).tobytes()
CYCLING = ilbm([[0, 1, 2, 3]], 2, extra=chunk(b"CRNG", struct.pack(">2xHHBB", 4096, 3, 1, 3)))


def converted(data, *arguments):
    return encode(decode(data), *arguments)[0]


@pytest.mark.parametrize("count", [1, 5, 200, None])
@pytest.mark.parametrize("width", [1, 3, 300])
def test_netpbm_reads_the_same_picture_back(width, count):
    rgb = noise(width, 9, count, step=16)
    source = saved(Image.fromarray(rgb).quantize() if count == 5 else rgb)
    for name, reader in (("a.IFF", "ilbmtoppm"), ("a.pcx", "pcxtoppm"), ("a.png", "pngtopam")):
        data = converted(source, name)
        assert np.array_equal(rgb_of(tool(reader, data)), rgb), name
        assert np.array_equal(decode(data).rgb(), rgb), name


def test_degas_goes_through_every_format_unchanged():
    original = degas([0x111 * level for level in range(8)] + [*range(0x700, 0x708)], SCREEN)
    assert tool("pc1toppm", converted(original, "a.pc1")) == tool("pi1toppm", original)
    for name in ("a.pi1", "a.pc1", "a.iff", "a.pcx", "a.png"):
        assert converted(converted(original, name), "a.pi1") == original, name


@pytest.mark.parametrize(("values", "resolution"), [([0x8F1, 0x123], 1), ([0, 0x777], 2)])
def test_the_other_degas_modes_go_through_unchanged(values, resolution):
    original, number = degas(values, SCREEN, resolution), resolution + 1
    assert converted(converted(original, f"a.pc{number}"), f"a.pi{number}") == original


def test_true_colour_that_an_ste_can_hold_becomes_degas_exactly():
    for rgb in (noise(320, 200, 16), noise(320, 200, 9, step=34)):
        assert np.array_equal(decode(converted(saved(rgb), "a.pi1")).rgb(), rgb)


def test_ffmpeg_reads_our_ham():
    data = converted(saved(sunset(320, 256)), "a.iff", "ecs", "ham6")
    assert decode(data).ham == 6
    assert abs(rgb_of(tool(FFMPEG, data)).astype(int) - sunset(320, 256)).mean() < 8
    assert converted(data, "b.iff") == data


def test_transparency_and_cycling_survive_where_they_can():
    for source in (ilbm([[1, 3, 2]], 1, masking=1), ilbm([[0, 1, 1]], 1, masking=2)):
        assert rgb_of(converted(source, "a.png"), "RGBA")[0, :, 3].tolist() == [0, 255, 255]
        assert decode(converted(source, "a.iff")).alpha.tolist() == [[0, 255, 255]]
        assert encode(decode(source), "a.pcx")[1] == ["transparency"]
    soft = saved(np.array([[[1, 2, 3, 100]]], np.uint8))
    assert converted(converted(soft, "a.iff"), "a.png") == soft
    for name in ("a.iff", "a.pi1", "a.pc1"):
        assert decode(converted(CYCLING, name)).cycles == ((1, 3, -15),)
    assert encode(decode(CYCLING), "a.png")[1] == ["colour cycling"]


def test_a_conversion_names_what_it_could_not_keep():
    def losses(data, *arguments):
        return encode(decode(data), *arguments)[1]

    assert losses(degas([0x777], bytes(44800)), "a.pi1") == ["size"]
    assert losses(saved(sunset(320, 200)), "a.pi1") == ["exact colours"]
    assert losses(saved(sunset(320, 200)), "a.pi1", "st") == losses(degas([]), "a.pc1") == []
    film = saved(
        Image.new("L", (1, 1)), "GIF", save_all=True, append_images=[Image.new("L", (1, 1), 9)]
    )
    assert losses(film, "a.png") == ["later frames"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["a.jpg"], "choose from: .png"),
        (["a.pi1", "vga"], "mode 'low', which vga lacks"),
        (["a.pc3", "st", "low"], "mode 'high', not 'low'"),
        (["a.png", "st", "ham6"], "unknown st mode 'ham6'"),
        (["a.png", None, "hum"], "unknown mode 'hum'"),
        (["a.png", "c64"], "unknown machine"),
    ],
)
def test_what_cannot_be_is_refused(arguments, cause):
    with pytest.raises(ConsoleError, match=cause):
        converted(CYCLING, *arguments)
