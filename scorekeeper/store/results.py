"""Every game's result, for standings. Two queries, and no hands are read."""

from collections import defaultdict
from functools import cache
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


class Played(NamedTuple):
    public_id: str
    played_at: str
    status: str
    hand_count: int
    rules: RuleSet
    sittings: list[Sitting]  # without anyone who has no scored hand

    def in_full(self, sitting: Sitting) -> bool:
        """Whether they played every hand of a won game, from zero."""
        return sitting.figures.hands == self.hand_count and not sitting.start


def results(connection: Connection, group_id: int) -> list[Played]:
    """Oldest first, without deleted games."""
    kept = (games.c.group_id == group_id, ~games.c.deleted)
    columns = seats.c["game_id", "number", "team", "start", "place", "figures", "player_id"]
    seated = select(*columns, players.c.name).select_from(games.join(seats).join(players)).where(*kept)
    sittings: dict[int, list[Sitting]] = defaultdict(list)
    player, rules = cache(Player), cache(RuleSet.model_validate_json)
    for game_id, number, team, start, place, stored, *who in connection.execute(seated).all():
        if (figures := load_figures(stored)).hands:
            side = number if team is None else -1 - team
            sittings[game_id].append(Sitting(player(*who), side, start, place, figures))
    query = select(*games.c["id", "public_id", "played_at", "status", "hand_count", "rules"]).where(*kept)
    return [
        Played(public_id, played_at, status, hand_count, rules(stored), sittings[game_id])
        for game_id, public_id, played_at, status, hand_count, stored in connection.execute(
            query.order_by(games.c.played_at, games.c.id)
        )
    ]
