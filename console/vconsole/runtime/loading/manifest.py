"""cart.toml: what a cart says about itself without being run."""

from pathlib import Path

import msgspec

from ...errors import ConsoleError, unknown
from ...files import read_text
from ...formats.toml import parse_toml
from ...hardware.input.keys import Button, keys_named
from ...hardware.machine import find_profile
from ..stored.names import plain_name

FORMAT = 1
MAX_BYTES = 64 << 10
MAX_ACTION_LENGTH = 10


class Manifest(msgspec.Struct, frozen=True):
    format: int = FORMAT
    name: str = ""
    """Names the cart's saves, snapshots and replays. By default, the name of its folder."""
    title: str = ""
    author: str = ""
    version: str = ""
    description: str = ""
    about: str = ""
    players: int = 1
    machine: str = ""
    """The one it starts on, unless the player names another."""
    cover: str = ""
    manual: str = ""
    controls: dict[str, str] = {}
    pad: dict[str, list[str]] = {}
    actions: dict[str, str] = {}

    def pad_keys(self) -> dict[Button, list[str]]:
        return {
            _button(name): [key for each in keys for key in keys_named(each)]
            for name, keys in self.pad.items()
        }

    def action_names(self) -> dict[str, str]:
        """What the cart calls its buttons, as in {"A": "Fire"}."""
        for name, action in self.actions.items():
            _button(name)
            if not (0 < len(action) <= MAX_ACTION_LENGTH and action.isprintable()):
                raise ConsoleError(
                    f"an action's name has 1 to {MAX_ACTION_LENGTH} characters, not {action!r}"
                )
        return {name.upper(): action for name, action in self.actions.items()}


def _button(name: str) -> Button:
    buttons = {each.lower(): button for each, button in Button.__members__.items()}
    if name.lower() not in buttons:
        raise unknown("pad button", name, buttons)
    return buttons[name.lower()]


def default_manifest(name: str) -> Manifest:
    return Manifest(name=plain_name(name), title=name)


def read_manifest(path: Path, defaults: Manifest | None = None) -> Manifest:
    """The name and title that it leaves out come from `defaults`, or else from its folder."""
    text = read_text(path, MAX_BYTES)
    try:
        table = {key.lower(): value for key, value in parse_toml(text).items()}
        if isinstance(table.get("format"), int) and table["format"] > FORMAT:
            raise ConsoleError(
                f"format {table['format']} needs a newer vconsole; this one reads {FORMAT}"
            )
        for key in table:
            if key not in Manifest.__struct_fields__:
                raise unknown("key", key, Manifest.__struct_fields__)
        manifest = msgspec.convert(table, Manifest)
        manifest.pad_keys()
        manifest.action_names()
        machine = manifest.machine and find_profile(manifest.machine).name
    except (ValueError, msgspec.ValidationError) as error:
        raise ConsoleError(f"{path}: {error}") from None
    defaults = defaults or default_manifest(path.resolve().parent.name)
    name, title = plain_name(manifest.name or defaults.name), manifest.title or defaults.title
    return msgspec.structs.replace(manifest, name=name, title=title, machine=machine)
