"""Groups and their invites."""

import secrets
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, insert, select, update

from .database import writing
from .direct import run
from .errors import Refused
from .tables import groups, now

FIRST_GROUP_NAME = "Our table"
MAX_NEW_GROUPS_PER_HOUR = 60


class Group(NamedTuple):
    id: int
    name: str
    invite: str


_ALL = select(groups.c.id, groups.c.name, groups.c.invite).order_by(groups.c.id)
_BY_INVITE = _ALL.where(groups.c.invite == bindparam("invite"))


def _new_invite() -> str:
    return secrets.token_hex(16)


def group_for(connection: Connection, invite: str) -> Group | None:
    if not (invite.isascii() and invite.isalnum()):
        return None
    rows = run(connection, _BY_INVITE, {"invite": invite})
    return Group(*rows[0]) if rows else None


def all_groups(connection: Connection) -> list[Group]:
    return [Group(*row) for row in connection.execute(_ALL)]


def first_group(connection: Connection) -> Group:
    """Makes it if there is none."""
    if row := connection.execute(_ALL.limit(1)).first():
        return Group(*row)
    with writing(connection):
        row = connection.execute(_ALL.limit(1)).first()  # another process may have gone first
        return Group(*row) if row else _insert_group(connection, FIRST_GROUP_NAME)


def _insert_group(connection: Connection, name: str) -> Group:
    invite = _new_invite()
    connection.execute(insert(groups), {"name": name, "invite": invite, "created_at": now()})
    return Group(*connection.execute(_BY_INVITE, {"invite": invite}).one())


def create_group(connection: Connection, name: str) -> Group:
    hour_ago = (datetime.now(UTC) - timedelta(hours=1)).isoformat(timespec="seconds")
    with writing(connection):
        recent = connection.execute(select(func.count()).where(groups.c.created_at > hour_ago)).scalar_one()
        if recent >= MAX_NEW_GROUPS_PER_HOUR:
            raise Refused(
                f"This site starts at most {MAX_NEW_GROUPS_PER_HOUR} groups an hour. Try again later."
            )
        return _insert_group(connection, name)


def rename_group(connection: Connection, group: Group, name: str) -> None:
    with writing(connection):
        connection.execute(update(groups).where(groups.c.id == group.id).values(name=name))


def reset_invite(connection: Connection, group: Group) -> Group:
    reset = group._replace(invite=_new_invite())
    with writing(connection):
        connection.execute(update(groups).where(groups.c.id == group.id).values(invite=reset.invite))
    return reset
