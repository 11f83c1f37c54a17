"""High-score tables, which know a fair game from one that was rewound or restored."""

from collections.abc import Mapping
from operator import index

from ..state import Record
from .saves import StoredValues, checked_name

TABLE_LENGTH = 10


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

    def __init__(self, values: StoredValues, settings: Mapping[str, object]) -> None:
        self._values, self._settings = values, settings
        self._practice = False

    @property
    def practice(self) -> bool:
        """Whether there has been a rewind or a restore since the game began."""
        return self._practice

    def begin(self) -> None:
        """Says that a new game starts from nothing, which makes it a fair one."""
        self._practice = False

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
        score = Score(index(points), str(name), str(note), self._practice)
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


def _file(table: str) -> str:
    return f"_scores-{checked_name(table)}"
