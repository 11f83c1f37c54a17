"""Record, field and enum names are in users' files, so they change only with a migration.

`python -m tests.test_stored_names` adds new names to the fixture, and takes none away.
"""

import json

import pytest
from msgspec import inspect

from tests.support import FIXTURES
from vbios import Record, Score
from vbios.kernel.snapshot import SavedKernel
from vbios.state.outline import walk_type
from vconsole.runtime.contract.rom import Preferences
from vconsole.runtime.contract.steps import Step
from vconsole.runtime.loading.loader import bundled_carts, load_cart
from vconsole.runtime.stored.replay import REPLAY, Replay
from vconsole.runtime.stored.snapshot import SNAPSHOT, Snapshot

PINNED = FIXTURES / "stored-names"


def names_in(*kinds):
    """A field is `Tag.name`, or `.name` where no tag is stored, and an enum value `=value`."""
    names = set()
    for part in walk_type(inspect.multi_type_info(kinds), set()):
        if isinstance(part, inspect.StructType):
            fields = [field.encode_name for field in part.fields]
            if part.array_like:
                fields = [str(place) for place in range(len(fields))]
            owner = "" if hasattr(part.cls, "__boot__") else part.tag or ""
            names.update(f"{owner}.{field}" for field in fields)
        elif isinstance(part, inspect.EnumType):
            names.update(f"={member.value}" for member in part.cls)
    return names


def records_below(record):
    for each in record.__subclasses__():
        yield each
        yield from records_below(each)


def present(name):
    """The version that would have to rise, and the stored names."""
    if name == "console":
        kinds = Snapshot, SavedKernel, Replay[list[Step]], Preferences, Score
        return SNAPSHOT.version + REPLAY.version, names_in(*kinds)
    cart = load_cart(bundled_carts()[name]).program
    saved = [each for each in records_below(Record) if each.__module__ == f"vcarts.{name}.saves"]
    return cart.__options__.state_version, names_in(cart, *saved)


@pytest.mark.parametrize("name", ["console", *bundled_carts()])
def test_no_stored_name_changes_without_a_migration(name):
    pinned, (version, names) = json.loads((PINNED / f"{name}.json").read_text()), present(name)
    assert version >= pinned["version"]
    assert version > pinned["version"] or set(pinned["names"]) - names == set()


if __name__ == "__main__":
    for name in ["console", *bundled_carts()]:
        path, (version, names) = PINNED / f"{name}.json", present(name)
        if path.exists() and (old := json.loads(path.read_text()))["version"] == version:
            names.update(old["names"])
        path.write_text(json.dumps({"version": version, "names": sorted(names)}, indent=0) + "\n")
