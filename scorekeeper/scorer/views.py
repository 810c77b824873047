"""Looking at a game."""

from scorekeeper.reports.chat import game_for_chat
from scorekeeper.reports.document import Report, Text
from scorekeeper.reports.hand import explanation
from scorekeeper.reports.sheet import sheet as score_sheet
from scorekeeper.reports.standings import standings as standings_report
from scorekeeper.scorer.correct import or_last
from scorekeeper.scorer.pad import Pad
from scorekeeper.scoring.permits import verify_live


def standings(pad: Pad, form: str = "text") -> Report:
    """`form` is the format that the report is meant for."""
    game = pad.open().game
    if form == "chat":
        return game_for_chat(game)
    return standings_report(game, for_spreadsheet=form == "csv")


def sheet(pad: Pad, form: str = "text") -> Report:
    ledger = pad.open()
    if form == "chat":
        return game_for_chat(ledger.game)
    return score_sheet(ledger.game, ledger.journal.entries[0].at, for_spreadsheet=form == "csv")


def explain(pad: Pad, number: int | None = None) -> Report:
    """How a hand was scored; by default, the last."""
    ledger = pad.open()
    return explanation(ledger.hand(or_last(number, ledger)), ledger.game)


def dealer(pad: Pad) -> Report:
    game = pad.open().game
    verify_live(game)
    verb = "deals" if game.rules().pack.hand_size else "starts"
    return Report([Text(f"{game.dealer} {verb}.")], {"dealer": game.dealer})
