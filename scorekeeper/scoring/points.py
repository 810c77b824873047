"""From a refereed hand to points, always in one order: count, cap, method, bonus, multiplier."""

from collections.abc import Sequence

from scorekeeper.rules.describe import as_noun
from scorekeeper.rules.schema import Rules
from scorekeeper.scoring.counted import add_unmultiplied, finish_counted, score_counted
from scorekeeper.scoring.entries import Hand, Line
from scorekeeper.scoring.payments import make_payments, move_points, shares
from scorekeeper.scoring.result import NO_CALL, Result


def is_void(ending: str, rules: Rules) -> bool:
    return ending == "misdeal" or (ending == "stock-out" and rules.scoring.stock_out == "void")


def score_hand(hand: Hand, rules: Rules, from_dealers_left: Sequence[str]) -> Result:
    if is_void(hand.ending, rules):
        return Result({}, {}, void=True)
    by_name = {line.name: line for line in hand.players if not line.sits_out}
    result = Result({}, {})
    lines, tallying, drawing = [], [], []
    for name in from_dealers_left:
        if line := by_name.get(name):
            lines.append(line)
            result.terms[name] = []
            if line.tally:
                tallying.append(line)
            if line.call and rules.all_calls.get(line.call, NO_CALL).draw_if_shared:
                drawing.append(name)
    if len(drawing) > 1:
        result.drawn = drawing
        return result
    for line in lines:
        _take_count(line, rules, result)
        if line.melded or line.tally:
            score_counted(line, rules, result)
    result.beaten = _beaten(result, rules)
    result.lowest = _lowest_counts(result, rules)
    if hand.as_points and not rules.low_wins:
        _name_winners(result, lines, rules)
    elif rules.scoring.method == "collect" and result.contenders:
        _collect(result, rules)
    else:
        _charge_own_counts(result, rules)
    make_payments(result, lines, rules)
    _score_call(result, by_name, rules)
    finish_counted(result, tallying, rules)
    _multiply(result, result.call.multiplier * hand.multiplier)
    add_unmultiplied(result, tallying, rules)
    if result.caller and result.call.whole_score and not result.beaten:
        why = as_noun(by_name[result.caller].call)
        result.terms[result.caller] = [(result.call.bonus * rules.favour * hand.multiplier, why)]
    _award_boxes(result, rules, hand.multiplier)
    if rules.game.stages:
        result.advancing = [line.name for line in lines if _advances(line, result, rules)]
    for line in lines:
        if line.score is not None:
            result.terms[line.name] = [(line.score, "as entered")]
            if rules.low_wins:  # It stands for the count, which a pool may be paid by.
                result.counts[line.name] = max(line.score, 0)
    return result


def _award_boxes(result: Result, rules: Rules, multiplier: int) -> None:
    if result.beaten:
        for name in result.lowest:
            result.add_boxes(name, rules.scoring.undercut_boxes)
    elif result.caller:
        result.add_boxes(result.caller, result.call.boxes)
    for name in result.boxes:
        result.boxes[name] *= multiplier


def _advances(line: Line, result: Result, rules: Rules) -> bool:
    if line.name == result.caller and not result.beaten:
        return True
    for name, word in rules.words.items():
        if word and word.advances and line.tally.get(name):
            return True
    return False


def _take_count(line: Line, rules: Rules, result: Result) -> None:
    count = line.count
    if line.call:
        call = rules.all_calls.get(line.call, NO_CALL)
        if call.ends_hand:
            result.caller, result.call = line.name, call
        else:
            count = call.cost
            result.dropped.append(line.name)
    if count is None:
        return
    if rules.scoring.cap is not None:
        count = min(count, rules.scoring.cap)
    result.counts[line.name] = count


def _beaten(result: Result, rules: Rules) -> bool:
    counts = result.contenders
    if result.caller is None or result.caller not in counts:
        return False
    own = counts[result.caller]
    loses_ties = rules.scoring.tied_caller == "loses" and not result.call.unbeatable
    for name, count in counts.items():
        if count < own or (count == own and loses_ties and name != result.caller):
            return True
    return False


def _charge_own_counts(result: Result, rules: Rules) -> None:
    """A count is against the player who holds it, unless it is only there to be compared."""
    scoring = rules.scoring
    if scoring.method == "compare" or scoring.spared != "nobody":
        result.winners = result.lowest
    elif result.caller:
        result.winners = [result.caller]
    spared = []
    if scoring.spared == "lowest":
        spared = result.winners
    elif scoring.spared == "caller" and result.caller in result.winners:
        spared = [result.caller]
    if scoring.method in ("penalty", "deduct"):
        against = -rules.favour
        for name, count in result.counts.items():
            if name not in spared:
                result.add(name, against * count, "held")


def _name_winners(result: Result, lines: Sequence[Line], rules: Rules) -> None:
    """From points already worked out. Where only winners collect, a score shows who won."""
    if rules.scoring.method == "collect" and not rules.scoring.melds:
        result.winners = [line.name for line in lines if (line.score or 0) > 0]
    if result.caller and not result.winners:
        result.winners = [result.caller]
    result.beaten = result.caller is not None and result.caller not in result.winners
    result.lowest = result.winners


def _lowest_counts(result: Result, rules: Rules) -> list[str]:
    """Who collects, from the dealer's left."""
    counts = result.contenders
    if result.caller and result.caller not in counts:
        return [result.caller]
    lowest = min(counts.values(), default=0)
    tied = [name for name, count in counts.items() if count == lowest]
    if result.caller in tied and len(tied) > 1:
        if result.call.unbeatable:
            return [result.caller]
        if rules.scoring.tied_caller != "shares":
            tied.remove(result.caller)
    if rules.scoring.ties == "first":
        return tied[:1]
    return tied


def _collect(result: Result, rules: Rules) -> None:
    scoring = rules.scoring
    result.winners = winners = result.lowest
    lowest = result.counts[winners[0]]
    owed = []
    for name, count in result.counts.items():
        if count > lowest:
            why = f"{name}'s {count}"
            if lowest:
                why += f" less {lowest}"
            owed.append((name, count - lowest, why))
    if result.caller and result.beaten:
        owed.append((result.caller, scoring.undercut, "undercut"))
    if scoring.ties == "split" and len(winners) > 1:
        times_paid = 1
        total = sum(amount for _, amount, _ in owed)
        for winner, share in zip(winners, shares(total, len(winners), shared=True), strict=True):
            result.add(winner, share, f"share of {total}")
    else:
        times_paid = len(winners)
        for winner in winners:
            for _, amount, why in owed:
                result.add(winner, amount, why)
    if scoring.zero_sum:
        for name, amount, why in owed:
            result.add(name, -amount * times_paid, why)


def _score_call(result: Result, lines: dict[str, Line], rules: Rules) -> None:
    caller = result.caller
    if caller is None:
        return
    for word, call in rules.all_calls.items():
        if call.counter is None:
            continue
        claims = _zeros_from(caller, result)
        if claims:
            _reward(result, claims[-1], call.bonus, as_noun(word), rules)
        if len(claims) > 1:
            _reward(result, claims[-1], call.counter, f"counter-{word}", rules)
    lost = result.beaten and (caller not in result.winners or result.call.whole_score)
    if result.call.bonus and result.call.counter is None and not lost:
        _reward(result, caller, result.call.bonus, as_noun(lines[caller].call), rules)


def _zeros_from(caller: str, result: Result) -> list[str]:
    """Those with a count of 0, going round from the caller."""
    names, counts = list(result.terms), result.contenders
    seat = names.index(caller)
    return [name for name in names[seat:] + names[:seat] if counts.get(name) == 0]


def _reward(result: Result, name: str, bonus: int, why: str, rules: Rules) -> None:
    """A bonus is in the player's favour. In a zero-sum game each of the others pays it."""
    if not rules.scoring.zero_sum:
        result.add(name, bonus * rules.favour, why)
        return
    for payer in result.terms:
        if payer != name:
            move_points(result, payer, name, bonus, why)


def _multiply(result: Result, multiplier: int) -> None:
    if multiplier == 1:
        return
    why = "doubled" if multiplier == 2 else f"times {multiplier}"
    for name, points in result.points().items():
        result.add(name, points * (multiplier - 1), why)
