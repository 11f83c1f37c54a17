"""The rules under `vconsole fuzz`: legal and illegal moves, undo and redo, in any order."""

from collections import Counter
from copy import deepcopy

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from msgspec import msgpack

from vbios.state import Random

from .rules.board import (
    AREAS,
    FINES,
    PLAYERS,
    PRICES,
    REWARDS,
    SQUARES,
    Kind,
    Piece,
    area_of,
    pieces_of,
)
from .rules.game import Game, Status, legal_moves, new_game, play, redo, refusal, undo
from .rules.moves import (
    GroupMove,
    Move,
    Purchase,
    SingleMove,
    describe_group,
    purchase_targets,
    single_targets,
)
from .ui.messages import panel_text
from .ui.puzzles import PUZZLES
from .ui.session import GameSession
from .view.panel import lines_of
from .view.scene import scene_of

SEEDS = st.integers(0, 2**32 - 1)
# These reach one step past each edge.
AREA_POINTS = [(x, y) for x in range(-1, AREAS + 1) for y in range(-1, AREAS + 1)]
SQUARE_POINTS = [(x, y) for x in range(-1, SQUARES + 1) for y in range(-1, SQUARES + 1)]

Totals = tuple[dict[int, int], Counter[Piece]]
"""Each player's money and the pieces in play, computed from the moves alone."""


class Match(RuleBasedStateMachine):
    game: Game
    totals: list[Totals]
    """One entry for each position so far, the present one last."""

    @initialize(money=st.sampled_from((0, 24, 300)))
    def start(self, money: int) -> None:
        self.game = new_game(money)
        self.totals = [(dict.fromkeys(PLAYERS, money), self._piece_counts())]

    @rule(seed=SEEDS, turns=st.integers(1, 25))
    def play_on(self, seed: int, turns: int) -> None:
        random = Random(seed)
        for _ in range(turns):
            # The sort of move is drawn first, or purchases would crowd out the rest.
            sort = random.choice((GroupMove, GroupMove, SingleMove, Purchase))
            if moves := [move for move in legal_moves(self.game) if isinstance(move, sort)]:
                move = random.choice(moves)
                self._add_totals(move)
                play(self.game, move)
                assert redo(self.game) is None, "a new move left the undone ones"

    @rule(back=st.integers(1, 30), forth=st.integers(0, 30))
    def undo_and_redo(self, back: int, forth: int) -> None:
        left = []
        for _ in range(min(back, len(self.game.turns))):
            game = self.game
            left.append((deepcopy(game.position), game.status, dict(game.seen), self.totals.pop()))
            undo(game)
            self.the_totals_match()
        for position, status, seen, totals in left[::-1][:forth]:
            redo(self.game)
            game = self.game
            assert (game.position, game.status, game.seen) == (position, status, seen)
            self.totals.append(totals)

    @rule()
    def snapshot_and_resume(self) -> None:
        restored = msgpack.decode(msgpack.encode(self.game), type=Game)
        assert restored == self.game, "the game did not come back as it was"
        self.game = restored

    @rule(seed=SEEDS)
    def offered_exactly_when_legal(self, seed: int) -> None:
        game, position, random = self.game, self.game.position, Random(seed)
        square, kind = random.choice(list(pieces_of(position.board))), random.choice(list(Kind))
        area = area_of(square)
        tried: list[Move] = [GroupMove(area, target) for target in AREA_POINTS]
        tried += [SingleMove(square, target) for target in SQUARE_POINTS]
        tried += [Purchase(kind, target) for target in SQUARE_POINTS]
        offered: list[Move] = []
        if game.status is Status.PLAYING:
            offered += [GroupMove(area, to) for to in describe_group(position, area).targets]
            offered += [SingleMove(square, to) for to in single_targets(position, square)]
            offered += [Purchase(kind, to) for to in purchase_targets(position, kind)]
        accepted = {move for move in tried if refusal(game, move) is None}
        assert Counter(offered) == Counter(accepted)
        assert accepted == set(legal_moves(game)).intersection(tried)

    @rule(number=st.integers(0, len(PUZZLES) - 1), seed=SEEDS, hinted=st.booleans())
    def play_a_puzzle(self, number: int, seed: int, hinted: bool) -> None:
        session, random = GameSession.for_puzzle(number), Random(seed)
        while not session.finished:
            session.tick()
            move = session.computers_move(random)
            if session.humans_turn:
                session.ask_hint()
                move = session.hint if hinted else random.choice(legal_moves(session.game))
                assert move, "the hints ran out"
                session.turned = not session.turned
                scene_of(session, True, 0, show_threats=True)
                for language in ("en", "fi"):
                    shown, whole = (
                        lines_of(language, session, ""),
                        panel_text(language, session, ""),
                    )
                    assert " ".join(shown) == " ".join(whole), "the panel left some words out"
            if move:
                session.make(move)
            session.check()
        assert session.solved or not hinted, "the hints did not win"

    @invariant()
    def the_totals_match(self) -> None:
        assert (self.game.position.money, self._piece_counts()) == self.totals[-1]
        assert sum(self.game.seen.values()) == len(self.game.turns) + 1 == len(self.totals)

    @invariant()
    def the_last_king_decides(self) -> None:
        crowned = [player for player in PLAYERS if self._piece_counts()[player, Kind.KING]]
        assert self.game.winner() == (crowned[0] if len(crowned) == 1 else None)
        assert (self.game.status is Status.NO_KINGS) == (not crowned)

    def _piece_counts(self) -> Counter[Piece]:
        return Counter(pieces_of(self.game.position.board).values())

    def _add_totals(self, move: Move) -> None:
        money, counts = self.totals[-1][0].copy(), self.totals[-1][1].copy()
        player = PLAYERS[len(self.game.turns) % len(PLAYERS)]
        if isinstance(move, Purchase):
            money[player] -= PRICES[move.kind]
            assert money[player] >= 0, "a piece was bought on credit"
            counts[player, move.kind] += 1
        elif isinstance(move, GroupMove):
            money[player] += 1
            for square, (owner, kind) in pieces_of(self.game.position.board).items():
                if area_of(square) == move.target:
                    money[player] += -FINES[kind] if owner == player else REWARDS[kind]
                    counts[owner, kind] -= 1
        self.totals.append((money, counts))


Match.TestCase.settings = settings(stateful_step_count=20, deadline=None)
