"""Leaving out the tables that only sum up a file's games."""

from .cells import heading
from .splitting import SheetGame
from .tables import Table, names_in


def without_standings(tables: list[Table]) -> list[Table]:
    """A table of standings has other tables' players down its side, and none of them over its columns."""
    if len(tables) < 2:
        return tables
    everyone = {name for table in tables for name in names_in(table.header)}

    def is_standings(table: Table) -> bool:
        own = names_in(table.header)
        listed = [
            next((text for text in map(str.casefold, row.cells.values()) if text in everyone), "")
            for row in table.rows
            if heading(next(iter(row.cells.values()))) != "total" and len(row.cells) > 1
        ]
        return len(listed) == len(set(listed) - own) and len(set(listed) - {""}) > 1

    kept = [table for table in tables if not is_standings(table)]
    players = {name for table in kept for name in names_in(table.header)}
    return [table for table in tables if names_in(table.header) & players or not is_standings(table)]


def without_results(games: list[SheetGame], target: int) -> list[SheetGame]:
    """A list of results repeats, row for row, the totals of games that are written out in full."""

    def result(game: SheetGame, points: list[int]) -> frozenset[tuple[str, int]]:
        names = (name.casefold() for name in game.table.players.values())
        return frozenset(pair for pair in zip(names, points, strict=True) if pair[1])

    in_full = {result(game, game.standing): game.table for game in games if len(game.hands) > 1}

    def repeats(game: SheetGame) -> bool:
        rows = (game.table.points(row) for row in game.hands)
        return all(in_full.get(result(game, row), game.table) is not game.table for row in rows)

    # Low totals could be a hand by chance, so the table must repeat a win too.
    lists = {id(game.table) for game in games if max(game.standing) >= target and repeats(game)}
    return [game for game in games if not (id(game.table) in lists and repeats(game))]
