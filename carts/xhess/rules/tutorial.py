"""Eight lessons of one move each. The learner plays green, from the bottom."""

from dataclasses import dataclass

from .board import BLUE, GREEN, Kind, Piece, Point, board_of, squares_of
from .game import Game, game_from
from .moves import GroupMove, Move, Position, Purchase, SingleMove


def _row(player: int, x: int, y: int, *kinds: Kind) -> dict[Point, Piece]:
    return {(column, y): (player, kind) for column, kind in enumerate(kinds, x)}


_KINGS = _row(BLUE, 8, 0, Kind.KING, Kind.KING) | _row(GREEN, 8, 15, Kind.KING, Kind.KING)


@dataclass(frozen=True)
class Lesson:
    title: dict[str, str]
    text: dict[str, str]
    pieces: dict[Point, Piece]
    answers: tuple[Move, ...]
    """The first is the one pointed at."""
    money: int = 0

    def start(self) -> Game:
        money = {BLUE: 0, GREEN: self.money}
        return game_from(Position(board_of(_KINGS | self.pieces), money, GREEN))

    def solved_by(self, move: Move) -> bool:
        return move in self.answers

    @property
    def hint_squares(self) -> list[Point]:
        move = self.answers[0]
        if isinstance(move, GroupMove):
            return squares_of(move.source) + squares_of(move.target)
        return [move.target] if isinstance(move, Purchase) else [move.source, move.target]


LESSONS = (
    Lesson(
        {"en": "Pieces", "fi": "Nappulat"},
        {
            "en": "You are green. Alone, a piece steps one square and takes nothing. "
            "Pick the circle, then the marked square.",
            "fi": "Pelaat vihreillä. Yksin nappula astuu yhden ruudun eikä syö. "
            "Valitse ympyrä ja sitten merkitty ruutu.",
        },
        _row(GREEN, 6, 11, Kind.BASIC) | _row(GREEN, 8, 10, Kind.BASIC),
        (SingleMove((8, 10), (7, 11)), SingleMove((8, 10), (7, 10))),
    ),
    Lesson(
        {"en": "Groups", "fi": "Ryhmät"},
        {
            "en": "Two circles in one yellow area make a pawn. Pick the centre of the area, "
            "then the area ahead. A group move earns 1.",
            "fi": "Kaksi ympyrää samalla alueella on sotilas. Valitse alueen keskipiste ja "
            "sitten alue edessä. Ryhmän siirto tuo 1 rahan.",
        },
        _row(GREEN, 6, 11, Kind.BASIC, Kind.BASIC),
        (GroupMove((3, 5), (3, 4)),),
    ),
    Lesson(
        {"en": "Taking", "fi": "Syöminen"},
        {
            "en": "One square is a rook, one diamond a bishop. A group takes all in the area "
            "that it enters, for money. Take both crosses.",
            "fi": "Neliö on torni, vinoneliö lähetti. Ryhmä syö kohdealueelta kaiken ja "
            "saa siitä rahaa. Syö molemmat ristit.",
        },
        _row(GREEN, 2, 13, Kind.ORTHO) | _row(BLUE, 2, 4, Kind.JUMPR, Kind.JUMPR),
        (GroupMove((1, 6), (1, 2)),),
    ),
    Lesson(
        {"en": "Knights", "fi": "Ratsut"},
        {
            "en": "Two crosses make a knight, which jumps as in chess. Leap the pawns and "
            "take the diamond.",
            "fi": "Kaksi ristiä on ratsu, joka hyppää kuten shakissa. Hyppää sotilaiden yli "
            "ja syö vinoneliö.",
        },
        _row(GREEN, 6, 11, Kind.JUMPR, Kind.JUMPR)
        | _row(GREEN, 4, 9, *[Kind.BASIC] * 6)
        | _row(BLUE, 8, 6, Kind.DIAGO),
        (GroupMove((3, 5), (4, 3)),),
    ),
    Lesson(
        {"en": "Hybrids", "fi": "Hybridit"},
        {
            "en": "A group has the powers of all its pieces. Step the diamond in beside the "
            "square, and you have a queen.",
            "fi": "Ryhmällä on kaikkien nappuloidensa kyvyt. Siirrä vinoneliö neliön "
            "viereen, niin saat kuningattaren.",
        },
        _row(GREEN, 6, 11, Kind.ORTHO) | _row(GREEN, 8, 11, Kind.DIAGO),
        (SingleMove((8, 11), (7, 11)), SingleMove((8, 11), (7, 10))),
    ),
    Lesson(
        {"en": "Mixed groups", "fi": "Sekaryhmät"},
        {
            "en": "Own half of a group and you may move it. Your circle has joined a blue "
            "rook: use it to take the blue pawn.",
            "fi": "Saat siirtää ryhmää, josta omistat puolet. Ympyräsi on liittynyt "
            "siniseen torniin: syö sillä sininen sotilas.",
        },
        _row(GREEN, 2, 7, Kind.BASIC)
        | _row(BLUE, 3, 6, Kind.ORTHO)
        | _row(BLUE, 12, 6, Kind.BASIC, Kind.BASIC),
        (GroupMove((1, 3), (6, 3)),),
    ),
    Lesson(
        {"en": "Buying", "fi": "Ostaminen"},
        {
            "en": "A turn can also buy a piece for your own half. Choose Jumpr, buy it, and "
            "put it beside the lone cross.",
            "fi": "Vuorolla voi myös ostaa nappulan omalle puolelle. Valitse Jumpr, osta se "
            "ja aseta se yksinäisen ristin viereen.",
        },
        _row(GREEN, 10, 11, Kind.JUMPR),
        tuple(Purchase(Kind.JUMPR, square) for square in ((11, 11), (10, 10), (11, 10))),
        money=30,
    ),
    Lesson(
        {"en": "Winning", "fi": "Voitto"},
        {
            "en": "Nobody calls check. Whoever takes both of the other's crowns wins. "
            "Your bishop can.",
            "fi": "Shakista ei varoiteta. Se voittaa, joka syö toisen molemmat kruunut. "
            "Lähettisi pystyy siihen.",
        },
        _row(GREEN, 0, 9, Kind.DIAGO) | _row(BLUE, 8, 2, *[Kind.BASIC] * 4),
        (GroupMove((0, 4), (4, 0)),),
    ),
)
