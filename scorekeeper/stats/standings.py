"""Who wins: figures that mean the same under any point table."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from ..store.players import Player
from ..store.results import Played
from .ratings import FIRST_RATING, SETTLED_AFTER, Rated, rate


@dataclass
class Line:
    """One player's figures in a period."""

    games: int = 0
    wins: int = 0
    part_games: int = 0
    streak: int = 0  # wins in a row, up to their latest game
    longest_streak: int = 0
    watched: int = 0
    outs: int = 0
    rating: int = FIRST_RATING  # as the period ends
    rating_change: int = 0
    rated_games: int = 0  # ever, up to the period's end
    ahead_of: Counter[Player] = field(default_factory=Counter)

    @property
    def provisional(self) -> bool:
        return self.rated_games < SETTLED_AFTER


@dataclass
class Standings:
    games: list[Played]  # those of the period
    lines: dict[Player, Line]  # most wins first
    rated: list[Rated]  # those of the period
    counts: Counter[str]  # games by status; and of those won, "partners" and "part"


def standings(every_game: Sequence[Played], in_period: Callable[[str], bool]) -> Standings:
    """Ratings carry over from earlier games. All else counts only the period's."""
    chosen = [index for index, game in enumerate(every_game) if in_period(game.played_at)]
    games = [every_game[index] for index in chosen]
    lines: dict[Player, Line] = defaultdict(Line)
    counts: Counter[str] = Counter()
    for game in games:
        counts[game.status] += 1
        for sitting in game.sittings:
            line = lines[sitting.player]
            line.watched += sitting.figures.watched
            line.outs += sitting.figures.outs
        if game.status == "won":
            _count_result(game, lines)
            counts["partners"] += len({sitting.side for sitting in game.sittings}) < len(game.sittings)
            counts["part"] += not all(map(game.in_full, game.sittings))
    rated = []
    for step in rate(every_game[: chosen[-1] + 1] if chosen else []):
        if counted := in_period(step.game.played_at):
            rated.append(step)
        for player in step.ratings.keys() & lines.keys():
            line = lines[player]
            line.rating_change += counted * (step.ratings[player] - line.rating)
            line.rating = step.ratings[player]
            line.rated_games += 1
    ranked = sorted(lines.items(), key=lambda pair: (-pair[1].wins, -pair[1].rating, pair[0].name.casefold()))
    return Standings(games, dict(ranked), rated, counts)


def _count_result(game: Played, lines: dict[Player, Line]) -> None:
    for sitting in game.sittings:
        line, won = lines[sitting.player], sitting.place == 1
        line.games += 1
        line.wins += won
        line.part_games += not game.in_full(sitting)
        line.streak = line.streak + 1 if won else 0
        line.longest_streak = max(line.longest_streak, line.streak)
    compared = [sitting for side in game.contestants for sitting in side]
    for sitting in compared:
        ahead_of = lines[sitting.player].ahead_of
        for other in compared:
            if other.place > sitting.place:
                ahead_of[other.player] += 1
