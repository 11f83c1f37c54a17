"""The panel beside the board: the players and their money, what is going on, the last moves."""

from textwrap import wrap

from vbios.widgets import Box, Look

from ..rules.board import PLAYERS, Kind
from ..ui.layout import PANEL
from ..ui.messages import COLOURS, move_text, panel_text
from ..ui.session import GameSession
from ..ui.strings import Translate, translator
from .inks import BLACK, has_few_colours
from .pieces import piece_sprite

_X, _WIDTH = PANEL.x + 2, PANEL.width - 4
_ROW, _PLAYER_ROW = 10, 13
_TOP = PANEL.y + 3 + 2 * _PLAYER_ROW
COLUMNS, ROWS = 17, 10
"""Of text under the players, the headline included."""
_MOST_MOVES = 4


def draw_panel(look: Look, language: str, session: GameSession, link_status: str) -> None:
    t = translator(language)
    look.panel(PANEL)
    for row, side in enumerate(PLAYERS):
        _player(
            look, t, session, side, Box(_X, PANEL.y + 2 + row * _PLAYER_ROW, _WIDTH, _PLAYER_ROW)
        )
    _rule(look, _TOP)
    lines = lines_of(language, session, link_status)
    for row, line in enumerate(lines):
        box = (_X + 2, _TOP + 2 + row * _ROW, _WIDTH - 3, _ROW)
        look.text(box, line, align="left" if row else "center")
    if session.lesson is None:
        _last_moves(look, t, session, min(_MOST_MOVES, ROWS - len(lines)))


def lines_of(language: str, session: GameSession, link_status: str) -> list[str]:
    """As many whole paragraphs as there is room for."""
    lines: list[str] = []
    for paragraph in panel_text(language, session, link_status):
        more = wrap(paragraph, COLUMNS)
        if len(lines) + len(more) <= ROWS:
            lines += more
    return lines


def _player(look: Look, t: Translate, session: GameSession, side: int, box: Box) -> None:
    screen, inks, position = look.screen, look.inks, session.game.position
    to_move = side == position.player and not session.finished
    ink = inks.selection_text if to_move else inks.text
    if to_move:
        screen.fill_rect(*look.pixels(box), inks.selection)
    crown = piece_sprite(screen.display, side, Kind.KING)
    place = look.pixels(box._replace(width=15))
    if has_few_colours(
        screen.display
    ):  # on paper, a solid white crown would pass for the hollow one
        screen.fill_rect(*place, BLACK)
    x, y = place.x + (place.width - crown.width) // 2, place.y + (place.height - crown.height) // 2
    screen.blit(crown, x, y)
    words = Box(box.x + 17, box.y, box.width - 19, box.height)
    look.text(words, t(COLOURS[side]), ink)
    look.text(words, f"${position.money[side]}".replace("$-", "-$"), ink, "right")


def _last_moves(look: Look, t: Translate, session: GameSession, room: int) -> None:
    turns = session.game.turns
    count = min(room, len(turns))
    top = _TOP + 4 + (ROWS - count) * _ROW
    if count:
        _rule(look, top - 1)
    for row, turn in enumerate(turns[len(turns) - count :]):
        box = (_X + 2, top + row * _ROW, _WIDTH - 4, _ROW)
        look.text(box, f"{len(turns) - count + row + 1}.")
        look.text(box, move_text(t, turn.move, bool(turn.taken)), align="right")


def _rule(look: Look, y: int) -> None:
    x, top, width, _ = look.pixels((_X, y, _WIDTH, 1))
    look.screen.fill_rect(x, top, width, 1, look.inks.text)
