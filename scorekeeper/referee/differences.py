"""The points on which rule sets differ, and those on which each preset is silent."""

from collections.abc import Callable
from typing import NamedTuple

from ..rummy.melds import largest_set
from ..rummy.rules import MAX_PLAYERS, PRESETS, RuleSet
from ..rummy.words import counted


class Difference(NamedTuple):
    ruling: str
    label: str
    say: Callable[[RuleSet], str]  # a few words, as in a table's cell
    silent: str = ""  # the presets that don't say, and so hold the usual ruling
    gap: str = ""  # what they leave out: "These rules don't say …"

    def is_silent(self, rules: RuleSet) -> bool:
        """A house rule that departs from its preset has spoken."""
        return rules.preset in self.silent.split() and self.say(rules) == self.say(PRESETS[rules.preset])

    def across_presets(self, leaving_out: RuleSet | None = None) -> dict[str, list[RuleSet]]:
        """Each answer, with the presets that give it."""
        answers: dict[str, list[RuleSet]] = {}
        for preset in PRESETS.values():
            if not (
                leaving_out and (preset.name, self.say(preset)) == (leaving_out.name, self.say(leaving_out))
            ):
                answers.setdefault(self.say(preset), []).append(preset)
        return answers


def ending(rules: RuleSet) -> str:
    """What becomes of a player with nothing to discard. Two fields can each say that they are out."""
    return rules.floating if rules.final_discard else "out"


def _yes(allowed: bool) -> str:
    return "yes" if allowed else "no"


def _worth(rules: RuleSet, first: int, last: int) -> str:
    values = rules.values[first - 1 : last]
    if values == tuple(range(first, last + 1)):
        return "number shown"
    return str(values[0]) if len(set(values)) == 1 else ", ".join(map(str, values))


def _joker_worth(rules: RuleSet) -> str:
    if rules.jokers and rules.joker_as_card:
        return f"its card; {rules.joker_value} in hand"
    return str(rules.joker_value) if rules.jokers else "no jokers"


def _jokers(rules: RuleSet) -> str:
    return f"{rules.jokers} {'per deck' if rules.jokers_per_deck else 'in all'}" if rules.jokers else "none"


def _second_deck(rules: RuleSet) -> str:
    if rules.decks == 2:
        return "always"
    never = rules.decks == 1 or rules.second_deck_from > MAX_PLAYERS
    return "never" if never else f"from {counted(rules.second_deck_from, 'player')}"


_TOP = {"keep": "may be kept", "keep-not-return": "kept, but not thrown back", "use": "must be used"}
_BURIED = {"meld-or-lay-off": "meld it or lay it off", "meld": "meld it", "use-at-once": "use it at once"}
_FLOATING = {"keep-a-card": "keep a card back", "float": "you float", "out": "you are out"}
_WHO_WINS = {"highest": "highest total", "went-out": "whoever went out", "play-on": "play on"}

DIFFERENCES = (
    Difference("card-values", "2 to 9", lambda rules: _worth(rules, 2, 9)),
    Difference("card-values", "10, J, Q, K", lambda rules: _worth(rules, 10, 13)),
    Difference("ace-value", "Ace, high or in hand", lambda rules: str(rules.values[0])),
    Difference("ace-value", "Ace below a 2", lambda rules: str(rules.low_ace)),
    Difference("joker-value", "A joker counts", _joker_worth),
    Difference("jokers", "Jokers in play", _jokers),
    Difference(
        "joker-swap",
        "Swapping for a joker",
        lambda rules: _yes(rules.joker_swap) if rules.jokers else "no jokers",
        "pagat",
        "whether a melded joker can be swapped",
    ),
    Difference("decks", "A second deck", _second_deck, "classic", "when to add a second deck"),
    Difference(
        "deal",
        "Cards each: two players / more",
        lambda rules: f"{rules.deal_two_players} / {rules.deal_more_players}",
    ),
    Difference("sets", "Cards in a set", lambda rules: "3 or 4" if largest_set(rules) else "3 or more"),
    Difference(
        "sets",
        "One suit twice in a set",
        lambda rules: _yes(rules.repeated_suits),
        "classic fives-jokers fives bicycle",
        "whether a set may hold one suit twice",
    ),
    Difference("ace-in-runs", "A-2-3", lambda _: "yes", "fives-jokers", "whether A-2-3 is a run"),
    Difference("ace-in-runs", "Q-K-A", lambda _: "yes", "classic fives-jokers", "whether Q-K-A is a run"),
    Difference(
        "ace-in-runs",
        "K-A-2",
        lambda rules: _yes(rules.round_the_corner),
        "classic fives-jokers",
        "whether K-A-2 is a run",
    ),
    Difference("top-discard", "The top discard, taken alone", lambda rules: _TOP[rules.top_discard]),
    Difference(
        "buried-discard",
        "A buried discard",
        lambda rules: _BURIED[rules.buried_discard],
        "classic",
        "whether laying the card off counts as melding it",
    ),
    Difference(
        "lay-off-first",
        "Own meld before laying off",
        lambda rules: "needed" if rules.own_meld_first else "not needed",
        "classic fives pagat bicycle",
        "whether you need a meld of your own first",
    ),
    Difference(
        "lay-off-credit",
        "Who scores a lay-off",
        lambda rules: "the meld's owner" if rules.lay_off_credit == "owner" else "who laid it off",
        "fives-jokers",
        "who scores a lay-off",
    ),
    Difference(
        "going-out",
        "A final discard",
        lambda rules: "not needed" if ending(rules) == "out" else "needed",
        "fives",
        "whether you need a final discard",
    ),
    Difference(
        "floating",
        "Nothing left to discard",
        lambda rules: _FLOATING[ending(rules)],
        "classic fives",
        "what happens when you have nothing left to discard",
    ),
    Difference(
        "empty-stock",
        "The stock runs out",
        lambda rules: "the hand ends" if rules.empty_stock == "ends" else "play on from the discards",
        "fives-jokers fives bicycle",
        "what happens when the stock runs out",
    ),
    Difference(
        "calling-rummy",
        "Calling “Rummy!”",
        lambda rules: _yes(rules.calling_rummy),
        "classic fives-jokers fives bicycle",
        "whether a playable discard can be claimed",
    ),
    Difference(
        "winning",
        "Several reach the target",
        lambda rules: _WHO_WINS[rules.several_past_target],
        "fives-jokers fives",
        "who wins when several reach the target in one hand",
    ),
    Difference(
        "tie",
        "Level at the top",
        lambda rules: _WHO_WINS["went-out" if rules.several_past_target == "went-out" else rules.tie],
        "classic fives-jokers fives bicycle",
        "how a tie is broken",
    ),
)
