import click

from ..store.database import connect
from ..store.groups import all_groups, first_group
from ..store.instance import instance_folder
from ..store.settings import read_setting
from ..web.addresses import EVERY_ADDRESS
from ._serving import DEFAULT_PORT, print_invite


@click.command()
def command() -> None:
    """Print each group's invite link."""
    with connect(instance_folder()) as connection:
        host, port = (read_setting(connection, "listening") or f"{EVERY_ADDRESS} {DEFAULT_PORT}").split()
        for group in all_groups(connection) or [first_group(connection)]:
            click.echo(group.name)
            print_invite(group.invite, host, int(port))
            click.echo()
