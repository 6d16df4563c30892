"""The JSON in a hand's row. It names seats by number, so that renaming a player touches no hand.

entered: {"entries": {"0": ["5h 5d 5s", "3c", null], "1": ["", "", -25]}, "unchecked": true, "went_out": "0"}
outcome: ["scored", {"0": 12, "1": -25}, {"0": 3}, null, true]

A seat with no entry sat the hand out. An outcome is the status, the points, what was held (for those
who entered cards), who went out and whether that is known.
"""

import hashlib
import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from pydantic_core import from_json

from ..rummy.hand import SAT_OUT, Entry, Hand, HandScore, Status

Names = Mapping[str, str]  # seat number, as text, to player, in seating order

_FLAGS = ("unchecked", "stock_ran_out", "floating")


class Outcome(NamedTuple):
    """Points and held cards are by player. Unless the hand is scored, they are provisional."""

    status: Status
    points: dict[str, int]
    held: dict[str, int]
    went_out: str | None
    out_known: bool


def fingerprint(text: str) -> str:
    return hashlib.blake2s(text.encode(), digest_size=6).hexdigest()


def _numbers(names: Names) -> dict[str | None, str]:
    return {name: number for number, name in names.items()}


def dump_hand(hand: Hand, names: Names) -> str:
    numbers = _numbers(names)
    entries = {numbers[player]: entry[:3] for player, entry in hand.entries.items() if not entry.sat_out}
    document: dict[str, Any] = {"entries": entries} | {flag: True for flag in _FLAGS if getattr(hand, flag)}
    if hand.went_out:
        document["went_out"] = numbers[hand.went_out]
    return json.dumps(document, sort_keys=True)


def load_hand(text: str, names: Names) -> Hand:
    document = json.loads(text)
    entries = document["entries"]
    return Hand(
        {name: Entry(*entries[number]) if number in entries else SAT_OUT for number, name in names.items()},
        went_out=names.get(document.get("went_out")),
        **{flag: flag in document for flag in _FLAGS},
    )


def dump_outcome(score: HandScore, names: Names) -> str:
    numbers = _numbers(names)
    points = {numbers[player]: working.points for player, working in score.workings.items()}
    held = {
        numbers[player]: working.held_points
        for player, working in score.workings.items()
        if not working.typed
    }
    outcome = [score.status, points, held, numbers.get(score.went_out), score.out_known]
    return json.dumps(outcome, sort_keys=True)


def load_outcome(text: str, names: Names) -> Outcome:
    status, points, held, went_out, out_known = from_json(text)  # json.loads takes twice as long
    return Outcome(
        status,
        {name: points[number] for number, name in names.items() if number in points},
        {name: held[number] for number, name in names.items() if number in held},
        names.get(went_out),
        out_known,
    )
