"""Times the reading of a table, from its text to its scores: python -m benchmarks.reading"""

import statistics
import time
from random import Random

from scorekeeper.rummy.rules import PRESETS
from scorekeeper.simulation.play import play_hand
from tests.rummy.tables import CASES, Case, score

REPEATS = 3


def fresh_cases(random, count=300):
    """Up to twelve players, and tables that the search was not built on."""
    for _ in range(count):
        rules = random.choice(list(PRESETS.values()))
        hand = play_hand(rules, [f"P{seat}" for seat in range(random.randint(2, 12))], random).hand
        yield Case(rules, {player: entry[:2] for player, entry in hand.entries.items()})


def milliseconds(cards, rules):
    began = time.process_time()
    score(cards, rules)
    return (time.process_time() - began) * 1000


def main():
    random = Random(500)
    print(f"{'ms of processor time':44}{'median':>8}{'99%':>8}{'worst':>8}{'asked':>8}")
    for source, cases in (("Bundled tables", CASES), ("Fresh tables", list(fresh_cases(random)))):
        ways = {
            "grouped": [case.cards for case in cases],
            "shuffled, no commas": [case.jumbled(random) for case in cases],
            "shuffled, no commas or suits": [case.jumbled(random, suits=False) for case in cases],
        }
        for way, written in ways.items():
            tables = [(cards, case.rules) for cards, case in zip(written, cases, strict=True)]
            times = [min(milliseconds(*table) for _ in range(REPEATS)) for table in tables]
            asked = statistics.mean(bool(score(*table).question) for table in tables)
            figures = statistics.median(times), statistics.quantiles(times, n=100)[-1], max(times)
            print(f"{source + ', ' + way:44}" + "".join(f"{one:8.1f}" for one in figures) + f"{asked:8.0%}")


if __name__ == "__main__":
    main()
