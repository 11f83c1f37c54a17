"""Detects a sound file's format: by content, and for the two that have no signature by name."""

import re
from contextlib import suppress
from pathlib import Path

from ...errors import ConsoleError
from ...files import find_any_case, read_bytes
from . import adlib_logs, containers, mod, recordings, ym
from .song import MAX_FILE_BYTES, Recording, Song

_PLAYED = "WAV, 8SVX, MOD, YM, VGM, DRO or IMF"
_IMF_RATES = {".imf": 560, ".wlf": 700}
_NOT_PLAYED = {
    "an XM module": rb"Extended Module: ",
    "an S3M module": rb".{44}SCRM",
    "an IT module": rb"IMPM",
    "an Imago Orpheus module": rb".{60}IM10",
    "a MED module": rb"MMD[0-3]",
    "a module without four channels": rb".{1080}([^4]CHN|\d\dC[HN]|FLT8|OKTA|OCTA|CD81)",
    "packed with PowerPacker": rb"PP20",
    "a MIDI file": rb"MThd",
    "an Ogg file": rb"OggS",
    "an MP3 file": rb"ID3",
    "a FLAC file": rb"fLaC",
    "an SNDH file": rb"ICE!|.{12}SNDH",
}
_SUFFIXES = ".wav .8svx .svx .mod .ym .vgm .vgz .dro .imf .wlf .xm .s3m .it .mid .ogg .mp3 .flac"


def is_sound(path: Path) -> bool:
    """As against a picture."""
    data, name = b"", path.name
    with suppress(OSError):
        if (path := find_any_case(path) or path).is_file():
            with path.open("rb") as file:
                data = file.read(1084)
    signed = containers.is_wav(data) or recordings.is_8svx(data) or containers.is_lha(data)
    signed |= data.startswith((b"Vgm ", b"DBRAWOPL", b"YM3", b"YM5!", b"YM6!", b"\x1f\x8b\x08"))
    named = Path(name.lower()).suffix in _SUFFIXES.split() or name.lower().startswith("mod.")
    return signed or data[1080:1084] in mod.SIGNATURES or named


def decode(data: bytes, name: str = "") -> Recording | Song:
    """Raises ConsoleError, with the cause but not the name."""
    if containers.is_lha(data):
        data = containers.from_lha(data)
    elif data.startswith(b"\x1f\x8b\x08"):
        data = containers.from_gzip(data)
    if not data:
        raise ConsoleError("the file is empty")
    for recognised, read in (
        (containers.is_wav(data), recordings.read_wav),
        (recordings.is_8svx(data), recordings.read_8svx),
        (data.startswith(b"Vgm "), adlib_logs.read_vgm),
        (data.startswith(b"DBRAWOPL"), adlib_logs.read_dro),
        (re.match(rb"YM\d[!b]|MIX1|YMT\d", data), ym.read_ym),
        (data[1080:1084] in mod.SIGNATURES, mod.read_mod),
    ):
        if recognised:
            return read(data)
    for kind, signature in _NOT_PLAYED.items():
        if re.match(signature, data, re.DOTALL):
            raise ConsoleError(f"it is {kind}, which vconsole does not play; it plays {_PLAYED}")
    if rate := _IMF_RATES.get(suffix := Path(name.lower()).suffix):
        return adlib_logs.read_imf(data, rate)
    if suffix == ".mod" or name.lower().startswith("mod."):
        return mod.read_mod(data)
    raise ConsoleError(f"truncated, or not a sound in a known format; save it as {_PLAYED}")


def read_sound(path: Path) -> Recording | Song:
    path = find_any_case(path) or path
    data = read_bytes(path, MAX_FILE_BYTES)
    try:
        return decode(data, path.name)
    except ConsoleError as error:
        raise ConsoleError(f"{path}: {error}") from None
