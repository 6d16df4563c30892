"""Whether the cards on a table are within what the decks hold."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from .cards import JOKER, KING, RANK_NAMES, SUITS, Card
from .rules import RuleSet
from .words import counted, listed

ANY_SUIT = "?"


class Fault(NamedTuple):
    """Why a table can't be scored, and whose cards are at fault."""

    message: str
    cards: Mapping[str, Sequence[Card]]


def overdrawn(cards: Mapping[str, Sequence[Card]], rules: RuleSet, decks: int) -> list[Fault]:
    """`cards` holds the faces of each player's cards, melded or in hand."""
    copies = Counter(card for held in cards.values() for card in held)
    holds = "one deck holds" if decks == 1 else "two decks hold"
    faults = []

    def blame(guilty: Callable[[Card], bool], message: str) -> None:
        theirs = {player: found for player, held in cards.items() if (found := [*filter(guilty, held)])}
        faults.append(Fault(message.format(who=listed(theirs)), theirs))

    jokers, found = rules.jokers_with(decks), copies.pop(JOKER, 0)
    if found > jokers:
        blame(
            JOKER.__eq__, f"{{who}} entered {counted(found, 'joker')}, but this game has {jokers or 'none'}."
        )
    ranks: Counter[int] = Counter()
    for card, count in copies.items():
        ranks[card.rank] += min(count, decks) if card.suit else count
        if card.suit and count > decks:
            times = "twice" if count == 2 else f"{count} times"
            blame(card.__eq__, f"{card} is entered {times}, by {{who}}, but {holds} only {decks}.")
    for rank, count in ranks.items():
        if count > len(SUITS) * decks:
            message = (
                f"{{who}} entered {count} {RANK_NAMES[rank - 1]}s, but {holds} only {len(SUITS) * decks}."
            )
            blame(lambda card, rank=rank: card.rank == rank, message)  # type: ignore[misc]
    return faults


def unclaimed_suits(cards: Sequence[Card], decks: int) -> list[str]:
    """By rank, a letter for each card that nobody named by suit.

    Where no card names a suit, runs can always be given suits afterwards, so one stand-in serves for all.
    """
    if not any(card.suit for card in cards):
        return [ANY_SUIT * len(SUITS) * decks] * (KING + 1)
    stocks = ["".join(SUITS) * decks] * (KING + 1)
    for card in cards:
        if card.suit and not card.joker:
            stocks[card.rank] = stocks[card.rank].replace(card.suit, "", 1)
    return stocks
