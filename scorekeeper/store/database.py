"""Connecting to the database, and transactions."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from flask import Flask
from sqlalchemy import URL, Connection, event, make_url
from sqlalchemy.exc import ArgumentError

from .backups import back_up_in_place
from .errors import Damaged, Refused
from .faults import DAMAGED, explain, explaining
from .instance import BACKUPS, DATABASE_FILE, postgres_url
from .migrate import is_current, stored_revision, upgrade
from .sqlite_files import LOCK_WAIT_SECONDS, create_file, has_content, open_for_use
from .tables import db

# One writer at a time on both, so a use case can check and then write with no race to think about.
_BEGIN_WRITING = {
    "sqlite": "BEGIN IMMEDIATE",
    "postgresql": (
        f"SET LOCAL lock_timeout = '{LOCK_WAIT_SECONDS}s'; SET LOCAL synchronous_commit = on;"
        "SET LOCAL idle_in_transaction_session_timeout = '60s';"  # a frozen server must not keep the lock
        "SELECT pg_advisory_xact_lock(7500)"
    ),
}


def open_database(app: Flask, folder: Path) -> None:
    """Attach the folder's database to the app, making or migrating it as needed."""
    if url := postgres_url(folder):
        _attach(app, _for_psycopg(url), pool_pre_ping=True, isolation_level="READ COMMITTED")
        with app.app_context(), db.engine.connect() as connection:
            _migrate(connection)
        return
    database = folder / DATABASE_FILE
    with explaining(folder):
        # The backups folder is made after the schema. Once it is there, an empty database is a loss.
        is_new = not (folder / BACKUPS).exists()
        if is_new and not has_content(database):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            create_file(database)
    _attach(
        app, URL.create("sqlite", database=str(database.resolve())), creator=lambda: open_for_use(database)
    )
    with app.app_context(), db.engine.connect() as connection:
        revision = stored_revision(connection)
        if revision is None and not is_new:
            raise Damaged(DAMAGED)
        if not is_current(revision):
            if revision:
                back_up_in_place(folder, "before-upgrade")
            # With them on, rebuilding a table silently deletes the rows that refer to it.
            connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
            try:
                _migrate(connection)
            finally:
                connection.invalidate()
    with explaining(folder):
        (folder / BACKUPS).mkdir(mode=0o700, exist_ok=True)


def _for_psycopg(address: str) -> URL:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = None
    if not url or url.get_backend_name() not in ("postgres", "postgresql"):
        raise Refused(
            "DATABASE_URL must look like postgresql://user:password@host/name. Unset it for SQLite."
        )
    if not find_spec("psycopg"):
        raise Refused("DATABASE_URL is set, which needs the `postgres` extra: pip install '.[postgres]'")
    return url.set(drivername="postgresql+psycopg", query={"connect_timeout": "5", **url.query})


def _attach(app: Flask, url: URL, **options: Any) -> None:
    app.config["SQLALCHEMY_DATABASE_URI"] = url
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {"hide_parameters": True, **options}  # invites stay out of logs
    db.init_app(app)
    with app.app_context():
        event.listen(db.engine, "handle_error", explain)


def _migrate(connection: Connection) -> None:
    if not is_current(stored_revision(connection)):
        with writing(connection):  # Alembic looks again under the lock, in case another process went first
            upgrade(connection)


@contextmanager
def connect(folder: Path) -> Iterator[Connection]:
    """For commands, which have no web app."""
    app = Flask(__name__, instance_path=str(folder.resolve()))
    with app.app_context():
        try:
            open_database(app, folder)
            with db.engine.connect() as connection:
                yield connection
        finally:
            if "sqlalchemy" in app.extensions:
                db.engine.dispose()


@contextmanager
def writing(connection: Connection) -> Iterator[None]:
    """One transaction: committed if the block ends well, and otherwise undone."""
    try:
        connection.exec_driver_sql(_BEGIN_WRITING[connection.dialect.name])
        yield
        connection.commit()
    except BaseException:
        connection.rollback()
        raise
