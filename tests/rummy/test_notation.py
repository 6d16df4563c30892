from contextlib import suppress

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from scorekeeper.rummy.cards import JOKER, Card, write
from scorekeeper.rummy.notation import MAX_LENGTH, NotationError, read_cards
from scorekeeper.rummy.sums import read_sum
from tests.rummy.tables import score

WORDS = "a A 2 3 4 9 10 T j Q k 5s 2s Ah 3c 10d ♥ ♠️ joker * ( ) low high - – , ; . of and to"
WORDS += " one two three ace aces kings jokers pair spades hearts 's s h 555 QKA 0"
NEARLY_CARDS = st.lists(st.sampled_from([*WORDS.split(), " ", " ", " ", " ", "\n"]), max_size=14).map("".join)
PLAIN = [Card(rank, suit) for rank in range(1, 14) for suit in ("", *"cdhs")]
ACES = [Card(1, suit, end=end) for suit in "cdhs" for end in ("low", "high")]
CARDS = st.sampled_from([JOKER, *PLAIN, *ACES, *(card._replace(joker=True) for card in PLAIN[::7] + ACES)])


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        ("7h 7H 7♥ 7♥️ Ts 10S", "7h 7h 7h 7h 10s 10s"),
        ("joker * joker(7h) Ah(low)", "joker joker joker(7h) Ah(low)"),
        ("5h 5d 5s; Jc\n2d,", "5h 5d 5s, Jc, 2d"),
        ("8-10s, 8s–10s, Q-Ah, A-4c.", "8s 9s 10s, 8s 9s 10s, Qh Kh Ah, Ac 2c 3c 4c"),
        ("8 9 10s, 8 9 10 of spades, 10 9 8s", "8s 9s 10s, 8s 9s 10s, 10s 9s 8s"),
        ("555, QKA, 8910, 5-5-5, 8-9-10", "5 5 5, Q K A, 8 9 10, 5 5 5, 8 9 10"),
        ("three 5s, 2 kings, Ace of Hearts", "5 5 5, K K, Ah"),
        ("a queen and a 4", "Q 4"),
        ("a queen, a 4", "Q, 4"),
        ("A king, a 7, a 3.", "K, 7, 3"),
        ("a 4 and two kings", "4 K K"),
        ("three 5s, a 4, a 9 of clubs", "5 5 5, 4, 9c"),
        ("three kings, A 2 3", "K K K, A 2 3"),
        ("A 2, A K", "2 A, K A"),
        ("A 4 A 7", "A 4 A 7"),
        ("none", ""),
    ],
)
def test_each_way_of_writing_cards(text, plain):
    assert write(read_cards(text)) == plain


@pytest.mark.parametrize(
    ("text", "ways"),
    [("3 5s", ["5 5 5", "3s 5s"]), ("A-Qh", ["A, Qh", "Qh Kh Ah"]), ("3-9", ["3, 9", "3 4 5 6 7 8 9"])],
)
def test_text_with_two_meanings_shows_how_to_write_each(text, ways):
    with pytest.raises(NotationError) as error:
        read_cards(text, in_hand=True)
    assert all(f"“{way}”" in str(error.value) for way in ways)


@pytest.mark.parametrize("text", ["a 4, a 7", "a K and a Q", "king A 7", "A 5 and 9", "three kings, A 2"])
def test_an_a_that_could_be_an_ace_or_an_article_is_never_guessed(text):
    with pytest.raises(NotationError, match="could mean two things"):
        read_cards(text)


@pytest.mark.parametrize("word", ["11h", "5x", "banana", "kings"])
def test_what_cannot_be_read_is_quoted(word):
    with pytest.raises(NotationError, match=f"“{word}”"):
        read_cards(f"7h, {word}")


def test_a_quoted_control_character_is_defused():
    with pytest.raises(NotationError, match="“�x”"):
        read_cards("\x1bx")


@pytest.mark.parametrize("text", ["7" * (MAX_LENGTH + 1), "2-Kh, " * 11])
def test_too_many_cards_are_refused(text):
    with pytest.raises(NotationError, match="more than"):
        read_cards(text)


@example([[Card(1), Card(4)], [Card(1), Card(7)]])
@given(st.lists(st.lists(CARDS, min_size=1, max_size=6), max_size=4))
def test_written_cards_read_back_the_same(groups):
    text = write(groups)
    for spelling in (text, text.upper(), f" {text.replace(' ', '  ')}."):
        assert [sorted(group) for group in read_cards(spelling)] == [sorted(group) for group in groups]


@settings(max_examples=300)
@given(NEARLY_CARDS | st.text(max_size=20), NEARLY_CARDS)
def test_any_text_gives_a_score_a_question_or_a_fault_that_names_its_player(melded, in_hand):
    outcome = score({"Ann": (melded, in_hand), "Bob": ("6c 7c 8c", "8d")})
    assert bool(outcome.faults) == (outcome.status == "fault")
    assert all("Ann" in fault.message for fault in outcome.faults)


@pytest.mark.parametrize(("text", "points"), [("0", 0), ("−25", -25), ("45 + 30 – 15", 60), ("+5.", 5)])
def test_a_score_may_be_a_sum(text, points):
    assert read_sum(text) == points


@pytest.mark.parametrize("text", ["", "-", "4 5", "4.5", "45+", "2*3", "10000"])
def test_other_text_is_no_score(text):
    with pytest.raises(ValueError, match="score"):
        read_sum(text)


@given(st.text("0123456789+-− .٣²", max_size=12))
def test_any_typed_score_is_in_range_or_refused(text):
    with suppress(ValueError):
        assert abs(read_sum(text)) <= 9999
