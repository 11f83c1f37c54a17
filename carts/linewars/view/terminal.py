"""The Terminal: a full screen of text between a title bar and a status bar."""

from itertools import groupby

from vbios import Screen

from ..link.lobby import Lobby
from ..link.text import TYPED_HERE
from . import inks
from .layout import Face, Layout

_SEVEN_BITS = TYPED_HERE - 1


def draw_terminal(
    screen: Screen, layout: Layout, lobby: Lobby, seconds: float, closing: bool
) -> None:
    font = layout.body.font
    pitch, bar = font.height + (font.height < 8) * 2, font.height + 4
    columns, rows = screen.width // font.width, (screen.height - 2 * bar - 4) // pitch
    left = screen.width % font.width // 2
    lines = [
        line[start : start + columns]
        for line in lobby.terminal.lines
        for start in range(0, max(1, len(line)), columns)
    ][-rows:]
    for row, line in enumerate(lines):
        x, y = left, bar + 3 + row * pitch
        for typed_here, run in groupby(line, lambda cell: cell & TYPED_HERE):
            text = bytes(cell & _SEVEN_BITS for cell in run).decode()
            screen.text(text, x, y, inks.YELLOW if typed_here else inks.GREEN, font)
            x += len(text) * font.width
        if row == len(lines) - 1 and seconds % 0.6 < 0.4:
            screen.fill_rect(x, y + font.height * 3 // 4, font.width, font.height // 3, inks.WHITE)
    title = "LineWars BBS Door" if lobby.door else "LineWars Terminal"
    traffic = f"RX {lobby.terminal.received}  TX {lobby.terminal.sent}"
    _draw_bar(screen, layout.body, 0, bar, title, traffic)
    keys = _keys(lobby, closing)
    _draw_bar(screen, layout.body, screen.height - bar, bar, keys, _line_status(lobby))


def line_summary(lobby: Lobby) -> str:
    """For the foot of the main menu. Empty while the line is not in use."""
    kind = "BBS door" if lobby.door else "Null-modem cable"
    return f"{kind} | {_line_status(lobby)}" if lobby.baud else ""


def _keys(lobby: Lobby, closing: bool) -> str:
    if closing:
        return "Hanging up..."
    return "CHALLENGED! Esc accepts" if lobby.challenged else "Esc menu  Ctrl-X quit door"


def _line_status(lobby: Lobby) -> str:
    if not lobby.baud:
        return "NO CABLE"
    return f"{lobby.baud} 8N1 | {'ONLINE' if lobby.carrier else 'OFFLINE'}"


def _draw_bar(screen: Screen, face: Face, y: int, height: int, left: str, right: str) -> None:
    font = face.font
    screen.fill_rect(0, y, screen.width, height, inks.SILVER)
    screen.text(left, font.width, y + 2, inks.BLACK, font)
    screen.text(right, screen.width - font.width, y + 2, inks.BLACK, font, align="right")
