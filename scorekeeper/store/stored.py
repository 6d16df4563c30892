"""A game as read from the database."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from typing import Literal, NamedTuple

from ..rummy.game import Game, asking_who_went_out
from ..rummy.hand import SAT_OUT, Entry, Hand, HandScore
from ..rummy.rules import RuleSet
from ..rummy.tally import Result, Tally, tally
from .documents import Names, Outcome, fingerprint, load_hand

Presence = Literal["playing", "sitting-out", "left"]


class Seat(NamedTuple):
    number: int
    player_id: int
    name: str
    team: int | None
    start: int
    presence: Presence


class StoredHand(NamedTuple):
    number: int
    dealer: int | None
    entered: str
    removed: bool
    outcome: Outcome

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.entered)


@dataclass(frozen=True)
class StoredGame:
    id: int
    public_id: str
    version: int
    rules: RuleSet
    played_at: str
    place: str
    note: str
    ended: bool
    deleted: bool
    chosen_dealer: int | None
    rematch: str | None
    seats: list[Seat]  # clockwise
    all_hands: list[StoredHand]  # removed ones too

    @cached_property
    def names(self) -> Names:
        return {str(seat.number): seat.name for seat in self.seats}

    @cached_property
    def hands(self) -> list[StoredHand]:
        return [hand for hand in self.all_hands if not hand.removed]

    @cached_property
    def table(self) -> Game:
        """The rules and the sides, without the hands."""
        teams: dict[int, list[str]] = {}
        for seat in self.seats:
            if seat.team is not None:
                teams.setdefault(seat.team, []).append(seat.name)
        starts = {seat.name: seat.start for seat in self.seats if seat.start}
        return Game(self.rules, list(self.names.values()), teams=list(teams.values()), starts=starts)

    @property
    def game(self) -> Game:
        return replace(self.table, hands=[self.entered(hand) for hand in self.hands])

    @cached_property
    def tally(self) -> Tally:
        results = (
            Result(points if status == "scored" else None, went_out, out_known)
            for status, points, _, went_out, out_known in (hand.outcome for hand in self.hands)
        )
        return tally(self.table.sides, results, self.rules)

    @property
    def counted_hands(self) -> list[StoredHand]:
        """All but those recorded after the winning one."""
        return self.hands[: len(self.tally.running)]

    @property
    def status(self) -> Literal["playing", "won", "ended"]:
        return "won" if self.tally.winner else "ended" if self.ended else "playing"

    @cached_property
    def playing(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.presence == "playing"]

    @property
    def next_number(self) -> int:
        return self.all_hands[-1].number + 1 if self.all_hands else 1

    @property
    def next_dealer(self) -> Seat:
        """The table's choice, or else whoever is playing on the last dealer's left."""
        numbers = [seat.number for seat in self.seats]
        first = 0
        if self.chosen_dealer is not None:
            first = numbers.index(self.chosen_dealer)
        elif self.hands and self.hands[-1].dealer in numbers:
            first = numbers.index(self.hands[-1].dealer) + 1
        clockwise = self.seats[first:] + self.seats[:first]
        return next((seat for seat in clockwise if seat.presence == "playing"), clockwise[0])

    def hand_to_enter(self, players: Collection[str] = ()) -> int:
        """The first hand since the last scored one that awaits all of these players; else a new one.

        With nobody named, the last hand if it awaits anyone.
        """
        open_hands = [*takewhile(lambda hand: hand.outcome.status != "scored", reversed(self.hands))]
        for hand in reversed(open_hands if players else open_hands[:1]):
            missing = {player for player, entry in self.entered(hand).entries.items() if entry.missing}
            if missing and missing.issuperset(players):
                return hand.number
        return self.next_number

    def hand(self, number: int) -> StoredHand | None:
        return next((hand for hand in self.all_hands if hand.number == number), None)

    def ordinal(self, number: int) -> int:
        """What players call a hand: removed ones aren't counted."""
        return 1 + sum(hand.number < number for hand in self.hands) + max(0, number - self.next_number)

    def entered(self, hand: StoredHand | None) -> Hand:
        """For a hand not begun, a blank entry for each who is playing."""
        if hand:
            return load_hand(hand.entered, self.names)
        return Hand({seat.name: Entry() if seat.presence == "playing" else SAT_OUT for seat in self.seats})

    def is_unsettled(self, hand: StoredHand) -> bool:
        deciding = self.tally.ask_out_in
        return hand.outcome.status != "scored" or (deciding is not None and self.hands[deciding] == hand)

    def score(self, hand: StoredHand) -> HandScore:
        """With its working, and its question or fault."""
        entered = self.entered(hand)
        score = self.table.score(entered)
        asking = score.status == "scored" and self.is_unsettled(hand)
        return asking_who_went_out(entered, score) if asking else score
