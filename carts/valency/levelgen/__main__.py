"""python -m vcarts.valency.levelgen [--out FILE] [--sheet FILE.png]"""

import json
from argparse import ArgumentParser
from pathlib import Path

from msgspec.structs import asdict

from ..levels import LEVELS, LEVELS_FILE
from .choice import extended
from .molecule import read_molecules
from .sheet import contact_sheet


def main() -> None:
    parser = ArgumentParser(description="Add the new molecules of molecules.tsv as levels.")
    parser.add_argument("--out", type=Path, default=LEVELS_FILE, help="where to write the levels")
    parser.add_argument("--sheet", type=Path, help="also draw every level in this picture")
    options = parser.parse_args()

    try:
        levels = extended(LEVELS, read_molecules())
    except ValueError as error:
        parser.exit(1, f"molecules.tsv: {error}\n")
    lines = ",\n".join(json.dumps(asdict(level), separators=(",", ":")) for level in levels)
    options.out.write_text(f"[\n{lines}\n]\n", encoding="ascii")
    if options.sheet:
        contact_sheet(levels).save(options.sheet)
    print(f"{len(levels)} levels, {len(levels) - len(LEVELS)} of them new")


if __name__ == "__main__":
    main()
