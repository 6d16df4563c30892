import click

from ..store.database import connect
from ..store.groups import all_groups, first_group
from ..store.instance import instance_folder
from ..store.settings import read_setting
from ..web.addresses import EVERY_ADDRESS
from ._serving import DEFAULT_PORT, print_invite, url_option


@click.command()
@url_option
def command(url: str) -> None:
    """Print each group's invite link, for the address last served."""
    with connect(instance_folder()) as connection:
        listening = read_setting(connection, "listening") or f"{EVERY_ADDRESS} {DEFAULT_PORT} "
        host, port, served_url = listening.split(" ")
        for group in all_groups(connection) or [first_group(connection)]:
            click.echo(group.name)
            print_invite(group.invite, host, int(port), url or served_url)
            click.echo()
