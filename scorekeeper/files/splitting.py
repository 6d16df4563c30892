"""Telling a table's hands from its totals and remarks, and one game from the next."""

import re
from dataclasses import dataclass, field

from .cells import Heading, dates_in, heading, is_score, sat_out
from .errors import BadFile, quoted
from .grids import Row
from .tables import Table, number_in, score_or_zero

MAX_NAMES = 60  # a sheet may have a column for every regular


@dataclass
class SheetGame:
    table: Table
    titles: list[str]
    hands: list[Row] = field(default_factory=list)
    totals: list[tuple[Row, int]] = field(default_factory=list)  # each with the number of hands above it
    standing: list[int] = field(default_factory=list)  # roughly: a faulty score is reported later
    double_spaced: bool = False

    def label(self, kind: Heading) -> str:
        return next(filter(None, (self.table.label(row, kind) for row in self.hands)), "")

    def add(self, row: Row, points: list[int], running: bool) -> None:
        self.double_spaced |= self.gap_before(row)
        self.hands.append(row)
        before = self.standing if self.standing and not running else [0] * len(points)
        self.standing = [total + more for total, more in zip(before, points, strict=True)]

    def gap_before(self, row: Row) -> bool:
        return bool(self.hands) and row.number > self.hands[-1].number + 1

    def is_won(self, target: int) -> bool:
        best = max(self.standing, default=0)
        return best >= target and self.standing.count(best) == 1


def split(table: Table, target: int, running: bool) -> list[SheetGame]:
    """A game ends where its numbering or name does; or, once won, at totals, a gap, a title or a new date."""
    if len(table.players) > MAX_NAMES:
        raise BadFile(f"{table.where(table.header)} has more than {MAX_NAMES} names.")
    games = [SheetGame(table, table.titles)]
    numbered = any(number_in(table.label(row, "hand")) is not None for row in table.rows)
    names = [table.label(row, "game") for row in table.rows]
    by_game = len(set(names)) < len(names)  # otherwise a "Game" column only numbers the rows
    titles: list[str] = []
    last_number, last_name, last_day, totalled = -1, "", "", False
    for row, name in zip(table.rows, names, strict=True):
        game, kind = games[-1], _kind(table, row)
        points = [score_or_zero(row, column) for column in table.players]
        won = game.is_won(target) and not numbered
        if kind == "total" or (kind == "hand" and won and len(game.hands) > 1 and points == game.standing):
            game.totals.append((row, len(game.hands)))
            totalled = True
        elif kind == "aside" and len(row.cells) == 1:
            titles += [text for text in row.cells.values() if not is_score(text) and not heading(text)]
        elif kind == "hand":
            label, day = table.label(row, "hand"), table.label(row, "date")
            number = number_in(label)
            if numbered and label and number is None and row is not table.rows[-1]:
                raise BadFile(f"{table.where(row)}: {quoted(label)} is neither a hand's number nor “Total”.")
            set_apart = game.gap_before(row) and not game.double_spaced
            begins = won and bool(totalled or titles or set_apart or day not in ("", last_day))
            begins |= not numbered and any(re.match(r"(?i)game #?[0-9]", title) for title in titles)
            begins |= number is not None and number <= min(last_number, 1)
            begins |= by_game and bool(name and last_name) and name != last_name
            if begins and game.hands:
                games.append(SheetGame(table, titles))
            elif not game.hands:
                game.titles = [*game.titles, *titles]
            games[-1].add(row, points, running)
            last_number = last_number if number is None else number
            last_name, last_day, totalled, titles = name or last_name, day or last_day, False, []
    return [game for game in games if game.hands]


def _kind(table: Table, row: Row) -> Heading:
    scores = [text for column, text in row.cells.items() if column in table.players]
    # No scores, a line ruled across, or a remark.
    if all(map(sat_out, scores)) or (len(row.cells) == 1 and _is_remark(scores[0])):
        return "aside"
    first_player = min(table.players)
    labels = [text for column, text in row.cells.items() if column < first_player] or scores[:1]
    kinds = set(map(heading, labels))
    if not any(map(is_score, scores)) and all(map(heading, scores)):  # a second row of headings
        return "aside"
    return "total" if "total" in kinds else "aside" if kinds & {"aside", "date"} else "hand"


def _is_remark(text: str) -> bool:
    """For a row's only cell. One word under a name is more likely a score gone wrong."""
    return not is_score(text) and (" " in text or bool(heading(text)) or bool(dates_in(text)))
