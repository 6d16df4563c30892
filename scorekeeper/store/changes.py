"""The log of what changed in a game, when, and from whose phone."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, insert, select

from .direct import run
from .errors import NotFound
from .stored import StoredGame
from .tables import changes, now

MAX_CORRECTIONS_SHOWN = 200
EVERYONE = "all"  # the owner of a phone that keeps score for the whole table


class Author(NamedTuple):
    """An operation that the game has already seen is ignored."""

    operation: str
    owner: str  # whose phone it is: a player's id, EVERYONE, or empty if it hasn't said


class Change(NamedTuple):
    """For a hand, `before` and `after` are its entered documents, and empty while it is absent or removed."""

    id: int
    hand_number: int | None
    phone: str
    made_at: str
    summary: str
    before: str
    after: str


_INSERT = insert(changes)
_SEEN = select(changes.c.hand_number).where(
    changes.c.game_id == bindparam("game"), changes.c.operation == bindparam("operation")
)
_CORRECTIONS = (
    select(*changes.c[Change._fields])
    .where(changes.c.game_id == bindparam("game"), changes.c.summary != "")
    .order_by(changes.c.id.desc())
    .limit(bindparam("limit"))
)


def already_done(connection: Connection, game: StoredGame, author: Author) -> bool:
    return bool(run(connection, _SEEN, {"game": game.id, "operation": author.operation}))


def log_change(
    connection: Connection,
    game: StoredGame,
    author: Author,
    hand_number: int | None,
    summary: str,
    before: str,
    after: str,
) -> None:
    row = {"game_id": game.id, "hand_number": hand_number, "made_at": now(), "summary": summary}
    owners = {str(seat.player_id): seat.name for seat in game.seats} | {EVERYONE: "the scorer"}
    row |= {"operation": author.operation, "phone": owners.get(author.owner, "")}
    run(connection, _INSERT, row | {"before": before, "after": after})


def corrections(connection: Connection, game: StoredGame, limit: int = MAX_CORRECTIONS_SHOWN) -> list[Change]:
    """Newest first."""
    return [Change(*row) for row in run(connection, _CORRECTIONS, {"game": game.id, "limit": limit})]


def find_correction(connection: Connection, game: StoredGame, change_id: int) -> Change:
    for change in corrections(connection, game):
        if change.id == change_id:
            return change
    raise NotFound
