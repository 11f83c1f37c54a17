"""vconsole new"""

import json
import secrets
import shutil
from pathlib import Path

import click

from ..errors import ConsoleError
from ..host.desktop.terminal import quoted, say
from . import options
from .reporting import reported

_PATTERNS = ("*.py", "*.toml", "*.txt", "tests/*.py", "assets/*")
_TEMPLATES = {
    "starter": "its art and sound in assets.py, and its level in level.txt",
    **dict.fromkeys(
        ("platformer", "shooter", "adventure"), "and files.py loads its art and sound from assets"
    ),
}


@click.command()
@click.argument("folder", type=options.PATH, metavar="DIR")
@click.option(
    "--template",
    type=click.Choice(list(_TEMPLATES), case_sensitive=False),
    default="starter",
    help="The game to start from. All but the starter have art, maps and music in files.",
)
def new(folder: Path, template: str) -> None:
    """Make a small playable cart to start from.

    DIR is a new or empty folder, and gives the cart its name.
    """
    with reported():
        try:
            _create(folder, _files(template, folder.resolve().name))
        except OSError as error:
            raise ConsoleError(f"cannot make {folder}: {error.strerror}") from None
    place = quoted(folder)
    say(
        f"Made {folder}. The game is in __init__.py and rules.py,\n{_TEMPLATES[template]}.\n\n"
        f"  vconsole run {place} --watch   # play it, and see each save at once\n"
        f"  vconsole fuzz {place}          # hunt for bugs\n"
        f"  pytest {place}                 # run its tests (pip install pytest)\n"
        f"  vconsole pack {place}          # make one file to share"
    )


def _files(kind: str, name: str) -> dict[Path, bytes]:
    from ..runtime.contract.rom import load_rom
    from ..runtime.loading.loader import bundled_carts
    from ..runtime.stored.names import FILE_NAME, plain_name

    template = load_rom().TEMPLATES / kind
    found = (path for pattern in _PATTERNS for path in template.glob(pattern))
    files = {path.relative_to(template): path.read_bytes() for path in found}
    words = "".join(each if each.isalnum() else " " for each in name).split()
    title = " ".join(word[0].upper() + word[1:] for word in words) or "My Game"
    # Carts of one name share their saves.
    own_name = ("my_" if plain_name(name) in bundled_carts() else "") + plain_name(name)
    for example, text in ((b'"my_game"', own_name), (b'"My Game"', title)):
        literal = json.dumps(text, ensure_ascii=False).encode()
        files[Path(FILE_NAME)] = files[Path(FILE_NAME)].replace(example, literal, 1)
    return files


def _create(folder: Path, files: dict[Path, bytes]) -> None:
    """The cart is written aside and moved in, so a full disk leaves no half of one."""
    if folder.exists() or folder.is_symlink():
        if not folder.is_dir():
            raise ConsoleError(f"{folder} exists, and is not a folder")
        if held := sorted(path.name for path in folder.iterdir() if not path.name.startswith(".")):
            raise ConsoleError(f"{folder} is not empty (it has {held[0]}): choose a new folder")
    draft = folder / f".{secrets.token_hex(6)}.tmp"
    try:
        for name, content in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(content)
        for part in list(draft.iterdir()):
            part.rename(folder / part.name)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
