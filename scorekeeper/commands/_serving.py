"""Listening, and telling the person at the keyboard where."""

import errno
import sys
import threading
import webbrowser
from typing import Any

import click
import segno
from flask import Flask
from waitress.server import create_server

from ..web.addresses import invite_link, own_origin, phone_origins

DEFAULT_PORT = 7500
# Each phone keeps a connection open for its polls, and waitress stops accepting at 100 by default.
CONNECTION_LIMIT = 500


def listen(app: Flask, host: str, port: int) -> tuple[Any, int]:
    """Gives the server, not yet running, and its port."""
    try:
        server: Any = create_server(app, host=host, port=port, connection_limit=CONNECTION_LIMIT, ident="")
    except (OSError, ValueError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise click.ClickException(
                f"Port {port} is taken. If Scorekeeper is already running, use that one: "
                f"`scorekeeper invite` prints its link. Otherwise add --port {port + 1}."
            ) from error
        raise click.ClickException(f"Can't listen on {host}, port {port}: {error}") from error
    # A name such as localhost can stand for several addresses, and then waitress lists them.
    return server, int(
        server.effective_listen[0][1] if hasattr(server, "effective_listen") else server.effective_port
    )


def print_invite(invite: str, host: str, port: int) -> None:
    click.echo(f"On this computer:  {invite_link(own_origin(host, port), invite)}")
    links = [invite_link(origin, invite) for origin in phone_origins(host, port)]
    for link in links:
        click.echo(f"On the same Wi-Fi: {link}")
    if links:
        click.echo("\nPoint a phone's camera at this:")
        # Block characters are half the size, but only a Unicode stream can carry them.
        segno.make(links[0]).terminal(sys.stdout, compact=sys.stdout.encoding.lower() == "utf-8", border=2)
    else:
        click.echo("Phones can't reach it: it is listening on no network.")


def run(server: Any, link_to_open: str | None) -> None:
    click.echo("Keep this window open while you play. Ctrl+C stops it.")
    if link_to_open:
        threading.Thread(target=webbrowser.open, args=[link_to_open], daemon=True).start()
    server.run()
