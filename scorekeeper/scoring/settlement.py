"""Who pays whom. Each game is rounded once, to the penny, so every report adds the same sums."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction

from msgspec import Struct

from scorekeeper.errors import Ambiguous, Illegal
from scorekeeper.rules.unit import NO_STAKE, Unit, read_unit
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.seating import folded, members, seat_order
from scorekeeper.scoring.winnings import winnings
from scorekeeper.wording import listing

_ONE_POINT = Unit(Fraction(1), "")


class Account(Struct, frozen=True):
    """All that settling needs of one game. A thousand take little memory."""

    # What the game is saved as.
    name: str
    over: bool
    stake: Unit | None
    # Units that nobody has won yet.
    pool: int
    # What each side has won, in units or points.
    won: dict[str, Fraction]


class Debt(Struct, frozen=True):
    payer: str
    payee: str
    pennies: int


class Settlement(Struct, frozen=True):
    # None if no game had a stake. The pennies are then hundredths of a point.
    currency: str | None
    # What each person is owed, in pennies.
    balances: dict[str, int]
    payments: list[Debt]
    # Each game settled, and whether it is over.
    games: list[tuple[str, bool]]
    # Games with no stake, which cannot be added to those with one.
    left_out: list[str]


def stake_of(game: Game) -> Unit | None:
    """One for the whole game: the last agreed, for the table as it first sat down."""
    text = game.ruleset.at(len(seat_order(game.first_sides))).game.unit
    if text == NO_STAKE:
        return None
    return read_unit(text)


def account_of(name: str, game: Game) -> Account:
    return Account(name, game.over, stake_of(game), game.pool.total, winnings(game))


def pennies_won(game: Game, stake: Unit) -> dict[str, int]:
    """By person."""
    return _priced(winnings(game), stake)


def _priced(won: dict[str, Fraction], stake: Unit) -> dict[str, int]:
    """The one place where money is rounded: each side's sum, and then its partners' shares."""
    pennies_a_unit = stake.amount * 100
    exact = [amount * pennies_a_unit for amount in won.values()]
    by_person: dict[str, int] = {}
    for side, pennies in zip(won, to_pennies(exact), strict=True):
        people = members(side)
        share, odd_pennies = divmod(pennies, len(people))
        for seat, person in enumerate(people):
            by_person[person] = share
            if seat < odd_pennies:
                by_person[person] += 1
    return by_person


def settle(games: Iterable[tuple[str, Game]], unit: Unit | None = None) -> Settlement:
    return settle_accounts([account_of(name, game) for name, game in games], unit)


def settle_accounts(accounts: Sequence[Account], unit: Unit | None = None) -> Settlement:
    """`unit` prices every game, whatever its own stake."""
    stakes = [(account, unit or account.stake) for account in accounts]
    currency = _one_currency([(account.name, stake) for account, stake in stakes if stake])
    spelling: dict[str, str] = {}
    balances: dict[str, int] = defaultdict(int)
    settled, left_out = [], []
    for account, stake in stakes:
        name = account.name
        if stake is None and currency is not None:
            left_out.append(name)
            continue
        if account.pool:
            raise Illegal(f"The pool of {name} has not been won yet. Finish with `end` first.")
        settled.append((name, account.over))
        for person, pennies in _priced(account.won, stake or _ONE_POINT).items():
            balances[spelling.setdefault(folded(person), person)] += pennies
    return Settlement(currency, dict(balances), _payments(balances), settled, left_out)


def _one_currency(stakes: list[tuple[str, Unit]]) -> str | None:
    first_game_in: dict[str, str] = {}
    for name, stake in stakes:
        first_game_in.setdefault(stake.currency, name)
    if len(first_game_in) > 1:
        each = [f"{name} in {sign or 'a bare number'}" for sign, name in first_game_in.items()]
        raise Ambiguous(
            f"Different currencies cannot be added: {listing(each)}. "
            "Settle them apart, or price them all with one --unit."
        )
    return next(iter(first_game_in), None)


def to_pennies(exact: Sequence[Fraction]) -> list[int]:
    """Round down, then give the spare pennies to those who lost most by it."""
    pennies = [amount // 1 for amount in exact]
    if all(amount.denominator == 1 for amount in exact):
        return pennies
    by_loss = sorted(range(len(exact)), key=lambda index: pennies[index] - exact[index])
    for index in by_loss[: round(sum(exact)) - sum(pennies)]:
        pennies[index] += 1
    return pennies


def _payments(balances: dict[str, int]) -> list[Debt]:
    """Each payment clears at least one person, so there are fewer payments than people."""
    left, payments = dict(balances), []
    for _ in balances:
        payer = min(left, key=left.__getitem__)
        debt = -left[payer]
        # Someone who is owed exactly this comes first, as one payment then clears two.
        payee = max(left, key=lambda name: (left[name] == debt, left[name]))
        pennies = min(debt, left[payee])
        if pennies <= 0:
            break
        payments.append(Debt(payer, payee, pennies))
        left[payer] += pennies
        left[payee] -= pennies
    return payments
