"""From events to standings: a pure fold, which referees nothing again."""

from collections.abc import Iterable, Sequence
from itertools import islice

from scorekeeper.rules.keys import clean
from scorekeeper.rules.ruleset import Ruleset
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
from scorekeeper.scoring.game import Game, Row, Side
from scorekeeper.scoring.points import Result
from scorekeeper.scoring.seating import members, seat_order


def replay(
    ruleset: Ruleset, sides: Sequence[str], dealer: str, events: dict[int, TableEvent]
) -> Game:
    game = Game(ruleset, sides, dealer)
    in_order = list(events.values())
    for index, (entry_id, event) in enumerate(events.items(), 1):
        apply(game, entry_id, event)
        if isinstance(event, Hand) and game.rows and game.rows[-1].went_out:
            back = _played_on_unasked(islice(in_order, index, None))
            _imply(game, entry_id, [BuyIn(name) for name in game.may_buy_in if name in back])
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


def apply(game: Game, entry_id: int, event: TableEvent) -> None:
    if isinstance(event, BuyIn) and event.player not in game.may_buy_in:
        return  # No longer due after an amendment, so it is handed back.
    if isinstance(event, End) and (game.over or (event.last_left and len(game.playing) > 1)):
        return
    if game.over or (isinstance(event, Hand) and not _seat_players(game, entry_id, event)):
        game.stranded[entry_id] = event
    else:
        _take_effect(game, Row(entry_id, event, game.rules()))


def _take_effect(game: Game, row: Row) -> None:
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
            if not row.implied:
                _end_if_one_is_left(game)
        case Foul(player):
            _foul(game, player, row)
        case Adjust(player, points):
            _credit(game, player, points, row)
            # A target is only met at the end of a hand, but it can turn out not to have been.
            if game.score(player) < (row.rules.game.target or 0):
                side = game.sides[player]
                side.status = "in" if side.status == "just out" else side.status
        case Agree(changes):
            game.ruleset = game.ruleset.changed(clean(changes))
        case End(split):
            _finish(game, game.playing if split else _leaders(game), played_out=event.last_left)
    row.totals = {name: game.score(name) for name in game.sides}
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
    game.hands.append(row)
    row.result = result = game.scored(hand)
    game.last_dealer, game.deals_again, game.held_entry_score = row.dealer, result.void, None
    for side in game.sides.values():
        side.status, side.newcomer = "out" if side.status == "just out" else side.status, False
    if result.void:
        return
    row.points = result.points()
    for name, points in row.points.items():
        game.columns.enter(name, points, name in result.winners)
    _pay_for_hand(game, row, result)
    _pass_deal(game, row, result)
    if result.caller and result.call.wins_game:
        _finish(game, [result.caller])
    _review_targets(game, row)
    if not game.over and game.deal >= (row.rules.game.deals or game.deal + 1):
        _finish(game, _leaders(game))
    game.deal += not game.over


def _pay_for_hand(game: Game, row: Row, result: Result) -> None:
    rules = row.rules.pool
    for name in row.points:
        tens = result.counts.get(name, 0) // rules.per_points if rules.per_points else 0
        to_caller = result.call.units if result.caller not in (None, name) else 0
        if paid := tens + rules.per_deal + to_caller:
            row.paid[name] = paid
            game.pool.pay_in(name, tens)
            game.pool.stake(name, rules.per_deal)
            game.pool.pay(name, result.caller or name, to_caller)
    if result.winners:
        game.pool.award_stakes(result.winners)


def _pass_deal(game: Game, row: Row, result: Result) -> None:
    rule = row.rules.game.next_dealer
    if rule == "left" or not result.winners:
        return
    losers = [name for name in result.terms if name not in result.winners]
    favour = row.rules.favour
    losers.sort(key=lambda name: (row.points.get(name, 0) * favour, -result.counts.get(name, 0)))
    side = (losers if rule == "loser" and losers else result.winners)[0]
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
    name, has_buy_ins = join.player, row.rules.buy_in.cost is not None
    usual = game.entry_score if has_buy_ins else game.score(name)
    if name not in game.sides:
        names = list(game.sides)
        names.insert(names.index(join.after) + 1 if join.after else len(names), name)
        game.sides = {each: game.sides.get(each) or Side(each, "left") for each in names}
        game.seats = seat_order(names)
        game.side_of |= dict.fromkeys(members(name), name)
    _come_in(game, name, usual if join.score is None else join.score, row.rules.pool.ante, row)


def _review_targets(game: Game, row: Row) -> None:
    rules, playing = row.rules, game.playing
    if game.over or rules.game.target is None:
        return
    if rules.game.at_target == "end":
        game.columns.close_those_won(playing, rules)
        if not game.columns.open:
            _finish(game, _leaders(game))
        return
    row.went_out = [name for name in playing if game.score(name) >= rules.game.target]
    for name in row.went_out:
        game.sides[name].status = "just out"
    if not game.playing:
        _finish(game, game.columns[0].best(playing, rules))
    elif row.went_out:
        _end_if_one_is_left(game)


def _end_if_one_is_left(game: Game) -> None:
    if len(game.playing) == 1 and not game.may_buy_in:
        _finish(game, game.playing, played_out=game.rules().game.at_target == "eliminate")


def _leaders(game: Game) -> list[str]:
    if len(game.columns) == 1:
        return game.columns[0].best(game.playing, game.rules())
    top = max(map(game.final, game.playing))
    return [name for name in game.playing if game.final(name) == top]


def _finish(game: Game, winners: list[str], played_out: bool = True) -> None:
    """Bonuses belong to a game that was played to its end."""
    names = [side.name for side in game.sides.values() if side.status != "left"]
    for column in game.columns.open if played_out else ():
        leaders = column.best(winners if len(game.columns) == 1 else names, game.rules())
        column.close(leaders, names, game.rules())
    game.over, game.winners = True, winners
    game.pool.award_stakes(game.playing or winners)
    game.pool.award_pot(winners)
