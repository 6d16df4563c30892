"""Turning a CSV file, pasted cells or a workbook into rows of text."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import islice
from typing import NamedTuple

from charset_normalizer import from_bytes

from .cells import is_score
from .errors import BadFile

MAX_ROWS, MAX_COLUMNS, MAX_TABS = 100_000, 600, 2000
MAX_CELLS = 2_000_000
MAX_UNZIPPED_MB = 40

# A sheet has too few letters to tell one old Latin code page from another, so only the usual ones compete.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "cp1251"]
_SEPARATORS = ("\t", ";", ",", "|", " ")
_INVISIBLE = re.compile("[\u200b\ufeff\x1a]")


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: dict[int, str]  # by column, without the empty ones


class Grid(NamedTuple):
    tab: str
    rows: list[Row]  # without the empty ones


def read_grids(data: bytes) -> list[Grid]:
    if data.startswith(b"PK\x03\x04"):
        return _read_workbook(data)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadFile("This is an old .xls file, or one with a password. Save it as .xlsx or CSV.")
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1, preemptive_behaviour=False)
    # The library ranks by how much a reading looks like prose, which a sheet doesn't. Valid UTF-8 is UTF-8.
    text = min(matches, key=lambda m: ("\0" in str(m), "utf_8" not in m.could_be_from_charset), default="\0")
    if "\0" in str(text):
        raise BadFile("This holds bytes that aren't text, such as NUL. Use CSV, .xlsx or JSON.")
    return [Grid("", _read_separated(str(text)))]


def _read_separated(text: str) -> list[Row]:
    def split(separator: str, text: str) -> Iterator[list[str]]:
        return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)

    def fit(separator: str) -> int:
        # Not csv.Sniffer, which a title or a ragged row misleads: the right one lays the most scores bare.
        rows = islice(split(separator, text[:20_000].replace('"', "") + "\n"), 200)
        return sum(is_score(cell.strip()) for row in rows if len(row) > 1 for cell in row)

    try:
        separator = max(_SEPARATORS[:-1], key=fit)
        if not fit(separator):
            separator = " " if fit(" ") else max(_SEPARATORS[:-1], key=text.count)
        return _rows(split(separator, text), _Allowance())
    except csv.Error as error:
        raise BadFile(f"Can't read this as CSV: {error}. Is a quotation mark left open?") from None


class _Allowance:
    """Shared by a workbook's tabs."""

    def __init__(self) -> None:
        self.rows = self.cells = 0

    def spend(self, cells: int, filled: bool) -> None:
        self.rows += filled
        self.cells += cells + 1
        if self.rows > MAX_ROWS or self.cells > MAX_CELLS:
            raise BadFile(f"A file can hold {MAX_ROWS:,} rows and {MAX_CELLS:,} cells. Split this one.")


def _rows(lines: Iterable[Sequence[object]], allowance: _Allowance) -> list[Row]:
    rows = []
    for number, line in enumerate(lines, 1):
        allowance.spend(len(line), any(line))
        cells = {column: text for column, cell in enumerate(line) if (text := _text(cell))}
        if cells and max(cells) >= MAX_COLUMNS:
            raise BadFile(f"Row {number} has more than {MAX_COLUMNS} columns.")
        if cells:
            rows.append(Row(number, cells))
    return rows


def _text(cell: object) -> str:
    if isinstance(cell, date):
        return cell.isoformat()[:10]
    return "" if cell is None else _INVISIBLE.sub("", str(cell)).strip()


def _read_workbook(data: bytes) -> list[Grid]:
    from openpyxl import load_workbook  # slow to load, and rarely needed

    try:
        # zipfile never gives more than the size that an entry declares, so the declared sizes can be trusted.
        if sum(entry.file_size for entry in zipfile.ZipFile(io.BytesIO(data)).infolist()) > (
            MAX_UNZIPPED_MB * 2**20
        ):
            raise BadFile(f"Unzipped, this workbook is over the limit of {MAX_UNZIPPED_MB} MB.")
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which don't matter here
            workbook = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            if len(workbook.worksheets) > MAX_TABS:
                raise BadFile(f"A workbook can have {MAX_TABS:,} tabs. Split this one.")
            grids, allowance = [], _Allowance()
            for tab in workbook.worksheets:
                tab.reset_dimensions()  # some programs declare a wrong size
                grids.append(Grid(tab.title, _rows(tab.iter_rows(values_only=True), allowance)))
    except BadFile:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        raise BadFile("Can't open this as an .xlsx workbook. Save it again as .xlsx or CSV.") from error
    return grids
