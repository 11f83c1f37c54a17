"""Keeps a console's input in step with the player's across pauses, rewinds and restores."""

from ...hardware.input.events import Event, MoveEvent, RewireEvent
from ...runtime.core import Core
from ..input.held import HeldInputs


class PlayerInput:
    def __init__(self) -> None:
        self.held, self.stale = HeldInputs(), False
        """What the player holds, and whether the console may have something else down."""
        self._pointer: MoveEvent | None = None
        self._chosen_keys: dict[str, str] = {}

    def hold(self, event: Event) -> None:
        self.held.note(event)
        self._pointer = event if isinstance(event, MoveEvent) else self._pointer

    def send_pointer(self, core: Core) -> None:
        if self._pointer:
            core.do(self._pointer)
            self._pointer = None

    def send_held(self, core: Core) -> None:
        self.stale = False
        for event in self.held.changes_from(core.inputs.state):
            core.do(event)

    def rewire(self, core: Core, chosen_keys: dict[str, str]) -> None:
        self._chosen_keys = chosen_keys
        if chosen_keys or core.inputs.state.chosen_keys or core.inputs.state.queue:
            core.do(RewireEvent(chosen_keys))

    def resume(self, core: Core) -> None:
        """Replaces the keys and bindings of a restored state with the player's present ones."""
        self.stale = True
        self.rewire(core, self._chosen_keys)
