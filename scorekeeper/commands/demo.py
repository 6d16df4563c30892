from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from ..simulation.season import fill
from ..store.groups import create_group
from ..store.tables import db
from ..web.addresses import invite_link, own_origin
from ..web.app import create_app
from ._serving import bind, run

_HOST = "127.0.0.1"
_GAMES = 48


@click.command()
@click.option("--port", default=0, type=click.IntRange(0, 65535), help="By default, any that is free.")
@click.option("--no-browser", is_flag=True, help="Don't open a browser.")
def command(port: int, no_browser: bool) -> None:
    """Serve a throwaway group with a season of simulated games."""
    with ExitStack() as stack:
        listener = stack.enter_context(bind(_HOST, port))
        app = create_app(
            Path(stack.enter_context(TemporaryDirectory(prefix="scorekeeper-demo-"))), host=_HOST
        )
        with app.app_context(), db.engine.connect() as connection:
            stack.callback(db.engine.dispose)
            group = create_group(connection, "Demo table")
            fill(connection, group.id, _GAMES)
        link = invite_link(own_origin(_HOST, listener.getsockname()[1]), group.invite)
        click.echo(f"A demo with {_GAMES} simulated games. Nothing that you do in it is kept.\n\n{link}\n")
        run(app, listener, None if no_browser else link)
