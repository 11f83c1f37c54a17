from contextlib import suppress
from struct import pack

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.console.formats.pictures import making_aseprite as make
from tests.console.formats.pictures.making import noise, saved
from tests.console.formats.pictures.making_aseprite import BLUE, CLEAR, GREEN, RED
from vbios import Box, load_inks, load_sprite
from vbios.graphics.animation import load_animation
from vconsole import prepared
from vconsole.errors import ConsoleError
from vconsole.formats.pictures import decoded
from vconsole.formats.pictures.reading import decode_frames


def counting(folder, *chunks, durations=None):
    """Frame n is one pixel of ink n + 1."""
    frames = [[make.cel(0, [[n + 1]])] for n in range(4)]
    frames[0][:0] = make.palette(CLEAR, *[RED] * 4), make.layer(), *chunks
    (path := folder / "héro.ase").write_bytes(make.aseprite(*frames, bits=8, durations=durations))
    return load_animation(path, load_inks(path))


def played(animation, tag, ticks, **options):
    return "".join(str(animation.frame(tag, n, **options).pixels[0, 0] - 1) for n in ticks)


@pytest.mark.parametrize(
    ("direction", "repeats", "loop", "frames", "length"),
    [
        (0, 0, None, "123123123", 18),
        (1, 0, None, "321321321", 18),
        (2, 0, None, "123212321", 24),
        (3, 0, None, "321232123", 24),
        (0, 0, False, "123333333", 18),
        (2, 0, False, "123211111", 24),
        (1, 2, None, "321321111", 36),
        (2, 1, None, "123333333", 18),
        (3, 2, None, "321233333", 30),
        (2, 3, None, "123212333", 42),
        (0, 1, True, "123123123", 18),
    ],
)
def test_tags(tmp_path, direction, repeats, loop, frames, length):
    animation = counting(tmp_path, make.tags(run=(1, 3, direction, repeats)))
    assert played(animation, "run", range(0, 54, 6), loop=loop) == frames
    assert (animation.length("run"), animation.tags) == (length, ("run",))


def test_durations_do_not_drift(tmp_path):
    animation = counting(tmp_path, durations=[50, 25, 25, 10])
    assert played(animation, None, range(8)) == "00011230"
    assert played(animation, None, range(66_000, 66_008)) == "00011230"
    assert animation.length() == 7
    with pytest.raises(ConsoleError, match="unknown tag 'run'"):
        animation.frame("run")


def test_slices_hold_from_their_keys(tmp_path):
    animation = counting(tmp_path, make.slice_of("hit", (1, -1, 2, 3, 4, 5, 6), (3, *[0] * 6)))
    boxes = [animation.slice("hit", None, ticks) for ticks in (0, 6, 12, 18)]
    assert boxes == [Box(), Box(-1, 2, 3, 4), Box(-1, 2, 3, 4), Box()]
    assert animation.width == 1
    assert animation.slice("hit", ticks=6, at=(50, 60), flip_x=True) == Box(49, 62, 3, 4)
    assert animation.pivot("hit", ticks=6, at=(50, 60), flip_x=True) == (46, 68)
    assert animation.pivot("hit", ticks=6) == (4, 8)


def gif_frame(x, index, disposal, delay, palette=b""):
    control = b"!\xf9\4" + pack("<BHBx", disposal << 2 | 1, delay, 0)
    place = b"," + pack("<4HB", x, 0, 1, 1, 0x81 * bool(palette))
    return control + place + palette + b"\2\2" + pack("<Hx", 4 | index << 3 | 5 << 6)


GIF = b"GIF89a" + pack("<HHBxx", 3, 1, 0x81) + bytes.fromhex("000000 ff0000 00ff00 000000")
GIF += gif_frame(0, 1, 1, 5) + gif_frame(1, 2, 2, 0) + gif_frame(0, 2, 3, 20)
GIF += gif_frame(2, 1, 1, 5, bytes(BLUE[:3] * 4)) + b";"


@pytest.mark.parametrize("in_a_page", [False, True])
def test_a_gif_is_disposed_of_and_timed(tmp_path, monkeypatch, in_a_page):
    if in_a_page:
        for name, data in decoded.decode_for_page([("a.gif", GIF)]).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(data)
        monkeypatch.setattr(prepared, "_SITE_PACKAGES", tmp_path)
        monkeypatch.setattr(decoded, "find_spec", lambda _: None)
    (path := tmp_path / "a.gif").write_bytes(GIF)
    animation = load_animation(path, inks := load_inks(path))
    frames = [animation.frame(ticks=ticks).pixels.tolist()[0] for ticks in (2, 3, 9, 21)]
    assert frames == [[1, 0, 0], [1, 2, 0], [2, 0, 0], [1, 0, 4]]
    assert (inks[4], animation.length()) == ((0, 0, 255), 24)


@given(st.integers(6, len(GIF)), st.binary(max_size=2))
def test_a_damaged_gif_is_read_or_refused(at, junk):
    with suppress(ConsoleError):
        assert decode_frames(GIF[:at] + junk + GIF[at + 1 :]).durations


@pytest.mark.parametrize(("count", "last"), [(1, "0000ff"), (255, "000000")])
def test_files_share_inks(tmp_path, count, last):
    black = [0, 0, 0, 255]
    frames = [make.layer(), make.cel(0, [[black, RED]])], [make.cel(0, [[GREEN]])]
    (hero := tmp_path / "hero.aseprite").write_bytes(make.aseprite(*frames, size=(2, 1)))
    (palette := tmp_path / "all.hex").write_text("000000\n" + f"{last}\n" * count)
    (tiles := tmp_path / "tiles.png").write_bytes(saved(noise(4, 4)))
    inks = load_inks(palette, hero, tiles)
    assert bytes(inks[1]).hex() == last
    outline, body = load_sprite(hero, inks).pixels[0]
    later, clear = load_animation(hero, inks).frame(ticks=6).pixels[0]
    assert [[*inks[each], 255] for each in (outline, body, later)] == [black, RED, GREEN]
    assert outline > clear == 0
    shown = [[list(inks[ink]) for ink in row] for row in load_sprite(tiles, inks).pixels]
    assert shown == noise(4, 4).tolist()


def test_too_many_colours_are_reduced_together(tmp_path):
    (many := tmp_path / "many.png").write_bytes(saved(noise(30, 30) // 2))
    (white := tmp_path / "white.hex").write_text("ffffff\n" * 200)
    assert (255, 255, 255) in load_inks(many, white).__table__.colours
