"""A small linear classifier: each label's centroid, sharpened by passive-aggressive updates."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import hypot, log

Vector = dict[str, float]

# Chosen by cross-validation on the phrasings. Accuracy is flat around them.
_RARITY_POWER = 0.7
_CENTROID_LENGTH = 2
_PASSES = 4
_STEP = 0.25


class Classifier:
    def __init__(self, examples: Sequence[tuple[str, Vector]]) -> None:
        counts = Counter(term for _, terms in examples for term in terms)
        self._rarity = {
            term: log(1 + len(examples) / count) ** _RARITY_POWER for term, count in counts.items()
        }
        self._weights: dict[str, Vector] = defaultdict(dict)  # by term, then by label
        vectors = [(label, self._vector(terms)) for label, terms in examples]
        self._start_from_centroids(vectors)
        for _ in range(_PASSES):
            for label, vector in vectors:
                self._widen_margin(label, vector)

    def scores(self, terms: Vector) -> Vector:
        """By label. A label that shares no term is left out."""
        return self._scores(self._vector(terms))

    def _vector(self, terms: Vector) -> Vector:
        known = {term: weight * self._rarity[term] for term, weight in terms.items() if term in self._rarity}
        length = hypot(*known.values())
        return {term: weight / length for term, weight in known.items()}

    def _scores(self, vector: Vector) -> Vector:
        scores: Vector = defaultdict(float)
        for term, value in vector.items():
            for label, weight in self._weights[term].items():
                scores[label] += weight * value
        return scores

    def _add(self, label: str, vector: Vector, amount: float) -> None:
        for term, value in vector.items():
            weights = self._weights[term]
            weights[label] = weights.get(label, 0) + amount * value

    def _start_from_centroids(self, vectors: Sequence[tuple[str, Vector]]) -> None:
        sums: dict[str, Vector] = defaultdict(lambda: defaultdict(float))
        for label, vector in vectors:
            for term, value in vector.items():
                sums[label][term] += value
        for label, total in sums.items():
            self._add(label, total, _CENTROID_LENGTH / hypot(*total.values()))

    def _widen_margin(self, label: str, vector: Vector) -> None:
        scores = self._scores(vector)
        right = scores.pop(label)
        rival = max(scores, key=scores.__getitem__, default=None)
        if rival and (shortfall := 1 - right + scores[rival]) > 0:
            self._add(label, vector, _STEP * shortfall)
            self._add(rival, vector, -_STEP * shortfall)
