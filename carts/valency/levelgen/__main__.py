"""python -m vcarts.valency.levelgen [--out FILE] [--sheet FILE.png]"""

import json
from argparse import ArgumentParser
from pathlib import Path

from msgspec.structs import asdict

from .choice import Choice, choose_layout
from .molecule import read_molecules
from .sheet import contact_sheet

# Not imported from `levels`, which cannot load while the file is missing.
LEVELS_FILE = Path(__file__).parents[1] / "levels.json"


def main() -> None:
    parser = ArgumentParser(description="Lay out the molecules of molecules.tsv as levels.")
    parser.add_argument("--out", type=Path, default=LEVELS_FILE, help="where to write the levels")
    parser.add_argument("--sheet", type=Path, help="also draw every level in this picture")
    options = parser.parse_args()

    choices = sorted(map(choose_layout, read_molecules()), key=Choice.rank)
    levels = [choice.level for choice in choices]
    lines = ",\n".join(json.dumps(asdict(level), separators=(",", ":")) for level in levels)
    options.out.write_text(f"[\n{lines}\n]\n", encoding="ascii")
    if options.sheet:
        contact_sheet(levels).save(options.sheet)
    clean = sum(choice.side_docks == 0 for choice in choices)
    print(f"{len(levels)} levels, {clean} of them with no side dock from any starting atom")


if __name__ == "__main__":
    main()
