"""Where a game stands: who is in, on what score, who deals and who may buy in."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from scorekeeper.errors import Illegal
from scorekeeper.rules.ruleset import Ruleset
from scorekeeper.rules.schema import Rules
from scorekeeper.scoring.columns import Columns
from scorekeeper.scoring.entries import (
    Hand,
    TableEvent,
)
from scorekeeper.scoring.points import Result, score_hand
from scorekeeper.scoring.pool import Pool, Units
from scorekeeper.scoring.seating import find_person, members, seat_order
from scorekeeper.wording import counted


class Side(Struct):
    """One player or one partnership. `just out` lasts until the next hand is recorded."""

    name: str
    status: Literal["in", "just out", "out", "left"] = "in"
    buy_ins: int = 0
    # Bought in or joined since the last hand, and so no guide to the score others come in on.
    newcomer: bool = False


class Row(Struct):
    """An event as it took effect. `implied` ones were worked out after an amendment."""

    id: int
    event: TableEvent
    rules: Rules
    implied: bool = False
    number: int = 0
    dealer: str = ""
    result: Result | None = None
    points: dict[str, int] = {}
    paid: dict[str, int] = {}
    totals: dict[str, int] = {}
    columns: list[dict[str, int]] = []
    went_out: list[str] = []

    @property
    def hand(self) -> Hand:
        assert isinstance(self.event, Hand)
        return self.event


class Game:
    def __init__(self, ruleset: Ruleset, sides: Sequence[str], dealer: str) -> None:
        self.ruleset = ruleset
        self.first_sides = sides
        self.sides = {name: Side(name) for name in sides}
        self.seats = seat_order(sides)
        self.side_of = {person: name for name in sides for person in members(name)}
        self.columns = Columns(ruleset.base.game)
        self.pool = Pool()
        self.rows: list[Row] = []
        self.hands: list[Row] = []
        self.deal = 1
        self.over = False
        self.winners: list[str] = []
        # Entries that an amendment has left after the end of the game.
        self.stranded: dict[int, TableEvent] = {}
        self.last_dealer, self.deals_again = dealer, True
        self.held_entry_score: int | None = None
        for name in sides:
            self.pool.pay_in(name, self.rules().pool.ante)

    @property
    def playing(self) -> list[str]:
        return [side.name for side in self.sides.values() if side.status == "in"]

    @property
    def people_playing(self) -> int:
        return sum(len(members(name)) for name in self.playing)

    def rules(self, side: str | None = None) -> Rules:
        """The rules for the next hand, and for one side if its score changes them."""
        if not self.ruleset.whens:
            return self.ruleset.base
        return self.ruleset.at(self.people_playing, self.deal, self.score(side) if side else 0)

    def score(self, name: str) -> int:
        return self.columns.score(name)

    def final(self, name: str) -> int:
        return self.score(name) + sum(amount for amount, _ in self.columns.bonuses(name))

    def units(self, name: str) -> Units:
        return self.pool.units[name]

    def find(self, text: str) -> str:
        """The side that a name, a partner's name or the start of one means."""
        sides = {self.side_of[find_person(part, self.seats)] for part in members(text)}
        if len(sides) > 1:
            raise Illegal(f"{text} are not partners.")
        return sides.pop()

    @property
    def dealer(self) -> str:
        seats = [self.last_dealer] * self.deals_again + self.seats_after(self.last_dealer)
        return next((p for p in seats if self.sides[self.side_of[p]].status == "in"), seats[0])

    def seats_after(self, person: str) -> list[str]:
        """Once round the table to the left, ending with this person."""
        start = self.seats.index(person) + 1
        return self.seats[start:] + self.seats[:start]

    def from_left_of(self, person: str) -> list[str]:
        return [*dict.fromkeys(self.side_of[each] for each in self.seats_after(person))]

    @property
    def _survivors(self) -> list[str]:
        return [name for name in self.playing if not self.sides[name].newcomer] or self.playing

    def _highest_still_in(self) -> int:
        return max(map(self.score, self._survivors), default=0)

    @property
    def entry_score(self) -> int:
        """What a buy-in or a latecomer starts on. It holds until the next hand."""
        rules = self.rules()
        if rules.buy_in.cost is None or not self.hands:
            return 0
        if self.held_entry_score is not None:
            return self.held_entry_score
        score = self._highest_still_in() + rules.buy_in.offset
        return min(score, rules.game.target - 1) if rules.game.target else score

    def why_no_buy_in(self, name: str) -> Illegal | None:
        side, rules = self.sides[name], self.rules().buy_in
        if rules.cost is None:
            return Illegal(f"There are no buy-ins in {self.ruleset.title}.", "buy_in.cost")
        if side.status == "in":
            return Illegal(f"{name} is still in, on {self.score(name)}.")
        if side.status != "just out":
            return Illegal(f"{name} can only buy in straight after the hand that put them out.")
        if rules.max is not None and side.buy_ins >= rules.max:
            return Illegal(f"{name} is allowed {counted(rules.max, 'buy-in')}.", "buy_in.max")
        if len(self._survivors) < rules.min_survivors:
            reason = f"A buy-in needs {counted(rules.min_survivors, 'player')} still in."
            return Illegal(reason, "buy_in.min_survivors")
        if rules.up_to_score is not None and self._highest_still_in() > rules.up_to_score:
            reason = f"Buy-ins stop once a score still in is over {rules.up_to_score}."
            return Illegal(reason, "buy_in.up_to_score")
        return None

    @property
    def may_buy_in(self) -> list[str]:
        just_out = (side.name for side in self.sides.values() if side.status == "just out")
        return [] if self.over else [name for name in just_out if not self.why_no_buy_in(name)]

    def scored(self, hand: Hand) -> Result:
        """What a hand would score if it were the next."""
        caller = next((line.name for line in hand.players if line.call), None)
        return score_hand(hand, self.rules(caller), self.from_left_of(hand.dealer or self.dealer))
