"""Finding the tables of scores among a grid's titles and notes, and what each column holds."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from .cells import Heading, dates_in, heading, is_score, read_score, sat_out
from .errors import BadFile, quoted
from .grids import Grid, Row

_NUMBERED = re.compile(
    r"(?:(?:hand|round|rd|deal|game|[hr#])\.? ?#?)?([0-9]{1,6})(?:[.,]0+|[.):]|st|nd|rd|th)?"
)


def number_in(label: str) -> int | None:
    """3, from "3", "3." or "Hand 3"."""
    match = _NUMBERED.fullmatch(unicodedata.normalize("NFKC", label[:20]).lower())
    return int(match[1]) if match else None


def _counts_up(labels: list[str]) -> bool:
    """Whether these number hands: each is one more than the last, or begins again."""
    numbers = [number for label in labels if (number := number_in(label)) is not None]
    steps = list(zip(numbers, numbers[1:], strict=False))  # noqa: RUF007
    rising = [after == before + 1 for before, after in steps]
    restarts = [after == numbers[0] for _, after in steps]
    return any(rising) and numbers[0] <= 1 and all(map(max, rising, restarts))


@dataclass
class Table:
    """A row of names, with the rows under it."""

    tab: str
    titles: list[str]
    header: Row
    rows: list[Row] = field(default_factory=list)
    across: bool = False  # written with a row for each player, and since turned

    def where(self, row: Row) -> str:
        line = f"Column {_letters(row.number - 1)}" if self.across else f"Row {row.number}"
        return f"Tab {quoted(self.tab)}, {line[0].lower()}{line[1:]}" if self.tab else line

    def label(self, row: Row, kind: Heading) -> str:
        return next((text for column, text in row.cells.items() if self.headings.get(column) == kind), "")

    def aligned(self, row: Row) -> Row:
        """In a typed file, "Total" may have pushed its row's numbers one column along."""
        (first, label), *rest = row.cells.items()
        shifted = {column - 1: text for column, text in rest}
        if heading(label) == "total" and shifted.keys() == self.header.cells.keys() and first in shifted:
            return Row(row.number, {first - 1: label} | shifted)
        return row

    def column(self, column: int) -> list[str]:
        return self._columns.get(column, [])

    @cached_property
    def _columns(self) -> dict[int, list[str]]:
        columns: dict[int, list[str]] = {column: [] for column in self.header.cells}
        for row in self.rows:
            for column, text in row.cells.items():
                columns.setdefault(column, []).append(text)
        return columns

    @cached_property
    def headings(self) -> dict[int, Heading]:
        """The columns that aren't a player's."""
        named = [column for column, text in self.header.cells.items() if not heading(text)]
        names = {self.header.cells[column].casefold() for column in named}
        found: dict[int, Heading] = {}
        for column in sorted(self._columns):
            label, cells = self.header.cells.get(column, ""), self.column(column)
            if kind := heading(label):
                found[column] = "hand" if kind == "aside" and _counts_up(cells) else kind
            elif cells and all(map(dates_in, cells[:1])) and not any(map(is_score, cells)):
                found[column] = "date"
            elif not label:
                found[column] = "hand" if column < min(named, default=0) else self._unnamed(column)
            elif column == named[0] and len(named) > 2 and "hand" not in found.values() and _counts_up(cells):
                if len(cells) < 3:
                    raise BadFile(
                        f"{self.where(self.header)}: {quoted(label)} could be a player or hand numbers. "
                        "Put the numbers in a first column headed “Hand”."
                    )
                found[column] = "hand"
            elif cells and names.issuperset(cell.casefold() for cell in cells):
                found[column] = "aside"  # who dealt, or who won
        return found

    @cached_property
    def players(self) -> dict[int, str]:
        return {column: name for column, name in self.header.cells.items() if column not in self.headings}

    def _unnamed(self, column: int) -> Heading:
        """Numbers with no name over them are passed over only if they add up others."""
        rows = [row for row in self.rows if is_score(row.cells.get(column, ""))]
        running, adds_down, adds_across = 0, True, True
        for row in rows:
            value, beside = score_or_zero(row, column), score_or_zero(row, column - 1)
            adds_down &= value in (running + beside, running)
            adds_across &= value == sum(
                score_or_zero(row, other) for other, name in self.header.cells.items() if not heading(name)
            )
            running = value
        if not (adds_down or adds_across or _counts_up(self.column(column))):
            raise BadFile(
                f"{self.where(rows[0])} has a number, {rows[0].cells[column]}, under no player's name."
            )
        return "aside"


def score_or_zero(row: Row, column: int) -> int:
    try:
        return read_score(row.cells.get(column, "0"))
    except ValueError:
        return 0


def _letters(column: int) -> str:
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _names(row: Row) -> set[str]:
    """Empty unless the row could head a table."""
    texts = row.cells.values()
    if len(texts) < 2 or any(is_score(text) or sat_out(text) for text in texts):
        return set()
    names = {text.casefold() for text in texts if not heading(text) and not dates_in(text)}
    return names if len(names) > 1 or len({text.casefold() for text in texts}) < len(texts) else set()


def _has_scores(row: Row) -> bool:
    return sum(is_score(text) or sat_out(text) for text in row.cells.values()) > 1


def find_tables(grid: Grid, tab: str) -> Iterator[Table]:
    """`tab` is how messages name the grid, if at all."""
    if turned := _turned(grid.rows):
        titles, (header, *rows) = turned
        yield Table(tab, titles, header, rows, across=True)
        return
    table: Table | None = None
    wordy: list[Row] = []  # the rows since the last that had scores
    for row in grid.rows:
        if not _has_scores(row):
            wordy.append(row)
            continue
        start = next((i for i in reversed(range(len(wordy))) if _names(wordy[i])), None)
        if start is not None and (table is None or _heads_another(table, wordy[: start + 1])):
            titles = [" ".join(title.cells.values()) for title in wordy[:start]]
            if table:
                table.rows += _attached(table, wordy[:start])
                yield table
            table, wordy = Table(tab, titles, wordy[start]), wordy[start + 1 :]
        if table:
            table.rows += [*wordy, table.aligned(row)]
            wordy = []
        elif sum(map(is_score, row.cells.values())) == len(row.cells):
            where = Table(tab, [], row).where(row)
            raise BadFile(f"{where} has scores, but no row above it names two or more players.")
    if table:
        table.rows += _attached(table, wordy)
        yield table
        return
    # Hands that are all faulty: reading them says what is wrong.
    head = next((index for index, row in enumerate(wordy) if _names(row)), len(wordy))
    if any(is_score(text) for row in wordy[head:] for text in row.cells.values()):
        yield Table(tab, [], wordy[head], wordy[head + 1 :])


def _heads_another(table: Table, wordy: list[Row]) -> bool:
    """Whether the last of these rows begins a new table, and isn't a hand with words for its scores."""
    last = table.rows[-1]
    set_apart = wordy[-1].number > last.number + 1 or "total" in map(heading, last.cells.values())
    return set_apart or bool(_names(wordy[-1]) & _names(table.header))


def _attached(table: Table, wordy: list[Row]) -> list[Row]:
    """Of the rows after a table's last full one, those that may be faulty hands and not notes."""
    next_number = table.rows[-1].number + 1
    return [
        row
        for row in wordy
        if any(map(is_score, row.cells.values())) or (row.number == next_number and len(row.cells) > 1)
    ]


def _turned(rows: list[Row]) -> tuple[list[str], list[Row]] | None:
    """Where hands run across the page, the titles and then the columns as rows."""
    for index, row in enumerate(rows[:20]):
        if _names(row) and not _counts_up(list(row.cells.values())):
            continue
        below = rows[index + 1 :]
        if _counts_up(list(row.cells.values())) and len(below) > 1:
            labels = [other.cells[min(other.cells)] for other in below]
            first = min(row.cells)
            if any(map(_names, rows[:index])) and first == min(below[0].cells) and is_score(row.cells[first]):
                return None
            if any(is_score(label) or number_in(label) is not None for label in labels):
                return None
            columns: dict[int, dict[int, str]] = {}
            for place, other in enumerate([row, *filter(lambda other: len(other.cells) > 1, below)]):
                for column, text in other.cells.items():
                    columns.setdefault(column, {})[place] = text
            titles = [" ".join(title.cells.values()) for title in rows[:index]]
            return titles, [Row(column + 1, columns[column]) for column in sorted(columns)]
        if _has_scores(row):
            return None
    return None
