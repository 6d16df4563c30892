"""Running the few statements that every poll, sheet and save needs.

SQLAlchemy takes several times as long over each as SQLite does, so there they are compiled once and
given to the driver. On PostgreSQL the round trip outweighs that, and they go the usual way.
"""

import sqlite3
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, cast

from sqlalchemy import Connection, Insert, Select, Update
from sqlalchemy.dialects import sqlite

from .faults import plain_error

Statement = Select[*tuple[Any, ...]] | Insert | Update

_SQLITE = sqlite.dialect(paramstyle="named")


@lru_cache(maxsize=64)
def _compile(statement: Statement, names: tuple[str, ...]) -> tuple[str, dict[str, Any]]:
    """The SQL, and the constants in it."""
    compiled = statement.compile(dialect=_SQLITE, column_keys=list(names))
    return str(compiled), {
        name: value for name, value in (compiled.params or {}).items() if name not in names
    }


def run(connection: Connection, statement: Statement, values: Mapping[str, Any]) -> Sequence[Sequence[Any]]:
    """For a module's constant statements. Rows have no names, and a boolean may come back as 0 or 1."""
    if connection.dialect.name != "sqlite":
        result = connection.execute(statement, values)
        return result.all() if statement.is_select else []
    sql, constants = _compile(statement, tuple(values))
    driver = cast(sqlite3.Connection, connection.connection.dbapi_connection)
    try:
        return driver.execute(sql, {**constants, **values}).fetchall()
    except Exception as error:
        if plain := plain_error(error):
            raise plain from error
        raise
