"""A group's regulars."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, bindparam, delete, func, insert, select, update

from ..rummy.names import name_key
from ..rummy.words import counted
from .database import writing
from .errors import NotFound, Refused
from .tables import games, players, seats

MAX_REGULARS_SHOWN = 30

_ID_BY_NAME = select(players.c.id).where(
    players.c.group_id == bindparam("group_id"), players.c.name_key == bindparam("name_key")
)


class Player(NamedTuple):
    id: int
    name: str


def all_players(connection: Connection, group_id: int) -> list[Player]:
    query = select(players.c.id, players.c.name).where(players.c.group_id == group_id)
    return [Player(*row) for row in connection.execute(query.order_by(players.c.name_key))]


def find_player(connection: Connection, group_id: int, player: int) -> Player:
    for found in all_players(connection, group_id):
        if found.id == player:
            return found
    raise NotFound


def player_id(connection: Connection, group_id: int, name: str) -> int:
    """Finds the player whatever the letter case, or adds them. Call it inside a transaction."""
    key = {"group_id": group_id, "name_key": name_key(name)}
    found: int | None = connection.scalar(_ID_BY_NAME, key)
    if found is None:
        connection.execute(insert(players), key | {"name": name})
        found = connection.execute(_ID_BY_NAME, key).scalar_one()
    return found


def regulars(connection: Connection, group_id: int) -> list[str]:
    """Those who played most lately come first."""
    latest = select(func.max(seats.c.game_id)).where(seats.c.player_id == players.c.id).scalar_subquery()
    query = select(players.c.name).where(players.c.group_id == group_id).order_by(latest.desc(), players.c.id)
    return list(connection.scalars(query.limit(MAX_REGULARS_SHOWN)))


def rename_player(connection: Connection, group_id: int, player: int, name: str) -> None:
    """In every game of theirs."""
    with writing(connection):
        find_player(connection, group_id, player)
        namesake = connection.scalar(_ID_BY_NAME, {"group_id": group_id, "name_key": name_key(name)})
        if namesake not in (None, player):
            raise Refused(
                f"This group already has a {name}. If they are one person, merge them in Standings."
            )
        connection.execute(
            update(players).where(players.c.id == player).values(name=name, name_key=name_key(name))
        )
        _tell_phones(connection, player)


def check_merge(connection: Connection, leaving: Player, staying: Player) -> None:
    if leaving == staying:
        raise Refused("Choose two different players to merge.")
    shared = select(func.count()).where(
        seats.c.player_id == staying.id, seats.c.game_id.in_(_games_of(leaving.id))
    )
    if together := connection.scalar(shared):
        raise Refused(
            f"{leaving.name} and {staying.name} both had a seat in {counted(together, 'game')}, "
            "counting deleted ones, so they can't be one person."
        )


def merge_players(connection: Connection, group_id: int, leaving: int, staying: int) -> None:
    """One takes over the other's seats. Hands name seats, so none is touched."""
    with writing(connection):
        check_merge(connection, *(find_player(connection, group_id, player) for player in (leaving, staying)))
        _tell_phones(connection, leaving)
        connection.execute(update(seats).where(seats.c.player_id == leaving).values(player_id=staying))
        connection.execute(delete(players).where(players.c.id == leaving))


def _games_of(player: int) -> Select[Any]:
    return select(seats.c.game_id).where(seats.c.player_id == player).correlate(None)


def _tell_phones(connection: Connection, player: int) -> None:
    theirs = update(games).where(games.c.id.in_(_games_of(player)))
    connection.execute(theirs.values(version=games.c.version + 1))
