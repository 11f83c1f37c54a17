"""The console's own screens, which it loads by name."""

from importlib import import_module
from pathlib import Path

TEMPLATE = Path(__file__).parent.parent / "template"

# Each is loaded on first use: a game's first frame should not wait for the menus.
_HOMES = {
    "boot_menu": "boot",
    "caption": "overlays",
    "readout": "overlays",
    "legend": "overlays",
    "crash_screen": "crash",
    "SystemMenu": "system_menu",
    "Viewer": "viewer",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_HOMES[name]}", __name__), name)
