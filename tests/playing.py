"""Putting games straight into the store."""

import secrets

from scorekeeper.rummy.game import Game
from scorekeeper.rummy.hand import Entry
from scorekeeper.rummy.rules import PRESETS
from scorekeeper.store.changes import Author
from scorekeeper.store.games import load_game, new_public_id, start_game
from scorekeeper.store.hands import Edit, save_entries


def play(connection, group, players=("Ann", "Bob"), hands=(), rules=PRESETS["classic"], teams=()):
    """A hand lists, by seat, a typed score, a pair of melded and in-hand cards, or None for a blank."""
    public_id = start_game(connection, group.id, new_public_id(), Game(rules, list(players), teams=teams))
    for number, hand in enumerate(hands, 1):
        edits = {
            seat: Edit(Entry(points=entry) if isinstance(entry, int) else Entry(*entry), "")
            for seat, entry in enumerate(hand)
            if entry is not None
        }
        save_entries(connection, group.id, public_id, number, edits, Author(secrets.token_hex(8), ""))
    return load_game(connection, group.id, public_id)
