"""The derived columns, which are the only cache. Everything here comes from `rummy`."""

from dataclasses import replace

from sqlalchemy import Connection, bindparam, update

from .direct import run
from .documents import dump_outcome, load_outcome
from .figures import dump_figures, figures_of
from .stored import StoredGame
from .tables import games, hands, seats

_UPDATE_GAME = update(games).where(games.c.id == bindparam("game"))
_UPDATE_SEAT = update(seats).where(seats.c.game_id == bindparam("game"), seats.c.number == bindparam("seat"))
UPDATE_HAND = update(hands).where(hands.c.game_id == bindparam("game"), hands.c.number == bindparam("hand"))


def standing_of(game: StoredGame) -> tuple[dict[str, object], dict[int, dict[str, object]]]:
    """The game's derived columns, and each seat's by its number."""
    standing = game.tally
    by_player: dict[str, dict[str, object]] = {
        player: {"total": total, "place": place, "figures": dump_figures(figures_of(game, player))}
        for side, total, place in zip(standing.sides, standing.totals, standing.places, strict=True)
        for player in side.players
    }
    summary = {"status": game.status, "rules_name": game.rules.name, "hand_count": len(standing.running)}
    return summary, {seat.number: by_player[seat.name] for seat in game.seats}


def write_standing(connection: Connection, game: StoredGame) -> None:
    """Bring the game's and the seats' columns into line with its hands' outcomes."""
    summary, by_seat = standing_of(game)
    for number, row in by_seat.items():
        run(connection, _UPDATE_SEAT, {"game": game.id, "seat": number, **row})
    run(connection, _UPDATE_GAME, {"game": game.id, **summary})


def rescore(connection: Connection, game: StoredGame) -> StoredGame:
    """Score every hand again, after a change to the rules or the sides."""
    rescored = []
    for hand in game.all_hands:
        outcome = dump_outcome(game.table.score(game.entered(hand)), game.names)
        connection.execute(UPDATE_HAND, {"game": game.id, "hand": hand.number, "outcome": outcome})
        rescored.append(hand._replace(outcome=load_outcome(outcome, game.names)))
    game = replace(game, all_hands=rescored)
    write_standing(connection, game)
    return game
