"""vconsole carts"""

import click

from ..host.desktop.terminal import say
from .reporting import reported


@click.command()
def carts() -> None:
    """List the bundled carts."""
    from ..runtime.loading.loader import bundled_carts
    from ..runtime.loading.manifest import read_manifest
    from ..runtime.stored.names import FILE_NAME

    with reported():
        for name, folder in bundled_carts().items():
            manifest = read_manifest(folder / FILE_NAME)
            say(f"{name:<10}{manifest.title} {manifest.version}, {manifest.author}")
            say(f"{'':<10}{' '.join(manifest.description.split())}")
