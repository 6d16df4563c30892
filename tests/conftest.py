import os

import pytest
from hypothesis import settings

from scorekeeper.store.groups import first_group
from scorekeeper.store.tables import db
from scorekeeper.web.app import create_app
from tests import postgres
from tests.visitor import Visitor

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A developer's own settings must never reach a test, or a process that one starts.
for name in ("DATABASE_URL", "SCOREKEEPER_URL", "SCOREKEEPER_TRUSTED_PROXY"):
    os.environ.pop(name, None)


@pytest.fixture(autouse=True)
def folder(request, tmp_path, monkeypatch):
    """The instance folder. No test can reach a real one."""
    folder = tmp_path / "instance"
    monkeypatch.setitem(os.environ, "SCOREKEEPER_INSTANCE", str(folder))
    if not postgres.SERVER or request.node.get_closest_marker("sqlite"):
        yield folder
        return
    with postgres.empty_schema() as url:
        monkeypatch.setitem(os.environ, "DATABASE_URL", url)
        yield folder


@pytest.fixture
def app(folder):
    app = create_app(folder)
    app.testing = True
    yield app
    with app.app_context():
        db.engine.dispose()


@pytest.fixture
def connection(app):
    with app.app_context():
        engine = db.engine
    with engine.connect() as connection:
        yield connection


@pytest.fixture
def group(connection):
    return first_group(connection)


@pytest.fixture
def stranger(app):
    return Visitor(app)


@pytest.fixture
def member(app, group):
    return Visitor(app, group.invite)
