"""Who is at the table, and where. Call each of these while `editing` the game."""

from dataclasses import replace

from sqlalchemy import Connection, update

from ..rummy.names import clean_players, opposite_pairs
from ..rummy.rules import MIN_PLAYERS
from .derived import rescore, write_standing
from .errors import NotFound, Refused
from .games import insert_seat, load_game, update_game
from .stored import Presence, Seat, StoredGame
from .tables import seats


def seat_numbered(game: StoredGame, number: int | None) -> Seat:
    for seat in game.seats:
        if seat.number == number:
            return seat
    raise NotFound


def _update_seat(connection: Connection, game: StoredGame, seat: Seat, **columns: object) -> None:
    connection.execute(
        update(seats).where(seats.c.game_id == game.id, seats.c.number == seat.number).values(**columns)
    )


def add_latecomer(
    connection: Connection, group_id: int, game: StoredGame, name: str, start: int
) -> StoredGame:
    try:
        *_, name = clean_players([*game.names.values(), name])
    except ValueError as error:
        raise Refused(error) from error
    insert_seat(connection, group_id, game.id, len(game.seats), name, start)
    # One more player may bring the second deck.
    return rescore(connection, load_game(connection, group_id, game.public_id))


def set_start(connection: Connection, group_id: int, game: StoredGame, seat: Seat, start: int) -> None:
    _update_seat(connection, game, seat, start=start)
    write_standing(connection, load_game(connection, group_id, game.public_id))


def set_presence(connection: Connection, game: StoredGame, seat: Seat, presence: Presence) -> None:
    if presence != "playing" and seat in game.playing and len(game.playing) <= MIN_PLAYERS:
        raise Refused("A hand needs two players. Add someone first, or end the game.")
    _update_seat(connection, game, seat, presence=presence)


def move_seat(connection: Connection, game: StoredGame, seat: Seat, position: int) -> None:
    order = [other for other in game.seats if other != seat]
    order.insert(min(max(position, 0), len(order)), seat)
    for index, other in enumerate(order):
        _update_seat(connection, game, other, position=index)


def set_dealer(connection: Connection, game: StoredGame, seat: Seat) -> None:
    update_game(connection, game, next_dealer=seat.number)


def set_partners(connection: Connection, group_id: int, game: StoredGame, partners: bool) -> None:
    """Pair those who sit opposite, or let everyone play alone."""
    try:
        pairs = opposite_pairs(list(game.names.values())) if partners else []
    except ValueError as error:
        raise Refused(error) from error
    teams = {player: number for number, pair in enumerate(pairs) for player in pair}
    for seat in game.seats:
        _update_seat(connection, game, seat, team=teams.get(seat.name))
    rescore(connection, load_game(connection, group_id, game.public_id))


def set_ended(connection: Connection, game: StoredGame, ended: bool) -> None:
    update_game(connection, game, ended=ended)
    write_standing(connection, replace(game, ended=ended))
