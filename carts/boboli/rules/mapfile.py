"""Reads the map's text file, and refuses a broken one with its line."""

import re
import unicodedata
from collections import Counter
from functools import lru_cache

from . import terrain
from .cast import Cast
from .navigation import Walkthrough
from .sitefile import FORMS, MAX_SITES, read_site
from .terrain import Land, Region, Site, Spawn

VERSION = 1
HEADING = f"Boboli map, version {VERSION}"
MAX_CHARACTERS = 256 << 10
MAX_SIDE, MAX_REGIONS, MAX_SPAWNS, MAX_DANGER = 250, 64, 2000, 20
MAX_TITLE, MAX_SIGN = 30, 140

Line = tuple[int, str]


class MapError(ValueError):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")
        self.line = line


@lru_cache(maxsize=8)
def read_map(text: str, cast: Cast) -> Land:
    if len(text) > MAX_CHARACTERS:
        raise MapError(1, f"the file is longer than the limit of {MAX_CHARACTERS:,} characters")
    stripped = enumerate((_composed(line.strip()) for line in text.split("\n")), 1)
    lines = [(number, line) for number, line in stripped if line and not line.startswith(";")]
    _check_heading(*(lines[0] if lines else (1, "")))
    split = next((at for at, (_, line) in enumerate(lines) if line.lower() == "map"), len(lines))
    if split >= len(lines) - 1:
        raise MapError(lines[-1][0], "the file must end with a line `map` and then the map's rows")
    rows = lines[split + 1 :]
    _check_rows(rows, cast)
    notes = lines[1:split]
    regions, signs = _read_notes([each for each in notes if not _is_site(each)], rows)
    sites = _read_sites(list(filter(_is_site, notes)), [line for _, line in rows])
    if not regions:
        raise MapError(lines[split][0], "there must be a `region` line before the map")
    places = [
        (letter, column + (row << 8))
        for row, (_, line) in enumerate(rows)
        for column, letter in enumerate(line)
        if letter not in terrain.FLAGS
    ]
    starts = [tile for letter, tile in places if letter == terrain.START]
    if len(starts) != 1:
        line = rows[starts[1] >> 8][0] if starts else lines[split][0]
        raise MapError(line, f"the map must have one {terrain.START}, where the knight starts")
    spawns = tuple(Spawn(cast.letters[each], at) for each, at in places if each != terrain.START)
    if len(spawns) > MAX_SPAWNS:
        line = rows[spawns[MAX_SPAWNS].tile >> 8][0]
        raise MapError(line, f"more than the limit of {MAX_SPAWNS:,} characters and pickups")
    land = Land(_floored(rows, places, cast), tuple(regions), signs, spawns, starts[0], sites)
    _check_way_through(land, rows, cast)
    return land


def _composed(line: str) -> str:
    """The font has é, but no accent alone. A very long run of accents would take minutes."""
    return unicodedata.normalize("NFC", line) if len(line) < 1000 else line


def _check_heading(number: int, line: str) -> None:
    found = re.fullmatch(r"boboli\s+map,?\s+version\s+([0-9]{1,9})", line.lower())
    if not found:
        raise MapError(number, f"a map begins with the line `{HEADING}`")
    if int(found[1]) != VERSION:
        raise MapError(number, f"this is a map of version {found[1]}; the game reads {VERSION}")


def _check_rows(rows: list[Line], cast: Cast) -> None:
    known = {*terrain.FLAGS, terrain.START, *cast.letters}
    width = Counter(len(line) for _, line in rows).most_common(1)[0][0]
    for row, (number, line) in enumerate(rows):
        if max(row + 1, len(line)) > MAX_SIDE:
            raise MapError(number, f"a map is at most {MAX_SIDE} tiles each way")
        if strange := [column for column, letter in enumerate(line) if letter not in known]:
            raise MapError(
                number, f"{line[strange[0]]!r} in column {strange[0]} stands for nothing"
            )
        if len(line) != width:
            raise MapError(number, f"this row is {len(line)} tiles wide, but most are {width}")


def _read_notes(lines: list[Line], rows: list[Line]) -> tuple[list[Region], dict[int, str]]:
    regions: list[Region] = []
    signs: dict[int, str] = {}
    for number, line in lines:
        word = line.split()[0].lower()
        if word == "region" and len(regions) < MAX_REGIONS:
            regions.append(_read_region(number, line, len(rows[0][1]), len(rows)))
        elif word == "region":
            raise MapError(number, f"more than the limit of {MAX_REGIONS} regions")
        elif word == "sign":
            tile, text = _read_sign(number, line, rows)
            signs[tile] = f"{signs[tile]}\n{text}" if tile in signs else text
        else:
            raise MapError(number, f"expected `region`, `sign`, a site or `map`, not {word[:20]!r}")
    return regions, signs


def _is_site(line: Line) -> bool:
    return line[1].split()[0].lower() in FORMS


def _read_sites(lines: list[Line], rows: list[str]) -> dict[int, Site]:
    sites: dict[int, Site] = {}
    for number, line in lines:
        try:
            tile, site = read_site(line, rows)
        except ValueError as error:
            raise MapError(number, str(error)) from None
        if tile in sites:
            raise MapError(number, f"a line above has put its {sites[tile].kind} there")
        if len(sites) == MAX_SITES:
            raise MapError(number, f"more than the limit of {MAX_SITES} villagers and pieces")
        sites[tile] = site
    return sites


def _read_region(number: int, line: str, columns: int, rows: int) -> Region:
    found = re.fullmatch(r"\S+\s+(\S+)((?:\s+[0-9]{1,9}){5})\s+(\S.*)", line)
    if not found:
        raise MapError(number, "expected `region STYLE COLUMN ROW WIDTH HEIGHT DANGER TITLE`")
    style, title = found[1].lower(), " ".join(found[3].split())
    column, row, width, height, danger = map(int, found[2].split())
    if style not in terrain.STYLES:
        raise MapError(
            number, f"{style[:20]!r} is no style; choose from: {', '.join(terrain.STYLES)}"
        )
    if column + width > columns or row + height > rows:
        raise MapError(number, f"the region reaches past the map, which is {columns}x{rows}")
    if danger > MAX_DANGER:
        raise MapError(number, f"danger goes from 0 to {MAX_DANGER}")
    if len(title) > MAX_TITLE:
        raise MapError(number, f"a title has at most {MAX_TITLE} characters")
    return Region(style, column, row, width, height, danger, title)


def _read_sign(number: int, line: str, rows: list[Line]) -> tuple[int, str]:
    found = re.fullmatch(r"\S+\s+([0-9]{1,9})\s+([0-9]{1,9})\s+(\S.*)", line)
    if not found:
        raise MapError(number, "expected `sign COLUMN ROW TEXT`")
    column, row, text = int(found[1]), int(found[2]), " ".join(found[3].split())
    if row >= len(rows) or rows[row][1][column : column + 1] != terrain.SIGN:
        raise MapError(number, f"the map has no {terrain.SIGN} in column {column} of row {row}")
    if len(text) > MAX_SIGN:
        raise MapError(number, f"a sign has at most {MAX_SIGN} characters")
    return column + (row << 8), text


def _floored(rows: list[Line], places: list[tuple[str, int]], cast: Cast) -> tuple[str, ...]:
    """A swimmer is in water, and anything else on the floor that is commonest around it."""
    grid = [list(line) for _, line in rows]
    for letter, tile in places:
        row, column = divmod(tile, 256)
        around = (line[max(column - 1, 0) : column + 2] for line in grid[max(row - 1, 0) : row + 2])
        floors = Counter(each for line in around for each in line if each in terrain.FLOORS)
        forms = cast.forms.get(cast.letters.get(letter, ""))
        if forms and forms[0].moves == "swim":
            grid[row][column] = terrain.WATER
        else:
            grid[row][column] = floors.most_common(1)[0][0] if floors else terrain.GRASS
    return tuple("".join(line) for line in grid)


def _check_way_through(land: Land, rows: list[Line], cast: Cast) -> None:
    quest = Walkthrough(land, cast)
    for key, gate in enumerate(terrain.GATES):
        line = next((number for number, line in rows if gate in line), 0)
        if line and not quest.held >> key & 1:
            cause = "is out of reach"
            if key in quest.seals:
                keeper = cast.forms[land.spawns[quest.seals[key]].kind][0]
                cause = f"{keeper.title} seals from out of reach"
            raise MapError(
                line, f"gate {gate} needs the {terrain.KEY_NAMES[key]} key, which {cause}"
            )
    for kind, tile in land.spawns:
        if kind in cast.forms and (breed := cast.forms[kind][0]).final:
            reach = quest.on_foot if breed.moves == "walk" else quest.by_air
            if tile not in reach.tiles:
                raise MapError(rows[tile >> 8][0], f"no way leads to {breed.title}")
