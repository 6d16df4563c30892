"""Undoing a correction, which is itself a new correction."""

from dataclasses import replace

from sqlalchemy import Connection

from ..rummy.rules import RuleSet
from .changes import Author, Change, already_done, find_correction
from .documents import load_hand
from .errors import Refused
from .games import editing
from .hands import existing_hand, write_hand
from .rule_switch import write_rules
from .stored import StoredGame

_SUPERSEDED = "That has been changed again since, or already undone. Undo the later change first."


def undo(connection: Connection, group_id: int, public_id: str, change_id: int, author: Author) -> None:
    with editing(connection, group_id, public_id) as game:
        if already_done(connection, game, author):
            return
        change = find_correction(connection, game, change_id)
        if change.hand_number is not None:
            _undo_hand(connection, game, change.hand_number, change, author)
        elif game.rules == RuleSet.model_validate_json(change.after):
            write_rules(connection, game, RuleSet.model_validate_json(change.before), author)
        else:
            raise Refused(_SUPERSEDED)


def _undo_hand(connection: Connection, game: StoredGame, number: int, change: Change, author: Author) -> None:
    stored = existing_hand(game, number)
    current = game.entered(stored)
    if stored.removed != (not change.after):
        raise Refused(_SUPERSEDED)
    if not (change.before and change.after):
        write_hand(connection, game, number, current, author, removed=not change.before)
        return
    before, after = (load_hand(document, game.names) for document in (change.before, change.after))
    if current == after:
        write_hand(
            connection, game, number, before, author, "" if before.entries != after.entries else "undone"
        )
        return
    # Other players' entries have changed since: put back only those that this correction touched.
    touched = {player: entry for player, entry in before.entries.items() if entry != after.entries[player]}
    if not touched or any(current.entries[player] != after.entries[player] for player in touched):
        raise Refused(_SUPERSEDED)
    write_hand(connection, game, number, replace(current, entries={**current.entries, **touched}), author)
