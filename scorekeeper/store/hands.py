"""The one write path for hands: the form, every phone, the unsent queue, answers, removal and undo."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from sqlalchemy import Connection, insert

from ..rummy.game import MAX_HANDS
from ..rummy.hand import Entry, Hand
from ..rummy.notation import one_line
from ..rummy.words import signed
from .changes import Author, already_done, log_change
from .derived import UPDATE_HAND, write_standing
from .direct import run
from .documents import dump_hand, dump_outcome, fingerprint, load_outcome
from .errors import NotFound, Refused
from .games import editing, update_game
from .stored import StoredGame, StoredHand
from .tables import hands

Resolution = Literal["", "theirs", "new-hand"]

_INSERT = insert(hands)


class Edit(NamedTuple):
    """An entry as sent, with the revision that its sender started from."""

    entry: Entry
    revision: str


class Conflict(Exception):
    """Someone else changed these players' entries first, or removed the hand."""

    def __init__(self, game: StoredGame, players: list[str]) -> None:
        self.game, self.players = game, players


def revision(entry: Entry) -> str:
    """Names an entry's content, so that equal entries never conflict. Empty for a blank one."""
    content = [one_line(entry.melded), one_line(entry.in_hand), entry.points, entry.sat_out]
    return "" if entry.missing else fingerprint(json.dumps(content))


def changed_entries(game: StoredGame, edits: Mapping[int, Edit]) -> dict[str, Edit]:
    """By player, those that differ from what their sender started from."""
    return {
        seat.name: edit
        for seat in game.seats
        if (edit := edits.get(seat.number)) and revision(edit.entry) != edit.revision
    }


def with_entries(hand: Hand, entries: Mapping[str, Entry]) -> Hand:
    """What was confirmed about a hand stops holding once one of its entries is corrected."""
    merged = {**hand.entries, **entries}
    if any(
        not hand.entries[player].missing and entry != hand.entries[player]
        for player, entry in entries.items()
    ):
        return Hand(merged)
    return replace(hand, entries=merged)


def save_entries(
    connection: Connection,
    group_id: int,
    public_id: str,
    number: int,
    edits: Mapping[int, Edit],
    author: Author,
    resolution: Resolution = "",
    restore: bool = False,
) -> tuple[StoredGame, int]:
    """Gives the game as it now is, and the number of the hand that was written."""
    with editing(connection, group_id, public_id) as game:
        if already_done(connection, game, author):
            return game, number
        changed = changed_entries(game, edits)
        if resolution == "new-hand":
            number = game.hand_to_enter(changed)
        stored = game.hand(number)
        hand = game.entered(stored)
        if not stored and all(edit.entry.missing for edit in changed.values()):
            raise Refused("Nothing is entered yet. Give someone's cards, or their score.")
        clashing = [
            player
            for player, edit in changed.items()
            if stored and revision(hand.entries[player]) not in (edit.revision, revision(edit.entry))
        ]
        if stored and stored.removed and not restore:
            clashing = list(changed)
        if clashing and resolution != "theirs":
            raise Conflict(game, clashing)
        entries = {player: edit.entry for player, edit in changed.items() if player not in clashing}
        removed = bool(stored and stored.removed and not restore)
        game = write_hand(connection, game, number, with_entries(hand, entries), author, removed=removed)
        return game, number


def answer_question(
    connection: Connection, group_id: int, public_id: str, number: int, seen: str, choice: int, author: Author
) -> None:
    """`seen` is the fingerprint of the hand that was asked about; a stale answer changes nothing."""
    with editing(connection, group_id, public_id) as game:
        stored = existing_hand(game, number)
        question = game.score(stored).question
        current = stored.fingerprint == seen and not stored.removed
        if question and current and 0 <= choice < len(question.answers):
            answer = question.answers[choice]
            write_hand(connection, game, number, answer.hand, author, f"“{question.text}” {answer.label}")


def score_as_entered(
    connection: Connection, group_id: int, public_id: str, number: int, author: Author
) -> None:
    with editing(connection, group_id, public_id) as game:
        stored = existing_hand(game, number)
        if not stored.removed and "as-entered" in game.score(stored).remedies:
            hand = replace(game.entered(stored), unchecked=True)
            write_hand(connection, game, number, hand, author, "scored as entered")


def remove_hand(connection: Connection, group_id: int, public_id: str, number: int, author: Author) -> None:
    with editing(connection, group_id, public_id) as game:
        write_hand(connection, game, number, game.entered(existing_hand(game, number)), author, removed=True)


def await_entry(connection: Connection, game: StoredGame, player: str, author: Author) -> None:
    """Count a player into the last hand. Call it while `editing` the game."""
    for last in game.hands[-1:]:
        hand = with_entries(game.entered(last), {player: Entry()})
        write_hand(connection, game, last.number, hand, author, f"{player} played it too")


def existing_hand(game: StoredGame, number: int) -> StoredHand:
    if stored := game.hand(number):
        return stored
    raise NotFound


def write_hand(
    connection: Connection,
    game: StoredGame,
    number: int,
    hand: Hand,
    author: Author,
    reason: str = "",
    removed: bool = False,
) -> StoredGame:
    """Write, rescore and log. Call it while `editing` the game."""
    if not 1 <= number <= MAX_HANDS:
        raise Refused(f"A game holds at most {MAX_HANDS} hands. Start a new one.")
    old = game.hand(number)
    entered = dump_hand(hand, game.names)
    outcome = dump_outcome(game.table.score(hand), game.names)
    dealer = old.dealer if old else game.next_dealer.number
    new = StoredHand(number, dealer, entered, removed, load_outcome(outcome, game.names))
    row = {"entered": entered, "removed": removed, "outcome": outcome}
    if old:
        run(connection, UPDATE_HAND, {"game": game.id, "hand": number, **row})
    else:
        run(connection, _INSERT, {"game_id": game.id, "number": number, "dealer": dealer, **row})
        if game.chosen_dealer is not None:
            update_game(connection, game, next_dealer=None)
    before, after = (stored.entered if stored and not stored.removed else "" for stored in (old, new))
    what = (reason or _describe(game, old, new)) if old and before != after else ""
    log_change(
        connection, game, author, number, what and f"Hand {game.ordinal(number)}: {what}", before, after
    )
    others = [stored for stored in game.all_hands if stored.number != number]
    game = replace(game, all_hands=sorted([*others, new]), chosen_dealer=game.chosen_dealer if old else None)
    write_standing(connection, game)
    return game


def _describe(game: StoredGame, old: StoredHand, new: StoredHand) -> str:
    """Empty where blank entries were only filled in."""
    if old.removed != new.removed:
        return "removed" if new.removed else "brought back"
    was, now = game.entered(old).entries, game.entered(new).entries

    def state(player: str, entry: Entry, hand: StoredHand) -> str:
        points = hand.outcome.points.get(player)
        return "sat out" if entry.sat_out else "no score" if points is None else signed(points)

    described = []
    for player, entry in was.items():
        if not entry.missing and entry != now[player]:
            before, after = state(player, entry, old), state(player, now[player], new)
            described.append(
                f"{player} {before} → {after}" if before != after else f"{player}'s cards, still {after}"
            )
    return "; ".join(described)
