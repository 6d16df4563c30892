import click

from ..store.groups import first_group
from ..store.instance import instance_folder
from ..store.settings import write_setting
from ..store.tables import db
from ..web.addresses import EVERY_ADDRESS, invite_link, own_origin
from ..web.app import create_app
from ._serving import DEFAULT_PORT, listen, print_invite, run


@click.command()
@click.option("--host", default=EVERY_ADDRESS, show_default=True, help="The address to listen on.")
@click.option("--port", default=DEFAULT_PORT, show_default=True, type=click.IntRange(0, 65535))
@click.option("--no-browser", is_flag=True, help="Don't open a browser.")
@click.option("--public", is_flag=True, help="Let any visitor start a group of their own.")
def command(host: str, port: int, no_browser: bool, public: bool) -> None:
    """Serve the score sheet to this computer and to phones on its network."""
    folder = instance_folder()
    app = create_app(folder, public=public, host=host)
    server, port = listen(app, host, port)
    with app.app_context(), db.engine.connect() as connection:
        invite = first_group(connection).invite
        write_setting(connection, "listening", f"{host} {port}")  # for `scorekeeper invite`
    click.echo(
        "Scorekeeper is running. These links are your group's invite: share them only with the table.\n"
    )
    print_invite(invite, host, port)
    click.echo(f"\nYour games are kept in {folder}")
    run(server, None if no_browser else invite_link(own_origin(host, port), invite))
