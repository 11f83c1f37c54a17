"""A game's puzzles, clock, lives and score. A refused move returns False."""

from enum import Enum
from typing import TypeAlias

from vbios.state import Random, Record

from .pars import PARS
from .rays import CELLS, SIZE, Cell, differing_ports, fire

SECOND = 60
LIVES = 3
FIRST_CLOCK = {4: 130, 5: 150, 6: 180}  # seconds, by the number of atoms
CATEGORIES = tuple(FIRST_CLOCK)
CLOCK_KEPT_PERCENT = 91
SOLVING_POINTS = 50
FIRST_TRY_POINTS = 50
PAR_POINTS, RAY_POINTS = 100, 10
_SYMMETRIES = 8
_LESSON_ATOMS = ((2, 3), (2, 6), (5, 7), (6, 3))

Shot: TypeAlias = tuple[int, int | None]
"""A laser's port, and where its ray came out."""


class Mode(Enum):
    LESSON = "lesson"
    CLASSIC = "atoms"
    UNTIMED = "untimed"
    FEWEST_RAYS = "rays"
    DAILY = "daily"


LAST_LEVEL = {Mode.LESSON: 1, Mode.FEWEST_RAYS: 5, Mode.DAILY: 1}


class Verdict(Enum):
    OPEN = "open"
    SOLVED = "solved"
    WRONG = "wrong"
    TIME_OUT = "time out"


class Puzzle(Record):
    atoms: list[Cell] = []
    guess: list[Cell] = []
    crossed: list[Cell] = []
    shots: list[Shot] = []
    """One for each distinct ray: firing back along a known one adds nothing."""
    latest: Shot | None = None
    ticks_left: int = 0
    started: bool = False
    verdict: Verdict = Verdict.OPEN
    disproof: int | None = None
    """After a wrong answer, a laser whose result that answer cannot explain."""
    points: int = 0
    bonus: int = 0
    par: int = 0
    rays: int = 0
    """The shots made before the verdict."""

    @property
    def open(self) -> bool:
        return self.verdict is Verdict.OPEN

    @property
    def unplaced(self) -> int:
        return len(self.atoms) - len(self.guess)

    @property
    def seconds_left(self) -> int:
        return -(-self.ticks_left // SECOND)


class Game(Record):
    category: int = CATEGORIES[0]
    level: int = 1
    lives: int = LIVES
    score: int = 0
    first_try: bool = True
    puzzle: Puzzle = Puzzle()
    mode: Mode = Mode.CLASSIC
    day: int = 0
    step: int = 0  # of the lesson

    @property
    def timed(self) -> bool:
        return self.mode is Mode.CLASSIC

    @property
    def over(self) -> bool:
        solved = self.puzzle.verdict is Verdict.SOLVED
        return not self.lives or (solved and self.level == LAST_LEVEL.get(self.mode))


def ticks_allowed(category: int, level: int) -> int:
    ticks = FIRST_CLOCK[category] * SECOND
    for _ in range(level - 1):
        ticks = ticks * CLOCK_KEPT_PERCENT // 100
    return max(ticks, 1)


def new_game(category: int, random: Random, mode: Mode = Mode.CLASSIC, day: int = 0) -> Game:
    game = Game(category=category, mode=mode, day=day, lives=1 if mode is Mode.DAILY else LIVES)
    _deal(game, random)
    return game


def scatter(count: int, random: Random) -> list[Cell]:
    cells = list(CELLS)
    random.shuffle(cells)
    return sorted(cells[:count])


def par_of(category: int, number: int) -> int:
    return int(PARS[category][number % len(PARS[category])], 36)


def rated_board(category: int, number: int) -> list[Cell]:
    """One of the boards that have a par. Turning or mirroring one makes it no harder."""
    turn, seed = divmod(number, len(PARS[category]))
    atoms, turn = scatter(category, Random(seed)), turn + seed
    for _ in range(turn % 4):
        atoms = [(SIZE - 1 - y, x) for x, y in atoms]
    return sorted((y, x) if turn % _SYMMETRIES >= 4 else (x, y) for x, y in atoms)


def _deal(game: Game, random: Random) -> None:
    count = game.category
    game.puzzle = puzzle = Puzzle(ticks_left=ticks_allowed(count, game.level))
    if game.mode is Mode.LESSON:
        puzzle.atoms = list(_LESSON_ATOMS)
    elif game.mode in (Mode.DAILY, Mode.FEWEST_RAYS):
        boards = _SYMMETRIES * len(PARS[count])
        number = game.day if game.mode is Mode.DAILY else random.randrange(boards)
        puzzle.atoms, puzzle.par = rated_board(count, number), par_of(count, number)
    else:
        puzzle.atoms = scatter(count, random)


def tick(game: Game) -> None:
    puzzle = game.puzzle
    if not game.timed:
        return
    if puzzle.open and puzzle.started:
        puzzle.ticks_left -= 1
        if puzzle.ticks_left == 0:
            _lose(game, Verdict.TIME_OUT)


def shoot(puzzle: Puzzle, port: int) -> Shot:
    """Always allowed: a finished puzzle can still be studied."""
    puzzle.started = True
    puzzle.latest = shot = (port, fire(puzzle.atoms, port))
    if not any(port in known for known in puzzle.shots):
        puzzle.shots.append(shot)
        puzzle.rays += puzzle.open
    return shot


def contradicted(puzzle: Puzzle) -> list[Shot]:
    """The rays fired so far that the guess would send elsewhere. It gives no secret away."""
    return [(port, end) for port, end in puzzle.shots if fire(puzzle.guess, port) != end]


def toggle_atom(puzzle: Puzzle, cell: Cell) -> bool:
    if not puzzle.open or not (cell in puzzle.guess or puzzle.unplaced):
        return False
    _toggle(puzzle, cell, puzzle.guess, puzzle.crossed)
    return True


def toggle_cross(puzzle: Puzzle, cell: Cell) -> bool:
    """A cross is the player's reminder that a tile is empty. It is never judged."""
    if puzzle.open:
        _toggle(puzzle, cell, puzzle.crossed, puzzle.guess)
    return puzzle.open


def _toggle(puzzle: Puzzle, cell: Cell, marks: list[Cell], displaced: list[Cell]) -> None:
    puzzle.started = True
    if cell in displaced:
        displaced.remove(cell)
    if cell in marks:
        marks.remove(cell)
    else:
        marks.append(cell)


def can_answer(game: Game) -> bool:
    return game.puzzle.open and not game.puzzle.unplaced


def answer(game: Game) -> bool:
    if not can_answer(game):
        return False
    puzzle = game.puzzle
    if ports := differing_ports(puzzle.atoms, puzzle.guess):
        # A ray that the player has already seen teaches more than one never fired.
        seen = [port for port, _ in puzzle.shots if port in ports]
        port = (seen or ports)[0]
        if game.mode is not Mode.LESSON:  # where the player may try again
            puzzle.disproof = port
            _lose(game, Verdict.WRONG)
        shoot(puzzle, port)
    else:
        puzzle.verdict = Verdict.SOLVED
        if puzzle.par:
            puzzle.points = max(PAR_POINTS + RAY_POINTS * (puzzle.par - puzzle.rays), RAY_POINTS)
        else:
            puzzle.points = game.level * (SOLVING_POINTS + puzzle.seconds_left * game.timed)
            puzzle.bonus = game.level * FIRST_TRY_POINTS if game.first_try else 0
        game.score += puzzle.points + puzzle.bonus
    return not puzzle.open


def _lose(game: Game, verdict: Verdict) -> None:
    game.puzzle.verdict = verdict
    game.lives -= 1
    game.first_try = False


def next_puzzle(game: Game, random: Random) -> bool:
    if game.puzzle.open or game.over:
        return False
    if game.puzzle.verdict is Verdict.SOLVED:
        game.level += 1
        game.first_try = True
    _deal(game, random)
    return True


def check_game(game: Game) -> None:
    puzzle = game.puzzle
    assert len(set(puzzle.atoms)) == game.category
    assert len(set(puzzle.guess)) == len(puzzle.guess) <= game.category
    assert not set(puzzle.guess) & set(puzzle.crossed)
    assert 0 <= game.lives <= LIVES
    assert game.lives or not puzzle.open, "playing on without a life"
    assert 0 <= puzzle.ticks_left <= ticks_allowed(game.category, game.level)
    assert (puzzle.ticks_left == 0) == (puzzle.verdict is Verdict.TIME_OUT)
    assert (puzzle.disproof is not None) == (puzzle.verdict is Verdict.WRONG)
