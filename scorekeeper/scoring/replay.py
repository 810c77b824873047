"""From events to standings: a pure fold, which referees nothing again."""

from collections.abc import Iterable, Sequence
from itertools import islice

from scorekeeper.rules.cleaning import clean
from scorekeeper.rules.ruleset import Ruleset
from scorekeeper.rules.schema import Rules
from scorekeeper.scoring.ending import (
    end_if_one_is_left,
    finish,
    leaders,
    review_deals,
    review_targets,
)
from scorekeeper.scoring.entries import (
    Adjust,
    Agree,
    BuyIn,
    Deal,
    End,
    Foul,
    Hand,
    Join,
    Leave,
    TableEvent,
    TakeOver,
)
from scorekeeper.scoring.game import Game, Row, Side
from scorekeeper.scoring.pool import Units
from scorekeeper.scoring.result import Result
from scorekeeper.scoring.seating import find_person, members, seat_order
from scorekeeper.scoring.stages import review_stages


def replay(
    ruleset: Ruleset, sides: Sequence[str], dealer: str, events: dict[int, TableEvent]
) -> Game:
    game = Game(ruleset, sides, dealer)
    _fold(game, events)
    return game


def carried_on(earlier: Game, events: dict[int, TableEvent]) -> Game | None:
    """A copy of the game after more events. None if they could alter what has been folded."""
    awaited = _yet_to_buy_in(earlier)
    for event in events.values():
        if isinstance(event, Hand) and any(line.name in awaited for line in event.players):
            return None
    game = earlier.copy()
    _fold(game, events)
    return game


def _yet_to_buy_in(game: Game) -> set[str]:
    """Those whom the last hand put out. If they play on, a buy-in is implied straight after it."""
    went_out: set[str] = set()
    bought_in = set()
    for row in reversed(game.rows):
        went_out.update(name for name in row.went_out if name not in bought_in)
        if isinstance(row.event, BuyIn):
            bought_in.add(row.event.player)
        elif isinstance(row.event, Hand) and row.event.players:
            break
    return went_out


def _fold(game: Game, events: dict[int, TableEvent]) -> None:
    in_order = list(events.values())
    for index, (entry_id, event) in enumerate(events.items(), 1):
        apply(game, entry_id, event)
        if isinstance(event, Hand):
            for name in game.may_buy_in:
                if _plays_on_while_out(game, name, islice(in_order, index, None)):
                    _imply(game, entry_id, [BuyIn(name)])


def _plays_on_while_out(game: Game, name: str, later: Iterable[TableEvent]) -> bool:
    """Whether they are in the next hand with nothing to bring them back, as after an amendment."""
    score, ruleset, just_out = game.score(name), game.ruleset, True
    for event in later:
        match event:
            case Hand() if event.players:
                return any(line.name == name for line in event.players)
            case Hand():  # Even a void hand ends the chance to be adjusted back in.
                just_out = False
            case BuyIn(player) if player == name:
                return False
            case Agree(changes):
                ruleset = ruleset.changed(clean(changes))
            case Adjust(player, points) if player == name and just_out:
                score += points
                if _short_of_target(score, ruleset.at(game.people_playing, game.deal)):
                    return False
    return False


def _short_of_target(score: int, rules: Rules) -> bool:
    return not rules.game.is_reached_by(score)


def apply(game: Game, entry_id: int, event: TableEvent) -> None:
    match event:
        case Hand() if not game.over:
            if _seat_players(game, entry_id, event):
                _take_effect(game, Row(entry_id, event, game.rules()))
            else:
                game.stranded[entry_id] = event
        case BuyIn(player) if player not in game.may_buy_in:
            pass  # No longer due after an amendment, so it is handed back.
        case End() if game.over or (event.last_left and len(game.playing) > 1):
            pass
        case TakeOver():  # The seat has its new name, even if an amendment has ended the game.
            _take_effect(game, Row(entry_id, event, game.rules()))
        case _ if game.over and not (isinstance(event, Agree) and event.is_stake_alone):
            game.stranded[entry_id] = event
        case Leave(player) if game.playing == [player]:
            game.cannot_leave[entry_id] = player
        case _:
            _take_effect(game, Row(entry_id, event, game.rules()))


def _take_effect(game: Game, row: Row) -> None:
    row.seated = game.seated
    row.for_units = row.rules.has_units or game.pool.pot > 0
    match event := row.event:
        case Hand():
            _hand(game, event, row)
        case BuyIn(player):
            _come_in(game, player, game.entry_score, row.rules.buy_in.cost or 0, row)
            game.sides[player].buy_ins += 1
        case Join():
            _join(game, event, row)
        case Leave(player):
            game.sides[player].status = "left"
            row.seated = game.seated
            if not row.implied:
                end_if_one_is_left(game)
        case Deal(dealer):
            game.last_dealer, game.deals_again = find_person(dealer, game.seats), True
        case Foul(player):
            _foul(game, player, row)
        case Adjust(player, points):
            _credit(game, player, points, row)
            # A target is only met at the end of a hand, but it can turn out not to have been.
            side = game.sides[player]
            if side.status == "just out" and _short_of_target(game.score(player), row.rules):
                side.status = "in"
        case Agree(changes, boxes_stand):
            game.ruleset = game.ruleset.changed(clean(changes))
            if boxes_stand:
                for column in game.columns.open:
                    column.bank_boxes(row.rules.game.box)
        case End(shares=shares) if shares:
            winners = [name for name in game.sides if shares.get(name)]
            finish(game, winners, played_out=False, shares=shares)
        case End(split=True):
            finish(game, game.playing, played_out=event.last_left)
        case End():
            finish(game, leaders(game), played_out=event.last_left)
    row.totals = game.columns.totals(game.sides)
    row.finals = game.columns.with_bonuses(row.totals)
    row.units = dict(game.pool.units)
    if len(game.columns) > 1:
        row.columns = [dict(column.scores) for column in game.columns]
    game.rows.append(row)


def _seat_players(game: Game, entry_id: int, hand: Hand) -> bool:
    """After an amendment, who played a hand outranks who the scores say should have."""
    played, playing = [line.name for line in hand.players], game.playing
    if played and played != playing:
        if game.rules().buy_in.cost is None and not {*played} <= {*playing}:
            return False
        _imply(game, entry_id, [BuyIn(name) for name in played if name not in playing])
        _imply(game, entry_id, [Leave(name) for name in playing if name not in played])
    return True


def _imply(game: Game, entry_id: int, events: Sequence[TableEvent]) -> None:
    for event in events:
        _take_effect(game, Row(entry_id, event, game.rules(), implied=True))


def _hand(game: Game, hand: Hand, row: Row) -> None:
    row.dealer, row.number = hand.dealer or game.dealer, len(game.hands) + 1
    row.deal = game.deal
    game.hands.append(row)
    row.result = result = game.scored(hand, row.dealer)
    game.last_dealer, game.deals_again = row.dealer, result.void
    game.held_entry_score = game.held_late_score = None
    for side in game.sides.values():
        side.newcomer = False
        if side.status == "just out":
            side.status = "out"
    if result.void:
        return
    if row.rules.game.resets:
        _reset_scores(game, result, row.rules)
    row.points = result.points()
    for name, points in row.points.items():
        game.columns.enter(name, points, name in result.winners, result.boxes.get(name, 0))
    _pay_for_hand(game, row, result)
    _pass_deal(game, row, result)
    if result.caller and result.call.wins_game:
        finish(game, [result.caller])
        return
    review_stages(game, row, result)
    if not game.over:
        review_targets(game, row)
    if not game.over:
        review_deals(game, row)


def _reset_scores(game: Game, result: Result, rules: Rules) -> None:
    for name, points in result.points().items():
        total = game.score(name) + points
        if points and str(total) in rules.game.resets:
            result.add(name, rules.game.resets[str(total)] - total, f"exactly {total}")


def _pay_for_hand(game: Game, row: Row, result: Result) -> None:
    rules, pool = row.rules.pool, game.pool
    paid: dict[str, Units] = dict.fromkeys(row.points, rules.per_deal)
    if rules.per_deal:
        for name in paid:
            pool.stake(name, rules.per_deal)
    if rules.per_points:
        for name, count in result.counts.items():
            if count >= rules.per_points:
                pool.pay_in(name, count // rules.per_points)
                paid[name] += count // rules.per_points
    for transfer in result.transfers:
        if transfer.payee:
            pool.pay(transfer.payer, transfer.payee, transfer.units)
        else:
            pool.pay_in(transfer.payer, int(transfer.units))
        paid[transfer.payer] += transfer.units
    for name, units in paid.items():
        if units:
            row.paid[name] = int(units)
    if pool.stakes and result.winners:
        pool.award_stakes(result.winners)


def _pass_deal(game: Game, row: Row, result: Result) -> None:
    rule = row.rules.game.next_dealer
    if rule in ("left", "right") or not result.winners:
        return
    losers = [name for name in result.terms if name not in result.winners]
    favour = row.rules.favour
    losers.sort(key=lambda name: (row.points.get(name, 0) * favour, -result.counts.get(name, 0)))
    side = result.winners[0]
    if rule == "loser" and losers:
        side = losers[0]
    seats = game.seats_after(row.dealer)
    game.last_dealer = next(person for person in seats if game.side_of[person] == side)
    game.deals_again = True


def _credit(game: Game, name: str, points: int, row: Row) -> None:
    game.columns.open[0].scores[name] += points
    row.points[name] = row.points.get(name, 0) + points


def _foul(game: Game, player: str, row: Row) -> None:
    scoring = row.rules.scoring
    points = scoring.foul or 0
    if row.rules.low_wins:
        _credit(game, player, points, row)
        return
    for name in game.playing:
        if name != player:
            _credit(game, name, points, row)
            if scoring.zero_sum:
                _credit(game, player, -points, row)


def _come_in(game: Game, name: str, score: int, cost: int, row: Row) -> None:
    game.held_entry_score = game.entry_score
    game.columns.open[0].scores[name] += score - game.score(name)
    game.sides[name].status, game.sides[name].newcomer = "in", True
    game.pool.pay_in(name, cost)
    row.paid[name] = cost


def _join(game: Game, join: Join, row: Row) -> None:
    name = join.player
    row.usual_start = game.usual_start(name)
    start = _starting_score(game, join)
    if name not in game.sides:
        if join.score is None:
            game.held_late_score = start
        names = list(game.sides)
        if join.after:
            names.insert(names.index(join.after) + 1, name)
        else:
            names.append(name)
        game.sides = {each: game.sides.get(each) or Side(each, "left") for each in names}
        game.seats = seat_order(names)
        game.side_of |= dict.fromkeys(members(name), name)
    _come_in(game, name, start, row.rules.pool.ante, row)


def _starting_score(game: Game, join: Join) -> int:
    if join.score is not None:
        return join.score
    if join.start is not None:
        return join.start
    # Format 1 recorded no start, and without buy-ins a latecomer began on 0 whoever wins.
    if game.rules().buy_in.cost is not None:
        return game.entry_score
    return game.score(join.player)
