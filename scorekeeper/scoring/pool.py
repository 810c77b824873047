"""A game's money: nothing but transfers between players and the pool, so it sums to zero."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction

Units = int | Fraction


class Pool:
    """The `pot` goes to the winner of the game, the `stakes` to the winner of the next deal."""

    def __init__(self) -> None:
        self.units: dict[str, Units] = defaultdict(int)
        self.pot = 0
        self.stakes = 0
        # What each winner took from the pot, once it has been won.
        self.taken: dict[str, Fraction] = {}

    @property
    def total(self) -> int:
        return self.pot + self.stakes

    def pay_in(self, payer: str, units: int) -> None:
        self.units[payer] -= units
        self.pot += units

    def stake(self, payer: str, units: int) -> None:
        self.units[payer] -= units
        self.stakes += units

    def pay(self, payer: str, payee: str, units: Units) -> None:
        self.units[payer] -= units
        self.units[payee] += units

    def award_stakes(self, winners: Sequence[str]) -> None:
        self._share(self.stakes, dict.fromkeys(winners, 1))
        self.stakes = 0

    def award_pot(self, shares: Mapping[str, int]) -> None:
        self.taken = self._share(self.pot, shares)
        self.pot = 0

    def _share(self, units: int, shares: Mapping[str, int]) -> dict[str, Fraction]:
        taken = {}
        if units:
            for winner, share in shares.items():
                taken[winner] = Fraction(units * share, sum(shares.values()))
                self.units[winner] += taken[winner]
        return taken
