"""Bare numbers that stand both as counts and as points, and give the hand to different players."""

import re

from msgspec import Struct

from scorekeeper.cli.talk.trying import tried
from scorekeeper.entry.hand import referee_hand
from scorekeeper.entry.reading import readings
from scorekeeper.errors import RummyError
from scorekeeper.scoring.entries import Agree, Hand
from scorekeeper.scoring.game import Game

KEY = "game.numbers"
# What may be answered, with the setting that it chooses.
_ANSWERS = dict.fromkeys(("1", "c", "count", "counts", "cards", "cards left", "deadwood"), "counts")
_ANSWERS |= dict.fromkeys(("2", "p", "point", "points", "scores"), "points")


class BothWays(Struct, frozen=True):
    as_counts: str  # What each side would score if the numbers were counts.
    as_points: str  # And if they were points.


def setting_chosen(answer: str) -> str | None:
    """Manners are passed over: `as points, please` is `points`."""
    bare = re.sub(r"(?:they(?:'re| are)|as|the|please|thanks)\b|[.,!]", "", answer.lower())
    return _ANSWERS.get(bare.strip())


def scores_of(hand: Hand, game: Game) -> str:
    points = game.scored(hand).points()
    return ", ".join(f"{side} {points[side]:+}" for side in game.sides if side in points)


def both_ways(text: str, game: Game) -> BothWays | None:
    """None if there is no doubt, or if the table has already said what its numbers are."""
    if game.over or game.rules().game.numbers == "points" or _is_agreed(game):
        return None
    as_counts = tried(text, game)
    if isinstance(as_counts, RummyError) or any(line.cards for line in as_counts.players):
        return None
    try:
        typed = readings(text, game, game.dealt_in)[0]
        if typed.lists_cards or any(each.calls or each.wins for each in typed.clauses):
            return None
        as_points = referee_hand(text, game, as_points=True)
    except RummyError:
        return None
    if game.scored(as_counts).winners == game.scored(as_points).winners:
        return None
    both = BothWays(scores_of(as_counts, game), scores_of(as_points, game))
    if both.as_counts == both.as_points:
        return None
    return both


def _is_agreed(game: Game) -> bool:
    for row in game.rows:
        if isinstance(row.event, Agree) and "numbers" in row.event.rules.get("game", {}):
            return True
    return False
