"""What a view works with: this request's connection, group and game."""

from flask import g
from sqlalchemy import Connection

from ..store.games import load_game
from ..store.groups import Group
from ..store.stored import StoredGame
from ..store.tables import db


def connection() -> Connection:
    opened: Connection | None = g.get("connection")
    if opened is None:
        g.connection = opened = db.engine.connect()
    return opened


def close_connection(_: BaseException | None) -> None:
    if opened := g.pop("connection", None):
        opened.close()


def group() -> Group:
    """On a page that needs an invite. On an open one, `g.group` may be None."""
    current: Group = g.group
    return current


def find_game(public_id: str) -> StoredGame:
    """One of this group's games."""
    return load_game(connection(), group().id, public_id)
