"""Cues: combinations of terms that point to one ruling."""

from collections.abc import Collection
from functools import cache

from .terms import plain_term, read_table

_Item = tuple[bool, frozenset[str]]  # whether one of these terms is wanted, or none


def _read_item(item: str) -> _Item:
    names = item.removeprefix("-").split("|")
    return item[0] != "-", frozenset(name if name.isupper() else plain_term(name) for name in names)


@cache
def read_cues() -> list[tuple[str, list[_Item]]]:
    return [
        (ruling, [_read_item(item) for item in line.split()])
        for ruling, lines in read_table("cues").items()
        for line in lines.splitlines()
    ]


def cued(terms: Collection[str]) -> set[str]:
    return {
        ruling
        for ruling, items in read_cues()
        if all(wanted != options.isdisjoint(terms) for wanted, options in items)
    }
