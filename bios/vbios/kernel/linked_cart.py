"""What automatic link play does to a cart: restarts it, steps it, and sends or takes its world."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from vconsole.errors import ConsoleError

from ..api.system import System
from ..link.inputs import Input, keyboard_with
from ..link.port import PortState
from ..link.rollback import Parts
from ..link.transfer import TransferError
from ..sound.pieces import Playlist
from ..sound.sequencer import Sequencer
from ..state import Random
from ..state.codec import encode
from ..state.game import PadState
from ..storage.files import StoredFiles
from ..storage.settings import SettingValues
from .hooks import Hooks
from .running_cart import RunningCart
from .snapshot import SavedKernel, read_saved


@dataclass(frozen=True)
class LinkedCart:
    game: RunningCart
    system: System
    settings: SettingValues
    files: StoredFiles
    sequencer: Sequencer
    replace_cart: Callable[[Hooks], None]

    def parts(self, notify: Callable[[str], None]) -> Parts:
        services = self.game, self.settings, self.files, self.sequencer
        return Parts(*services, self._step, self._restart, notify, self._share, self._adopt)

    def _step(self, first: Input, second: Input) -> None:
        game, typed = self.game, (first.typed, second.typed)
        game.keyboards = [*map(keyboard_with, typed), keyboard_with(*typed)]
        game.step(self.system, first.buttons, second.buttons, shared=True)
        game.reads_text = any(each.text_wanted for each in game.keyboards)

    def _restart(self, seed: int, settings: dict[str, str]) -> None:
        """Starts the cart afresh, as the other end of the link does."""
        game, state = self.game, self.game.state
        self.settings.adopt(_without_autoplay(settings))
        self.replace_cart(type(game.cart)())
        state.random, state.pads = Random(seed % (1 << 64)), (PadState(), PadState())
        state.ticks, state.finished = 0, False
        self.system.scores.begin()
        self.sequencer.reset()
        game.keyboards = [keyboard_with()] * 3
        game.call(game.cart.on_start, self.system, shared=True)
        game.cart.on_machine(self.system)

    def _share(self) -> bytes:
        game, settings = self.game, _without_autoplay(self.settings.texts())
        music = Playlist(game.state.sound.music)
        state = replace(game.state, port=PortState(), sound=music, link_key=b"")
        fields = encode(game.schema.as_stored(game.copies(game.schema.world, audit=True)))
        version = game.cart.__options__.state_version
        return encode(SavedKernel(state, version, fields, settings, {}, game.practice))

    def _adopt(self, shared: bytes) -> None:
        """Takes the other console's world. Local fields and stored files stay this one's."""
        game = self.game
        try:
            content, cart, _ = read_saved(shared, type(game.cart), lenient=False)
        except ConsoleError as error:
            raise TransferError("".join(filter(str.isprintable, str(error)))[:120]) from None
        if game.state.own_pad is None:
            with self.files.holding():  # drops what on_start stores: the game is under way
                self._restart(0, content.settings)
        self.settings.adopt(_without_autoplay(content.settings))
        for name in game.schema.world:
            setattr(game.cart, name, getattr(cart, name))
        ours, theirs = game.state, content.state
        ours.random, ours.pads, ours.ticks = theirs.random, theirs.pads, theirs.ticks
        ours.finished, game.practice = theirs.finished, content.practice
        self.sequencer.adopt(theirs.sound.music)
        game.cart.on_machine(self.system)


def _without_autoplay(settings: dict[str, str]) -> dict[str, str]:
    return {name: text for name, text in settings.items() if name != "autoplay"}
