"""Running the tests on PostgreSQL, which happens only where SCOREKEEPER_TEST_POSTGRES names a server."""

import os
import secrets
from contextlib import contextmanager

import pytest
from sqlalchemy import make_url

SERVER = os.environ.get("SCOREKEEPER_TEST_POSTGRES")

needs_postgres = pytest.mark.skipif(not SERVER, reason="SCOREKEEPER_TEST_POSTGRES is not set.")


@contextmanager
def empty_schema():
    """Gives a DATABASE_URL that sees a new schema and nothing else, and drops it afterwards."""
    import psycopg

    name = f"scorekeeper_test_{secrets.token_hex(6)}"
    url = make_url(SERVER).update_query_dict({"options": f"-csearch_path={name}", "application_name": name})
    with psycopg.connect(SERVER, autocommit=True) as admin:
        admin.execute(f"CREATE SCHEMA {name}")
        try:
            yield url.render_as_string(hide_password=False)
        finally:
            admin.execute(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = %s", [name]
            )
            admin.execute(f"DROP SCHEMA {name} CASCADE")
