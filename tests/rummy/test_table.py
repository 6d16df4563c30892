"""The sweep, against trying every way of splitting a small table into melds."""

from functools import cache
from itertools import combinations
from random import Random

import pytest

from scorekeeper.rummy.cards import DECK, JOKER, Card, write
from scorekeeper.rummy.rules import PRESETS
from tests.rummy.tables import score

RULES = {
    "classic": PRESETS["classic"],
    "pagat": PRESETS["pagat"].changed(decks=2, jokers=1),
    "fives": PRESETS["fives"].changed(decks=2),
    "round the corner": PRESETS["classic"].changed(round_the_corner=True, jokers=1),
}


def set_points(meld, rules):
    real = [card for _, card in meld if not card.joker]
    owners = [owner for owner, _ in meld]
    if (
        len({card.rank for card in real}) <= 1
        and (len(meld) <= 4 or rules.big_sets)
        and (rules.repeated_suits or len(set(real)) == len(real))
        and any(owners.count(owner) >= 3 for owner in owners)
    ):
        yield [(owner, rules.points(card)) for owner, card in meld]


def run_points(meld, rules):
    def lay(places, left):
        if not places:
            yield []
        for index, (owner, card) in enumerate(left):
            if card.joker or card.rank == (places[0] - 1) % 13 + 1:
                points = rules.low_ace if places[0] == 1 and not card.joker else rules.points(card)
                for rest in lay(places[1:], left[:index] + left[index + 1 :]):
                    yield [(owner, points), *rest]

    if len({card.suit for _, card in meld if not card.joker}) <= 1:
        for start in range(1, 14 if rules.round_the_corner else 16 - len(meld)):
            for run in lay(range(start, start + len(meld)), meld):
                if any(len({owner for owner, _ in run[at : at + 3]}) == 1 for at in range(len(run) - 2)):
                    yield run


def every_score(table, rules):
    """`table` lists each card with its owner, 0 or 1."""

    @cache
    def scores(left):
        found = set() if left else {(0, 0)}
        for size in range(2, len(left)):
            for others in combinations(left[1:], size):
                meld = [table[index] for index in (left[0], *others)]
                for way in [*set_points(meld, rules), *run_points(meld, rules)]:
                    mine = [sum(points for owner, points in way if owner == who) for who in (0, 1)]
                    rest = scores(tuple(index for index in left[1:] if index not in others))
                    found |= {(mine[0] + first, mine[1] + second) for first, second in rest}
        return found

    return scores(tuple(range(len(table))))


def nearly_legal_table(rules, random):
    """Melds crowded round the aces, with a few cards changing hands or turning into jokers."""
    stock = list(DECK) * (rules.decks or 1)
    jokers, table = rules.jokers_with(rules.decks or 1), []
    while len(table) < 7:
        owner, size, start = (
            random.randrange(2),
            random.choice([3, 3, 4]),
            random.choice([1, 1, 2, 11, 12, 13]),
        )
        run = [Card((start + step - 1) % 13 + 1, "h") for step in range(size)]
        for card in random.choice([run, run, [Card(1, suit) for suit in random.sample("cdhs", size)]]):
            if jokers and random.random() < 0.1:
                card, jokers = JOKER, jokers - 1
            elif card in stock:
                stock.remove(card)
            else:
                continue
            table.append((1 - owner if random.random() < 0.1 else owner, card))
    return table


@pytest.mark.parametrize("name", RULES)
def test_a_hand_scores_what_every_legal_reading_agrees_on(name):
    rules, random, seen = RULES[name], Random(name), set()
    for _ in range(120):
        table = nearly_legal_table(rules, random)
        # Lone cards, so that no grouping narrows the readings.
        melded = [write([card] for owner, card in table if owner == who) for who in (0, 1)]
        outcome = score({"Ann": (melded[0], "7c"), "Bob": (melded[1], "7d")}, rules)
        truth = every_score(table, rules)
        assert outcome.status == ("fault", "scored", "question")[min(len(truth), 2)], melded
        if outcome.status == "scored":
            assert {tuple(working.melded_points for working in outcome.workings.values())} == truth, melded
        seen.add(outcome.status)
    assert seen == {"fault", "scored", "question"}
