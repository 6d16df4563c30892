"""Turning a question into the terms that it is matched by."""

import re
import tomllib
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import combinations, pairwise

import snowballstemmer

from ...rummy.cards import SUIT_NAMES, SUITS
from .mentions import NUMBERS, mentions, shapes

_KEYBOARD = str.maketrans(
    {sign: f" {SUIT_NAMES[suit]} " for suit, sign in SUITS.items()} | dict.fromkeys("'‘’") | {"🃏": " joker "}
)
_SHORTHAND = {
    "u": "you", "ur": "your", "r": "are", "n": "and", "w": "with", "wo": "without", "b4": "before",
    "wat": "what", "wut": "what", "wht": "what", "hw": "how", "cn": "can", "hv": "have", "da": "the",
    "rn": "now", "1st": "first", "2nd": "second", "4th": "fourth", "5th": "fifth", "whos": "who",
    "jak": "jack",
}  # fmt: skip
_FILLER = """a an the is are am was be been it its of to and or do does did i im me my we you that this so
    just if then but please pls plz lol um uh hey yeah yo like really actually there for with in at what
    whats"""
FILLER = frozenset(_FILLER.split())
_LONGEST_PHRASE = 4
_WINDOW = 4  # how many terms apart two can be and still be read together


def read_table(name: str) -> dict[str, str]:
    return tomllib.loads((files(__package__) / f"{name}.toml").read_text("utf-8"))


def split(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", text).casefold().translate(_KEYBOARD)
    plain = re.sub(r"(?<!\S)[-−](?=\d)", "minus ", plain)
    return [_SHORTHAND.get(word, word) for word in re.findall(r"[^\W_]+", plain)]


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    # A stemmer keeps state, so threads can't share one.
    return str(snowballstemmer.stemmer("english").stemWord(word))


@cache
def _meanings() -> dict[tuple[str, ...], list[str]]:
    meanings = defaultdict(list)
    for meaning, phrases in read_table("synonyms").items():
        for phrase in {tuple(map(stem, split(phrase))) for phrase in phrases.split(",")}:
            meanings[phrase].append(meaning)
    return dict(meanings)


def plain_term(word: str) -> str:
    """One number is much like another, but for being the size of a card, a hand's score or a total."""
    if word in NUMBERS:
        return str(NUMBERS.index(word) + 1)
    if word.isdecimal() and len(word) > 1 and word not in ("10", "13", "15", "30", "52"):
        return "99" if len(word) == 2 else "999"
    return stem(word)


def _senses(words: Sequence[str]) -> list[list[str]]:
    """What each word or phrase means, in order. A meaning is in capitals, to tell it from a word."""
    stems, meanings = [*map(stem, words)], _meanings()
    named = {mention.start: mention for mention in mentions(words)}
    senses, at = [], 0
    while at < len(words):
        sizes = range(min(_LONGEST_PHRASE, len(words) - at), 0, -1)
        size = next((size for size in sizes if tuple(stems[at : at + size]) in meanings), 0)
        found = meanings.get(tuple(stems[at : at + size]), [])
        if at in named and (len(named[at].cards) > 1 or not found):
            size, found = named[at].stop - at, shapes(named[at].cards)
            ranks = {card.rank for card in named[at].cards}
            found = found + ["ace"] * (ranks == {1}) + ["joker"] * (0 in ranks)
        if found:
            senses.append([meaning.upper() for meaning in found])
        at += size or 1
    return senses


def _goes_on_a_meld(words: Sequence[str]) -> bool:
    """As in "put the 4 on her 5 6 7", whatever the verb."""
    for at, word in enumerate(words):
        if word in ("on", "onto") or (word == "to" and {"add", "added", "adding"}.intersection(words[:at])):
            target = {meaning for sense in _senses(words[at + 1 : at + 8])[:2] for meaning in sense}
            if target & {"OTHERS", "MELD", "OWN"} and not target & {"TURN", "OPEN", "OUT-OF-TURN", "PILE"}:
                return True
    return False


def terms(words: Sequence[str]) -> dict[str, float]:
    """Each with its weight: words, their meanings, and pairs of either."""
    plain, senses = [*map(plain_term, words)], _senses(words)
    found = {f"{first} {second}": 0.5 for first, second in pairwise(["^", *plain])}
    for (here, firsts), (there, seconds) in combinations(enumerate(senses), 2):
        if there - here <= _WINDOW:
            found |= {"+".join(sorted((a, b))): 0.6 for a in firsts for b in seconds}
    found |= {term: 0.3 if word in FILLER else 0.8 for word, term in zip(words, plain, strict=True)}
    found |= {meaning: 1 for sense in senses for meaning in sense}
    totals = [word for word in words if word.isdecimal() and len(word) == 3]
    if len(set(totals)) < len(totals):
        found["TIE"] = 1
    if _goes_on_a_meld(words):
        found["ONTO"] = 1
    return found
