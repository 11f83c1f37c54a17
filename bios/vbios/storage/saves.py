"""`system.saves`, for values of any type that a field can have, and `system.scores`."""

import re
from collections.abc import Callable, Mapping
from operator import index
from typing import Any, TypeAlias, TypeVar

from vconsole.errors import ConsoleError
from vconsole.runtime.contract.drive import PROGRESS_FILE
from vconsole.runtime.stored.envelope import SAVE, NewerVersionError, Save

from ..state import Record
from ..state.codec import UNREADABLE, checked_copy, decoder, encode
from ..state.game import Game
from ..state.salvage import salvage
from .files import StoredFiles

T = TypeVar("T")
Migrate: TypeAlias = Callable[[str, Any, int], object]

MAX_SAVES = 256
TABLE_LENGTH = 10
PROGRESS_LENGTH = 48
_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")


class Saves:
    """Each write returns whether it reached the disk. If not, the player has been told why."""

    def __init__(self, values: "StoredValues") -> None:
        self._values = values

    def names(self) -> list[str]:
        return sorted(self._values.files.names(_NAME.fullmatch))

    def load(self, name: str, kind: type[T]) -> T | None:
        """As much of the value stored under `name` as fits `kind`, or None."""
        value: T | None = self._values.load(_checked_name(name), kind)
        return value

    def store(self, name: str, value: object, kind: Any = None) -> bool:
        """Keeps `value`. For a list or dict of records, give its `kind`, such as `list[Unit]`."""
        return self._values.store(self._with_room(name), value, kind or type(value))

    def update(self, name: str, kind: type[T], change: Callable[[T | None], T]) -> bool:
        """Stores `change(old)`, and so keeps what another console has stored meanwhile.

        `change` is called again with the disk's value, perhaps some ticks later.
        """
        return self._values.update(self._with_room(name), kind, change)

    def delete(self, name: str) -> bool:
        return self._values.delete(_checked_name(name))

    def _with_room(self, name: str) -> str:
        self._values.files.check_room(_checked_name(name), _NAME.fullmatch, MAX_SAVES, "saves")
        return name


class StoredValues:
    """Turns values into files and back, for a cart's saves and for the BIOS's own."""

    def __init__(
        self, files: StoredFiles, state_version: int = 1, migrate: Migrate | None = None
    ) -> None:
        self.files, self._version, self._migrate = files, state_version, migrate
        self._partly_read: dict[str, bytes] = {}
        """Files that held more than the cart could use, to be kept aside when they are replaced."""

    def load(self, name: str, kind: Any) -> Any:
        data = self.files.read(name)
        try:
            return self._decode(name, data, kind)
        except NewerVersionError as error:
            self._tell_once(name, data, f"was left as it is: {error}")
        except _DamagedError:
            self.files.opened[name] = None
            # Another console may have repaired the file since; only a bad one is moved.
            self.files.merge(name, lambda stored: self._undamaged(name, stored))
        return None

    def store(self, name: str, value: object, kind: Any) -> bool:
        return self._replace(name, self._encode(name, value, kind))

    def delete(self, name: str) -> bool:
        return self._replace(name, None)

    def update(self, name: str, kind: Any, change: Callable[[Any], object]) -> bool:
        def changed(stored: bytes | None) -> bytes:
            stored = self._undamaged(name, stored)
            data = self._encode(name, change(self._decode(name, stored, kind)), kind)
            if stored is not None and self._partly_read.get(name) == stored:
                self.files.keep_aside(name, stored)
            return data

        self.files.opened[name] = self._encode(name, change(self.load(name, kind)), kind)
        return self.files.merge(name, changed)

    def _replace(self, name: str, data: bytes | None) -> bool:
        def worth_keeping(stored: bytes, unseen: bool) -> bool:
            if self._undamaged(name, stored) is None:
                return False
            return unseen or self._partly_read.get(name) == stored

        return self.files.replace(name, data, worth_keeping)

    def _undamaged(self, name: str, stored: bytes | None) -> bytes | None:
        """Raises OSError, which leaves the file alone, if it is from a newer release."""
        try:
            if stored is not None:
                self._open(stored)
        except NewerVersionError as error:
            raise OSError(0, str(error)) from None
        except _DamagedError as error:
            assert stored is not None
            self.files.discard(name, stored, error)
            return None
        return stored

    def _open(self, data: bytes) -> Save:
        try:
            save = SAVE.unpack(data, Save)
        except NewerVersionError:
            raise
        except ConsoleError as error:
            raise _DamagedError(error) from None
        if save.state_version > self._version:
            raise NewerVersionError("it is from a newer version of the cart")
        return save

    def _encode(self, name: str, value: object, kind: Any) -> bytes:
        return SAVE.pack(Save(encode(checked_copy(value, kind, f"saves[{name!r}]")), self._version))

    def _decode(self, name: str, data: bytes | None, kind: Any) -> Any:
        if data is None:
            return None
        encoded, version = self._open(data)
        if self._migrate and version < self._version:
            encoded = encode(self._migrate(name, decoder(Any).decode(encoded), version))
        try:
            value, dropped = salvage(encoded, kind)
        except UNREADABLE as error:
            self._tell_once(name, data, f"does not fit this cart, and has been kept: {error}")
            return None
        if dropped:
            self._tell_once(name, data, f"was loaded without {', '.join(dropped[:4])}")
        return value

    def _tell_once(self, name: str, data: bytes | None, message: str) -> None:
        if data is not None and self._partly_read.get(name) != data:
            self._partly_read[name] = data
            self.files.notify(f"The save {name.lstrip('_')} {message}")


class _DamagedError(Exception):
    pass


def _checked_name(name: str) -> str:
    if not _NAME.fullmatch(name):
        raise ConsoleError(f"a save's name is 1 to 40 of a-z, 0-9, _ and -, not {name!r}")
    return name


class Score(Record, frozen=True):
    points: int
    name: str = ""
    note: str = ""
    """Anything else to show, such as the level reached."""
    practice: bool = False


class Scores:
    """A table keeps its ten best fair scores, and ten practice ones that never push those out.

    Tables differ from player to player, so keep what you read from them in Local fields.
    """

    def __init__(self, values: StoredValues, settings: Mapping[str, object], game: Game) -> None:
        self._values, self._settings, self._game = values, settings, game

    @property
    def practice(self) -> bool:
        """Whether there has been a rewind, a restore or slow play since the game began."""
        return self._game.practice

    def begin(self) -> None:
        """Says that a new game starts from nothing, which makes it a fair one."""
        self._game.practice = False

    def table(self, table: str = "main") -> list[Score]:
        """Best first, with the practice scores after the fair ones."""
        return self._values.load(_file(table), list[Score]) or []

    def submit(
        self,
        points: int,
        name: str = "",
        note: str = "",
        *,
        table: str = "main",
        lowest: bool = False,
    ) -> int | None:
        """Ends a game. Returns the score's index in `table()`, or None if it is not there.

        With `lowest`, fewer points are better. The computer player's games are not kept.
        """
        score = Score(index(points), str(name), str(note), self._game.practice)
        self.begin()
        if self._settings.get("autoplay") == "on":
            return None

        def with_score(scores: list[Score] | None) -> list[Score]:
            ranked = sorted([*(scores or ()), score], key=lambda s: s.points, reverse=not lowest)
            fair = [each for each in ranked if not each.practice]
            return fair[:TABLE_LENGTH] + [each for each in ranked if each.practice][:TABLE_LENGTH]

        places = [n for n, each in enumerate(with_score(self.table(table))) if each is score]
        self._values.update(_file(table), list[Score], with_score)
        return places[0] if places else None

    def erase(self, table: str = "main") -> None:
        self._values.update(_file(table), list[Score], lambda _: [])

    def set_progress(self, text: str) -> None:
        """Keeps a short line for the boot menu, such as "Level 4 of 12". Only a change is written.

        The computer player's progress is not kept, and nor is a guest's in a link game.
        """
        line, values = " ".join(str(text).split())[:PROGRESS_LENGTH], self._values
        own = self._settings.get("autoplay") != "on" and not values.files.guest
        if own and line != (values.load(PROGRESS_FILE, str) or ""):
            values.update(PROGRESS_FILE, str, lambda _: line)


def _file(table: str) -> str:
    return f"_scores-{_checked_name(table)}"
