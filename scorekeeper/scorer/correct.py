"""Putting the past right. With `strike`, later hands that can no longer stand are taken back."""

from scorekeeper.ledger import actions
from scorekeeper.ledger.ledger import Ledger
from scorekeeper.reports.amendment import after_amendment
from scorekeeper.reports.document import Report, Text
from scorekeeper.reports.standings import with_standings
from scorekeeper.reports.telling import describe
from scorekeeper.scorer.advice import Decide, advised
from scorekeeper.scorer.pad import Pad
from scorekeeper.scoring.entries import Amend, Redo, Rename, Undo


def or_last(number: int | None, ledger: Ledger) -> int:
    """The number of a hand, where none means the last."""
    if number is None:
        return max(len(ledger.game.hands), 1)
    return number


def insert_hand(
    pad: Pad, before: int, text: str, allowed: str | None = None, strike: bool = False
) -> Report:
    was, now = pad.change(
        advised(
            lambda ledger: actions.insert(ledger, before, text, allowed, strike),
            if_allowed=lambda ledger: actions.insert(ledger, before, text, "agreed", strike),
            may_agree=False,
        )
    )
    return after_amendment(f"Hand {before} is inserted.", now.hand(before), was.game, now.game)


def amend_hand(
    pad: Pad, number: int | None, text: str, allowed: str | None = None, strike: bool = False
) -> Report:
    """With no number, the last hand."""

    def amending(reason: str | None) -> Decide:
        return lambda ledger: actions.amend(ledger, or_last(number, ledger), text, reason, strike)

    was, now = pad.change(advised(amending(allowed), amending("agreed"), may_agree=False))
    number = or_last(number, was)
    return after_amendment(f"Hand {number} is amended.", now.hand(number), was.game, now.game)


def delete_hand(pad: Pad, number: int | None, strike: bool = False) -> Report:
    """With no number, the last hand."""
    was, now = pad.change(
        lambda ledger: actions.amend(ledger, or_last(number, ledger), None, None, strike)
    )
    number = or_last(number, was)
    return after_amendment(f"Hand {number} is deleted.", None, was.game, now.game)


def pass_deal(pad: Pad, player: str) -> Report:
    """They deal the next hand, and the deal goes on from them."""
    return pad.add(lambda ledger: actions.deal(ledger, player))


def undo(pad: Pad) -> Report:
    was, now = pad.change(lambda _: Undo())
    return with_standings([Text(f"Undone, so this no longer stands. {_last_done(was)}")], now.game)


def redo(pad: Pad) -> Report:
    _, now = pad.change(lambda _: Redo())
    return with_standings([Text(f"Redone. {_last_done(now)}")], now.game)


def _last_done(ledger: Ledger) -> str:
    entry = ledger.history.done[-1]
    if isinstance(entry.action, Rename):
        return f"The change of name from {entry.action.old} to {entry.action.new}."
    if isinstance(entry.action, Amend):
        hand = entry.action.hand
        return f"The amendment: {hand.typed}" if hand else "The deletion of a hand."
    rows = [row for row in ledger.game.rows if row.id == entry.id and not row.implied]
    return describe(rows[-1]) if rows else "An entry that had no effect."
