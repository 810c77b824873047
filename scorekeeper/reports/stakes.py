"""A game's money as it stands, to the same penny as a settlement."""

from typing import Any

from msgspec import Struct

from scorekeeper.reports.document import Figure, figure, money
from scorekeeper.reports.subjects import does
from scorekeeper.rules.unit import sign_of
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.pool import Units
from scorekeeper.scoring.seating import members
from scorekeeper.scoring.settlement import pennies_won, stake_of
from scorekeeper.wording import counted


class Purse(Struct, frozen=True):
    currency: str  # That of the stake.
    won: dict[str, int]  # Pennies by side. What has been paid into a live pool counts as lost.

    @property
    def pool(self) -> int:
        return -sum(self.won.values())

    def shown(self, name: str) -> Figure:
        return money(self.won[name], self.currency)

    def paid(self, name: str) -> Figure:
        return money(-self.won[name], self.currency)


def purse_of(game: Game) -> Purse | None:
    """None if the game has no stake."""
    stake = stake_of(game)
    if stake is None:
        return None
    by_person = pennies_won(game, stake)
    won = {name: sum(by_person[person] for person in members(name)) for name in game.sides}
    return Purse(stake.currency, won)


def has_only_paid_in(game: Game) -> bool:
    """Whether all the money so far has gone into a pool that is still to be won."""
    rules, purse = game.rules(), purse_of(game)
    if purse is None or game.over or not rules.has_pool:
        return False
    pay_each_other = rules.scoring.pays_units or any(c.units for c in rules.all_calls.values())
    return not pay_each_other and max(purse.won.values()) <= 0


def purse_data(purse: Purse | None) -> dict[str, Any]:
    if purse is None:
        return {"currency": None, "pool_money": None}
    return {"currency": sign_of(purse.currency), "pool_money": money(purse.pool)}


def price_of_buying_in(game: Game) -> str:
    """With the money too, where that comes to whole pennies."""
    cost, stake = game.rules().buy_in.cost or 0, stake_of(game)
    units = counted(cost, "unit")
    if stake is None or (pennies := stake.amount * cost * 100).denominator != 1:
        return units
    return f"{units} ({money(int(pennies), stake.currency)})"


def what_is_owed(name: str, game: Game) -> str:
    """For a leaver. Empty where nothing but points is played for."""
    if purse := purse_of(game):
        balance: Units = purse.won[name]
        amount = str(money(abs(purse.won[name]), purse.currency))
    elif game.has_units:
        balance = game.units(name)
        amount = counted(figure(max(balance, -balance)), "unit")
    else:
        return ""
    if balance > 0:
        return does(name, f"is owed {amount}.")
    if balance:
        return does(name, f"owes {amount}.")
    return does(name, "owes nothing.")
