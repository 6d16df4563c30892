"""Connecting to the database, and transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from flask import Flask
from sqlalchemy import URL, Connection, event

from .instance import DATABASE_FILE
from .migrate import migrate
from .tables import db


def open_database(app: Flask, folder: Path) -> None:
    """Attach the folder's database to the app, making or migrating it as needed."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    (folder / DATABASE_FILE).touch(mode=0o600)
    app.config["SQLALCHEMY_DATABASE_URI"] = URL.create("sqlite", database=str(folder / DATABASE_FILE))
    db.init_app(app)
    with app.app_context():
        event.listen(db.engine, "connect", _prepare_sqlite)
        migrate(db.engine)


@contextmanager
def connect(folder: Path) -> Iterator[Connection]:
    """For commands, which have no web app."""
    app = Flask(__name__)
    open_database(app, folder)
    with app.app_context():
        try:
            with db.engine.connect() as connection:
                yield connection
        finally:
            db.engine.dispose()


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # the driver's own BEGINs leave DDL outside the transaction
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


@contextmanager
def writing(connection: Connection) -> Iterator[None]:
    """One transaction: committed if the block ends well, and otherwise undone."""
    try:
        if connection.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield
        connection.commit()
    except BaseException:
        connection.rollback()
        raise
