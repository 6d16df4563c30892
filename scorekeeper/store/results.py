"""Every game's result, for standings. Two queries, and no hands are read."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from sqlalchemy import Connection, select

from ..rummy.rules import RuleSet
from .figures import Figures, load_figures
from .players import Player
from .tables import games, players, seats


class Sitting(NamedTuple):
    player: Player
    side: int  # shared by partners
    start: int
    place: int
    figures: Figures


@dataclass
class Played:
    public_id: str
    played_at: str
    status: str
    hand_count: int
    rules: RuleSet
    sittings: list[Sitting]  # without anyone who has no scored hand

    def in_full(self, sitting: Sitting) -> bool:
        """Whether they played every hand of a won game, from zero."""
        return sitting.figures.hands == self.hand_count and not sitting.start

    @cached_property
    def contestants(self) -> list[list[Sitting]]:
        """The sides whose places can fairly be compared: all their players played a won game in full."""
        sides: dict[int, list[Sitting]] = defaultdict(list)
        for sitting in self.sittings if self.status == "won" else ():
            sides[sitting.side].append(sitting)
        whole = [side for side in sides.values() if all(map(self.in_full, side))]
        return whole if len(whole) > 1 else []


def results(connection: Connection, group_id: int) -> list[Played]:
    """Oldest first, without deleted games."""
    kept = (games.c.group_id == group_id, ~games.c.deleted)
    columns = seats.c["figures", "game_id", "number", "team", "start", "place", "player_id"]
    seated = select(*columns, players.c.name).select_from(games.join(seats).join(players)).where(*kept)
    sittings: dict[int, list[Sitting]] = defaultdict(list)
    player, rules = cache(Player), cache(RuleSet.model_validate_json)
    rows = connection.execute(seated).all()
    every_figures = load_figures(row[0] for row in rows)
    for (_, game_id, number, team, start, place, *who), figures in zip(rows, every_figures, strict=True):
        if figures.hands:
            side = number if team is None else -1 - team
            sittings[game_id].append(Sitting(player(*who), side, start, place, figures))
    query = select(*games.c["id", "public_id", "played_at", "status", "hand_count", "rules"]).where(*kept)
    return [
        Played(public_id, played_at, status, hand_count, rules(stored), sittings[game_id])
        for game_id, public_id, played_at, status, hand_count, stored in connection.execute(
            query.order_by(games.c.played_at, games.c.id)
        )
    ]
