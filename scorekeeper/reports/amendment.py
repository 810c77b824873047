"""What a correction changed."""

from collections.abc import Callable, Iterator

from scorekeeper.reports.contract import varies_by_deal
from scorekeeper.reports.document import (
    Block,
    Cell,
    Report,
    Table,
    TableRow,
    Text,
    figure,
)
from scorekeeper.reports.hand import hand_blocks
from scorekeeper.reports.stakes import has_only_paid_in, purse_of
from scorekeeper.reports.standings import with_standings
from scorekeeper.reports.telling import describe
from scorekeeper.scoring import entries
from scorekeeper.scoring.game import Game, Row


def after_amendment(said: str, changed: Row | None, before: Game, after: Game) -> Report:
    """Scores and money before and after, and whatever else had to be worked out again."""
    blocks: list[Block] = [Text(said)]
    if changed:
        blocks += hand_blocks(changed)
    blocks += _knock_on_effects(before, after)
    blocks += _moved_deals(before, after)
    if before.over and not after.over:
        blocks.append(Text("The game is open again."))
    return with_standings([*blocks, Text(), _was_and_now(before, after)], after)


def _knock_on_effects(before: Game, after: Game) -> Iterator[Block]:
    """The entries that no longer stand, and those that now read differently."""
    was, now = _all_but_hands(before), _all_but_hands(after)
    for identity, row in was.items():
        if identity not in now:
            yield Text(f"Taken back: {describe(row)}")
    for identity, row in now.items():
        if identity not in was or describe(was[identity]) != describe(row):
            yield Text(f"Now: {describe(row)}")
    standing = {row.id for row in after.hands}
    for row in before.hands:
        if row.id not in standing:
            yield Text(f"Taken back: {describe(row)}")


def _all_but_hands(game: Game) -> dict[tuple[int, str], Row]:
    return {_identity(row): row for row in game.rows if not row.result}


def _identity(row: Row) -> tuple[int, str]:
    """A latecomer whose start has changed is still the same latecomer."""
    if isinstance(row.event, entries.Join):
        return row.id, row.event.player
    return row.id, repr(row.event)


def _was_and_now(before: Game, after: Game) -> Table:
    measures: dict[str, Callable[[Game, str], Cell]] = {}
    if before.has_points or after.has_points:
        measures["Score"] = lambda game, name: figure(game.final(name))
    if has_only_paid_in(before) and has_only_paid_in(after):
        measures["Paid"] = _paid
    elif purse_of(after):
        measures["Money"] = _money
    elif after.has_units:
        measures["Units"] = lambda game, name: figure(game.units(name))
    heads, groups = [""], [""]
    rows = {name: TableRow([name]) for name in before.sides if name in after.sides}
    for label, measure in measures.items():
        heads += ["was", "now"]
        groups += [label, label]
        for name, row in rows.items():
            row.cells.extend([measure(before, name), measure(after, name)])
    return Table(heads, [*rows.values()], groups)


def _money(game: Game, name: str) -> Cell:
    purse = purse_of(game)
    return purse.shown(name) if purse else ""


def _paid(game: Game, name: str) -> Cell:
    purse = purse_of(game)
    return purse.paid(name) if purse else ""


def _moved_deals(before: Game, after: Game) -> Iterator[Block]:
    """A hand put in or taken out moves the later ones to other deals and other dealers."""
    old = {row.id: row for row in before.hands}
    kept = [(old[row.id], row) for row in after.hands if row.id in old]
    if varies_by_deal(after.ruleset) or after.rules().game.deals:
        moved = [(was, now) for was, now in kept if was.deal != now.deal]
        if moved:
            was, now = moved[0]
            said = f"Hand {now.number} is now deal {now.deal}, not deal {was.deal}"
            if len(moved) > 1:
                said += ", and the hands after it move too"
            yield Text(f"{said}.")
    for was, now in kept:
        if was.dealer != now.dealer and was.event == now.event:
            yield Text(
                f"The deal moves: hand {now.number} now counts as dealt by {now.dealer}, "
                f"not {was.dealer}."
            )
            return
