"""What `Gui.update` reports, shaped for a `match` statement."""

from dataclasses import dataclass
from typing import Any, TypeAlias


@dataclass(frozen=True)
class Chosen:
    """A button was pressed, a menu item or a row picked, or a field confirmed."""

    id: str
    value: Any = None


@dataclass(frozen=True)
class Changed:
    """The player wants a widget to have this value. It does once the cart describes it so."""

    id: str
    value: Any


@dataclass(frozen=True)
class Closed:
    """The player wants this dialog gone. It stays for as long as the cart describes it."""

    id: str


Event: TypeAlias = Chosen | Changed | Closed
