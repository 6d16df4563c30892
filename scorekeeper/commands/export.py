import click

from ..store.database import connect
from ..store.exporting import export_json
from ..store.groups import first_group
from ..store.instance import instance_folder
from ..store.spreadsheet import export_csv


@click.command()
@click.option("--csv", "as_csv", is_flag=True, help="For a spreadsheet. Only JSON imports back.")
def command(as_csv: bool) -> None:
    """Print everything that the first group has."""
    with connect(instance_folder()) as connection:
        for piece in (export_csv if as_csv else export_json)(connection, first_group(connection)):
            click.echo(piece.encode(), nl=False)  # as bytes, so UTF-8 whatever the console's code page
