"""Reports across games: who pays whom, what is saved, and players' records."""

from collections.abc import Iterable
from itertools import combinations
from pathlib import Path
from typing import Any

from scorekeeper.ledger.ledger import Ledger
from scorekeeper.reports.document import (
    Block,
    Cell,
    Figure,
    Heading,
    Report,
    Table,
    TableRow,
    Text,
    money,
)
from scorekeeper.scoring.records import Record, Records
from scorekeeper.scoring.settlement import Settlement
from scorekeeper.wording import counted, listing


def settlement(settled: Settlement) -> Report:
    names = [name for name, _ in settled.games]
    unfinished = [name for name, over in settled.games if not over]
    blocks: list[Block] = [Heading(f"Settling {listing(names)}")]
    for payment in settled.payments:
        amount = money(payment.pennies, settled.currency)
        blocks.append(Text(f"{payment.payer} pays {payment.payee} {amount}", indent=2))
    if not settled.payments:
        blocks.append(Text("Nobody owes anything.", indent=2))
    if unfinished:
        blocks.append(
            Text(f"Still being played, and settled as it stands: {listing(unfinished)}.", "quiet")
        )
    payments = [
        {"from": each.payer, "to": each.payee, "amount": money(each.pennies)}
        for each in settled.payments
    ]
    balances = {name: money(pennies) for name, pennies in settled.balances.items()}
    return Report(
        blocks, {"payments": payments, "balances": balances, "currency": settled.currency}
    )


def game_list(ledgers: Iterable[Ledger], current: Path | None) -> Report:
    games: list[dict[str, Any]] = [
        {
            "name": ledger.name,
            "rules": ledger.game.ruleset.name,
            "players": list(ledger.game.sides),
            "hands": len(ledger.game.hands),
            "over": ledger.game.over,
            "winners": ledger.game.winners,
            "current": ledger.path == current,
            "played": ledger.last_played,
        }
        for ledger in ledgers
    ]
    games.sort(key=lambda game: (game["current"], game["played"]))
    rows = []
    for game in games:
        game["played"] = game["played"].isoformat()
        state = f"{listing(game['winners'])} won" if game["over"] else "in play"
        state += " (current)" * game["current"]
        rows.append(
            TableRow(
                [game["name"], game["rules"], ", ".join(game["players"]), game["hands"], state]
            )
        )
    table = Table(["Game", "Rules", "Players", "Hands", ""], rows)
    return Report(
        [table if rows else Text("No games yet. `rummy play` starts one.")], {"games": games}
    )


def _money(record: Record) -> dict[str, int]:
    return {currency: round(amount * 100) for currency, amount in record.money.items()}


def stats(records: Records) -> Report:
    players = sorted(
        records.players.values(), key=lambda each: (-each.wins, -each.games, each.name)
    )
    currencies = sorted({currency for each in players for currency in each.money})
    rows = []
    for each in players:
        average: Cell = "" if each.average_count is None else Figure(each.average_count)
        sums = (money(_money(each).get(currency, 0), currency) for currency in currencies)
        rows.append(TableRow([each.name, each.games, each.wins, average, *sums]))
    heads = [
        "",
        "Games",
        "Wins",
        "Average count",
        *(f"Money {each}".strip() for each in currencies),
    ]
    blocks: list[Block] = [
        Heading(counted(records.games, "game")),
        *[Table(heads, rows)] * bool(rows),
    ]
    meetings = [
        TableRow([f"{a.name} v {b.name}", a.ahead_of[b.name], b.ahead_of[a.name]])
        for a, b in combinations(players, 2)
        if a.ahead_of[b.name] or b.ahead_of[a.name]
    ]
    if meetings:
        blocks += [Text(), Heading("Head to head"), Table(["", "Ahead", "Behind"], meetings)]
    data = [
        {
            "name": each.name,
            "games": each.games,
            "wins": each.wins,
            "average_count": each.average_count,
            "money": {currency: money(pennies) for currency, pennies in _money(each).items()},
            "ahead_of": dict(each.ahead_of),
        }
        for each in players
    ]
    return Report(blocks, {"games": records.games, "players": data})
