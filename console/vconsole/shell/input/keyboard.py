"""What every host makes of a keyboard's layout and of the hot keys."""

from collections.abc import Collection, Iterable

from ...hardware.input.keys import KEY_OF_SIGN
from ..host import HOT_KEYS, Command

_END_OF_LATIN = "\u0250"


def symbol_of(key: str, character: str) -> str:
    """What the layout calls a key. Digits, and letters of other alphabets, go by position."""
    if key.isdigit() or not character.isascii():
        return key
    return character if character.isalnum() else KEY_OF_SIGN.get(character, key)


def label_of(key: str, character: str) -> str:
    """Empty where the US label will do: keys of other alphabets also bear their Latin letter."""
    sign = character.strip() if character < _END_OF_LATIN and not key.isdigit() else ""
    return sign.upper() if len(sign.upper()) == 1 else sign


def alt_is_button(key: str, held: Iterable[str], pad_keys: Collection[str]) -> bool:
    """Whether Alt with this key is two buttons of the pad, and so no hot key."""
    return key in pad_keys and any(each in pad_keys for each in {"lalt", "ralt"}.intersection(held))


def hot_key(symbol: str, alt: bool, shift: bool) -> Command | None:
    """Shift may be held for the game, so it only matters where it makes a hot key of its own."""
    plain = f"alt+{symbol}" if alt else symbol
    return HOT_KEYS.get(f"shift+{plain}" if shift else plain) or HOT_KEYS.get(plain)
