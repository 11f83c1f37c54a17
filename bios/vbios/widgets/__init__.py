"""Menus, buttons, fields, lists and dialogs, in the manner of each family of machines."""

from .dialogs import alert, help_window, score_window
from .events import Changed, Chosen, Closed, Event
from .geometry import Box
from .gui import Gui
from .kinds import (
    CheckBox,
    Cycle,
    Dialog,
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
from .palette import with_widget_inks
from .strings import Strings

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
