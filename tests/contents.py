"""Everything that a database holds, for comparing."""

from sqlalchemy import select

from scorekeeper.store.database import connect
from scorekeeper.store.groups import first_group
from scorekeeper.store.tables import db
from tests.playing import play


def contents(folder):
    with connect(folder) as connection:
        return {
            table.name: connection.execute(select(table).order_by(*table.primary_key)).all()
            for table in db.metadata.sorted_tables
        }


def add_game(folder, players=("Ann", "Bob")):
    """As a command would, leaving no connection open."""
    with connect(folder) as connection:
        return play(connection, first_group(connection), players, [[30, -5], [("5h 5d 5s", ""), 10]])
