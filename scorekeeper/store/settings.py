"""Values that belong to the whole instance. They live in the database, so a backup carries them."""

import secrets

from sqlalchemy import Connection, delete, insert, select

from .database import writing
from .tables import settings


def read_setting(connection: Connection, name: str) -> str | None:
    value: str | None = connection.scalar(select(settings.c.value).where(settings.c.name == name))
    return value


def write_setting(connection: Connection, name: str, value: str) -> None:
    if read_setting(connection, name) != value:
        with writing(connection):
            connection.execute(delete(settings).where(settings.c.name == name))
            connection.execute(insert(settings), {"name": name, "value": value})


def secret_key(connection: Connection) -> str:
    if key := read_setting(connection, "secret_key"):
        return key
    with writing(connection):
        if not (key := read_setting(connection, "secret_key")):  # another process may have gone first
            key = secrets.token_hex(32)
            connection.execute(insert(settings), {"name": "secret_key", "value": key})
        return key
