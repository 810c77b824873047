"""What was just recorded, with the standings after it."""

from scorekeeper.reports.document import (
    Report,
    Text,
)
from scorekeeper.reports.hand import hand_blocks
from scorekeeper.reports.stakes import what_is_owed
from scorekeeper.reports.standings import with_standings
from scorekeeper.reports.telling import describe
from scorekeeper.scoring import entries
from scorekeeper.scoring.game import Game


def after_event(game: Game) -> Report:
    """What was just recorded, then where the game stands."""
    row = game.rows[-1]
    if row.result:
        return with_standings(hand_blocks(row), game)
    said = describe(row)
    match row.event:
        case entries.Leave(player):
            said = f"{said} {what_is_owed(player, game)}".strip()
        case entries.BuyIn(player) | entries.Join(player, score=None):
            said = f"{said} {_why_that_start(player, game)}".strip()
    return with_standings([Text(said)], game)


def _why_that_start(latecomer: str, game: Game) -> str:
    start, rules = game.score(latecomer), game.rules()
    others = [game.score(side) for side in game.playing if not game.sides[side].newcomer]
    if start == game.start or not others or not rules.low_wins:
        return ""
    highest = "the highest score still in"
    if len(others) < len(game.playing) - 1:  # Someone else has just come in too.
        highest += " after the last hand"
    if start == max(others):
        return f"That is level with {highest}."
    if rules.buy_in.cost is None:
        return ""
    if start > max(others):
        return f"That is {start - max(others)} more than {highest}."
    return "That is the highest score that anyone can come in on."
