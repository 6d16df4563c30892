"""The fields of a hand: one small form for each seat."""

import json
from collections.abc import Mapping

from werkzeug.datastructures import MultiDict
from wtforms import BooleanField, Form, HiddenField, StringField, ValidationError
from wtforms.validators import Length, Regexp

from ..rummy.hand import Entry
from ..rummy.notation import MAX_LENGTH, one_line
from ..rummy.rules import MAX_PLAYERS
from ..rummy.sums import read_sum
from ..store.documents import fingerprint
from ..store.hands import Edit, revision
from ..store.stored import StoredGame

_CARDS = [
    Length(max=MAX_LENGTH, message="That is more than %(max)d characters of cards."),
    Regexp(r"[^\x00]*\Z", message="That holds a character that can't be shown."),
]


class EntryForm(Form):
    melded = StringField("Melded", _CARDS)
    in_hand = StringField("Still in hand", _CARDS)
    points = StringField("Or the score, if counted already")
    sat_out = BooleanField("Sat this hand out")
    revision = HiddenField()

    def validate_points(self, field: StringField) -> None:
        try:
            entry = self.entry
        except ValueError as error:
            raise ValidationError(str(error)) from error
        has_cards, has_score = bool(entry.melded or entry.in_hand), entry.points is not None
        if has_cards and has_score:
            raise ValidationError("There are both cards and a score here. Clear one of them.")
        if entry.sat_out and (has_cards or has_score):
            raise ValidationError("Someone who sat out has no cards or score. Clear one or the other.")

    @property
    def entry(self) -> Entry:
        melded, in_hand, points = (
            (field.data or "").strip() for field in (self.melded, self.in_hand, self.points)
        )
        return Entry(melded, in_hand, read_sum(points) if points else None, self.sat_out.data)


EntryForms = Mapping[int, EntryForm]  # by seat number


def field_values(entry: Entry) -> dict[str, str]:
    return {
        "melded": one_line(entry.melded),
        "in_hand": one_line(entry.in_hand),
        "points": "" if entry.points is None else str(entry.points),
        "sat_out": "y" if entry.sat_out else "",
        "revision": revision(entry),
    }


def stored_fields(game: StoredGame, number: int) -> dict[int, dict[str, str]]:
    entries = game.entered(game.hand(number)).entries
    return {seat.number: field_values(entries[seat.name]) for seat in game.seats}


def read_forms(sent: "MultiDict[str, str]") -> EntryForms:
    """The seats that were sent. A phone sends only those that it changed."""
    prefixes = {name.partition("-")[0] for name in sent}
    numbers = [number for number in range(MAX_PLAYERS) if f"seat{number}" in prefixes]
    return {number: EntryForm(sent, prefix=f"seat{number}") for number in numbers}


def stored_forms(game: StoredGame, number: int) -> EntryForms:
    stored = stored_fields(game, number)
    return {seat: EntryForm(data=values, prefix=f"seat{seat}") for seat, values in stored.items()}


def edits_in(forms: EntryForms) -> dict[int, Edit]:
    return {seat: Edit(form.entry, form.revision.data or "") for seat, form in forms.items()}


def operation_key(page_key: str, number: int, edits: Mapping[int, Edit]) -> str:
    """The same for a repeat of one save, and different if the page was changed and sent again."""
    content = [page_key, number, [(seat, edit.entry) for seat, edit in sorted(edits.items())]]
    return f"{fingerprint(page_key)}{fingerprint(json.dumps(content))}" if page_key else ""
