"""Menus, buttons, fields, lists and dialogs, in the style of each family of machines."""

from .dialogs import alert, help_window, score_window
from .geometry import Box
from .gui import Gui
from .kinds import (
    Changed,
    CheckBox,
    Chosen,
    Closed,
    Cycle,
    Dialog,
    Event,
    Help,
    Item,
    Label,
    ListBox,
    MenuBar,
    NumberField,
    Panel,
    Picture,
    PullDown,
    PushButton,
    TextField,
    Widget,
)
from .look import Look
from .strings import Strings
from .themes import with_widget_inks

__all__ = [
    "Box",
    "Changed",
    "CheckBox",
    "Chosen",
    "Closed",
    "Cycle",
    "Dialog",
    "Event",
    "Gui",
    "Help",
    "Item",
    "Label",
    "ListBox",
    "Look",
    "MenuBar",
    "NumberField",
    "Panel",
    "Picture",
    "PullDown",
    "PushButton",
    "Strings",
    "TextField",
    "Widget",
    "alert",
    "help_window",
    "score_window",
    "with_widget_inks",
]
