"""A rule set: one frozen value that the scorer, the picker and the referee all read."""

from itertools import groupby
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from .cards import ACE, RANKS, Card

MIN_PLAYERS, MAX_PLAYERS = 2, 12
MAX_TARGET = 10_000

Points = Annotated[int, Field(ge=0, le=500)]
PresetId = Literal["classic", "fives-jokers", "fives", "pagat", "bicycle"]

FACE_VALUES = (15, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10)
FIVES = (15, 5, 5, 5, 5, 5, 5, 5, 5, 10, 10, 10, 10)


class RuleSet(BaseModel):
    """The defaults are `classic`. A game stores every field, so a new default rescores nothing."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: Annotated[str, StringConstraints(pattern=r"^[^\x00-\x1f]+$", max_length=40)] = "Classic"
    preset: PresetId = "classic"

    # What changes the score.
    target: Annotated[int, Field(ge=1, le=MAX_TARGET)] = 500
    values: Annotated[tuple[Points, ...], Field(min_length=13, max_length=13)] = FACE_VALUES  # ace first
    low_ace: Points = 1
    joker_value: Points = 15
    joker_as_card: bool = False  # melded; in hand it still costs joker_value
    special_card: Annotated[str, StringConstraints(pattern=r"^((10|[2-9AJQK])[cdhs])?$")] = ""
    special_value: Points = 40
    out_bonus: Points = 0
    out_collects: Literal["no", "instead", "as-well"] = "no"  # instead of, or as well as, their deduction
    deduct_when_stock_ends: bool = True
    several_past_target: Literal["highest", "went-out"] = "highest"
    tie: Literal["play-on", "went-out"] = "play-on"
    partners: bool = False  # whether a new game starts with partners; a game's own seats decide

    # What changes which tables are legal.
    decks: Literal[1, 2] | None = None  # None: by the number of players
    second_deck_from: Annotated[int, Field(ge=MIN_PLAYERS, le=MAX_PLAYERS + 1)] = 7
    jokers: Annotated[int, Field(ge=0, le=8)] = 0
    jokers_per_deck: bool = False
    round_the_corner: bool = False
    big_sets: bool = False  # more than four cards
    repeated_suits: bool = True

    # What changes only the rulings.
    deal_two_players: Annotated[int, Field(ge=3, le=20)] = 13
    deal_more_players: Annotated[int, Field(ge=3, le=20)] = 7
    joker_swap: bool = False
    top_discard: Literal["keep", "keep-not-return", "use"] = "keep"
    buried_discard: Literal["meld-or-lay-off", "meld", "use-at-once"] = "meld-or-lay-off"
    own_meld_first: bool = False
    lay_off_credit: Literal["layer", "owner"] = "owner"
    final_discard: bool = True
    floating: Literal["keep-a-card", "float", "out"] = "keep-a-card"
    empty_stock: Literal["ends", "play-on"] = "ends"
    calling_rummy: bool = False
    opening_minimum: Points = 0

    def changed(self, **changes: Any) -> Self:
        return self.model_validate(self.model_dump() | changes)

    def points(self, card: Card) -> int:
        """What a card counts as it lies. For a card in hand, pass its `face`."""
        if card.joker and not (self.joker_as_card and card.rank):
            return self.joker_value
        if self.special_card and card.face.notation == self.special_card:
            return self.special_value
        if card.rank == ACE and card.end == "low":
            return self.low_ace
        return self.values[card.rank - 1]

    def decks_for(self, players: int) -> int:
        return self.decks or (2 if players >= self.second_deck_from else 1)

    def jokers_with(self, decks: int) -> int:
        return self.jokers * decks if self.jokers_per_deck else self.jokers

    def cards_dealt(self, players: int) -> int:
        return self.deal_two_players if players == 2 else self.deal_more_players

    def point_table(self) -> list[tuple[str, str]]:
        """Rows of (cards, worth), with neighbouring ranks that count alike in one row."""
        plain = list(enumerate(self.values[1:], start=2))
        at_face = self.values[1:9] == FACE_VALUES[1:9]
        rows = []
        for worth, alike in groupby(
            plain, lambda pair: "face value" if at_face and pair[0] < 10 else pair[1]
        ):
            first, *rest = [RANKS[rank - 1] for rank, _ in alike]
            rows.append((f"{first} to {rest[-1]}" if rest else first, str(worth)))
        rows.append(("Ace", str(self.values[0])))
        if self.low_ace != self.values[0]:
            rows.append(("Ace below a 2", str(self.low_ace)))
        if self.jokers and self.joker_as_card:
            rows += [("Joker", "the card it stands for"), ("Joker in hand", str(self.joker_value))]
        elif self.jokers:
            rows.append(("Joker", str(self.joker_value)))
        if special := self.special:
            rows.append((str(special), str(self.special_value)))
        return rows

    @property
    def special(self) -> Card | None:
        written = self.special_card
        return Card(RANKS.index(written[:-1]) + 1, written[-1]) if written else None


PRESETS: dict[str, RuleSet] = {
    rules.preset: rules
    for rules in (
        RuleSet(),
        RuleSet(
            name="Fives with jokers",
            preset="fives-jokers",
            values=FIVES,
            low_ace=15,
            joker_value=25,
            second_deck_from=6,
            jokers=2,
            big_sets=True,
            deal_two_players=7,
            joker_swap=True,
            buried_discard="use-at-once",
            own_meld_first=True,
            lay_off_credit="layer",
            floating="float",
        ),
        RuleSet(
            name="Fives",
            preset="fives",
            values=FIVES,
            low_ace=5,
            second_deck_from=5,
            big_sets=True,
            top_discard="use",
            buried_discard="meld",
            lay_off_credit="layer",
            final_discard=False,
            floating="out",
        ),
        RuleSet(
            name="After Pagat",
            preset="pagat",
            second_deck_from=5,
            jokers=2,
            jokers_per_deck=True,
            repeated_suits=False,
            top_discard="keep-not-return",
            lay_off_credit="layer",
            final_discard=False,
            floating="out",
            empty_stock="play-on",
            calling_rummy=True,
        ),
        RuleSet(
            name="After Bicycle",
            preset="bicycle",
            second_deck_from=5,
            top_discard="use",
            lay_off_credit="layer",
            final_discard=False,
            floating="out",
        ),
    )
}
