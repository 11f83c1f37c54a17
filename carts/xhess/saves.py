"""Lists, loads, saves and deletes the files of the Load and Save dialogs."""

from contextlib import suppress
from itertools import count

from vbios import Record, System, field

from .rules.game import Game
from .rules.notation import read_game, write_game

NAME_LENGTH = 40


class SavedGames(Record, tag="Shelf"):
    names: list[str] = []
    row: int = 0
    name: str = ""
    """The one being saved or loaded."""
    error: str = field(default="", name="trouble")
    """Why that failed, in English."""

    def refresh(self, system: System, own_name: str = "") -> None:
        """Lists the files, and suggests the game's own name or else a free one."""
        self.names = sorted(system.texts.names(), key=str.casefold)
        taken = set(map(str.casefold, self.names))
        free = (f"Xhess {n}" for n in count(1) if f"xhess {n}" not in taken)
        self.name = own_name or next(free)
        self.row = self.names.index(self.name) if self.name in self.names else 0

    def holds(self, name: str) -> bool:
        return name.strip().casefold() in map(str.casefold, self.names)

    def select(self, row: int) -> None:
        if row < len(self.names):
            self.row, self.name = row, self.names[row]

    def load(self, system: System) -> Game | None:
        try:
            text = system.texts.load(self.name)
            if text is None:
                raise ValueError("the file is gone")
            return read_game(text)
        except ValueError as error:
            self.error = str(error)
            return None

    def save(self, system: System, game: Game, replace: bool) -> bool:
        """Without `replace`, raises FileExistsError, also for a file that is not in the list."""
        name = self.name.strip()
        # Some disks tell "a" from "A" and some do not, so case is ignored.
        self.name = next((old for old in self.names if old.casefold() == name.casefold()), name)
        self.error = "the file could not be written"
        try:
            return system.texts.store(self.name, write_game(game), replace=replace)
        except ValueError as error:
            self.error = str(error)
            return False

    def autosave(self, system: System, game: Game) -> bool:
        numbers = count(1)
        while True:
            self.name = f"Xhess {next(numbers)}"
            with suppress(FileExistsError):
                return self.save(system, game, replace=False)

    def delete(self, system: System) -> None:
        system.texts.delete(self.name)
        self.refresh(system)
