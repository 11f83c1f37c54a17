"""Finds a way to finish, by taking atoms off the whole molecule until the solid ones are left.

Backwards is the easy direction: taking an atom off only ever opens lines of fire. The order of
search does not depend on the position, so after a hinted move the rest of the way is found again.
"""

from collections.abc import Iterator
from functools import lru_cache

from vbios.state import Record

from .board import ROTATIONS, Level, atoms_of, mask_of, views_of
from .game import Game, Status, walled_in

# The search's bound. Backtracking seldom helps, so a larger one finds almost nothing more.
POSITIONS_AN_ATOM = 2
_LEADING_TO = [[(to - turns) % ROTATIONS for turns in range(ROTATIONS)] for to in range(ROTATIONS)]
"""For each rotation, all four in the order of the turns that it takes to get there."""


class Move(Record, frozen=True):
    """Turn the board until `game.rotation` is `rotation`, then fire `element` up `column`."""

    rotation: int
    column: int
    element: str
    atom: int
    """The atom that this docks."""
    sideways: bool
    """Whether it costs the penalty for a side dock."""


def hint(game: Game) -> Move | None:
    """The next move of a way to finish.

    None if the game is over or the search finds no way. In that case `take_back` leads to a
    position with a hint, at the latest when only the starting atom is left.
    """
    if game.status is not Status.PLAYING or walled_in(game):
        return None
    moves = solve(game.level, game.solid)
    return moves[0] if moves else None


def solve(level: Level, solid: list[int]) -> list[Move] | None:
    """Every move from these solid atoms to the end, or None if the bounded search finds no way."""
    graph, base = _graph_of(level), mask_of(solid)
    whole = (1 << len(level.atoms)) - 1
    tips = graph.tips(whole & ~base, whole)
    for side_docks in (False, True):
        moves = _Search(graph, base, side_docks).build(whole, tips, rotation=0)
        if moves is not None:
            return moves
    return None


class _Graph:
    """What the search asks about a level, worked out once."""

    def __init__(self, level: Level) -> None:
        self.views = views_of(level)
        self.elements = [element for element, _, _ in level.atoms]
        self.partners = [0] * len(level.atoms)
        for first, second, _ in level.bonds:
            self.partners[first] |= 1 << second
            self.partners[second] |= 1 << first
        core = (1 << len(level.atoms)) - 1
        while tips := self.tips(core, core):
            core ^= mask_of(tips)
        # The rings and the chains between them. Elsewhere only a tip can come off.
        self.core = core

    def tips(self, among: int, solid: int) -> list[int]:
        """Those of these atoms that are solid and hang by one bond."""
        return [a for a in atoms_of(among & solid) if (self.partners[a] & solid).bit_count() == 1]

    def is_taken_first(self, atom: int, rotation: int, solid: int) -> bool:
        """Whether a shot for this atom would dock higher up, at another of its element."""
        views = self.views[rotation]
        for other in views[atom].above:
            if solid >> other & 1:
                break
            bonded = views[other].bonded_up | views[other].bonded_sideways
            if bonded & solid and self.elements[other] == self.elements[atom]:
                return True
        return False

    def holds_together(self, atom: int, solid: int) -> bool:
        """Whether the atom's partners are joined to each other in `solid`, which lacks it."""
        partners = self.partners[atom] & solid
        reached = frontier = partners & -partners
        while frontier and partners & ~reached:
            lowest = frontier & -frontier
            fresh = self.partners[lowest.bit_length() - 1] & solid & ~reached
            reached |= fresh
            frontier ^= lowest | fresh
        return not partners & ~reached


_graph_of = lru_cache(maxsize=8)(_Graph)


class _Search:
    def __init__(self, graph: _Graph, base: int, side_docks: bool) -> None:
        self.graph, self.base, self.side_docks = graph, base, side_docks
        self.seen: set[int] = set()
        self.limit = POSITIONS_AN_ATOM * len(graph.elements)

    def build(self, solid: int, tips: list[int], rotation: int) -> list[Move] | None:
        """The moves from the base to `solid`, after which the board is wanted in `rotation`."""
        if solid == self.base:
            return []
        if solid in self.seen:
            return None
        self.seen.add(solid)
        for move in self._last_moves(solid, tips, rotation):
            # Only the atom's partners can become tips by its going, or cease to be.
            rest, partners = solid ^ 1 << move.atom, self.graph.partners[move.atom]
            kept = [tip for tip in tips if tip != move.atom and not partners >> tip & 1]
            fresh = self.graph.tips(partners & ~self.base, rest)
            moves = self.build(rest, sorted(kept + fresh), move.rotation)
            if moves is not None:
                moves.append(move)
                return moves
            if len(self.seen) > self.limit:
                break
        return None

    def _last_moves(self, solid: int, tips: list[int], rotation: int) -> Iterator[Move]:
        """The shots that could have completed `solid`: free ones first, then the fewest turns."""
        graph, rotations = self.graph, _LEADING_TO[rotation]
        for move in self._docks(tips, rotations, solid, sideways=False):
            yield move
            if not self.side_docks:
                # With no side dock to spoil, taking off a tip is never the mistake.
                return
        in_rings = [
            atom
            for atom in atoms_of(graph.core & solid & ~self.base)
            if atom not in tips and graph.holds_together(atom, solid ^ 1 << atom)
        ]
        yield from self._docks(in_rings, rotations, solid, sideways=False)
        if self.side_docks:
            yield from self._docks(tips + in_rings, rotations, solid, sideways=True)

    def _docks(
        self, atoms: list[int], rotations: list[int], solid: int, sideways: bool
    ) -> Iterator[Move]:
        graph = self.graph
        for rotation in rotations:
            views = graph.views[rotation]
            for atom in atoms:
                view = views[atom]
                if view.below & solid or bool(view.bonded_up & solid) == sideways:
                    continue
                if not sideways or not graph.is_taken_first(atom, rotation, solid ^ 1 << atom):
                    yield Move(rotation, view.column, graph.elements[atom], atom, sideways)
