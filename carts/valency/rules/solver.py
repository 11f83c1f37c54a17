"""Finds a way to finish, by peeling atoms off the whole molecule until the present one is left.

Backwards is the easy direction: taking an atom off only ever opens lines of fire.
"""

from collections.abc import Iterator

from vbios.state import Record

from .board import ROTATIONS, mask_of, views_of
from .game import Game, Status, walled_in
from .level import Level

POSITIONS_AN_ATOM = 3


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
    for sideways in (False, True):
        search = _Search(level, mask_of(solid), sideways)
        moves = search.build((1 << len(level.atoms)) - 1)
        if moves is not None:
            return moves
    return None


class _Search:
    def __init__(self, level: Level, base: int, sideways: bool) -> None:
        self.level, self.base, self.sideways = level, base, sideways
        self.views = views_of(level)
        self.bonded = [a.bonded_sideways | b.bonded_sideways for a, b in zip(*self.views[:2])]
        self.seen: set[int] = set()

    def build(self, solid: int) -> list[Move] | None:
        if solid == self.base:
            return []
        if solid in self.seen or len(self.seen) > POSITIONS_AN_ATOM * len(self.bonded):
            return None
        self.seen.add(solid)
        for move in self._last_moves(solid):
            moves = self.build(solid ^ 1 << move.atom)
            if moves is not None:
                return [*moves, move]
        return None

    def _last_moves(self, solid: int) -> Iterator[Move]:
        for sideways in (False, True)[: 1 + self.sideways]:
            for atom, (element, _, _) in enumerate(self.level.atoms):
                if not (solid ^ self.base) >> atom & 1:
                    continue
                for rotation in range(ROTATIONS):
                    view = self.views[rotation][atom]
                    if view.below & solid or bool(view.bonded_up & solid) == sideways:
                        continue
                    if sideways and not (
                        view.bonded_sideways & solid and self._first(solid, atom, rotation)
                    ):
                        continue
                    if self._holds_together(solid, atom):
                        yield Move(rotation, view.column, element, atom, sideways)
                    break

    def _first(self, solid: int, atom: int, rotation: int) -> bool:
        views, atoms = self.views[rotation], self.level.atoms
        for other in views[atom].above:
            if solid >> other & 1:
                break
            view = views[other]
            if (
                atoms[other][0] == atoms[atom][0]
                and (view.bonded_up | view.bonded_sideways) & solid
            ):
                return False
        return True

    def _holds_together(self, solid: int, atom: int) -> bool:
        partners = self.bonded[atom] & solid
        rest = solid ^ 1 << atom
        reached = frontier = partners & -partners
        while frontier and partners & ~reached:
            bit = frontier & -frontier
            fresh = self.bonded[bit.bit_length() - 1] & rest & ~reached
            reached |= fresh
            frontier ^= bit | fresh
        return not partners & ~reached
