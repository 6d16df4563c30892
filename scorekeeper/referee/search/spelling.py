"""Mending typos, and finishing the word being typed."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from .terms import stem


class Speller:
    def __init__(self, words: Iterable[str]) -> None:
        self._counts = Counter(word for word in words if word.isalpha())
        self._words = [word for word, _ in self._counts.most_common()]
        self._stems = set(map(stem, self._words))

    def knows(self, word: str) -> bool:
        return not word.isalpha() or stem(word) in self._stems

    def mend(self, words: Sequence[str]) -> list[str]:
        return [
            mended for at, word in enumerate(words, 1) for mended in self._mend(word, last=at == len(words))
        ]

    def _mend(self, word: str, last: bool) -> list[str]:
        if len(word) < 3 or self.knows(word) or set(word) <= set("ajqk"):
            return [word]
        if last and (whole := next((known for known in self._words if known.startswith(word)), None)):
            return [whole]
        slips = 1 if len(word) < 7 else 2
        near = process.extract(word, self._words, scorer=OSA.distance, score_cutoff=slips, limit=None)
        # Fewest slips, then the same letters, then the same first letter, then the commonest word.
        ranked = [
            (distance, sorted(known) != sorted(word), known[0] != word[0], place, known)
            for known, distance, place in near
        ]
        if ranked and min(ranked)[0] == 1:
            return [min(ranked)[-1]]
        for cut in range(2, len(word) - 1):
            if self._counts[word[:cut]] > 2 and self._counts[word[cut:]] > 2:
                return [word[:cut], word[cut:]]
        return [min(ranked)[-1] if ranked else word]
