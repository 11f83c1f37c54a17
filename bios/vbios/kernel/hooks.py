"""What the kernel knows of a cart: its options and its hooks."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from inspect import iscoroutinefunction, isgeneratorfunction, signature
from typing import Any, ClassVar

from vconsole.errors import StateError
from vconsole.hardware.input.keys import Button
from vconsole.runtime.diagnostics.source import declared_at, placed

from ..api.screen import Screen
from ..api.system import System
from ..graphics.inks import DEFAULT_INKS, Inks
from ..state import Record
from ..storage.settings import Setting
from .placing import USUAL_CANVAS

SMALLEST_CANVAS, LARGEST_CANVAS = (16, 16), (320, 256)


@dataclass(frozen=True)
class Options:
    """A cart's class keywords."""

    canvas: tuple[int, int] | None = USUAL_CANVAS
    """None draws at the resolution of each machine's best mode."""
    true_colour: bool = False
    """Without a canvas, a true-colour mode is better than a finer one."""
    inks: Inks = DEFAULT_INKS
    present: bool = True
    """False leaves VRAM and the palette to the cart."""
    settings: Mapping[str, Setting] = field(default_factory=dict)
    settings_file: str | None = None
    players: int = 1
    """With 2, a cable makes each console one of the two pads."""
    automatic_link: bool = True
    """False leaves the cable to a two-player cart that has a protocol of its own."""
    state_version: int = 1
    """Raise it when fields change in a way that needs `on_migrate`."""

    def __post_init__(self) -> None:
        limits = zip(SMALLEST_CANVAS, self.canvas or LARGEST_CANVAS, LARGEST_CANVAS, strict=True)
        if not all(isinstance(size, int) and low <= size <= high for low, size, high in limits):
            raise ValueError(
                f"a canvas is from 16x16 to 320x256, which every machine can show, not "
                f"{self.canvas}; canvas=None draws at each machine's own resolution"
            )
        if self.players not in (1, 2):
            raise ValueError(f"a cart has 1 or 2 players, not {self.players!r}")
        if not isinstance(self.inks, Inks):
            raise TypeError("inks must be a vbios.Inks, as in Inks([0x000000, 0xFFFFFF])")
        for name, setting in self.settings.items():
            if not (isinstance(setting, Setting) and name.isidentifier() and name.islower()):
                raise TypeError(
                    f"setting {name!r} needs a lower_case name and a Choice, Number or Text"
                )


class Hooks(Record):
    """The methods that the kernel calls. Each does nothing until a cart overrides it."""

    __options__: ClassVar[Options]

    def update(self, system: System) -> None:
        """Called 60 times a second."""

    def draw(self, screen: Screen) -> None:
        """Called for each frame that is shown, however many that is. Changes no state."""

    def check(self) -> None:
        """Asserts what must always hold, for the fuzzer."""

    def fuzz_progress(self) -> object:
        """A number or a tuple, each new value of which the fuzzer goes on from."""
        return None

    def on_start(self, system: System) -> None:
        """Called once, before the first update."""

    def on_machine(self, system: System) -> None:
        """Called at the start and after each switch or restore: the place to set hardware up."""

    def on_interrupt(self, system: System, source: str) -> None:
        """Called with "vblank", "scanline", "copper", "serial" or the name of a spare timer."""

    def on_autoplay(self, system: System) -> Button:
        """The buttons that a computer player holds on pad 0. Defining it adds `autoplay=on`."""
        return Button(0)

    @classmethod
    def on_migrate(cls, fields: dict[str, Any], version: int) -> None:
        """Edits, in place, the plain data of a snapshot taken at an older `state_version`."""

    @classmethod
    def on_migrate_save(cls, name: str, value: Any, version: int) -> Any:
        """Returns the plain data of a save from an older `state_version`, brought up to date."""
        return value


_HOOKS = {
    name: list(signature(hook).parameters)
    for name, hook in vars(Hooks).items()
    if callable(hook) and not name.startswith("_") and hasattr(hook, "__code__")
}


def checked_hooks(cart: type[Hooks]) -> set[str]:
    """Checks the signatures of a cart's hooks at load time, and names those that it defines."""
    blank = cart()
    for name, parameters in _HOOKS.items():
        hook = getattr(blank, name)
        try:
            given = signature(hook).bind(*parameters[1:]).arguments
        except (TypeError, ValueError):
            fault = "has the wrong parameters"
        else:
            if iscoroutinefunction(hook) or isgeneratorfunction(hook):
                fault = "would never run, since it is async or yields"
            elif name == "update" and "screen" in given:
                fault = "is given the system, and only draw the screen"
            else:
                continue
        hint = f"write `def {name}({', '.join(parameters)}):`"
        raise StateError(placed(f"{cart.__name__}.{name} {fault}: {hint}", declared_at(cart, name)))
    return {name for each in cart.__mro__ if each is not Hooks for name in vars(each)}
