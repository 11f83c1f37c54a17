"""vconsole carts"""

import click

from ..host.terminal import say
from .reporting import reported


@click.command()
def carts() -> None:
    """List the bundled carts."""
    from ..runtime.manifest import FILE_NAME, read_manifest
    from ..runtime.slot import bundled_carts

    with reported():
        for name, folder in bundled_carts().items():
            manifest = read_manifest(folder / FILE_NAME)
            say(f"{name:<10}{manifest.title} {manifest.version}, {manifest.author}")
            say(f"{'':<10}{' '.join(manifest.description.split())}")
