"""Where a game stands: a pure fold over its events, which referees nothing again."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Literal

from msgspec import Struct

from scorekeeper.errors import Illegal
from scorekeeper.rules.keys import clean
from scorekeeper.rules.ruleset import Ruleset
from scorekeeper.rules.schema import Rules
from scorekeeper.scoring.columns import Columns
from scorekeeper.scoring.entries import (
    Adjust,
    Agree,
    BuyIn,
    End,
    Foul,
    Hand,
    Join,
    Leave,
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
        self._last_dealer, self._deals_again = dealer, True
        self._entry_score: int | None = None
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
        start = self.seats.index(self._last_dealer) + (not self._deals_again)
        seats = self.seats[start:] + self.seats[:start]
        return next((p for p in seats if self.sides[self.side_of[p]].status == "in"), seats[0])

    def from_left_of(self, person: str) -> list[str]:
        start = self.seats.index(person) + 1
        return [*dict.fromkeys(self.side_of[p] for p in self.seats[start:] + self.seats[:start])]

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
        if self._entry_score is not None:
            return self._entry_score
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

    def apply(self, entry_id: int, event: TableEvent) -> None:
        if isinstance(event, BuyIn) and event.player not in self.may_buy_in:
            return  # No longer due after an amendment, so it is handed back.
        if isinstance(event, End) and (self.over or (event.last_left and len(self.playing) > 1)):
            return
        if self.over or (isinstance(event, Hand) and not self._seat_players(entry_id, event)):
            self.stranded[entry_id] = event
        else:
            self._take_effect(Row(entry_id, event, self.rules()))

    def _take_effect(self, row: Row) -> None:
        match event := row.event:
            case Hand():
                self._hand(event, row)
            case BuyIn(player):
                self._come_in(player, self.entry_score, row.rules.buy_in.cost or 0, row)
                self.sides[player].buy_ins += 1
            case Join():
                self._join(event, row)
            case Leave(player):
                self.sides[player].status = "left"
                if not row.implied:
                    self._end_if_one_is_left()
            case Foul(player):
                self._foul(player, row)
            case Adjust(player, points):
                self._credit(player, points, row)
                self._review_targets(row)
            case Agree(changes):
                self.ruleset = self.ruleset.changed(clean(changes))
            case End(split):
                self._finish(self.playing if split else self._leaders(), played_out=event.last_left)
        row.totals = {name: self.score(name) for name in self.sides}
        if len(self.columns) > 1:
            row.columns = [dict(column.scores) for column in self.columns]
        self.rows.append(row)

    def _seat_players(self, entry_id: int, hand: Hand) -> bool:
        """After an amendment, who played a hand outranks who the scores say should have."""
        played, playing = [line.name for line in hand.players], self.playing
        if played and played != playing:
            if self.rules().buy_in.cost is None and not {*played} <= {*playing}:
                return False
            self.imply(entry_id, [BuyIn(name) for name in played if name not in playing])
            self.imply(entry_id, [Leave(name) for name in playing if name not in played])
        return True

    def imply(self, entry_id: int, events: Sequence[TableEvent]) -> None:
        for event in events:
            self._take_effect(Row(entry_id, event, self.rules(), implied=True))

    def scored(self, hand: Hand) -> Result:
        """What a hand would score if it were the next."""
        caller = next((line.name for line in hand.players if line.call), None)
        return score_hand(hand, self.rules(caller), self.from_left_of(hand.dealer or self.dealer))

    def _hand(self, hand: Hand, row: Row) -> None:
        row.dealer, row.number = hand.dealer or self.dealer, len(self.hands) + 1
        self.hands.append(row)
        row.result = result = self.scored(hand)
        self._last_dealer, self._deals_again, self._entry_score = row.dealer, result.void, None
        for side in self.sides.values():
            side.status, side.newcomer = "out" if side.status == "just out" else side.status, False
        if result.void:
            return
        row.points = result.points()
        for name, points in row.points.items():
            self.columns.enter(name, points, name in result.winners)
        self._pay_for_hand(row, result)
        self._pass_deal(row, result)
        if result.caller and result.call.wins_game:
            self._finish([result.caller])
        self._review_targets(row)
        if not self.over and self.deal >= (row.rules.game.deals or self.deal + 1):
            self._finish(self._leaders())
        self.deal += not self.over

    def _pay_for_hand(self, row: Row, result: Result) -> None:
        rules = row.rules.pool
        for name in row.points:
            tens = result.counts.get(name, 0) // rules.per_points if rules.per_points else 0
            to_caller = result.call.units if result.caller not in (None, name) else 0
            if paid := tens + rules.per_deal + to_caller:
                row.paid[name] = paid
                self.pool.pay_in(name, tens)
                self.pool.stake(name, rules.per_deal)
                self.pool.pay(name, result.caller or name, to_caller)
        if result.winners:
            self.pool.award_stakes(result.winners)

    def _pass_deal(self, row: Row, result: Result) -> None:
        rule = row.rules.game.next_dealer
        if rule == "left" or not result.winners:
            return
        losers = [name for name in result.terms if name not in result.winners]
        favour = -1 if row.rules.low_wins else 1
        losers.sort(
            key=lambda name: (row.points.get(name, 0) * favour, -result.counts.get(name, 0))
        )
        side = (losers if rule == "loser" and losers else result.winners)[0]
        start = self.seats.index(row.dealer) + 1
        seats = self.seats[start:] + self.seats[:start]
        self._last_dealer = next(person for person in seats if self.side_of[person] == side)
        self._deals_again = True

    def _credit(self, name: str, points: int, row: Row) -> None:
        self.columns.open[0].scores[name] += points
        row.points[name] = row.points.get(name, 0) + points

    def _foul(self, player: str, row: Row) -> None:
        scoring = row.rules.scoring
        points = scoring.foul or 0
        if row.rules.low_wins:
            self._credit(player, points, row)
            return
        for name in self.playing:
            if name != player:
                self._credit(name, points, row)
                if scoring.zero_sum:
                    self._credit(player, -points, row)

    def _come_in(self, name: str, score: int, cost: int, row: Row) -> None:
        self._entry_score = self.entry_score
        self.columns.open[0].scores[name] += score - self.score(name)
        self.sides[name].status, self.sides[name].newcomer = "in", True
        self.pool.pay_in(name, cost)
        row.paid[name] = cost

    def _join(self, join: Join, row: Row) -> None:
        name, has_buy_ins = join.player, row.rules.buy_in.cost is not None
        usual = self.entry_score if has_buy_ins else self.score(name)
        if name not in self.sides:
            names = list(self.sides)
            names.insert(names.index(join.after) + 1 if join.after else len(names), name)
            self.sides = {each: self.sides.get(each) or Side(each, "left") for each in names}
            self.seats = seat_order(names)
            self.side_of |= dict.fromkeys(members(name), name)
        self._come_in(name, usual if join.score is None else join.score, row.rules.pool.ante, row)

    def _review_targets(self, row: Row) -> None:
        rules, playing = row.rules, self.playing
        if self.over or rules.game.target is None:
            return
        if rules.game.at_target == "end":
            self.columns.close_those_won(playing, rules)
            if not self.columns.open:
                self._finish(self._leaders())
            return
        for side in self.sides.values():
            if side.status in ("in", "just out"):
                reached = self.score(side.name) >= rules.game.target
                row.went_out += [side.name] if reached and side.status == "in" else []
                side.status = "just out" if reached else "in"
        if not self.playing:
            self._finish(self.columns[0].best(playing, rules))
        elif row.went_out:
            self._end_if_one_is_left()

    def _end_if_one_is_left(self) -> None:
        if len(self.playing) == 1 and not self.may_buy_in:
            self._finish(self.playing, played_out=self.rules().game.at_target == "eliminate")

    def _leaders(self) -> list[str]:
        if len(self.columns) == 1:
            return self.columns[0].best(self.playing, self.rules())
        top = max(map(self.final, self.playing))
        return [name for name in self.playing if self.final(name) == top]

    def _finish(self, winners: list[str], played_out: bool = True) -> None:
        """Bonuses belong to a game that was played to its end."""
        names = [side.name for side in self.sides.values() if side.status != "left"]
        for column in self.columns.open if played_out else ():
            leaders = column.best(winners if len(self.columns) == 1 else names, self.rules())
            column.close(leaders, names, self.rules())
        self.over, self.winners = True, winners
        self.pool.award_stakes(self.playing or winners)
        self.pool.award_pot(winners)


def replay(
    ruleset: Ruleset, sides: Sequence[str], dealer: str, events: dict[int, TableEvent]
) -> Game:
    game = Game(ruleset, sides, dealer)
    in_order = list(events.values())
    for index, (entry_id, event) in enumerate(events.items(), 1):
        game.apply(entry_id, event)
        if isinstance(event, Hand) and game.rows and game.rows[-1].went_out:
            back = _played_on_unasked(islice(in_order, index, None))
            game.imply(entry_id, [BuyIn(name) for name in game.may_buy_in if name in back])
    return game


def _played_on_unasked(later: Iterable[TableEvent]) -> set[str]:
    """Who is in the next hand played with no buy-in recorded, as only an amendment can cause."""
    bought_in = set()
    for event in later:
        if isinstance(event, BuyIn):
            bought_in.add(event.player)
        elif isinstance(event, Hand) and event.players:
            return {line.name for line in event.players} - bought_in
    return set()
