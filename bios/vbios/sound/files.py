"""Samples and music from a cart's files."""

import hashlib
from functools import lru_cache
from typing import TYPE_CHECKING, TypeAlias
from weakref import WeakValueDictionary

from ..assets import AssetPath, parsed, read_asset
from .pieces import Cue, Sample

if TYPE_CHECKING:
    from vconsole.formats.sound.song import Recording, Song

Content: TypeAlias = "Recording | Song"

_loaded: "WeakValueDictionary[str, Recording | Song]" = WeakValueDictionary()
"""By digest, which is all that a snapshot holds of a file."""


class Music:
    """A tune from `load_music`."""

    def __init__(self, digest: str, content: Content, loop: bool = True) -> None:
        self.__cue__ = Cue((digest,), 0, loop=bool(loop), file=True)
        self._content = _loaded.setdefault(digest, content)
        self.seconds = content.length / 1e9
        """Of one pass."""


def load_sample(path: AssetPath, *, priority: int = 0) -> Sample:
    """A WAV or an 8SVX, for `system.sound.play`."""
    found, data = read_asset(path)
    digest, content = parsed(found, data, lambda data: _recording(data, found.name))
    return Sample(digest, _loaded.setdefault(digest, content), priority)


def load_music(path: AssetPath, *, loop: bool = True) -> Music:
    """A MOD, a YM, an AdLib log or a recording, for `system.sound.music`."""
    found, data = read_asset(path)
    return Music(*parsed(found, data, lambda data: _decoded(data, found.name)), loop)


def content_of(cue: Cue) -> "Content | None":
    """None if the cart no longer has that file, or has not loaded it yet."""
    return _loaded.get(cue.texts[0]) if cue.file and cue.texts else None


@lru_cache(maxsize=32)
def _decoded(data: bytes, name: str) -> tuple[str, Content]:
    from vconsole.formats.sound.recordings import is_8svx, read_8svx

    content: Content
    if is_8svx(data):  # importing the other readers would slow a game's start
        content = read_8svx(data)
    else:
        from vconsole.formats.sound.reading import decode

        content = decode(data, name)
    # An IMF's speed goes by its name.
    return hashlib.blake2b(data + b"%d" % content.length, digest_size=12).hexdigest(), content


def _recording(data: bytes, name: str) -> tuple[str, Content]:
    digest, content = _decoded(data, name)
    if not hasattr(content, "rate"):
        raise ValueError(f"it is {content.format} music, so use load_music")
    return digest, content
