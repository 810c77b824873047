"""Telling totals from points: a row of them with no label, or a whole sheet of running ones."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from scorekeeper import limits
from scorekeeper.errors import Ambiguous, Unreadable
from scorekeeper.sheets.columns import SheetColumns
from scorekeeper.sheets.hands import Cells, Written


class Sums:
    """What each player's column comes to, over the hands added so far."""

    def __init__(self, hands: Sequence[Written] = ()) -> None:
        self.hands = 0
        self.by_seat: Counter[int] = Counter()
        self.add(hands)

    def add(self, hands: Sequence[Written]) -> None:
        for hand in hands:
            self.hands += 1
            for seat, score in enumerate(hand.scores):
                self.by_seat[seat] += score or 0

    def are(self, scores: Sequence[int]) -> bool:
        return all(self.by_seat[seat] == score for seat, score in enumerate(scores))


def is_totals_row(
    last: Written,
    game: Sequence[Written],
    sheet: Sums,
    columns: SheetColumns,
    running: bool,
) -> bool:
    """Whether a game's last row only sums up the hands before it, in the game or on the sheet."""
    if last.row.cell(columns.hand) or not game:
        return False
    unnumbered = all(hand.row.cell(columns.hand) for hand in game)
    scores = [score or 0 for score in last.scores]
    if running:
        return scores == _latest(game)
    for sums in (Sums(game), sheet):
        # A hand may well be the same as the only one before it.
        if (sums.hands > 1 or unnumbered) and any(scores) and sums.are(scores):
            if last.row.cell(columns.date) and not unnumbered:
                raise _doubt(last, "is the sum of the rows above it")
            return True
    if unnumbered:
        raise _doubt(last, "has no hand number, and is not the sum of the rows above it")
    return False


def _doubt(last: Written, why: str) -> Ambiguous:
    return Ambiguous(
        f"Row {last.row.number} {why}. If it is totals, write Total at its start. "
        "If it is a hand, give it a number in a column headed Hand."
    )


def _latest(hands: Sequence[Written]) -> list[int]:
    """Each player's last score, or 0 for one who has none."""
    latest = [0] * len(hands[0].scores)
    for seat, written in enumerate(_by_player(hands)):
        if written:
            latest[seat] = written[-1]
    return latest


def _by_player(hands: Sequence[Written]) -> list[list[int]]:
    """Each player's scores, without the hands that they sat out."""
    written: list[list[int]] = [[] for _ in hands[0].scores]
    for hand in hands:
        for seat, score in enumerate(hand.scores):
            if score is not None:
                written[seat].append(score)
    return written


def looks_running(games: Sequence[Sequence[Written]]) -> bool:
    """Three steps in four rise or, as where only a hand's winner scores, none ever falls."""
    steps = []
    for game in games:
        for written in _by_player(game):
            steps += [now - before for before, now in pairwise(written)]
    rows = sum(map(len, games))
    rises = len([step for step in steps if step > 0])
    if rows < 3 or not rises:
        return False
    if rises * 4 >= len(steps) * 3:
        return True
    return min(steps) >= 0 and rises * 4 >= (rows - len(games)) * 3 and rises > 1


def points_from(game: Sequence[Written]) -> list[Cells]:
    """Each hand's points, from totals that run from 0."""
    totals = [0] * len(game[0].scores)
    hands = []
    for hand in game:
        points: list[int | None] = []
        for seat, total in enumerate(hand.scores):
            if total is None:
                points.append(None)
                continue
            if abs(total - totals[seat]) > limits.NUMBER:
                raise Unreadable(f"Row {hand.row.number} moves a score by over {limits.NUMBER:,}.")
            points.append(total - totals[seat])
            totals[seat] = total
        hands.append(tuple(points))
    return hands
