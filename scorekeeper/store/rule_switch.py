"""Changing the rules of a game that has begun."""

from dataclasses import replace

from sqlalchemy import Connection

from ..rummy.rules import RuleSet
from .changes import Author, log_change
from .derived import rescore
from .games import editing, update_game
from .stored import StoredGame


def switch_rules(
    connection: Connection, group_id: int, public_id: str, rules: RuleSet, author: Author
) -> None:
    with editing(connection, group_id, public_id) as game:
        write_rules(connection, game, rules, author)


def use_two_decks(connection: Connection, group_id: int, public_id: str, author: Author) -> None:
    with editing(connection, group_id, public_id) as game:
        write_rules(connection, game, game.rules.changed(decks=2), author)


def write_rules(connection: Connection, game: StoredGame, rules: RuleSet, author: Author) -> None:
    """Call it while `editing` the game."""
    if rules != game.rules:
        before, after = game.rules.model_dump_json(), rules.model_dump_json()
        update_game(connection, game, rules=after)
        log_change(
            connection, game, author, None, _describe(game.rules, rules, len(game.seats)), before, after
        )
        rescore(connection, replace(game, rules=rules))


def _describe(old: RuleSet, new: RuleSet, players: int) -> str:
    pairs = {
        "Rules": (old.name, new.name),
        "Target": (old.target, new.target),
        "Decks": (old.decks_for(players), new.decks_for(players)),
    }
    described = [f"{what}: {before} → {after}" for what, (before, after) in pairs.items() if before != after]
    return "; ".join(described) or f"Rules: {new.name}, as last saved"
