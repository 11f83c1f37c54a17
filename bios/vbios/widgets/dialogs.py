"""Ready-made dialogs. Their own words follow `Gui.language`."""

from collections.abc import Sequence

from ..storage.saves import Score
from .geometry import COLUMN, ROW, clamp
from .kinds import Dialog, Help, Label, ListBox, PushButton, TextField, Widget
from .strings import Word
from .text import wrapped

_MARGIN, _BUTTON_HEIGHT = 10, 14
_WIDEST = 300


def alert(id: str, title: str, text: str, buttons: Sequence[str] = ("OK",)) -> Dialog:
    """Reports `Chosen(id, index of the button)` or `Closed(id)`. The first has the focus."""
    lines = wrapped(text, 40)
    pitch = max([9, *map(len, buttons)]) * COLUMN + 16
    pitch = min(pitch, (_WIDEST - _MARGIN) // max(1, len(buttons)))
    words = max(len(title) + 6, *map(len, lines)) * COLUMN
    width = min(_WIDEST, max(words, pitch * len(buttons)) + 2 * _MARGIN)
    height = clamp(len(lines), 1, 13) * ROW
    left, top = (width - pitch * len(buttons)) // 2 + 4, height + 16
    widgets: list[Widget] = [Label((_MARGIN, 8, width - 2 * _MARGIN, height), text, align="center")]
    for n, label in enumerate(buttons):
        box = (left + n * pitch, top, pitch - 8, _BUTTON_HEIGHT)
        widgets.append(PushButton(id, box, Word(label), value=n, default=n == 0))
    return Dialog(id, title, (width, top + _BUTTON_HEIGHT + 9), widgets)


def help_window(id: str, pages: Sequence[str], page: int = 0, *, title: str = "Help") -> Dialog:
    """Reports `Changed(id, page)` and `Closed(id)`."""
    widgets = [
        Help(id, (8, 4, 284, 152 if len(pages) > 1 else 134), pages, page),
        _close_button(id, 226, 142),
    ]
    return Dialog(id, Word(title), (300, 164), widgets)


def score_window(
    id: str,
    scores: Sequence[Score],
    *,
    title: str = "High scores",
    highlight: int | None = None,
    name: str | None = None,
    length: int = 12,
    allowed: str = "",
) -> Dialog:
    """Reports `Closed(id)`, and with a `name` to edit `Changed(id, name)` and `Chosen(id, name)`.

    Practice scores have a star in place of a rank.
    """
    digits = max((len(str(score.points)) for score in scores), default=0)
    rows = [
        (
            f"{'*' if score.practice else f'{place}.':>3} {score.name}",
            f"{score.note}  {score.points:>{digits}}".lstrip(),
        )
        for place, score in enumerate(scores, 1)
    ]
    table = ListBox(f"{id} table", (8, 4, 224, 104), rows, highlight, read_only=True)
    if name is None:
        return Dialog(id, Word(title), (240, 136), [table, _close_button(id, 88, 114)])
    widgets: list[Widget] = [
        table,
        Label((8, 114, 58, 14), Word("Your name")),
        TextField(id, (68, 114, 120, 14), name, length=length, allowed=allowed, escape_clears=True),
        PushButton(id, (194, 114, 36, _BUTTON_HEIGHT), "OK", value=name, default=True),
    ]
    return Dialog(id, Word(title), (240, 136), widgets, focus=id)


def _close_button(id: str, x: int, y: int) -> PushButton:
    box = (x, y, 64, _BUTTON_HEIGHT)
    return PushButton(f"{id} close", box, Word("Close"), default=True, closes=True)
