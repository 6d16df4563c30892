"""Mending typos, and finishing the word being typed."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, pairwise
from math import log

from rapidfuzz import process
from rapidfuzz.distance import OSA, LCSseq

from .terms import stem


class Speller:
    def __init__(self, sentences: Sequence[Sequence[str]]) -> None:
        self._counts = Counter(word for word in chain(*sentences) if word.isalpha())
        self._neighbours = {pair for words in sentences for pair in pairwise(words)}
        self._words = [word for word, _ in self._counts.most_common()]
        self._stems = set(map(stem, self._words))

    def mend(self, words: Sequence[str]) -> list[str]:
        mended: list[str] = []
        for word, after in pairwise([*words, ""]):
            mended += self._mend(mended[-1] if mended else "", word, after)
        return mended

    def _mend(self, before: str, word: str, after: str) -> list[str]:
        if len(word) < 3 or not word.isalpha() or word in self._counts or set(word) <= set("ajqk"):
            return [word]

        def likelihood(known: str) -> float:
            in_context = ((before, known) in self._neighbours) + ((known, after) in self._neighbours)
            # A letter dropped, doubled or swapped is likelier than a stray one.
            same_letters = set(known) == set(word) or LCSseq.similarity(word, known) == len(word)
            return log(self._counts[known]) + 2 * in_context + 3 * same_letters + 2 * (known[0] == word[0])

        if stem(word) in self._stems:
            return [word]
        if not after and (whole := [known for known in self._words if known.startswith(word)]):
            return [max(whole, key=likelihood)]
        if near := self._near(word, 1):
            return [max(near, key=likelihood)]
        for cut in range(1, len(word) - 1):
            if (word[:cut], word[cut:]) in self._neighbours:
                return [word[:cut], word[cut:]]
        return [max(self._near(word, 2) if len(word) > 6 else (), key=likelihood, default=word)]

    def _near(self, word: str, slips: int) -> list[str]:
        found = process.extract(word, self._words, scorer=OSA.distance, score_cutoff=slips, limit=None)
        return [known for known, _, _ in found]
