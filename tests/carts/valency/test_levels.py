import hashlib
import json

import pytest
from rdkit import Chem

from vbios.state import Random
from vcarts.valency.assets.levels import LEVELS, LEVELS_FILE
from vcarts.valency.rules.board import BOARD_SIZE
from vcarts.valency.rules.game import Mode, Status, new_game, shoot, turn
from vcarts.valency.rules.solver import hint, solve
from vcarts.valency.tools.levelgen import choose_layout, extended
from vcarts.valency.tools.molecule import from_smiles, read_molecules

VALENCES = {"H": {1}, "I": {1}, "O": {2}, "N": {3}, "C": {4}, "S": {2, 4, 6}}
BOND_TYPES = {1: Chem.BondType.SINGLE, 2: Chem.BondType.DOUBLE, 3: Chem.BondType.TRIPLE}
LONGEST_NAME = 26
BY_NAME = {level.name: level for level in LEVELS}


def smiles_of_drawing(level):
    graph = Chem.RWMol()
    for element, _, _ in level.atoms:
        atom = Chem.Atom(element)
        atom.SetNoImplicit(True)
        graph.AddAtom(atom)
    for first, second, order in level.bonds:
        graph.AddBond(first, second, BOND_TYPES[order])
    Chem.SanitizeMol(graph)
    return Chem.MolToSmiles(graph)


def play(game, move):
    turn(game, move.rotation - game.rotation)
    shot = shoot(game, move.column, game.supply.index(move.element))
    assert (shot.atom, shot.penalty) == (move.atom, 1000 * move.sideways), game.level.name


def test_the_file_has_the_published_form():
    water = json.loads(LEVELS_FILE.read_text())[LEVELS.index(BY_NAME["water"])]
    assert set(water) == {"name", "name_de", "smiles", "atoms", "bonds", "par"}
    assert sorted(element for element, _, _ in water["atoms"]) == ["H", "H", "O"]
    assert water["bonds"] == [[0, 1, 1], [0, 2, 1]]


def test_300_different_molecules_under_short_names():
    assert len(LEVELS) == len({Chem.CanonSmiles(level.smiles, 0) for level in LEVELS}) == 300
    for names in ({level.name for level in LEVELS}, {level.name_de for level in LEVELS}):
        assert len(names) == 300
        assert all(0 < len(name.encode("latin-1")) <= LONGEST_NAME for name in names)


def test_levels_begin_with_familiar_molecules_and_grow():
    assert {"water", "methane", "ammonia", "ethanol"} <= {level.name for level in LEVELS[:30]}
    sizes = [len(level.atoms) for level in LEVELS]
    assert sum(size >= 10 for size in sizes) >= 200
    totals = [sum(sizes[first : first + 25]) for first in range(0, 300, 25)]
    assert totals == sorted(totals)
    assert min(sizes[-10:]) >= 40


def test_each_drawing_is_its_smiles_with_every_hydrogen():
    for level in LEVELS:
        expected = Chem.MolToSmiles(Chem.AddHs(Chem.MolFromSmiles(level.smiles)))
        assert smiles_of_drawing(level) == expected, level.name
        for atom, (element, _, _) in enumerate(level.atoms):
            valence = sum(order for first, second, order in level.bonds if atom in (first, second))
            assert valence in VALENCES[element], level.name


def test_bonds_are_straight_and_short_and_nothing_overlaps():
    for level in LEVELS:
        cells = [(x, y) for _, x, y in level.atoms]
        assert all(0 <= n < BOARD_SIZE for cell in cells for n in cell), level.name
        for first, second, _ in level.bonds:
            (x0, y0), (x1, y1) = cells[first], cells[second]
            span = sorted((abs(x1 - x0), abs(y1 - y0)))
            assert span in ([0, 1], [0, 2]), level.name
            if span == [0, 2]:
                cells.append(((x0 + x1) // 2, (y0 + y1) // 2))
        assert len(set(cells)) == len(cells), level.name


def test_every_level_can_be_finished_from_every_atom():
    for level in LEVELS:
        # The ways from different atoms merge, and what follows is played only once.
        finishable = {frozenset(range(len(level.atoms)))}
        for start in range(len(level.atoms)):
            game = new_game(level, Mode(), Random(start), start)
            game.rotation = start % 4
            moves, passed = iter(solve(level, game.solid)), set()
            while (position := frozenset(game.solid)) not in finishable:
                passed.add(position)
                play(game, next(moves))
            finishable |= passed


def test_hints_alone_finish_a_level_and_the_first_thirty_with_no_penalty():
    for number in (*range(30), *range(39, len(LEVELS), 10)):
        level = LEVELS[number]
        game = new_game(level, Mode(), Random(number))
        while move := hint(game):
            play(game, move)
        assert game.status is Status.SOLVED, level.name
        assert number >= 30 or game.penalty == 0, level.name


def test_a_published_number_names_the_same_puzzle_for_ever():
    """Bests are stored by number. Never change this digest: pin added levels with another."""
    puzzles = [(level.smiles, level.atoms, level.bonds) for level in LEVELS[:300]]
    digest = hashlib.sha256(json.dumps(puzzles).encode()).hexdigest()
    assert digest == "52fab505f974241eb05b4f40a1531bb3d1c63639a645f89a10f9635975e420e5"


def test_the_levels_are_those_of_the_list():
    assert extended(LEVELS, read_molecules()) == list(LEVELS)


def test_the_generator_only_adds_levels():
    listed = read_molecules()[:5]
    assert extended([LEVELS[0]], [listed[0], listed[4], listed[1]]) == [
        LEVELS[n] for n in (0, 4, 1)
    ]
    with pytest.raises(ValueError, match="level 0 is hydrogen: give water a new number"):
        extended(LEVELS[:5], listed[::-1])
    with pytest.raises(ValueError, match="level 4 is published"):
        extended(LEVELS[:5], listed[:4])


def test_the_list_is_read_by_number_and_none_comes_twice(tmp_path):
    path, heading = tmp_path / "list.tsv", "number\tname\tname_de\tsmiles\n"
    path.write_text(heading + "1\twater\tWasser\tO\n0\tammonia\tAmmoniak\tN\n")
    assert [molecule.name for molecule in read_molecules(path)] == ["ammonia", "water"]
    path.write_text(heading + "0\twater\tWasser\tO\n0\tammonia\tAmmoniak\tN\n")
    with pytest.raises(ValueError, match="ammonia has the number 0, where 1 is due"):
        read_molecules(path)


def test_the_generator_makes_the_committed_layouts():
    for molecule in read_molecules():
        if molecule.name in ("ethanol", "benzene", "caffeine"):
            assert choose_layout(molecule) == BY_NAME[molecule.name]


def test_the_generator_names_what_it_cannot_draw():
    with pytest.raises(ValueError, match="cyclopropane has no layout"):
        choose_layout(from_smiles("cyclopropane", "Cyclopropan", "C1CC1"))
    with pytest.raises(ValueError, match=r"typo: .* not a valid SMILES"):
        from_smiles("typo", "Tippfehler", "C1CC")
