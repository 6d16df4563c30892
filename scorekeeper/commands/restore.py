from pathlib import Path

import click

from ..rummy.words import counted
from ..store.instance import instance_folder
from ..store.restore import restore


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def command(file: Path) -> None:
    """Replace everything with the backup in FILE, keeping a copy of what was there."""
    restored = restore(instance_folder(), file.resolve())
    click.echo(f"Restored {counted(restored.games, 'game')} in {counted(restored.groups, 'group')}.")
    if restored.replaced:
        click.echo(f"What was there before is kept in {restored.replaced}")
