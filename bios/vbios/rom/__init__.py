"""The console's own screens, which it loads by name."""

from pathlib import Path

from .boot_menu import boot_menu
from .captions import caption, readout
from .crash import Crash
from .legends import legend
from .system_menu import SystemMenu
from .viewer import Viewer

TEMPLATE = Path(__file__).parent.parent / "template"

__all__ = ["TEMPLATE", "Crash", "SystemMenu", "Viewer", "boot_menu", "caption", "legend", "readout"]
