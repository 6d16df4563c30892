"""Reading cards from what people type or dictate. `docs/notation.md` is the reference."""

import re
import unicodedata
from dataclasses import dataclass
from itertools import pairwise

from .cards import ACE, HIGH_ACE, KING, RANKS, SUITS, AceEnd, Card, Group, Groups, write
from .words import quoted

MAX_LENGTH = 1000
MAX_CARDS = 120

_NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_RANK_WORDS = {word: rank for rank, word in enumerate(["ace", *_NUMBERS[1:], "jack", "queen", "king"], 1)}
_RANK_WORDS |= {"deuce": 2}
_PLURALS = {word + ("es" if word == "six" else "s"): rank for word, rank in _RANK_WORDS.items()}
_COUNTS = {word: count for count, word in enumerate(_NUMBERS[:8], 1)} | {"pair": 2}
_RANK_SIGNS = {sign.lower(): rank for rank, sign in enumerate(RANKS, 1)} | {"t": 10}
_SUIT_WORDS = {
    word + plural: word[0] for word in ("club", "diamond", "heart", "spade") for plural in ("", "s")
}
_FILLERS = {"and", "&", "+", "of", "an", "the"}
_NOTHING = {"none", "nothing", "0", "-"}

_KEYBOARD = str.maketrans(
    {sign: f" {word} " for word, signs in
     {"clubs": "♣♧", "diamonds": "♦♢", "hearts": "♥♡❤", "spades": "♠♤", "joker": "*🃏"}.items()
     for sign in signs}
    | dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("\ufe0e\ufe0f\u200b\u200e\u200f\ufeff")
)  # fmt: skip
_SIGN = r"10|[2-9atjqk]"
_WORD = re.compile(r"[^\s()\-&+]+|-+|\S")
_CARD = re.compile(rf"joker|({_SIGN})([cdhs]?)")
_CARDS = re.compile(rf"(?:joker|(?:{_SIGN})[cdhs]?)+")
_DIGITS_THEN_WORD = re.compile(r"(\d+)([a-z]{4,})")


class NotationError(ValueError):
    """Text that can't be read, or that could mean two different lots of cards."""


@dataclass(slots=True)
class _Item:
    """One card as written, with what is needed to tell it from a count, an article or a run's end."""

    text: str
    rank: int = 0
    suit: str = ""
    joker: bool = False
    end: AceEnd = ""
    plural: bool = False
    dashed: bool = False  # joined to the item before by a dash
    glued: bool = False  # run together with other ranks
    after_filler: bool = False

    @property
    def bare(self) -> bool:
        return not (self.suit or self.joker or self.plural)

    @property
    def card(self) -> Card:
        return Card(self.rank, self.suit, self.joker, self.end)


def read_cards(text: str, *, in_hand: bool = False) -> Groups:
    """The groups of cards that the text names."""
    if len(text) > MAX_LENGTH:
        raise NotationError(f"That is more than {MAX_LENGTH} characters of cards.")
    plain = unicodedata.normalize("NFKC", text).translate(_KEYBOARD).lower()
    plain = re.sub(r"[.!]+(?=[\s,;]|$)", " ", plain).strip()
    if plain in _NOTHING:
        return ()
    dictated = any(word in _RANK_WORDS or word in _PLURALS or word in ("and", "of") for word in plain.split())
    groups = tuple(
        filter(None, (_read_group(part, dictated, in_hand) for part in re.split(r"[,;\r\n]", plain)))
    )
    if sum(map(len, groups)) > MAX_CARDS:
        raise NotationError(f"That is more than {MAX_CARDS} cards.")
    return groups


def one_line(text: str) -> str:
    """The same groups, as a one-line field can hold them."""
    return ", ".join(filter(None, map(str.strip, re.split(r"[\r\n]", text))))


def _read_group(text: str, dictated: bool, in_hand: bool) -> Group:
    items = _apply_counts(_drop_articles(_read_items(text), dictated))
    items = _fill_runs(items, in_hand)
    _spread_closing_suits(items)
    return tuple(item.card for item in items)


def _unreadable(word: str) -> NotationError:
    return NotationError(f"Can't read {quoted(word)} as a card. Write cards like 7h, 10s, Qd or joker.")


def _ambiguous(text: str, *meanings: str) -> NotationError:
    return NotationError(f"“{text}” could mean two things. Write {', or '.join(meanings)}.")


def _read_items(text: str) -> list[_Item]:
    items: list[_Item] = []
    words = _WORD.findall(_DIGITS_THEN_WORD.sub(_part_digits_from_word, text))[::-1]
    dashed = filler = False
    while words:
        word = words.pop()
        last = items[-1] if items else None
        if word[0] == "-" or word in ("to", "through", "thru"):
            if not (last and words):
                raise _unreadable(text.strip())
            dashed = True
        elif word in _FILLERS:
            filler = True
        elif word in _SUIT_WORDS or word in SUITS:
            if not last or last.suit or last.joker or dashed:
                raise _unreadable(text.strip())
            last.suit, filler = word[0], False
        elif word == "(":
            if not last or ")" not in words:
                raise _unreadable(text.strip())
            inside = list(iter(words.pop, ")"))
            if "(" in inside:
                raise _unreadable(text.strip())
            _annotate(last, " ".join(inside))
        elif word in ("low", "high") and last and last.rank == ACE and not (last.end or filler):
            _annotate(last, word)
        else:
            prefix = word if word in ("low", "high") and words else ""
            new = _read_word(words.pop() if prefix else word)
            if prefix:
                _annotate(new[0], prefix)
            new[0].dashed, new[0].after_filler = dashed, filler
            dashed = filler = False
            items += new
    if dashed or (filler and not items):
        raise _unreadable(text.strip())
    return items


def _part_digits_from_word(match: re.Match[str]) -> str:
    word = match[2]
    return f"{match[1]} {word}" if word in _SUIT_WORDS or word in _PLURALS else match[0]


def _read_word(word: str) -> list[_Item]:
    if word in _RANK_WORDS or word in _COUNTS:
        return [_Item(word, _RANK_WORDS.get(word, 0))]
    if word in _PLURALS or word == "jokers":
        return [_Item(word, _PLURALS.get(word, 0), joker=word == "jokers", plural=True)]
    if word.endswith("'s") and word[:-2] in _RANK_SIGNS:
        return [_Item(word, _RANK_SIGNS[word[:-2]], plural=True)]
    if not _CARDS.fullmatch(word):
        raise _unreadable(word)
    items = [
        _Item("joker", joker=True) if not match[1] else _Item(match[0], _RANK_SIGNS[match[1]], match[2])
        for match in _CARD.finditer(word)
    ]
    for item in items:
        item.glued = len(items) > 1
    return items


def _annotate(item: _Item, note: str) -> None:
    """Apply what stands in brackets: an ace's end, or the card that a joker stands for."""
    if note in ("low", "high") and item.rank == ACE:
        item.end = "low" if note == "low" else "high"
        return
    named = _read_items(note) if item.joker and not item.rank else []
    if len(named) != 1 or not named[0].rank or named[0].joker or named[0].plural:
        raise _unreadable(f"{item.text}({note})")
    item.rank, item.suit, item.end = named[0].rank, named[0].suit, named[0].end


def _drop_articles(items: list[_Item], dictated: bool) -> list[_Item]:
    """Tell "a queen and a 4" from "A 2 3"."""
    kept = []
    for index, item in enumerate(items):
        following = items[index + 1 : index + 3]
        could_be = item.text == "a" and item.bare and not (item.glued or item.end or item.dashed)
        if not (could_be and following and _is_article(following, dictated, alone=len(items) == 2)):
            kept.append(item)
    return kept


def _is_article(following: list[_Item], dictated: bool, alone: bool) -> bool:
    noun, *rest = following
    if noun.dashed or noun.glued or noun.after_filler:
        return False
    if noun.text in _RANK_WORDS or noun.text == "pair":
        return True
    if noun.text == "joker" and alone and not dictated:
        raise _ambiguous("a joker", "“joker” for the joker alone", "“joker A” for an ace as well")
    if not (dictated and (noun.text.isdigit() or noun.text == "joker")):
        return False
    if noun.rank == 2 and noun.suit and not noun.joker:
        two = noun.card.notation
        raise _ambiguous(f"a {noun.card.spoken}", f"“{two}” for one card", f"“A{noun.suit} {two}” for two")
    in_a_list = rest and not rest[0].after_filler and rest[0].text != "a" and not noun.suit
    return not in_a_list


def _apply_counts(items: list[_Item]) -> list[_Item]:
    """Turn "three 5s" and "2 kings" into their cards."""
    cards: list[_Item] = []
    before: _Item | None = None
    for index, item in enumerate(items):
        count = _count_in(before)
        spades_or_plural = item.text[:-1] in _RANK_SIGNS and item.text[-1] == "s" and not item.glued
        if before and count and spades_or_plural and not item.dashed:
            if before.text in _COUNTS:
                item.suit, item.plural = "", True
            elif count <= 4 and _count_is_plausible(items, index):
                rank = item.card.rank_label
                raise _ambiguous(
                    f"{count} {rank}s",
                    f"“{' '.join([rank] * count)}” for {_NUMBERS[count - 1]} of them",
                    f"“{count}s {rank}s” for two spades",
                )
        if item.plural and not count:
            raise NotationError(f"How many “{item.text}”? Write the number first, as in “three {item.text}”.")
        if item.plural or (before and before.text == "one"):
            cards[-1:] = [
                _Item("", item.rank, item.suit, item.joker, item.end, glued=True) for _ in range(count)
            ]
            before = None
        else:
            cards.append(item)
            before = item
    for card in cards:
        if not (card.rank or card.joker):
            raise _unreadable(card.text)
    return cards


def _count_in(item: _Item | None) -> int:
    if not item or not item.bare or item.glued or item.dashed:
        return 0
    return int(item.text) if item.text.isdigit() and item.rank <= 8 else _COUNTS.get(item.text, 0)


def _count_is_plausible(items: list[_Item], index: int) -> bool:
    """Not so in "2 3 4s", nor where other cards show that their writer gives suits by letter."""
    if index >= 2 and items[index - 2].bare and not items[index - 1].after_filler:
        return False
    return not any(
        item.suit and item.text[-1] == item.suit and not (item.suit == "s" and _count_in(before))
        for before, item in pairwise([None, *items])
        if item
    )


def _fill_runs(items: list[_Item], in_hand: bool) -> list[_Item]:
    """Two cards joined by a dash are the ends of a run; three or more are just a list."""
    filled = []
    for index, item in enumerate(items):
        chained = items[index - 1].dashed or (index + 1 < len(items) and items[index + 1].dashed)
        if item.dashed and not chained:
            filled += _between(items[index - 1], item, in_hand)
        filled.append(item)
    return filled


def _between(low: _Item, high: _Item, in_hand: bool) -> list[_Item]:
    if (low.joker or high.joker or abs(low.rank - high.rank) <= 1) and (low.rank, high.rank) != (2, ACE):
        return []
    top = HIGH_ACE if high.rank == ACE else high.rank
    if top - low.rank == 1:
        return []
    suit = low.suit or high.suit
    either_way = (low.rank == ACE and top >= 10) or (low.rank, top) == (2, HIGH_ACE)
    two_suits = low.suit and high.suit and low.suit != high.suit
    if top < low.rank or either_way or two_suits or (low.glued or high.glued) or (in_hand and not suit):
        first, last = (top, HIGH_ACE) if low.rank == ACE and top >= 10 else sorted((low.rank, top))
        run = write([[Card(ACE if place == HIGH_ACE else place, suit) for place in range(first, last + 1)]])
        ends = f"{low.card.notation}-{high.card.notation}"
        raise _ambiguous(ends, f"“{ends.replace('-', ', ')}” for two cards", f"“{run}” for a run")
    low.suit = high.suit = suit
    return [_Item("", rank, suit) for rank in range(low.rank + 1, top)]


def _spread_closing_suits(items: list[_Item]) -> None:
    for index, closing in enumerate(items):
        if not closing.suit or closing.joker or not index or not items[index - 1].bare:
            continue
        step = (closing.rank - items[index - 1].rank) % KING
        if step not in (1, KING - 1):
            continue
        while index and items[index - 1].bare and (items[index].rank - items[index - 1].rank) % KING == step:
            index -= 1
            items[index].suit = closing.suit
