"""Starting, finding and locking games."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, bindparam, insert, select, update

from ..rummy.game import Game
from ..rummy.rules import RuleSet
from .database import writing
from .derived import write_standing
from .direct import run
from .documents import load_outcome
from .errors import NotFound
from .players import player_id
from .stored import Seat, StoredGame, StoredHand
from .tables import games, hands, now, players, seats

PUBLIC_ID_PATTERN = r"[A-Za-z0-9_-]{1,64}"

_THIS_GAME = (games.c.group_id == bindparam("group"), games.c.public_id == bindparam("game"))
_VERSION = select(games.c.version).where(*_THIS_GAME)
_BUMP = update(games).where(*_THIS_GAME).values(version=games.c.version + 1)
_GAME_COLUMNS = games.c[
    "id", "public_id", "version", "rules", "played_at", "place", "note", "ended", "deleted",
    "next_dealer", "rematch"
]  # fmt: skip
_GAME_WITH_SEATS = (
    select(
        *_GAME_COLUMNS, *seats.c["number", "player_id"], players.c.name, *seats.c["team", "start", "presence"]
    )
    .select_from(games.join(seats).join(players))
    .where(*_THIS_GAME)
    .order_by(seats.c.position)
)
_HANDS = (
    select(*hands.c["number", "dealer", "entered", "removed", "outcome"])
    .where(hands.c.game_id == bindparam("game"))
    .order_by(hands.c.number)
)


def new_public_id() -> str:
    return secrets.token_hex(5)


def game_version(connection: Connection, group_id: int, public_id: str) -> int | None:
    rows = run(connection, _VERSION, {"group": group_id, "game": public_id})
    return int(rows[0][0]) if rows else None


def load_game(connection: Connection, group_id: int, public_id: str) -> StoredGame:
    rows = run(connection, _GAME_WITH_SEATS, {"group": group_id, "game": public_id})
    if not rows:
        raise NotFound
    width = len(_GAME_COLUMNS)
    game_id, _, version, rules, played_at, place, note, ended, deleted, dealer, rematch = rows[0][:width]
    seated = [Seat._make(row[width:]) for row in rows]
    names = {str(seat.number): seat.name for seat in seated}
    played = [
        StoredHand(number, dealt_by, entered, bool(removed), load_outcome(outcome, names))
        for number, dealt_by, entered, removed, outcome in run(connection, _HANDS, {"game": game_id})
    ]
    details = (played_at, place, note, bool(ended), bool(deleted), dealer, rematch)
    return StoredGame(
        game_id, public_id, version, RuleSet.model_validate_json(rules), *details, seated, played
    )


def latest_games(connection: Connection, group_id: int, count: int) -> list[StoredGame]:
    query = select(games.c.public_id).where(games.c.group_id == group_id, ~games.c.deleted)
    newest = connection.scalars(query.order_by(games.c.played_at.desc(), games.c.id.desc()).limit(count))
    return [load_game(connection, group_id, public_id) for public_id in newest.all()]


@contextmanager
def editing(connection: Connection, group_id: int, public_id: str) -> Iterator[StoredGame]:
    """One transaction on a game. Raising its version locks it, and tells the other phones."""
    with writing(connection):
        run(connection, _BUMP, {"group": group_id, "game": public_id})
        yield load_game(connection, group_id, public_id)


def update_game(connection: Connection, game: StoredGame, **columns: object) -> None:
    connection.execute(update(games).where(games.c.id == game.id).values(**columns))


def insert_game(
    connection: Connection, group_id: int, public_id: str, table: Game, **columns: object
) -> StoredGame:
    """A game with its seats and no hands. Call it inside a transaction."""
    row = {"group_id": group_id, "public_id": public_id, "version": 1, "rules": table.rules.model_dump_json()}
    row |= {"played_at": now(), "place": "", "note": "", "ended": False, "deleted": False}
    row |= {"status": "playing", "rules_name": "", "hand_count": 0}
    game_id = connection.execute(insert(games).returning(games.c.id), row | columns).scalar_one()
    teams = {player: number for number, team in enumerate(table.teams) for player in team}
    for number, name in enumerate(table.players):
        insert_seat(connection, group_id, game_id, number, name, table.starts.get(name, 0), teams.get(name))
    game = load_game(connection, group_id, public_id)
    write_standing(connection, game)
    return game


def insert_seat(
    connection: Connection,
    group_id: int,
    game_id: int,
    number: int,
    name: str,
    start: int,
    team: int | None = None,
) -> None:
    row = {"game_id": game_id, "number": number, "player_id": player_id(connection, group_id, name)}
    details = {
        "position": number,
        "team": team,
        "start": start,
        "presence": "playing",
        "total": 0,
        "place": 1,
    }
    connection.execute(insert(seats), row | details)


def start_game(connection: Connection, group_id: int, public_id: str, table: Game) -> str:
    """The form chooses the id, so that sending it twice starts one game."""
    with writing(connection):
        if game_version(connection, group_id, public_id) is not None:
            started = load_game(connection, group_id, public_id).table
            same_players = [*map(str.casefold, started.players)] == [*map(str.casefold, table.players)]
            if same_players and (started.rules, bool(started.teams)) == (table.rules, bool(table.teams)):
                return public_id
            public_id = new_public_id()
        return insert_game(connection, group_id, public_id, table).public_id


def start_rematch(connection: Connection, group_id: int, public_id: str) -> str:
    """The same table again, without those who left. Asking twice gives the same game."""
    with editing(connection, group_id, public_id) as game:
        if game.rematch and game_version(connection, group_id, game.rematch) is not None:
            rematch = load_game(connection, group_id, game.rematch)
            if not rematch.deleted:
                return rematch.public_id
        staying = [seat.name for seat in game.seats if seat.presence != "left"]
        teams = [[player for player in team if player in staying] for team in game.table.teams]
        table = Game(game.rules, staying, teams=[team for team in teams if len(team) > 1])
        dealer = staying.index(game.next_dealer.name)
        rematch = insert_game(
            connection, group_id, new_public_id(), table, next_dealer=dealer, place=game.place
        )
        update_game(connection, game, rematch=rematch.public_id)
        return rematch.public_id
