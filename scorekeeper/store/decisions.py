"""What a group decided where its rules are silent."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from .database import writing
from .rule_sets import lock_group
from .tables import decisions, now

MAX_DECISION_LENGTH = 300


class Decision(NamedTuple):
    text: str
    decided_at: str


def decisions_of(connection: Connection, group_id: int) -> dict[str, Decision]:
    """By ruling id."""
    query = select(*decisions.c["ruling", "text", "decided_at"]).where(decisions.c.group_id == group_id)
    return {ruling: Decision(*decision) for ruling, *decision in connection.execute(query)}


def decide(connection: Connection, group_id: int, ruling: str, text: str) -> None:
    """Blank text withdraws the decision. The same words again keep their date."""
    with writing(connection):
        lock_group(connection, group_id)
        earlier = decisions_of(connection, group_id).get(ruling)
        if earlier and earlier.text == text:
            return
        connection.execute(
            delete(decisions).where(decisions.c.group_id == group_id, decisions.c.ruling == ruling)
        )
        if text:
            row = {"group_id": group_id, "ruling": ruling, "text": text, "decided_at": now()}
            connection.execute(insert(decisions), row)
