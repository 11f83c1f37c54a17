"""Turns the player's orders into selections and moves, each with its sound."""

from vbios import System, Tune

from . import music, sounds
from .controls import Order
from .rules import GroupMove, Kind, Move, Purchase, Refusal
from .table import HUMAN, Table
from .wording import REFUSALS


def obey(system: System, table: Table, order: Order, line_open: bool) -> Move | None:
    """The legal move that the order completes. `line_open` is False while a link is down."""
    hand, game = table.hand, table.game
    table.notice = ""
    if order is Order.CANCEL:
        hand.drop()
        return None
    if not (table.humans_turn and line_open):
        if line_open:
            refuse(system, table, "Not your turn.")
        return None
    if order is Order.BUY:
        if hand.buying or hand.buy(game):
            hand.next_kind(game)
        offer(system, table)
        return None
    outcome = hand.touch(game, whole_group=order is Order.GROUP)
    if isinstance(outcome, Refusal):
        refuse(system, table, REFUSALS[outcome])
        return None
    if outcome is None:
        system.sound.play(sounds.SELECT)
        if hand.doubted:
            table.say("Those are your own pieces. Choose them again to take them.")
    return outcome


def offer(system: System, table: Table) -> None:
    """Puts a piece of the chosen type in the player's hand, if they can pay."""
    if reason := table.hand.buy(table.game):
        refuse(system, table, REFUSALS[reason])
    else:
        table.notice = ""
        system.sound.play(sounds.SELECT)


def toggle_offer(system: System, table: Table) -> None:
    if table.hand.buying:
        table.hand.drop()
    else:
        offer(system, table)


def choose_kind(system: System, table: Table, kind: Kind) -> None:
    table.hand.kind = kind
    if table.hand.buying:
        offer(system, table)


def refuse(system: System, table: Table, reason: str) -> None:
    table.say(reason)
    system.sound.play(sounds.REFUSE)


def make(system: System, table: Table, move: Move) -> None:
    table.make(move)
    if isinstance(move, GroupMove):
        system.sound.play(sounds.SLIDE)
    else:
        system.sound.play(sounds.BUY if isinstance(move, Purchase) else sounds.STEP)


def go_to(system: System, table: Table, turns: int) -> None:
    table.go_to(turns)
    system.sound.play(sounds.UNDO)


def undo(system: System, table: Table) -> None:
    go_to(system, table, len(table.game.turns) - 1)


def redo(system: System, table: Table) -> None:
    make(system, table, table.game.undone[-1])


def closing_tune(table: Table) -> Tune | None:
    if not table.over or table.flight:
        return None
    winner = table.game.winner()
    if winner is None:
        return music.draw()
    beaten = table.seats[winner] != HUMAN and HUMAN in table.seats.values()
    return music.defeat() if beaten or table.link_side not in (None, winner) else music.victory()


def animate(system: System, table: Table) -> None:
    landed = table.tick()
    if landed and landed.taken:
        system.sound.play(sounds.TAKE)
