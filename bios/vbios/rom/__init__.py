"""The console's own screens, which it loads by name."""

from importlib import import_module
from pathlib import Path

TEMPLATES = Path(__file__).parent.parent / "templates"

# Each is loaded on first use: a game's first frame should not wait for the menus.
_MODULES = {"boot_menu": "boot", "crash_screen": "crash", "SystemMenu": "system_menu"}
_MODULES |= {"Viewer": "viewer", "animation_cart": "animation_viewer", "jukebox_cart": "jukebox"}
_MODULES |= dict.fromkeys(("caption", "readout", "legend"), "overlays")
_MODULES |= dict.fromkeys(("copy_fields", "stored_fields", "stored_value"), "fields")
_MODULES |= {"watching_boxes": "fields"}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_MODULES[name]}", __name__), name)
