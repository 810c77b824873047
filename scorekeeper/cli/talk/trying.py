"""Trying a line as a hand, without recording it. Pure."""

from collections.abc import Sequence
from functools import lru_cache

from scorekeeper.entry.clause import Typed
from scorekeeper.entry.hand import referee_hand
from scorekeeper.entry.reading import readings
from scorekeeper.errors import RummyError
from scorekeeper.scoring.entries import Hand
from scorekeeper.scoring.game import Game


@lru_cache(maxsize=16)
def tried(text: str, game: Game) -> Hand | RummyError:
    """Cached, because each keystroke's preview tries the line several times."""
    try:
        return referee_hand(text, game)
    except RummyError as refusal:
        return refusal


def refusal_of(text: str, game: Game) -> RummyError | None:
    outcome = tried(text, game)
    if isinstance(outcome, RummyError):
        return outcome
    return None


def stands(text: str, game: Game) -> bool:
    return refusal_of(text, game) is None


def hand_of(text: str, game: Game) -> Hand:
    """For a line that is known to stand."""
    outcome = tried(text, game)
    assert isinstance(outcome, Hand)
    return outcome


def reading_of(text: str, game: Game, sides: Sequence[str]) -> Typed | None:
    """The likeliest reading of a hand, or of part of one. None if it cannot be read."""
    try:
        return readings(text, game, sides)[0]
    except RummyError:
        return None
