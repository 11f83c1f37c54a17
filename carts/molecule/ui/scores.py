"""The high-score tables, one for each mode and category, and name entry."""

from string import ascii_uppercase, digits

from vbios import Button, Record, Score, System

from .. import sound
from ..assets.font import text_width
from ..rules.game import Game, Mode
from .layout import CLEAR, DELETE, DONE, Page, Spot
from .state import UiState

ROWS = 10
NAME_WIDTH = 78
_ALLOWED = ascii_uppercase + digits + " "
_TYPING_KEYS = _ALLOWED + ";"
"""Any of these may be the pad's A or B, and here it only types. AZERTY has M at the last."""


class ScoreTable(Record, tag="Standings"):
    """A copy of one table for drawing. It depends on the saves, so it is kept in a Local field."""

    rows: list[Score] = []
    newest: int | None = None
    name: str = ""

    def load(self, system: System, mode: Mode, category: int) -> None:
        self.rows, self.newest = system.scores.table(_table(mode, category)), None

    def erase(self, system: System, mode: Mode, category: int) -> None:
        system.scores.erase(_table(mode, category))
        self.load(system, mode, category)

    def insert_game(self, system: System, game: Game) -> None:
        """Inserts a row with no name for a finished game, if it is among the best."""
        self.load(system, game.mode, game.category)
        practice = system.scores.practice
        rivals = [row for row in self.rows if row.practice == practice]
        beaten_by = sum(row.points >= game.score for row in rivals)
        if game.score and beaten_by < ROWS:
            self.newest = beaten_by + (len(self.rows) - len(rivals) if practice else 0)
            self.rows.insert(self.newest, Score(game.score, "", str(game.level), practice))

    def enter_name(self, system: System, ui: UiState, game: Game) -> bool:
        """One tick of name entry. It ends on the same input whether or not there is a row."""
        pad, keyboard = system.pads[0], system.keyboard
        spot = ui.point(system, Page.NAME)
        if not any(keyboard.held(key) for key in _TYPING_KEYS):
            if pad.pressed(Button.A):
                spot = ui.focus
            elif pad.pressed(Button.B, repeat=True):
                spot = DELETE
        if self.newest is not None:
            typed = [("key", ord(each)) for each in keyboard.text.upper() if each in _ALLOWED]
            if keyboard.pressed("backspace", repeat=True):
                typed.append(DELETE)
            if keyboard.pressed("escape"):
                typed.append(CLEAR)
            for key in typed + ([spot] if spot and spot != DONE else []):
                ui.press(key)
                system.sound.play(sound.CLICK if self._edit(key) else sound.REFUSE)
        if spot != DONE and not pad.pressed(Button.START):
            return False
        self._submit(system, game)
        return True

    def _edit(self, key: Spot) -> bool:
        name = "" if key == CLEAR else self.name[:-1] if key == DELETE else self.name + chr(key[1])
        fits = text_width(name) <= NAME_WIDTH
        if fits:
            self.name = name
        return fits

    def _submit(self, system: System, game: Game) -> None:
        name, place = self.name.strip(), None
        if name and self.newest is not None:
            table = _table(game.mode, game.category)
            place = system.scores.submit(game.score, name, str(game.level), table=table)
        self.load(system, game.mode, game.category)
        self.newest, self.name = place, ""


def _table(mode: Mode, category: int) -> str:
    return f"{mode.value}{category}"
