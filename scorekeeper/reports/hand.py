"""One hand: each side's part, and how it was scored."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import msgspec

from scorekeeper.cards.notation import notation
from scorekeeper.errors import RummyError
from scorekeeper.reports.document import (
    Block,
    Heading,
    Report,
    Table,
    TableRow,
    Text,
    figure,
    total_of,
)
from scorekeeper.reports.subjects import does
from scorekeeper.reports.telling import describe, hand_facts, how_it_ended, progress, with_symbols
from scorekeeper.rules.deck import deck_of, with_upcard, with_wild
from scorekeeper.rules.describe import announced
from scorekeeper.scoring.entries import Line
from scorekeeper.scoring.game import Game, Row
from scorekeeper.scoring.pool import Units
from scorekeeper.scoring.result import Result
from scorekeeper.wording import counted, listing


def hand_blocks(row: Row, every_sum: bool = False) -> list[Block]:
    title = f"Hand {row.number}"
    if story := "; ".join(filter(None, [how_it_ended(row), *hand_facts(row)])):
        title += f": {story}"
    blocks: list[Block] = [Heading(title)]
    result = row.result
    if result is None or result.void:
        return blocks
    rows = [_hand_row(line, row, result) for line in row.hand.players]
    if _says_more_than_the_call(rows, row, result):
        blocks.append(Table([], rows))
    for line in row.hand.players:
        blocks += _sums(line, row, result, every_sum)
    for remark in _consequences(row, result):
        blocks.append(Text(f"{remark}.", indent=2))
    return blocks


def _sums(line: Line, row: Row, result: Result, every_sum: bool) -> Iterator[Block]:
    """How one side's score was reached."""
    terms = result.terms.get(line.name, [])
    if line.sits_out or (row.hand.as_points and len(terms) < 2):
        return
    if every_sum:
        yield from _workings(line, row)
    if line.count is not None and line.count > result.counts.get(line.name, line.count):
        yield Text(f"{line.name}'s {line.count} is capped at {row.rules.scoring.cap}.", indent=2)
    if every_sum or not _is_plain(line, row, result):
        score = total_of(terms) if terms else "0"
        yield Text(does(line.name, f"scores {score}"), indent=2)


def _says_more_than_the_call(rows: list[TableRow], row: Row, result: Result) -> bool:
    """Where counts are only compared, a caller's 0 with nothing beside it tells nothing."""
    if row.rules.scoring.method == "compare" and result.counts == {result.caller: 0}:
        return any(line.cards or line.sits_out for line in row.hand.players)
    return any(cell != "" for each in rows for cell in each.cells[1:])


def _consequences(row: Row, result: Result) -> Iterator[str]:
    """What the hand did besides scoring points."""
    if row.rules.scoring.pays_units:
        yield from _who_pays_whom(result)
    yield from progress(row, result)


def _who_pays_whom(result: Result) -> Iterator[str]:
    owed: dict[str, dict[str, Units]] = defaultdict(lambda: defaultdict(int))
    for transfer in result.transfers:
        owed[transfer.payer][transfer.payee or "the pool"] += transfer.units
    for payer, debts in owed.items():
        sums = (f"{payee} {counted(figure(units), 'unit')}" for payee, units in debts.items())
        yield does(payer, f"pays {listing(sums)}")


def _hand_row(line: Line, row: Row, result: Result) -> TableRow:
    """One side's part, in words that could be typed as a hand."""
    if line.sits_out:
        return TableRow([line.name, "sits out", "", "", ""])
    scoring = row.rules.scoring
    shown = with_symbols(line.cards, row.rules)
    if line.call and line.name != result.caller and not shown:
        shown = announced(line.call, row.rules)
    pays = ""
    if line.name in row.paid and (row.rules.has_pool or not scoring.pays_units):
        pays = f"pays {row.paid[line.name]}"
    # Where melds score, a side may have given only its score, so counts would not compare.
    if not (row.hand.as_points or scoring.melds):
        if shown == str(line.count):  # `Six` was read as the card, which comes to the same.
            return TableRow([line.name, "", "", result.counts.get(line.name, ""), pays])
        verb = "counts" if line.cards else ""  # Or the number could pass for one more card.
        return TableRow([line.name, shown, verb, result.counts.get(line.name, ""), pays])
    has_cards = any(each.cards for each in row.hand.players)
    could_be_count = row.hand.as_points or has_cards or scoring.method != "deduct"
    verb = "scores" if could_be_count else ""
    return TableRow([line.name, shown, verb, result.points().get(line.name, ""), pays])


def _is_plain(line: Line, row: Row, result: Result) -> bool:
    """Whether a side's row says it all: its score is just its count, its melds, or as given."""
    terms = result.terms.get(line.name, [])
    is_charged = row.rules.scoring.method in ("penalty", "deduct")
    if not terms:
        is_spared = row.rules.scoring.spared != "nobody" and result.counts.get(line.name)
        return not is_spared
    if len(terms) > 1:
        return False
    [(points, _)] = terms
    is_count = is_charged and abs(points) == result.counts.get(line.name)
    return is_count or line.score is not None or bool(line.melded)


def _workings(line: Line, row: Row) -> Iterator[Block]:
    rules = row.rules
    if row.hand.wild:
        rules = with_wild(rules, row.hand.wild)
    if row.hand.upcard:
        rules = with_upcard(rules, row.hand.upcard)
    deck = deck_of(rules)
    reader = notation(deck.style)
    _, _, after_the_melds = line.cards.rpartition("]")
    values = []
    try:
        for word in after_the_melds.lower().replace("-", "").split():
            for card in reader.named(word) or ():
                values.append(deck.value(deck.style.in_play(card)))
    except RummyError:  # The count stands as refereed, whatever has become of the cards' text.
        return
    if len(values) > 1 and sum(values) == line.count:
        added = " + ".join(map(str, values))
        yield Text(f"{line.name}'s {rules.count_name}: {added} = {line.count}", "quiet", 2)


def row_data(row: Row) -> dict[str, Any]:
    data = msgspec.to_builtins(row.event) | {
        "points": row.points,
        "totals": row.totals,
        "paid": row.paid,
    }
    if row.result:
        sums = {}
        for name, terms in row.result.terms.items():
            sums[name] = [{"points": points, "for": why} for points, why in terms]
        return dict(data | {"hand": row.number, "dealer": row.dealer, "sums": sums})
    return dict(data | {"note": describe(row)})


def explanation(row: Row, game: Game) -> Report:
    totals = ", ".join(f"{name} {total}" for name, total in row.totals.items())
    if row.rules.scoring.method == "compare" and row.for_units and not any(row.totals.values()):
        units = (f"{name} {figure(row.units.get(name, 0))}" for name in row.totals)
        totals = f"{', '.join(units)}, in units"
    blocks = hand_blocks(row, every_sum=True)
    if row.hand.as_points:
        blocks.append(Text("The table worked out these points, and they are taken as given."))
    if row.paid and row.rules.pool.per_points:
        blocks.append(
            Text(f"Each full {row.rules.pool.per_points} of a count pays the pool 1 unit.")
        )
    blocks.append(Text(f"Totals after it: {totals}."))
    for person in game.seats:
        if (earlier := game.in_seat_of(person, row)) != person:
            blocks.append(Text(f"{earlier} played this hand, in the seat that {person} has now."))
    dealer = game.in_seat_of(row.dealer, row)
    blocks.append(Text(f"{dealer} dealt. Last entered as: {row.hand.typed}", "quiet"))
    return Report(blocks, row_data(row))
