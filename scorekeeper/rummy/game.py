"""A whole game as one pure value, and its score."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from .going_out import ask_who_went_out
from .hand import Hand, HandScore
from .rules import RuleSet
from .scoring import score_hand
from .tally import Result, Side, Tally, tally

MAX_HANDS = 500


@dataclass(frozen=True)
class Game:
    """The rules carry this game's own target and number of decks."""

    rules: RuleSet
    players: Sequence[str]
    hands: Sequence[Hand] = ()
    teams: Sequence[Sequence[str]] = ()
    starts: Mapping[str, int] = field(default_factory=dict)

    @cached_property
    def sides(self) -> list[Side]:
        partnered = {player for team in self.teams for player in team}
        teams = [*self.teams, *([player] for player in self.players if player not in partnered)]
        return [Side(tuple(team), sum(self.starts.get(player, 0) for player in team)) for team in teams]

    @property
    def decks(self) -> int:
        return self.rules.decks_for(len(self.players))

    def score(self, hand: Hand) -> HandScore:
        numbers = {player: number for number, side in enumerate(self.sides) for player in side.players}
        return score_hand(hand, self.rules, self.decks, numbers)


@dataclass(frozen=True)
class GameScore:
    hands: Sequence[HandScore]
    tally: Tally


def result_of(score: HandScore) -> Result:
    return Result(score.points if score.status == "scored" else None, score.went_out, score.out_known)


def asking_who_went_out(hand: Hand, score: HandScore) -> HandScore:
    """For the hand that a tally names in `ask_out_in`."""
    return replace(score, status="question", question=ask_who_went_out(hand, score.workings))


def score_game(game: Game) -> GameScore:
    scores = [game.score(hand) for hand in game.hands]
    standing = tally(game.sides, map(result_of, scores), game.rules)
    if (index := standing.ask_out_in) is not None:
        scores[index] = asking_who_went_out(game.hands[index], scores[index])
    return GameScore(scores, standing)
