"""Operates the Xhess cart as a player does."""

from tests.support import strike
from vbios import Button
from vbios.widgets import Box
from vbios.widgets.layers import layers_of
from vcarts.xhess.rules.board import BLUE, GREEN, Kind, board_of
from vcarts.xhess.rules.game import game_from
from vcarts.xhess.rules.moves import Position
from vcarts.xhess.ui.layout import layout_of, middle
from vcarts.xhess.ui.session import GameSession
from vconsole import Console

KINGS = {(8, 0): (BLUE, Kind.KING), (8, 15): (GREEN, Kind.KING)}


def boot(machine="vga", **settings):
    console = Console("xhess", machine, 5, {name: str(value) for name, value in settings.items()})
    console.run(2)
    return console


def two_humans(console):
    """From the logo, by the pad alone. Green is the computer until it is changed."""
    strike(console, Button.A, Button.UP, Button.UP, Button.LEFT, Button.START)
    assert set(console.cart.session.controllers.values()) == {"human"}
    return console


def set_up(console, pieces):
    position = Position(board_of(KINGS | pieces), {BLUE: 0, GREEN: 0})
    console.cart.session = GameSession(game_from(position))
    return console.cart.session.game


def display_of(console):
    return console._core.program.presenter.screen.display


def layout(console):
    return layout_of(display_of(console), console.cart.session.flipped)


def click(console, x, y):
    console.click(x, y)
    console.run(3)


def click_square(console, square):
    x, y, width, height = layout(console).square_rect(square)
    click(console, x + width // 2, y + height // 2)


def click_centre(console, area):
    click(console, *middle(layout(console).area_rect(area)))


def click_control(console, name, value=None):
    layer = layers_of(console.cart._widgets())[-1]
    placed = next(
        each
        for each in layer.controls
        if each.control.id == name and (value is None or each.control.value == value)
    )
    x, y, width, height = Box(*placed.box).pixels(display_of(console))
    click(console, x + width // 2, y + height // 2)


def move_group(console, source, target):
    click_centre(console, source)
    click_centre(console, target)


def dialog_text(console):
    return console.cart._widgets()[-1].widgets[0].text
