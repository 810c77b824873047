"""Reports across games: who pays whom, and what is saved."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from scorekeeper import dates
from scorekeeper.ledger.ledger import Ledger
from scorekeeper.reports.document import (
    Block,
    Cell,
    Heading,
    Report,
    Table,
    TableRow,
    Text,
    money,
)
from scorekeeper.reports.payments import payment_lines, payments_data
from scorekeeper.rules.unit import sign_of
from scorekeeper.scoring.settlement import Settlement
from scorekeeper.wording import counted, listing

MOST_NAMED = 12


def settlement(settled: Settlement) -> Report:
    names = [name for name, _ in settled.games]
    unfinished = [name for name, over in settled.games if not over]
    in_points = settled.currency is None
    blocks: list[Block] = [Heading(f"Settling {_named(names)}")]
    blocks += [Text(line, indent=2) for line in payment_lines(settled)]
    if len(settled.payments) > 1 and not in_points:
        blocks.append(Text(f"Up or down: {', '.join(_balances(settled))}.", "quiet"))
    if in_points:
        blocks.append(Text("With no stake, this is in points. `settle --unit 10p` prices them."))
    if settled.left_out:
        blocks.append(Text(f"Left out, having no stake: {_named(settled.left_out)}."))
    if unfinished:
        blocks.append(
            Text(
                f"Still being played, so this is only how it stands: {listing(unfinished)}.",
                "quiet",
            )
        )
    data = {
        "payments": payments_data(settled),
        "balances": {name: money(pennies) for name, pennies in settled.balances.items()},
        "currency": sign_of(settled.currency or ""),
        "in_points": in_points,
        "left_out": settled.left_out,
    }
    return Report(blocks, data)


def _balances(settled: Settlement) -> Iterator[str]:
    for name, pennies in sorted(settled.balances.items(), key=lambda each: -each[1]):
        plus = "+" if pennies > 0 else ""
        yield f"{name} {plus}{money(pennies, settled.currency or '')}"


def _named(games: list[str]) -> str:
    """A whole season's names would bury the payments."""
    if len(games) <= MOST_NAMED:
        return listing(games)
    return counted(len(games), "game")


def game_data(ledger: Ledger, current: Path | None) -> dict[str, Any]:
    played = ledger.last_played
    return {
        "name": ledger.name,
        "rules": ledger.game.ruleset.name,
        "players": list(ledger.game.sides),
        "hands": len(ledger.game.hands),
        "over": ledger.game.over,
        "winners": ledger.game.winners,
        "current": ledger.path == current,
        "played": played.isoformat(),
        "date": dates.day_of(played).isoformat(),
    }


def game_list(games: list[dict[str, Any]], choice: str, for_spreadsheet: bool = False) -> Report:
    """`games` are from `game_data`, and `choice` says which were asked for."""
    games = sorted(games, key=lambda game: game["current"])
    heads = ["Game", "Date", "Rules", "Hands", "Result"]
    rows = []
    for game in games:
        result = f"{listing(game['winners'])} won" if game["over"] else "in play"
        if game["current"]:
            result += " (current)"
        cells: list[Cell] = [game["name"], game["date"], game["rules"], game["hands"]]
        players = ", ".join(game["players"])
        if for_spreadsheet:
            rows.append(TableRow([*cells, result, players]))
        else:
            # On a line of their own, they leave room for the game's name in one piece.
            rows.append(TableRow([*cells, result], note=players))
    blocks: list[Block]
    if for_spreadsheet:
        blocks = [Table([*heads, "Players"], rows)]
    elif rows:
        title = f"{counted(len(games), 'game')} {choice}".strip()
        blocks = [Heading(title), Table(heads, rows, whole_labels=True)]
    elif choice:
        blocks = [Text(f"No games {choice}.")]
    else:
        blocks = [Text("No games yet. `rummy play` starts one.")]
    return Report(blocks, {"games": games})
