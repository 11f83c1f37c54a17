"""The class that a game subclasses."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, ClassVar

from vconsole.errors import StateError
from vconsole.hardware.input.keys import Button
from vconsole.runtime.contract.program import Boot, Program

from .api.screen import Screen
from .api.system import System
from .graphics.inks import DEFAULT_INKS, Inks
from .state.record import Record, RecordMeta
from .storage.settings import Setting

SMALLEST_CANVAS, LARGEST_CANVAS = (16, 16), (320, 200)


@dataclass(frozen=True)
class Options:
    """A cart's class keywords."""

    canvas: tuple[int, int] | None = LARGEST_CANVAS
    """None draws at the resolution of each machine's best mode."""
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
                f"a canvas is from 16x16 to 320x200, which every machine can show, not "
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


class CartMeta(RecordMeta):
    def __new__(
        cls, name: str, bases: tuple[type, ...], namespace: dict[str, Any], **keywords: Any
    ) -> "CartMeta":
        own = {
            each.name: keywords.pop(each.name) for each in fields(Options) if each.name in keywords
        }
        made: Any = super().__new__(cls, name, bases, namespace, **keywords)
        made.__options__ = replace(getattr(made, "__options__", Options()), **own)
        for meant in ("update", "draw", "check"):
            if f"on_{meant}" in namespace:
                raise StateError(f"{name}.on_{meant} would never be called: name it {meant}")
        for taken in made.__struct_fields__:
            if taken in ("update", "draw", "check") or taken.startswith("on_"):
                raise StateError(
                    f"{name}.{taken} cannot be a field: update, draw, check and on_* name hooks"
                )
        return made  # type: ignore[no-any-return]


class Cart(Record, metaclass=CartMeta):
    """A game. Its typed fields are its whole state; override the hooks that it needs."""

    __options__: ClassVar[Options]

    def update(self, system: System) -> None:
        """Called 60 times a second."""

    def draw(self, screen: Screen) -> None:
        """Called for each frame that is shown, however many that is. Changes no state."""

    def check(self) -> None:
        """Asserts what must always hold, for the fuzzer."""

    def on_start(self, system: System) -> None:
        """Called once, before the first update."""

    def on_machine(self, system: System) -> None:
        """Called at the start and after each switch or restore: the place to set hardware up."""

    def on_interrupt(self, system: System, source: str) -> None:
        """Called with "vblank", the name of a spare timer, or "serial" for a cart's own UART."""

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

    @classmethod
    def __boot__(cls, boot: Boot) -> Program:
        from .kernel.kernel import Kernel

        return Kernel(cls, boot)
