"""A group's saved rule sets. A game holds a copy of its own, so nothing here changes one."""

from sqlalchemy import Connection, delete, insert, select, update

from ..rummy.names import name_key
from ..rummy.rules import PRESETS, RuleSet
from .database import writing
from .errors import Refused
from .tables import groups, saved_rules

MAX_RULE_SETS = 50
_PREFIX = "saved-"


def saved_rule_sets(connection: Connection, group_id: int) -> dict[str, RuleSet]:
    """By the key that forms and addresses use."""
    query = select(saved_rules.c.id, saved_rules.c.rules).where(saved_rules.c.group_id == group_id)
    rows = connection.execute(query.order_by(saved_rules.c.name_key))
    return {f"{_PREFIX}{row.id}": RuleSet.model_validate_json(row.rules) for row in rows}


def rule_choices(connection: Connection, group_id: int) -> dict[str, RuleSet]:
    """The group's own rule sets and then the presets."""
    return saved_rule_sets(connection, group_id) | PRESETS


def lock_group(connection: Connection, group_id: int) -> None:
    """Makes two phones' saves take turns on PostgreSQL, as they always do on SQLite."""
    connection.execute(select(groups.c.id).where(groups.c.id == group_id).with_for_update(key_share=True))


def save_rule_set(connection: Connection, group_id: int, rules: RuleSet, replacing: str = "") -> str:
    """Gives its key. It is added, unless `replacing` is the key of one of the group's own."""
    row = {"group_id": group_id, "name_key": name_key(rules.name), "rules": rules.model_dump_json()}
    with writing(connection):
        lock_group(connection, group_id)
        saved = saved_rule_sets(connection, group_id)
        for key, other in (saved | PRESETS).items():
            if key in saved and other == rules and replacing not in saved:
                return key  # the form was sent twice
            if name_key(other.name) == row["name_key"] and not (key == replacing and key in saved):
                raise Refused(f"There are already rules called “{other.name}”. Choose another name.")
        if replacing in saved:
            connection.execute(update(saved_rules).where(saved_rules.c.id == _id(replacing)).values(row))
            return replacing
        if len(saved) >= MAX_RULE_SETS:
            raise Refused(f"A group keeps at most {MAX_RULE_SETS} sets of house rules. Delete one first.")
        return f"{_PREFIX}{connection.scalar(insert(saved_rules).returning(saved_rules.c.id), row)}"


def delete_rule_set(connection: Connection, group_id: int, key: str) -> None:
    with writing(connection):
        if key in saved_rule_sets(connection, group_id):
            connection.execute(delete(saved_rules).where(saved_rules.c.id == _id(key)))


def _id(key: str) -> int:
    return int(key.removeprefix(_PREFIX))
