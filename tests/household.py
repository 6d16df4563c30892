"""A group that has one of everything, with a chosen text wherever people can type."""

from sqlalchemy import insert

from scorekeeper.rummy.hand import Entry
from scorekeeper.rummy.rules import PRESETS
from scorekeeper.store.changes import Author
from scorekeeper.store.games import editing, update_game
from scorekeeper.store.groups import rename_group
from scorekeeper.store.hands import Edit, revision, save_entries
from scorekeeper.store.tables import decisions, now, saved_rules
from tests.playing import play


def furnish(connection, group, text):
    """Gives a game under way, with a correction, a question, a fault and a missing entry. Another is won."""
    players, rules = [f"{text}{number}" for number in range(3)], PRESETS["classic"].changed(name=text)
    hands = [
        [("5h 5d 5s", ""), ("", "Kc"), 10],
        [("2h 3h 4h", ""), ("Ac Ad As", "9c"), ("Ah", "9d")],
        [("Kh Kd Ks", ""), ("", "Kh"), ("", text)],
        [20, None, None],
    ]
    game = play(connection, group, players, hands, rules)
    correction = {2: Edit(Entry(points=11), revision(Entry(points=10)))}
    save_entries(connection, group.id, game.public_id, 1, correction, Author("fix", "1"))
    won = play(connection, group, players, [hands[0], [500, 0, -5]], rules)
    rename_group(connection, group, text)
    for public_id in game.public_id, won.public_id:
        with editing(connection, group.id, public_id) as each:
            update_game(connection, each, place=text, note=text)
    connection.execute(
        insert(saved_rules),
        {"group_id": group.id, "name_key": text.casefold(), "rules": rules.model_dump_json()},
    )
    connection.execute(
        insert(decisions), {"group_id": group.id, "ruling": "ace-in-runs", "text": text, "decided_at": now()}
    )
    connection.commit()
    return game
