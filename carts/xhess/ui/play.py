"""Turns the player's input into selections and moves, each with its sound."""

from vbios import System, Tune

from .. import sound
from ..controls import Action, read_keys_and_pad
from ..rules.board import Kind
from ..rules.moves import GroupMove, Move, Purchase, Refusal
from .cursor import BoardCursor
from .layout import layout_of
from .messages import REFUSALS
from .session import HUMAN, GameSession


def read_input(system: System, session: GameSession) -> Action | None:
    """Moves the cursor, and returns what the player wants done there."""
    cursor, sign = session.cursor, -1 if session.flipped else 1
    return _read_mouse(system, cursor, session.flipped) or read_keys_and_pad(
        system, lambda across, down: cursor.step(sign * across, sign * down)
    )


def _read_mouse(system: System, cursor: BoardCursor, flipped: bool) -> Action | None:
    mouse = system.mouse
    clicked = mouse.pressed("left")
    if mouse.pressed("right"):
        return Action.CANCEL
    if not (mouse.moved or clicked):
        return None
    layout = layout_of(system.display, flipped)
    square = layout.square_at(mouse.x, mouse.y)
    if square is None:
        return None
    cursor.at, cursor.on_centre = square, layout.area_centre_at(mouse.x, mouse.y) is not None
    if not clicked:
        return None
    return Action.GROUP if cursor.on_centre else Action.PIECE


def apply_action(
    system: System, session: GameSession, action: Action, link_ready: bool
) -> Move | None:
    """The legal move that the action completes. `link_ready` is False while a link is down."""
    cursor, game = session.cursor, session.game
    session.notice = ""
    if action is Action.CANCEL:
        cursor.drop()
        return None
    if not (session.humans_turn and link_ready):
        if link_ready:
            refuse(system, session, "Not your turn.")
        return None
    if action is Action.BUY:
        if cursor.buying or cursor.buy(game):
            cursor.next_kind(game)
        start_purchase(system, session)
        return None
    outcome = cursor.click(game, whole_group=action is Action.GROUP)
    if isinstance(outcome, Refusal):
        refuse(system, session, REFUSALS[outcome])
        return None
    if outcome is None:
        system.sound.play(sound.SELECT)
        if cursor.confirming:
            session.say("Those are your own pieces. Choose them again to take them.")
    return outcome


def start_purchase(system: System, session: GameSession) -> None:
    """Starts to place a piece of the chosen type, if the player can pay."""
    if reason := session.cursor.buy(session.game):
        refuse(system, session, REFUSALS[reason])
    else:
        session.notice = ""
        system.sound.play(sound.SELECT)


def toggle_purchase(system: System, session: GameSession) -> None:
    if session.cursor.buying:
        session.cursor.drop()
    else:
        start_purchase(system, session)


def choose_kind(system: System, session: GameSession, kind: Kind) -> None:
    session.cursor.kind = kind
    if session.cursor.buying:
        start_purchase(system, session)


def refuse(system: System, session: GameSession, reason: str) -> None:
    session.say(reason)
    system.sound.play(sound.REFUSE)


def make(system: System, session: GameSession, move: Move) -> None:
    session.make(move)
    if isinstance(move, GroupMove):
        system.sound.play(sound.SLIDE)
    else:
        system.sound.play(sound.BUY if isinstance(move, Purchase) else sound.STEP)


def go_to(system: System, session: GameSession, turns: int) -> None:
    session.go_to(turns)
    system.sound.play(sound.UNDO)


def undo(system: System, session: GameSession) -> None:
    go_to(system, session, len(session.game.turns) - 1)


def redo(system: System, session: GameSession) -> None:
    make(system, session, session.game.undone[-1])


def closing_tune(session: GameSession) -> Tune | None:
    if not session.over or session.animation:
        return None
    winner = session.game.winner()
    if winner is None:
        return sound.draw()
    beaten = session.controllers[winner] != HUMAN and HUMAN in session.controllers.values()
    return sound.defeat() if beaten or session.link_side not in (None, winner) else sound.victory()


def animate(system: System, session: GameSession) -> None:
    landed = session.tick()
    if landed and landed.taken:
        system.sound.play(sound.TAKE)
