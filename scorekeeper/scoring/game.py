"""Where a game stands: who is in, on what score, who deals and who may buy in."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Literal, Self

from msgspec import Struct

from scorekeeper.errors import Illegal
from scorekeeper.rules.ruleset import Ruleset
from scorekeeper.rules.schema import Rules
from scorekeeper.scoring.columns import Columns
from scorekeeper.scoring.entries import (
    Hand,
    TableEvent,
    TakeOver,
)
from scorekeeper.scoring.points import score_hand
from scorekeeper.scoring.pool import Pool, Units
from scorekeeper.scoring.result import Result
from scorekeeper.scoring.seating import find_person, members, seat_order
from scorekeeper.wording import counted


class Side(Struct):
    """One player or one partnership."""

    # A partnership's is its members', joined by +.
    name: str
    # `just out` lasts until the next hand is recorded, and is the time to buy in.
    status: Literal["in", "just out", "out", "left"] = "in"
    # How many times they have bought in.
    buy_ins: int = 0
    # Bought in or joined since the last hand, and so no guide to the score others come in on.
    newcomer: bool = False
    # The stage that they play next, in a game where each side moves on alone.
    stage: int = 1


class Row(Struct):
    """An event as it took effect. It is filled in as it is folded, and never changed after."""

    # The entry that recorded it or, if it is implied, the hand that implies it.
    id: int
    # What happened, as last amended.
    event: TableEvent
    # The rules in force as it happened.
    rules: Rules
    # Nobody recorded it: it is a buy-in or a leave that an amendment has made necessary.
    implied: bool = False
    # A hand's number on the sheet, from 1. Any other event has 0.
    number: int = 0
    # Which of the game's deals a hand was. A void hand does not use one up.
    deal: int = 0
    # The person who dealt a hand.
    dealer: str = ""
    # How a hand was scored.
    result: Result | None = None
    # The points that each side scored by it.
    points: dict[str, int] = {}
    # The units that each side paid for it.
    paid: dict[str, int] = {}
    # Each side's score after it.
    totals: dict[str, int] = {}
    # The same, with any end-of-game bonuses.
    finals: dict[str, int] = {}
    # The scores after it in each game, where several are scored side by side.
    columns: list[dict[str, int]] = []
    # What each side had won after it, in units.
    units: dict[str, Units] = {}
    # The sides that it put out of the game.
    went_out: list[str] = []
    # The stage that each side completed by it.
    completed: dict[str, int] = {}
    # The sides that were at the table both before and after it.
    seated: list[str] = []
    # Whether the table was playing for units, and not for points.
    for_units: bool = False
    # For a join: what the rules would start them on.
    usual_start: int | None = None

    @property
    def hand(self) -> Hand:
        assert isinstance(self.event, Hand)
        return self.event


class Game:
    def __init__(self, ruleset: Ruleset, sides: Sequence[str], dealer: str) -> None:
        # The rules, with every change agreed so far.
        self.ruleset = ruleset
        # The sides that sat down at the start.
        self.first_sides = sides
        # Every side that has had a seat, in seat order.
        self.sides = {name: Side(name) for name in sides}
        # Every person, in the order that they sit.
        self.seats = seat_order(sides)
        # The side that each person plays for.
        self.side_of = {person: name for name in sides for person in members(name)}
        # The points.
        self.columns = Columns(ruleset.base.game)
        # The units.
        self.pool = Pool()
        # Every event that has taken effect, in order.
        self.rows: list[Row] = []
        # Those of the rows that are hands.
        self.hands: list[Row] = []
        # Which deal the next hand is.
        self.deal = 1
        # Whether it has been played out, or ended by the table.
        self.over = False
        # The game would have ended, but for a tie that another deal must settle.
        self.playing_off = False
        # Empty until it is over.
        self.winners: list[str] = []
        # Entries that an amendment has left after the end of the game.
        self.stranded: dict[int, TableEvent] = {}
        # By entry id, leavers whom an amendment has made the last one in. They stay in.
        self.cannot_leave: dict[int, str] = {}
        # The deal passes on from this person, unless they deal again.
        self.last_dealer = dealer
        self.deals_again = True
        # Those who come in between the same two hands start level, with buy-ins or without.
        self.held_entry_score: int | None = None
        self.held_late_score: int | None = None
        # The score that everyone began on.
        self.start = self.rules().game.start
        for name in sides:
            self.columns[0].scores[name] = self.start
            self.pool.pay_in(name, self.rules().pool.ante)

    def copy(self) -> Self:
        """One that can be played on, and leave this one as it is. Rules and rows never change."""
        shared = {
            id(self.ruleset): self.ruleset,
            id(self.rows): list(self.rows),
            id(self.hands): list(self.hands),
        }
        return deepcopy(self, shared)

    @property
    def playing(self) -> list[str]:
        return [side.name for side in self.sides.values() if side.status == "in"]

    @property
    def seated(self) -> list[str]:
        """Everyone who has not left, whether still in or out."""
        return [side.name for side in self.sides.values() if side.status != "left"]

    @property
    def has_units(self) -> bool:
        """Whether units are played for, or were before a rule was changed."""
        return self.rules().has_units or any(self.pool.units.values())

    @property
    def has_points(self) -> bool:
        """Whether anything in this game is scored in points."""
        rules = self.rules()
        if rules.scoring.method != "compare" or rules.game.target is not None:
            return True
        return not self.has_units or any(map(self.final, self.sides))

    @property
    def people_playing(self) -> int:
        people = 0
        for side in self.side_of.values():
            if self.sides[side].status == "in":
                people += 1
        return people

    def rules(self, side: str | None = None) -> Rules:
        """The rules for the next hand, and for one side if its score or stage changes them."""
        if not self.ruleset.whens:
            return self.ruleset.base
        if not side:
            return self.ruleset.at(self.people_playing, self.deal)
        return self.ruleset.at(self.people_playing, self.deal, self.score(side), self.stage(side))

    def stage(self, name: str) -> int:
        return self.sides[name].stage if name in self.sides else 1

    @property
    def dealt_in(self) -> list[str]:
        """The sides that take part in the next hand."""
        idle = self.idle_dealer(self.playing)
        return [name for name in self.playing if name != idle]

    def idle_dealer(self, sides: Sequence[str], dealer: str = "") -> str | None:
        """The side that sits a hand out because it deals. With only two left, both play."""
        if self.rules().game.dealer_sits_out and len(sides) > 2:
            return self.side_of[dealer or self.dealer]
        return None

    def score(self, name: str) -> int:
        return self.columns.score(name)

    def final(self, name: str) -> int:
        return self.score(name) + sum(amount for amount, _ in self.columns.bonuses(name))

    def units(self, name: str) -> Units:
        return self.pool.units[name]

    def standing(self, name: str) -> Units:
        """What a side is ranked by: its final score or, with no points played for, its units."""
        return self.final(name) if self.has_points else self.units(name)

    def find(self, text: str) -> str:
        """The side that a name, a partner's name or the start of one means."""
        sides = {self.side_of[find_person(part, self.seats)] for part in members(text)}
        if len(sides) > 1:
            raise Illegal(f"{text} are not partners.")
        return sides.pop()

    @property
    def dealer(self) -> str:
        seats = self.seats_after(self.last_dealer)
        if self.rules().game.next_dealer == "right":
            seats = [*reversed(seats[:-1]), self.last_dealer]
        if self.deals_again:
            seats.insert(0, self.last_dealer)
        for person in seats:
            if self.sides[self.side_of[person]].status == "in":
                return person
        return seats[0]

    def in_seat_of(self, person: str, earlier: Row) -> str:
        """Who had this person's seat at the time of an earlier row."""
        for row in reversed(self.rows):
            if row is earlier:
                break
            if isinstance(row.event, TakeOver) and row.event.new == person:
                person = row.event.old
        return person

    def seats_after(self, person: str) -> list[str]:
        """Once round the table to the left, ending with this person."""
        start = self.seats.index(person) + 1
        return self.seats[start:] + self.seats[:start]

    def next_after(self, person: str, without: Sequence[str] = ()) -> str:
        """The first to their left who is playing, and not for one of the sides left out."""
        playing = {*self.playing} - {*without}
        return next(each for each in self.seats_after(person) if self.side_of[each] in playing)

    def from_left_of(self, person: str) -> list[str]:
        if len(self.seats) == len(self.sides):  # There are no partners.
            return self.seats_after(person)
        sides = []
        for each in self.seats_after(person):
            if self.side_of[each] not in sides:
                sides.append(self.side_of[each])
        return sides

    @property
    def _survivors(self) -> list[str]:
        return [name for name in self.playing if not self.sides[name].newcomer] or self.playing

    def _highest_still_in(self) -> int:
        return max(map(self.score, self._survivors), default=0)

    @property
    def entry_score(self) -> int:
        """The buy-in score. It holds until the next hand."""
        rules = self.rules()
        if rules.buy_in.cost is None or not self.hands:
            return self.start
        if self.held_entry_score is not None:
            return self.held_entry_score
        return self._below_target(self._highest_still_in() + rules.buy_in.offset)

    def usual_start(self, name: str) -> int:
        """What a latecomer, or a leaver who comes back, starts on unless the table chooses."""
        rules = self.rules()
        if rules.buy_in.cost is not None:
            return self.entry_score
        if name in self.sides:
            return self.score(name)
        if not rules.low_wins or rules.game.counts_down:
            return self.start
        if self.held_late_score is not None:
            return self.held_late_score
        return self._below_target(max(map(self.score, self.playing)))

    def _below_target(self, score: int) -> int:
        target = self.rules().game.target
        if target is None:
            return score
        return min(score, target - 1)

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
        allowed = []
        for side in self.sides.values():
            if side.status == "just out" and not self.over and not self.why_no_buy_in(side.name):
                allowed.append(side.name)
        return allowed

    def scored(self, hand: Hand, dealer: str = "") -> Result:
        """What a hand would score if it were the next. The `dealer` is given if already known."""
        caller = None
        for line in hand.players:
            if line.call:
                caller = line.name
                break
        from_left = self.from_left_of(dealer or hand.dealer or self.dealer)
        return score_hand(hand, self.rules(caller), from_left)
