"""The parts of a bookmark: a moment that is kept in memory, and is quick to go back to."""

import zlib
from copy import copy
from types import GenericAlias
from typing import Any

from ..state.codec import decoder, encode
from ..state.game import Game


class Fields:
    """A cart's fields, audited as for a snapshot."""

    def __init__(self, game: Game) -> None:
        self._types = game.schema.types
        self._packed = zlib.compress(encode([*game.copies(self._types, audit=True).values()]), 1)

    def copy(self) -> dict[str, Any]:
        kind = GenericAlias(tuple, (*self._types.values(),))
        values = decoder(kind).decode(zlib.decompress(self._packed))
        return dict(zip(self._types, values, strict=True))


class Attributes:
    """Shallow copies of objects' attributes, with their lists, dicts and sets copied too."""

    def __init__(self, *owners: object) -> None:
        self._saved = [(owner, _copied(vars(owner))) for owner in owners]

    def put_back(self) -> None:
        for owner, saved in self._saved:
            vars(owner).update(_copied(saved))


def _copied(attributes: dict[str, Any]) -> dict[str, Any]:
    return {
        name: copy(value) if isinstance(value, (list, dict, set)) else value
        for name, value in attributes.items()
    }
