"""Continue: each game's automatic snapshots, and which game to go on with.

A game writes to two files in turn, so that one is whole whatever happens to the other.
"""

import dataclasses
import secrets
from contextlib import suppress
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from ..errors import ConsoleError
from ..runtime.contract.cable import Cable
from ..runtime.contract.program import TICK_RATE
from ..runtime.contract.rom import SnapshotSlot
from ..runtime.core import Core
from ..runtime.link import LinkUrl
from ..runtime.stored.snapshot import SNAPSHOT, Progress, Snapshot
from .host import Autosaves
from .snapshot_slots import as_thumbnail, thumbnail_of

INTERVAL = 5 * TICK_RATE
_FIRST_DELAY = 135
"""Ticks. It falls between two of rewind's snapshots, so that no frame pays for both."""
_LONG_ENOUGH = 10 * TICK_RATE
_GAMES_KEPT = 4


class SavedGame(NamedTuple):
    snapshot: Snapshot
    progress: Progress
    when: str
    fair: bool

    @property
    def slot(self) -> SnapshotSlot:
        minutes, seconds = divmod(self.snapshot.ticks // TICK_RATE, 60)
        when = f"{self.when}, {minutes}:{seconds:02} played"
        return SnapshotSlot(self.progress.game, when, thumbnail_of(self.snapshot))


def saved_games(autosaves: Autosaves, role: str | None = None) -> list[SavedGame]:
    """The one to offer comes first: the newest, unless that was hardly played."""
    games: dict[str, SavedGame] = {}
    damaged = set()
    for name in autosaves.names():
        try:
            data, when = autosaves.read(name)
            snapshot = SNAPSHOT.unpack(data, Snapshot)
        except ConsoleError:
            damaged.add(name.partition("-")[0])
            continue
        if (progress := snapshot.progress) and role in (None, progress.role):
            other = games.get(progress.game)
            if other is None or other.progress.number < progress.number:
                games[progress.game] = SavedGame(snapshot, progress, when, progress.clean)
    found = [each._replace(fair=each.fair and name not in damaged) for name, each in games.items()]
    return sorted(found, key=_rank, reverse=True)  # equal ones stay newest first


def games_other_than(autosaves: Autosaves, name: str) -> list[SavedGame]:
    """Those that a player took part in, or failing that the first."""
    games = [each for each in saved_games(autosaves) if each.progress.game != name]
    return [each for each in games if each.progress.touched] or games[:1]


def last_game(autosaves: Autosaves, cable: Cable | None) -> SavedGame | None:
    return next(iter(saved_games(autosaves, _role(cable) if cable else None)), None)


def to_continue(autosaves: Autosaves, url: LinkUrl) -> LinkUrl:
    """A relay gives either end, and only one of them has the game."""
    roles = (game.progress.role for game in saved_games(autosaves))
    return dataclasses.replace(url, prefer=next(filter(None, roles), ""))


def _role(cable: Cable) -> str:
    return "host" if cable.host else "guest"


def _rank(game: SavedGame) -> tuple[bool, int]:
    touched, ticks = game.progress.touched, game.snapshot.ticks
    return touched, min(ticks, _LONG_ENOUGH) if touched else ticks


def claim(autosaves: Autosaves, game: SavedGame) -> bool:
    """Marks the game as continued. Returns whether it is still fair, which it is only once."""
    if game.fair:
        used = replace(game.snapshot, progress=replace(game.progress, clean=False))
        with suppress(ConsoleError):
            autosaves.write(_name(game.progress), lambda: SNAPSHOT.pack(used), wait=True)
            return True
    return False


class Autosaver:
    def __init__(self, autosaves: Autosaves, core: Core, progress: Progress | None) -> None:
        self._autosaves, self._core = autosaves, core
        self.progress = progress or Progress(secrets.token_hex(4), core.seed)
        if core.line:
            self.progress = replace(self.progress, role=_role(core.line.cable))
        self._ticks_left, self._failing = _FIRST_DELAY, False

    def touch(self) -> None:
        self.progress = replace(self.progress, touched=True)

    def tick(self) -> None:
        self._ticks_left -= 1
        if not self._ticks_left:
            self._ticks_left = INTERVAL
            self._save(clean=False)

    def close(self) -> None:
        self._save(clean=True)
        self._forget_old_games()
        self._ticks_left = 1  # if the game resumes, the clean snapshot is replaced at once

    def _save(self, clean: bool) -> None:
        """Only the copying happens in this frame."""
        core, progress = self._core, replace(self.progress, number=self.progress.number + 1)
        # Waiting for the other console is not saved, or it would be offered before the real game.
        waiting = core.line and core.program.links_by_itself and not core.program.link_report.steps
        if core.program.autoplay or (waiting and not self.progress.number):
            return

        def make() -> bytes:
            snapshot = msgspec.msgpack.decode(state, type=Snapshot)
            snapshot.thumbnail = as_thumbnail(frame)
            return SNAPSHOT.pack(replace(snapshot, progress=replace(progress, clean=clean)))

        try:
            frame, state = core.machine.video.scanout(), msgspec.msgpack.encode(core.capture())
            self._autosaves.write(_name(progress), make, wait=clean)
            self.progress, self._failing = progress, False
        except ConsoleError as error:
            if not self._failing:
                core.notices.warn(f"The game cannot be kept for Continue: {error}")
            self._failing = True

    def _forget_old_games(self) -> None:
        """The longest is kept too, so that a few fresh starts cannot push it out."""
        games = saved_games(self._autosaves, self.progress.role)
        longest = max(games, key=lambda game: game.snapshot.ticks, default=None)
        for game in games[_GAMES_KEPT:]:
            if game is not longest and game.progress.game != self.progress.game:
                for number in (0, 1):
                    with suppress(ConsoleError):
                        self._autosaves.delete(_name(replace(game.progress, number=number)))


def _name(progress: Progress) -> str:
    return f"{progress.game}-{progress.number % 2}"
