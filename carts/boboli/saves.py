"""A single player's saved game, own map and best times."""

from zlib import crc32

from vbios import Record, Score, System

from .assets import CAST, bundled_map
from .rules import World, check, new_world, read_map
from .rules.world import DIFFICULTIES, NORMAL

SAVE_NAME, SAVE_VERSION = "game", 1
MAP_NAME = "map"
_FIRST_MAP = 0x793F2888
"""The CRC of the bundled map before it had villagers. A game saved on it still earns a time."""
_UNREADABLE = "The saved game is damaged, or from a newer release. Its file has been kept."


class SavedGame(Record):
    version: int
    world: World
    practice: bool = False
    """It has been rewound or restored, so its time is no record."""


class LoadError(Exception):
    """Its text is for the player."""


class SavedGames(Record, tag="Shelf"):
    """It differs from player to player, so keep it in a Local field."""

    has_save: bool = False
    has_map: bool = False
    times: list[Score] = []
    place: int | None = None
    """In `times`, the win of the present game."""
    practice: bool = False
    saved: bool | None = None
    """Whether the last save reached the disk. None where the game is not kept."""

    def refresh(self, system: System, difficulty: int) -> None:
        self.has_save = _keeps(system) and SAVE_NAME in system.saves.names()
        self.has_map = MAP_NAME in map(str.casefold, system.texts.names())
        self.times = best_times(system, difficulty)

    def begin(self, system: System, practice: bool = False) -> None:
        system.scores.begin()
        self.place, self.practice, self.saved = None, practice, None

    def save(self, system: System, world: World) -> None:
        if _keeps(system):
            practice = self.practice or system.scores.practice
            self.saved = system.saves.store(SAVE_NAME, SavedGame(SAVE_VERSION, world, practice))
            self.has_save = True
            level, keys = world.knights[0].level, world.keys.bit_count()
            system.scores.set_progress(f"Level {level}, {keys} key{'s' * (keys != 1)}")

    def resume(self, system: System) -> World:
        fields = system.saves.load(SAVE_NAME, dict)
        if fields is not None and fields.get("version", SAVE_VERSION) != SAVE_VERSION:
            raise LoadError("The saved game is from another version of Boboli. It has been kept.")
        saved = system.saves.load(SAVE_NAME, SavedGame)
        if saved is None:
            raise LoadError(_UNREADABLE)
        if not _is_playable(saved.world):
            raise LoadError("The saved game does not fit this game's rules. It has been kept.")
        self.begin(system, saved.practice)
        return saved.world

    def enter_time(self, system: System, world: World) -> None:
        # The BIOS marks a rewind in this run, but cannot be told of one before the save.
        bundled = world.map_text == bundled_map() or crc32(world.map_text.encode()) == _FIRST_MAP
        if _keeps(system) and bundled and not self.practice:
            knight = world.knights[0]
            note = f"level {knight.level}, {knight.deaths} death{'s' * (knight.deaths != 1)}"
            table = _table(world.difficulty)
            self.place = system.scores.submit(world.won_at, note=note, table=table, lowest=True)


def best_times(system: System, difficulty: int) -> list[Score]:
    return system.scores.table(_table(difficulty))


def _table(difficulty: int) -> str:
    return "main" if difficulty == NORMAL else DIFFICULTIES[difficulty].title


def own_map_text(system: System) -> str:
    try:
        map_text = system.texts.load(MAP_NAME) or ""
    except ValueError as error:
        raise LoadError(str(error)) from None
    try:
        read_map(map_text, CAST)
    except ValueError as error:
        raise LoadError(f"map.txt, {error}") from None
    return map_text


def _keeps(system: System) -> bool:
    return bool(system.settings["autoplay"] == "off")


def _is_playable(world: World) -> bool:
    """A save can outlive an edit of `cast.toml`."""
    try:
        fresh = new_world(world.map_text, CAST)
        check(world, CAST)
    except (AssertionError, LookupError, ValueError):
        return False
    return (
        _sizes(world) == _sizes(fresh)
        and all(shot.kind in CAST.shots for shot in world.shots)
        and all(loot.kind in CAST.pickups for loot in world.loot)
        and world.spells < 1 << len(CAST.spells)
    )


def _sizes(world: World) -> tuple[int, ...]:
    return len(world.knights), len(world.bodies), len(world.spawn_states), len(world.seen)
