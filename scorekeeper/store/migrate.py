"""Bringing a database to this version's schema."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from .errors import Damaged, Refused, Unavailable
from .faults import DAMAGED

# Each file in versions/ begins with its revision: four digits, counting up.
MIGRATIONS = Path(__file__).with_name("migrations")


def stored_revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return revision


def is_current(revision: str | None) -> bool:
    """Refuses a revision that this version doesn't know."""
    known = sorted(path.name[:4] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))
    if revision and revision not in known:
        raise Refused(
            f"These games were saved by a newer Scorekeeper (format {revision}; this one reads up to "
            f"{known[-1]}). Nothing was changed. Upgrade Scorekeeper to open them."
        )
    return revision == known[-1]


def require_whole(connection: Connection) -> None:
    """SQLite alone needs this, for what was written with its foreign keys off."""
    if connection.dialect.name == "sqlite" and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise Damaged(DAMAGED)


def upgrade(connection: Connection) -> None:
    """Call it inside a transaction."""
    # Imported here because it is slow to load and rarely needed.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    try:
        command.upgrade(config, "head")
        require_whole(connection)
    except Exception as error:
        reason = "Some rows would have lost their game, player or group." if type(error) is Damaged else error
        raise Unavailable(
            f"The database couldn't be brought up to date, and is as it was before.\n{reason}"
        ) from error
