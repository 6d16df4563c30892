"""The schema. Columns marked derived are written by `derived.py` alone."""

from datetime import UTC, datetime

from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import Boolean, Column, ForeignKey, Index, Integer, Text, UniqueConstraint

db = SQLAlchemy()


def now() -> str:
    """Times are stored as ISO 8601 in UTC, which sorts as text and reads alike on every database."""
    return datetime.now(UTC).isoformat(timespec="seconds")


settings = db.Table(
    "settings",
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

groups = db.Table(
    "groups",
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("invite", Text, nullable=False, unique=True),
    Column("created_at", Text, nullable=False, index=True),
)

players = db.Table(
    "players",
    Column("id", Integer, primary_key=True),
    Column("group_id", ForeignKey("groups.id"), nullable=False),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False),
    UniqueConstraint("group_id", "name_key"),
    sqlite_autoincrement=True,  # phones and links remember a merged player's id, so it is never given again
)

saved_rules = db.Table(
    "saved_rules",
    Column("id", Integer, primary_key=True),
    Column("group_id", ForeignKey("groups.id"), nullable=False),
    Column("name_key", Text, nullable=False),
    Column("rules", Text, nullable=False),
    UniqueConstraint("group_id", "name_key"),
)

decisions = db.Table(
    "decisions",
    Column("group_id", ForeignKey("groups.id"), primary_key=True),
    Column("ruling", Text, primary_key=True),
    Column("text", Text, nullable=False),
    Column("decided_at", Text, nullable=False),
)

games = db.Table(
    "games",
    Column("id", Integer, primary_key=True),
    Column("group_id", ForeignKey("groups.id"), nullable=False),
    Column("public_id", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("rules", Text, nullable=False),  # as played, in full
    Column("played_at", Text, nullable=False),  # an imported game may have only a day, or nothing
    Column("place", Text, nullable=False),
    Column("note", Text, nullable=False),
    Column("ended", Boolean, nullable=False),  # stopped early by its players
    Column("deleted", Boolean, nullable=False),
    Column("next_dealer", Integer),  # a seat number, where the table chose one
    Column("rematch", Text),  # the public id of the game that followed
    Column("status", Text, nullable=False),  # derived: playing, won or ended
    Column("rules_name", Text, nullable=False),  # derived
    Column("hand_count", Integer, nullable=False),  # derived
    UniqueConstraint("group_id", "public_id"),
    Index("games_newest_first", "group_id", "deleted", "played_at", "id"),
    Index("games_by_rules", "group_id", "rules_name"),
)

seats = db.Table(
    "seats",
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("number", Integer, primary_key=True),  # never changes: hands refer to it
    Column("player_id", ForeignKey("players.id"), nullable=False),
    Column("position", Integer, nullable=False),  # clockwise
    Column("team", Integer),
    Column("start", Integer, nullable=False),
    Column("presence", Text, nullable=False),  # playing, sitting-out or left
    Column("total", Integer, nullable=False),  # derived: the side's
    Column("place", Integer, nullable=False),  # derived: the side's
    Column("figures", Text, nullable=False, default=""),  # derived; see figures.py
    Index("seats_by_player", "player_id", "game_id"),
)

hands = db.Table(
    "hands",
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("number", Integer, primary_key=True),  # never changes, even if an earlier hand is removed
    Column("dealer", Integer),
    Column("entered", Text, nullable=False),  # see documents.py
    Column("removed", Boolean, nullable=False),
    Column("outcome", Text, nullable=False),  # derived; see documents.py
)

changes = db.Table(
    "changes",
    Column("id", Integer, primary_key=True),
    Column("game_id", ForeignKey("games.id"), nullable=False),
    Column("operation", Text, nullable=False),
    Column("hand_number", Integer),  # none for a change of rules
    Column("phone", Text, nullable=False),
    Column("made_at", Text, nullable=False),
    Column("summary", Text, nullable=False),  # empty unless this was a correction
    Column("before", Text, nullable=False),
    Column("after", Text, nullable=False),
    UniqueConstraint("game_id", "operation"),
)
