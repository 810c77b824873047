"""Each thing that can be done to a game, checked against the game and turned into an entry."""

from collections.abc import Sequence

from msgspec.structs import replace

from scorekeeper import limits
from scorekeeper.entry.amend import amended, players_of
from scorekeeper.entry.hand import referee_hand
from scorekeeper.errors import Illegal, Unreadable
from scorekeeper.ledger.ledger import Ledger
from scorekeeper.rules.keys import read_settings, written
from scorekeeper.scoring.entries import (
    Adjust,
    Agree,
    Amend,
    BuyIn,
    End,
    Foul,
    Hand,
    Join,
    Leave,
    TableEvent,
)
from scorekeeper.scoring.permits import verify_can_deal, verify_event
from scorekeeper.scoring.seating import folded, read_side
from scorekeeper.wording import listing


def _permitted(ledger: Ledger, event: TableEvent) -> TableEvent:
    verify_event(event, ledger.game)
    return event


def _note(text: str | None) -> str:
    """A person's own words, on one line."""
    words = " ".join((text or "").split())
    if len(words) > limits.ENTRY_LENGTH or not words.replace("\u200d", "").isprintable():
        raise Unreadable(f"A note is at most {limits.ENTRY_LENGTH} printable characters.")
    return words


def hand(ledger: Ledger, text: str, allowed: str | None = None) -> Hand:
    verify_can_deal(ledger.game)
    return referee_hand(text, ledger.game, _note(allowed))


def insert(ledger: Ledger, number: int, text: str, allowed: str | None, strike: bool) -> Amend:
    row = ledger.hand(number)
    game = ledger.game_before(row)
    missed = referee_hand(text, game, _note(allowed), players_of(row.hand, game))
    return _standing(ledger, Amend(row.id, missed, before=True), strike)


def amend(
    ledger: Ledger, number: int, text: str | None, allowed: str | None, strike: bool
) -> Amend:
    """With no text, the hand is deleted."""
    row = ledger.hand(number)
    new = None if text is None else amended(row.hand, text, ledger.game_before(row), _note(allowed))
    return _standing(ledger, Amend(row.id, new), strike)


def _standing(ledger: Ledger, change: Amend, strike: bool) -> Amend:
    stranded = ledger.after(change).game.stranded
    numbers = [row.number for row in ledger.game.hands if row.id in stranded]
    if numbers and not strike:
        hands = f"hand{'s' * (len(numbers) > 1)} {listing(numbers)}"
        raise Illegal(
            f"The game would then have been over, for one player at least, before {hands}. "
            f"Add --strike to take back {hands} as well."
        )
    return replace(change, strike=tuple(stranded)) if numbers else change


def by_player(ledger: Ledger, event: type[BuyIn | Foul | Leave], name: str) -> TableEvent:
    return _permitted(ledger, event(ledger.game.find(name)))


def adjust(ledger: Ledger, name: str, points: int, note: str | None) -> TableEvent:
    return _permitted(ledger, Adjust(ledger.game.find(name), points, _note(note)))


def join(ledger: Ledger, name: str, after: str | None, score: int | None) -> TableEvent:
    game, side = ledger.game, read_side(name)
    side = next((known for known in game.sides if folded(known) == folded(side)), side)
    return _permitted(ledger, Join(side, game.find(after) if after else "", score))


def agree(ledger: Ledger, settings: Sequence[str]) -> TableEvent:
    return _permitted(ledger, Agree(written(read_settings(list(settings)))))


def end(ledger: Ledger, split: bool) -> TableEvent:
    return _permitted(ledger, End(split, last_left=len(ledger.game.playing) == 1))
