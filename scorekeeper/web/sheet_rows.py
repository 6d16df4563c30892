"""The score sheet's table of hands, ready to print."""

from typing import NamedTuple

from ..rummy.words import signed
from ..store.stored import Seat, StoredGame

Column = tuple[Seat, int]  # a seat, and the index of its side
Cell = tuple[int, str, str, str]  # seat number, points, running total, style


class Row(NamedTuple):
    number: int
    ordinal: int
    state: str
    cells: list[Cell]


def sheet_columns(game: StoredGame) -> list[Column]:
    """Partners stand side by side."""
    seats = {seat.name: seat for seat in game.seats}
    return [(seats[player], index) for index, side in enumerate(game.tally.sides) for player in side.players]


def sheet_rows(game: StoredGame, columns: list[Column]) -> list[Row]:
    """Newest first."""
    rows, running = [], game.tally.running
    for index, hand in enumerate(game.hands):
        status, points, _, went_out, _ = hand.outcome
        state = "late" if index >= len(running) else "" if status == "scored" else "unsettled"
        entries = game.entered(hand).entries if status != "scored" else {}
        cells = []
        for seat, side in columns:
            mine = points.get(seat.name)
            awaited = seat.name in entries and not entries[seat.name].sat_out
            shown = signed(mine) if mine is not None else "…" if awaited else "–"
            style = "out" if seat.name == went_out else "minus" if mine and mine < 0 else ""
            cells.append((seat.number, shown, "" if state else signed(running[index][side]), style))
        rows.append(Row(hand.number, index + 1, state, cells))
    return rows[::-1]
