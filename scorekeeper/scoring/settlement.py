"""Who pays whom. Sums stay exact fractions until they are rounded, once, to the penny."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction

from msgspec import Struct

from scorekeeper.errors import Ambiguous, Illegal
from scorekeeper.rules.unit import Unit, read_unit
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.seating import folded, members
from scorekeeper.wording import listing


class Payment(Struct, frozen=True):
    payer: str
    payee: str
    pennies: int


class Settlement(Struct, frozen=True):
    currency: str
    balances: dict[str, int]
    payments: list[Payment]
    # Each game settled, and whether it is over.
    games: list[tuple[str, bool]]


def winnings(game: Game) -> dict[str, Fraction]:
    """What each person has won, in units or points. It sums to zero once the pool is empty."""
    rules, finals = game.rules(), {name: game.final(name) for name in game.sides}
    total, sides = sum(finals.values()), len(finals)
    won: dict[str, Fraction | int]
    if rules.has_units or any(game.pool.units.values()):
        won = {name: game.units(name) for name in finals}
    elif rules.scoring.zero_sum:
        # An adjustment can leave the scores off zero. Everyone bears that equally.
        won = {name: Fraction(final * sides - total, sides) for name, final in finals.items()}
    else:
        won = {name: rules.favour * (final * sides - total) for name, final in finals.items()}
    return {
        person: Fraction(amount, len(members(name)))
        for name, amount in won.items()
        for person in members(name)
    }


def unit_of(game: Game) -> Unit:
    return read_unit(game.rules().game.unit)


def settle(games: Iterable[tuple[str, Game]], unit: Unit | None = None) -> Settlement:
    spelling: dict[str, str] = {}
    owed: dict[str, Fraction] = defaultdict(Fraction)
    currencies, names = set(), []
    for name, game in games:
        if game.pool.total:
            raise Illegal(f"The pool of {name} has not been won yet. Finish with `end` first.")
        names.append((name, game.over))
        worth = unit or unit_of(game)
        currencies.add(worth.currency)
        for person, amount in winnings(game).items():
            owed[spelling.setdefault(folded(person), person)] += amount * worth.amount * 100
    currencies.discard("")
    if len(currencies) > 1:
        raise Ambiguous(f"These games are in {listing(sorted(currencies))}. Give one --unit.")
    balances = dict(zip(owed, to_pennies(list(owed.values())), strict=True))
    return Settlement("".join(currencies), balances, list(_payments(balances)), names)


def to_pennies(exact: Sequence[Fraction]) -> list[int]:
    """Round down, then give the spare pennies to those who lost most by it."""
    pennies = [amount // 1 for amount in exact]
    by_loss = sorted(range(len(exact)), key=lambda index: pennies[index] - exact[index])
    for index in by_loss[: round(sum(exact)) - sum(pennies)]:
        pennies[index] += 1
    return pennies


def _payments(balances: dict[str, int]) -> Iterable[Payment]:
    """Each payment clears at least one person, and the last clears two."""
    left = {name: pennies for name, pennies in balances.items() if pennies}
    while left:
        payer = min(left, key=left.__getitem__)
        payee = max(left, key=lambda name: (left[name] == -left[payer], left[name]))
        pennies = min(-left[payer], left[payee])
        yield Payment(payer, payee, pennies)
        left[payer] += pennies
        left[payee] -= pennies
        left = {name: pennies for name, pennies in left.items() if pennies}
