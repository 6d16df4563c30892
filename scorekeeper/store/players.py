"""A group's regulars."""

from sqlalchemy import Connection, bindparam, func, insert, select, update

from ..rummy.names import name_key
from .database import writing
from .errors import NotFound, Refused
from .tables import games, players, seats

MAX_REGULARS_SHOWN = 30

_ID_BY_NAME = select(players.c.id).where(
    players.c.group_id == bindparam("group_id"), players.c.name_key == bindparam("name_key")
)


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
        if connection.scalar(_ID_BY_NAME, {"group_id": group_id, "name_key": name_key(name)}) not in (
            None,
            player,
        ):
            raise Refused(
                f"This group already has a {name}. If they are one person, merge them in Standings."
            )
        mine = update(players).where(players.c.id == player, players.c.group_id == group_id)
        if not connection.execute(mine.values(name=name, name_key=name_key(name))).rowcount:
            raise NotFound
        theirs = games.c.id.in_(select(seats.c.game_id).where(seats.c.player_id == player))
        connection.execute(update(games).where(theirs).values(version=games.c.version + 1))
