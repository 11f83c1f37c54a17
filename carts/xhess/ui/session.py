"""The game being played: who controls each side, its animation, the computer's turn and undo."""

from copy import copy

from vbios import Random, Record, field

from ..rules.board import BLUE, GREEN, PRICES, SQUARES, Piece, Point, piece_at, squares_of
from ..rules.game import Game, Status, play, redo, undo
from ..rules.moves import GroupMove, Move, describe_group
from ..rules.opponent import Search, Strength, start_search, think
from ..rules.puzzles import Defence, winning_move
from ..rules.tutorial import LESSONS
from .cursor import BoardCursor
from .puzzles import PUZZLES

HUMAN = "human"
CONTROLLERS = (HUMAN, *(strength.value for strength in Strength))
NOTICE_TICKS = 240
_STEP_TICKS, _SLIDE_TICKS = 12, 26
_COMPUTER_WAIT_TICKS = 20
"""The computer's least wait, so that two moves do not run into one."""


class Animation(Record, tag="Flight"):
    """A move that has been played and is still being shown."""

    move: Move
    taken: dict[Point, Piece]
    age: int = 0

    @property
    def length(self) -> int:
        return _SLIDE_TICKS if isinstance(self.move, GroupMove) else _STEP_TICKS


class GameSession(Record, tag="Table"):
    game: Game
    controllers: dict[int, str] = field(default={BLUE: HUMAN, GREEN: HUMAN}, name="seats")
    lesson: int | None = None
    link_side: int | None = None
    """The local player of a link game."""
    cursor: BoardCursor = field(default=BoardCursor(), name="hand")
    animation: Animation | None = field(default=None, name="flight")
    search: Search | None = None
    idle_ticks: int = field(default=0, name="still")
    """Ticks since the board last changed."""
    notice: str = ""
    """In English, for the panel to translate."""
    notice_ticks: int = 0
    taken_area: Point | None = field(default=None, name="struck")
    """The area in which the last move took something, once it has landed."""
    name: str = ""
    """Of the file that it was last loaded from or saved to."""
    unsaved: bool = False
    announced: bool = False
    """Whether the end of the game has been announced."""
    puzzle: int | None = None
    defence: Defence | None = None
    turned: bool = False
    """Whether the player has asked to see the board from the other side."""
    hint: Move | None = None

    @classmethod
    def for_puzzle(cls, number: int) -> "GameSession":
        controllers = {BLUE: Strength.STRONG.value, GREEN: HUMAN}
        return cls(PUZZLES[number].start(), controllers, cursor=BoardCursor((8, 8)), puzzle=number)

    @classmethod
    def for_lesson(cls, lesson: int) -> "GameSession":
        cursor = BoardCursor(LESSONS[lesson].hint_squares[0])
        return cls(LESSONS[lesson].start(), lesson=lesson, cursor=cursor)

    @property
    def flipped(self) -> bool:
        """Whether blue is at the bottom, as it is when the only human here plays blue."""
        humans = [side for side, controller in self.controllers.items() if controller == HUMAN]
        return (self.link_side == BLUE if self.link_side else humans == [BLUE]) != self.turned

    @property
    def exercise(self) -> bool:
        """A lesson or a puzzle, which cannot be saved or handed to other players."""
        return self.lesson is not None or self.puzzle is not None

    @property
    def moves_left(self) -> int | None:
        """Green's, in a puzzle."""
        if self.puzzle is None:
            return None
        return PUZZLES[self.puzzle].moves - (len(self.game.turns) + 1) // 2

    @property
    def can_hint(self) -> bool:
        return self.free and self.humans_turn

    @property
    def solved(self) -> bool:
        if self.puzzle is not None:
            return self.game.winner() == GREEN
        turns = self.game.turns
        return bool(
            self.lesson is not None and turns and LESSONS[self.lesson].solved_by(turns[0].move)
        )

    @property
    def finished(self) -> bool:
        """The game is over, or the moves of a lesson or a puzzle are made."""
        lesson_done = self.lesson is not None and bool(self.game.turns)
        return self.over or lesson_done or self.moves_left == 0

    @property
    def at_risk(self) -> bool:
        return self.unsaved and not self.exercise and bool(self.game.turns or self.game.undone)

    @property
    def can_redo(self) -> bool:
        return self.free and bool(self.game.undone)

    @property
    def over(self) -> bool:
        return self.game.status is not Status.PLAYING

    @property
    def free(self) -> bool:
        """Neither a lesson nor a link game, so moves can be taken back."""
        return self.lesson is None and self.link_side is None

    @property
    def computers_turn(self) -> bool:
        return not self.finished and self.controllers[self.game.position.player] != HUMAN

    @property
    def humans_turn(self) -> bool:
        if self.finished:
            return False
        return not self.computers_turn and self.link_side in (None, self.game.position.player)

    @property
    def paused(self) -> bool:
        """Two computers wait while their game is being looked through."""
        return bool(self.game.undone) and HUMAN not in self.controllers.values()

    @property
    def can_undo(self) -> bool:
        return self.free and len(self.game.turns) > self._first_stop()

    def say(self, notice: str) -> None:
        self.notice, self.notice_ticks = notice, NOTICE_TICKS

    def saved_as(self, name: str) -> None:
        self.name, self.unsaved = name, False
        self.say("Game saved.")

    def check(self) -> None:
        cursor, position = self.cursor, self.game.position
        assert all(0 <= n < SQUARES for n in cursor.at)
        assert bool(cursor.square) + bool(cursor.area) + cursor.buying <= 1
        assert self.humans_turn or not cursor.holding
        assert not cursor.area or describe_group(position, cursor.area).selectable
        assert not cursor.square or piece_at(position.board, cursor.square)
        assert not cursor.buying or PRICES[cursor.kind] <= position.money[position.player]
        assert self.free or not self.game.undone

    def make(self, move: Move) -> None:
        """Plays a legal move. If it is the next to redo, the rest of that line is kept."""
        board = self.game.position.board
        squares = squares_of(move.target) if isinstance(move, GroupMove) else []
        taken = {square: piece for square in squares if (piece := piece_at(board, square))}
        if self.game.undone[-1:] == [move]:
            redo(self.game)
        else:
            play(self.game, move)
        self._changed()
        self.animation = Animation(copy(move), taken)

    def go_to(self, turns: int) -> None:
        """Undoes or redoes to that many turns, or further back to where a human is to move."""
        game = self.game
        if turns == len(game.turns):
            return
        while len(game.turns) < turns and redo(game):
            pass
        while self.can_undo and (len(game.turns) > turns or self._computer_would_replay()):
            undo(game)
        self._changed()

    def set_controllers(self, controllers: dict[int, str]) -> None:
        self.controllers, self.search, self.hint = dict(controllers), None, None
        self.cursor.drop()

    def tick(self) -> Animation | None:
        """Returns the move that has just landed."""
        self.notice_ticks = max(0, self.notice_ticks - 1)
        if not self.notice_ticks:
            self.notice = ""
        animation = self.animation
        if animation is None:
            self.idle_ticks += 1
            return None
        animation.age += 1
        if animation.age < animation.length:
            return None
        self.animation, self.taken_area = None, animation.move.target if animation.taken else None
        return animation

    def computers_move(self, random: Random) -> Move | None:
        """Searches for one tick, and returns the move once it is chosen."""
        if (
            not self.computers_turn
            or self.paused
            or self.animation
            or self.idle_ticks < _COMPUTER_WAIT_TICKS
        ):
            return None
        if self.game.undone:
            return self.game.undone[-1]
        if moves := self.moves_left:
            self.defence = self.defence or Defence()
            return self.defence.think(self.game.position, moves)
        if self.search is None:
            strength = Strength(self.controllers[self.game.position.player])
            self.search = start_search(self.game, strength, random)
            return None
        return think(self.search)

    def ask_hint(self) -> None:
        self.cursor.drop()
        self.notice = ""
        if self.puzzle is None:
            # Its own random numbers, so that asking does not change the computer's replies.
            self.search = self.search or start_search(self.game, Strength.STRONG, Random(0))
        elif not self.game.turns:
            self.hint = copy(PUZZLES[self.puzzle].key)
        else:
            self.hint = winning_move(self.game.position, self.moves_left or 1)
            if not self.hint:
                self.say("There is no win from here. Undo your move.")

    def seek_hint(self) -> None:
        """Searches for one tick, if a hint was asked for."""
        if self.humans_turn and self.search and (move := think(self.search)):
            self.hint, self.search = copy(move), None

    def _computer_would_replay(self) -> bool:
        return self.computers_turn and bool(self.game.undone) and not self.paused

    def _first_stop(self) -> int:
        """The computer's opening move is not taken back: it would only be played again."""
        computer_opens = self.controllers[BLUE] != HUMAN and self.controllers[GREEN] == HUMAN
        return int(computer_opens and self.puzzle is None)

    def _changed(self) -> None:
        self.cursor.drop()
        self.animation = self.search = self.taken_area = self.defence = self.hint = None
        self.idle_ticks, self.notice, self.unsaved, self.announced = 0, "", True, False
