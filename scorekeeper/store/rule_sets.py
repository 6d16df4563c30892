"""A group's saved rule sets."""

from sqlalchemy import Connection, select

from ..rummy.rules import PRESETS, RuleSet
from .tables import saved_rules


def rule_choices(connection: Connection, group_id: int) -> dict[str, RuleSet]:
    """The group's own rule sets and then the presets, by the key that forms and addresses use."""
    query = select(saved_rules.c.id, saved_rules.c.rules).where(saved_rules.c.group_id == group_id)
    rows = connection.execute(query.order_by(saved_rules.c.name_key))
    return {f"saved-{row.id}": RuleSet.model_validate_json(row.rules) for row in rows} | PRESETS
