"""The player's choices for the console itself, remembered from run to run."""

from collections.abc import Callable
from typing import Any

import msgspec

from ..errors import ConsoleError
from ..runtime.contract.rom import Preferences
from ..runtime.stored.envelope import SAVE, NewerVersionError, Save
from .host import HeadlessHost

_NAME = "preferences"


class PreferenceStore:
    def __init__(self, host: HeadlessHost, notify: Callable[[str], None]) -> None:
        self._drive, self._notify = host.preferences_drive(), notify
        try:
            self.values = _decode(self._drive.read_all(host.warn).get(_NAME))
        except ConsoleError:
            self.values = Preferences()  # a bad file is set aside at the first change

    def change(self, **changes: Any) -> None:
        """Changes only these in the file, which another console may be using too."""

        def changed(data: bytes | None) -> bytes:
            try:
                stored = _decode(data)
            except NewerVersionError as error:
                raise OSError(0, str(error)) from None
            except ConsoleError as error:
                place = self._drive.set_aside(_NAME, data or b"", "unreadable")
                self._notify(f"Unreadable preferences were set aside as {place}: {error}")
                stored = Preferences()
            return SAVE.pack(Save(msgspec.msgpack.encode(_merged(stored, changes))))

        if (values := _merged(self.values, changes)) != self.values:
            self.values = values
            try:
                self._drive.update(_NAME, changed)
            except OSError as error:
                self._notify(f"Could not save the preferences: {error.strerror or error}")


def _merged(values: Preferences, changes: dict[str, Any]) -> Preferences:
    keys = values.keys | changes.get("keys", {})
    return msgspec.structs.replace(values, **changes | {"keys": keys})


def _decode(data: bytes | None) -> Preferences:
    try:
        if data is not None:
            return msgspec.msgpack.decode(SAVE.unpack(data, Save).value, type=Preferences)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise ConsoleError(str(error)) from None
    return Preferences()
