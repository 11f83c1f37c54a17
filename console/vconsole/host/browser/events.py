"""The page's input events, as the shell's."""

import json
from collections.abc import Iterator
from typing import Any

from ...hardware.input.events import KeyEvent
from ...shell.host import HOT_KEYS, HostEvent, InputNeeds


class Events:
    def __init__(self, source: Any) -> None:
        self._source = source

    def poll(self, needs: InputNeeds) -> Iterator[HostEvent]:
        for key, down in json.loads(self._source.take()):
            if key not in HOT_KEYS:
                yield KeyEvent(key, down)
            elif down:
                yield HOT_KEYS[key]

    def want_text(self, wanted: bool) -> None:
        pass
