"""The score pad: a column a player, a row a hand, and bonuses and money at the foot."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial
from typing import Any

from msgspec.structs import replace

from scorekeeper import dates
from scorekeeper.reports.contract import contract_of, varies_by_deal, with_other_ways
from scorekeeper.reports.document import (
    Block,
    Cell,
    Chart,
    Report,
    Table,
    TableRow,
    Text,
    figure,
)
from scorekeeper.reports.hand import row_data
from scorekeeper.reports.payments import final_payments, final_settlement, payments_data
from scorekeeper.reports.stakes import Purse, purse_of
from scorekeeper.reports.standings import (
    heading,
    stage_cell,
    standings_data,
)
from scorekeeper.reports.subjects import does
from scorekeeper.reports.telling import (
    describe,
    hand_facts,
    how_it_ended,
    progress,
)
from scorekeeper.reports.what_next import bonus_totals, what_next
from scorekeeper.rules.counted import words_of
from scorekeeper.scoring.entries import BuyIn, Deal, Join
from scorekeeper.scoring.game import Game, Row
from scorekeeper.scoring.winnings import unit_changes
from scorekeeper.wording import sentence, spoken


def sheet(game: Game, started: datetime, for_spreadsheet: bool = False) -> Report:
    purse = purse_of(game)
    games = _games_side_by_side(game)
    in_units = not game.has_points
    if in_units:
        measure, rows = "units", list(_unit_rows(game))
    else:
        measure, rows = "points", list(_point_rows(game))
    heads = [measure, *(f"G{index + 1}" for index in games), "total"]
    rows += _foot(game, len(heads), purse, in_units)
    payments = final_payments(game)
    if for_spreadsheet:  # Nothing outside the table is saved.
        blanks = [""] * len(heads) * len(game.sides)
        for line in payments:
            rows.append(TableRow(["Payment", *blanks], line, foot=True))
    groups = [""]
    for name in game.sides:
        groups += [name] * len(heads)
    table = Table(["Hand", *heads * len(game.sides)], rows, groups)
    date = Text(dates.in_full(dates.day_of(started)), "quiet")
    blocks: list[Block] = [heading(game, purse), date, table, *what_next(game, with_sums=False)]
    blocks += [Text(line, indent=2) for line in payments]
    if game.hands and in_units:
        blocks.append(Chart(_running_units(game), None, title="Running units, hand by hand"))
    elif game.hands and games:
        blocks.append(Chart(_running_scores(game), target=None))
    elif game.hands:
        blocks.append(Chart(_running_scores(game), game.rules().game.target))
    return Report(blocks, _sheet_data(game))


def _games_side_by_side(game: Game) -> range:
    """The games that get a column each. A single one needs none, as the total is its score."""
    if len(game.columns) == 1:
        return range(0)
    return range(len(game.columns))


def _sheet_data(game: Game) -> dict[str, Any]:
    rows = []
    for row in game.rows:
        data = row_data(row)
        if contract := _contract(game, row):
            data["deal_contract"] = contract
        rows.append(data)
    settled = final_settlement(game)
    payments = payments_data(settled) if settled else []
    return standings_data(game) | {"rows": rows, "payments": payments}


def _contract(game: Game, row: Row) -> str:
    """Empty unless this is a hand, in a game that is played as a series of deals."""
    if row.result and (varies_by_deal(game.ruleset) or row.rules.game.deals):
        return with_other_ways(contract_of(row.rules), row.rules)
    return ""


def _point_rows(game: Game) -> Iterator[TableRow]:
    earlier: list[dict[str, int]] = []
    for row in game.rows:
        cells: list[Cell] = [row.number or ""]
        for name in game.sides:
            cells.append(row.points.get(name, ""))
            for index in _games_side_by_side(game):
                now = _score_in(row.columns, index, name)
                cells.append(now if now != _score_in(earlier, index, name) else "")
            cells.append(row.totals[name] if _moved(row, name) else "")
        earlier = row.columns
        note = _note(game, row)
        if contract := _contract(game, row):
            note = f"Contract: {contract}. {note}".strip()
        yield TableRow(cells, note)


def _score_in(games: list[dict[str, int]], index: int, name: str) -> int:
    if index >= len(games):
        return 0
    return games[index].get(name, 0)


def _unit_rows(game: Game) -> Iterator[TableRow]:
    for row, changes in unit_changes(game):
        cells: list[Cell] = [row.number or ""]
        for name in game.sides:
            if name in changes:
                cells += [figure(changes[name]), figure(row.units.get(name, 0))]
            else:
                cells += ["", ""]
        yield TableRow(cells, _note(game, row))


def _moved(row: Row, name: str) -> bool:
    return name in row.points or (isinstance(row.event, BuyIn | Join) and row.event.player == name)


def _note(game: Game, row: Row) -> str:
    if isinstance(row.event, Deal):
        return describe(replace(row, event=Deal(game.in_seat_of(row.event.dealer, row))))
    if not row.result:
        return describe(row)
    # The figures already tell the story of an ordinary hand.
    remarks = []
    if not any(line.call == row.rules.plain_call for line in row.hand.players):
        remarks.append(how_it_ended(row))
    remarks += hand_facts(row)
    if row.result.beaten and (row.rules.scoring.undercut or row.rules.scoring.all_payments):
        remarks.append(does(row.result.caller or "", "is undercut"))
    for line in row.hand.players:
        if line.sits_out:
            remarks.append(does(line.name, "sits out"))
        for name, word in words_of(row.rules).items():
            if line.tally.get(name) and not word.advances:  # Stages are told below.
                remarks.append(f"{line.name}: {spoken(name)}")
    remarks += progress(row, row.result)
    if row.went_out:
        remarks.append(does(row.went_out, "is out"))
    text = "; ".join(filter(None, remarks))
    if not text:
        return ""
    if text.startswith(tuple(row.totals)):  # A name keeps its own capitals.
        return f"{text}."
    return sentence(text)


def _foot(game: Game, width: int, purse: Purse | None, in_units: bool) -> Iterator[TableRow]:
    """`width` is how many columns each side has."""

    def under_totals(label: str, cell_of: Callable[[str], Cell]) -> TableRow:
        cells: list[Cell] = [label]
        for name in game.sides:
            cells += [""] * (width - 1)
            cells.append(cell_of(name))
        return TableRow(cells, foot=True)

    if not in_units:
        yield _scores(game)
    if game.rules().game.stages:
        yield under_totals("Stage", partial(stage_cell, game))
    labels: list[str] = []
    for name in game.sides:
        labels += bonus_totals(game, name)
    for label in dict.fromkeys(labels):
        yield under_totals(label, partial(_bonus, game, label))
    if labels:
        yield under_totals("Final", game.final)
    if game.has_units:
        yield under_totals("Units", lambda name: figure(game.units(name)))
    if purse:
        yield under_totals("Money", purse.shown)


def _bonus(game: Game, label: str, name: str) -> Cell:
    return bonus_totals(game, name).get(label, "")


def _scores(game: Game) -> TableRow:
    cells: list[Cell] = ["Score"]
    for name in game.sides:
        cells.append("")
        for index in _games_side_by_side(game):
            cells.append(game.columns[index].scores[name])
        cells.append(game.score(name))
    return TableRow(cells, foot=True)


def _starting_points(game: Game, start: int) -> dict[str, list[tuple[int, int]]]:
    """A line for each side. A latecomer's begins when they join."""
    lines: dict[str, list[tuple[int, int]]] = {}
    for name in game.sides:
        lines[name] = []
        if name in game.first_sides:
            lines[name].append((0, start))
    return lines


def _running_scores(game: Game) -> dict[str, list[tuple[int, int]]]:
    lines = _starting_points(game, game.start)
    hand = 0
    for row in game.rows:
        hand = row.number or hand
        for name in game.sides:
            if _moved(row, name):
                lines[name].append((hand, row.totals[name]))
    return lines


def _running_units(game: Game) -> dict[str, list[tuple[int, int]]]:
    """To the nearest unit, which is as fine as a chart shows."""
    lines = _starting_points(game, 0)
    hand = 0
    for row, changes in unit_changes(game):
        hand = row.number or hand
        for name in changes:
            lines[name].append((hand, round(row.units.get(name, 0))))
    return lines
