import os
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Barrier

import pytest
from sqlalchemy import insert, select, text

from scorekeeper.rummy.game import Game
from scorekeeper.rummy.rules import PRESETS
from scorekeeper.store.database import connect, writing
from scorekeeper.store.errors import Refused
from scorekeeper.store.games import start_game
from scorekeeper.store.groups import first_group
from scorekeeper.store.settings import secret_key
from scorekeeper.store.tables import games, players, settings
from tests.contents import add_game, contents
from tests.postgres import needs_postgres
from tests.processes import scorekeeper


def at_once(engine, work, count=6):
    barrier = Barrier(count)

    def one(number):
        with engine.connect() as connection:
            barrier.wait(20)
            return work(connection, number)

    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(one, range(count)))


@pytest.mark.sqlite
def test_every_connection_commits_with_a_full_sync(connection, folder):
    with ExitStack() as stack:
        pooled = [stack.enter_context(connection.engine.connect()) for _ in range(8)]
        for each in [connection, *pooled, stack.enter_context(connect(folder))]:
            with writing(each):
                pragmas = ["journal_mode", "synchronous", "fullfsync", "foreign_keys"]
                assert [each.scalar(text(f"PRAGMA {name}")) for name in pragmas] == ["wal", 2, 1, 1]


@needs_postgres
def test_postgresql_syncs_a_save_even_where_the_host_turned_that_off(connection):
    connection.execute(text("SET synchronous_commit = off"))
    with writing(connection):
        assert connection.scalar(text("SHOW synchronous_commit")) == "on"


def test_racing_first_starts_agree_on_a_key_and_a_group(folder):
    with connect(folder) as connection:
        made = at_once(connection.engine, lambda each, _: (secret_key(each), first_group(each)))
    assert len(set(made)) == 1


def test_racing_games_share_their_new_players_and_a_double_tap_starts_one(connection, group):
    table = Game(PRESETS["classic"], ["Ann", "Bob"])
    at_once(connection.engine, lambda each, number: start_game(each, group.id, f"game{number // 2}", table))
    assert sorted(connection.scalars(select(players.c.name))) == ["Ann", "Bob"]
    assert sorted(connection.scalars(select(games.c.public_id))) == ["game0", "game1", "game2"]


@pytest.mark.parametrize("value", [10**30, "\ud800", pytest.param("a\0b", marks=needs_postgres)], ids=ascii)
def test_a_value_that_the_database_cannot_hold_is_refused_plainly(connection, value):
    column = games.c.id if isinstance(value, int) else games.c.note
    with pytest.raises(Refused, match="can't be stored"), writing(connection):
        connection.execute(insert(settings), {"name": "half", "value": "done"})
        connection.execute(select(games).where(column == value))
    assert "half" not in connection.scalars(select(settings.c.name)).all()


@needs_postgres
def test_postgresql_keeps_nothing_in_the_folder_whichever_way_its_url_is_spelt(folder, monkeypatch):
    add_game(folder)
    monkeypatch.setenv("DATABASE_URL", os.environ["DATABASE_URL"].replace("postgresql://", "postgres://"))
    assert len(contents(folder)["games"]) == 1
    assert not folder.exists()


def test_a_throwaway_folder_never_reaches_database_url(tmp_path, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "not even a URL")
    with connect(tmp_path / "throwaway") as connection:
        assert connection.dialect.name == "sqlite"


@pytest.mark.parametrize("url", ["hush", "mysql://ann:hush@127.0.0.1/games"])
def test_a_database_url_of_another_kind_is_refused_without_being_shown(url, folder):
    result = scorekeeper("invite", DATABASE_URL=url)
    assert result.stderr.startswith("Error: DATABASE_URL must look like")
    assert "hush" not in result.stderr
    assert not folder.exists()


@needs_postgres
def test_a_postgresql_that_is_down_gets_a_plain_message():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        result = scorekeeper(
            "invite", DATABASE_URL=f"postgresql://ann:hush@127.0.0.1:{closed.getsockname()[1]}/x"
        )
    assert result.stderr.startswith("Error: The database isn't answering")
    assert "refused" in result.stderr
    assert "hush" not in result.stderr


@needs_postgres
def test_a_server_outlives_a_restart_of_postgresql(member, connection):
    member.get("/healthz")
    others = "application_name = current_setting('application_name') AND pid <> pg_backend_pid()"
    assert connection.scalars(
        text(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE {others}")
    ).all()
    assert member.get("/healthz").status_code == 200
