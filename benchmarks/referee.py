"""How often the referee finds the right ruling: `python benchmarks/referee.py [--misses] [FILE...]`."""

import argparse
import random
import statistics
import time
import tomllib
from pathlib import Path

from scorekeeper.referee.search.finder import NOTHING, Finder, finder, read_phrasings

HELD_OUT = sorted(Path(__file__).parent.glob("held_out_*.toml"))
FOLDS = 10


def with_a_typo(question, chance):
    """Drops, doubles or swaps a letter in one word of four letters or more."""
    words = question.split()
    if long := [at for at, word in enumerate(words) if len(word) >= 4 and word.isalpha()]:
        at = chance.choice(long)
        word, cut = words[at], chance.randrange(1, len(words[at]) - 1)
        slip = chance.choice([word[cut + 1], word[cut] * 2 + word[cut + 1], word[cut + 1] + word[cut]])
        words[at] = word[:cut] + slip + word[cut + 2 :]
    return " ".join(words)


def ask(index, questions):
    for ruling, question in questions:
        start = time.perf_counter()
        found = index.find(question)
        yield ruling, question, found, time.perf_counter() - start


def cross_validate():
    """Asks each phrasing of an index built without it."""
    phrasings = read_phrasings()
    for fold in range(FOLDS):
        rest = {
            ruling: [t for at, t in enumerate(texts) if at % FOLDS != fold]
            for ruling, texts in phrasings.items()
        }
        yield from ask(Finder(rest), [(r, t) for r, texts in phrasings.items() for t in texts[fold::FOLDS]])


def report(title, results, show_misses):
    times = [seconds for *_, seconds in results]
    asked = [(ruling, found) for ruling, _, found, _ in results if ruling != NOTHING]
    strays = [found for ruling, _, found, _ in results if ruling == NOTHING]
    first = sum(found[:1] == [ruling] for ruling, found in asked)
    shown = sum(ruling in found for ruling, found in asked)
    print(
        f"{title}: of {len(asked)}, first {first} ({first / len(asked):.1%}), "
        f"top three {shown} ({shown / len(asked):.1%}), refused {sum(not found for _, found in asked)}; "
        f"off-topic refused {strays.count([])} of {len(strays)}; "
        f"median {statistics.median(times) * 1000:.1f} ms"
    )
    for ruling, question, found, _ in results if show_misses else ():
        if (found or [NOTHING])[0] != ruling:
            print(f"  {ruling}: {question} -> {', '.join(found) or NOTHING}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=HELD_OUT)
    parser.add_argument("--misses", action="store_true", help="list them; the set is then no longer held out")
    options = parser.parse_args()
    start = time.perf_counter()
    finder()
    print(f"Index built in {time.perf_counter() - start:.2f} s")
    for file in options.files:
        labelled = tomllib.loads(file.read_text("utf-8"))
        questions = [
            (ruling, line) for ruling, text in labelled.items() for line in text.strip().splitlines()
        ]
        chance = random.Random(500)
        report(file.name, [*ask(finder(), questions)], options.misses)
        slips = [(ruling, with_a_typo(line, chance)) for ruling, line in questions]
        report("  with a typo added", [*ask(finder(), slips)], options.misses)
    report("The phrasings, cross-validated", [*cross_validate()], show_misses=False)


if __name__ == "__main__":
    main()
