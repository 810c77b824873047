"""From a refereed hand to points, always in one order: count, cap, method, bonus, multiplier."""

from collections.abc import Sequence

from msgspec import Struct

from scorekeeper.referee.requirements import shortfall, tallied_names
from scorekeeper.rules.deck import deck_of
from scorekeeper.rules.schema import Call, Rules
from scorekeeper.scoring.entries import Hand, Line

_NO_CALL = Call()


class Result(Struct):
    """Each side's `terms` add up to its points. `counts` are after the cap."""

    counts: dict[str, int]
    terms: dict[str, list[tuple[int, str]]]
    winners: list[str] = []
    caller: str | None = None
    call: Call = _NO_CALL
    void: bool = False

    def points(self) -> dict[str, int]:
        return {name: sum(amount for amount, _ in terms) for name, terms in self.terms.items()}

    def add(self, name: str, amount: int, why: str) -> None:
        if amount:
            self.terms[name].append((amount, why))


def is_void(ending: str, rules: Rules) -> bool:
    return ending == "misdeal" or (ending == "stock-out" and rules.scoring.stock_out == "void")


def score_hand(hand: Hand, rules: Rules, from_dealers_left: Sequence[str]) -> Result:
    if is_void(hand.ending, rules):
        return Result({}, {}, void=True)
    by_name = {line.name: line for line in hand.players}
    lines = [by_name[name] for name in from_dealers_left if name in by_name]
    result = Result({}, {line.name: [] for line in lines})
    calls, scoring = rules.all_calls, rules.scoring
    for line in lines:
        call = calls.get(line.call, _NO_CALL)
        count = line.count if call.cost is None else call.cost
        if line.call and call.cost is None:
            result.caller, result.call = line.name, call
        if count is not None:
            result.counts[line.name] = count if scoring.cap is None else min(count, scoring.cap)
        if scoring.melds or line.tally:
            _score_melds(line, rules, result)

    if scoring.method == "collect" and result.counts:
        _collect(result, rules)
    else:
        sign = {"penalty": 1, "deduct": -1}.get(scoring.method, 0)
        for name, count in result.counts.items():
            result.add(name, sign * count, "held")
        result.winners = [result.caller] if result.caller else []
        if scoring.undercut and result.caller and _beaten(result, rules):
            result.add(result.caller, scoring.undercut * (sign or -1), "undercut")
    _score_call(result, by_name, rules)

    multiplier = result.call.multiplier * hand.multiplier
    for name, points in result.points().items() if multiplier != 1 else ():
        result.add(
            name, points * (multiplier - 1), "doubled" if multiplier == 2 else f"times {multiplier}"
        )
    for line in lines:
        if line.score is not None:
            result.terms[line.name] = [(line.score, "as entered")]
    return result


def _score_melds(line: Line, rules: Rules, result: Result) -> None:
    result.add(line.name, line.melded, "melded")
    for name, count in line.tally.items():
        if kind := rules.kinds.get(name):
            result.add(line.name, count * kind.bonus, f"{count} {name}")
        elif bonus := rules.bonus_cards.get(name):
            unearned = shortfall(bonus.needs, "", tallied_names(line.tally, rules), line.melded)
            for_all = bonus.all_against if unearned else bonus.all
            has_all = for_all is not None and count == deck_of(rules).tabled_in_pack(name)
            worth = for_all or 0 if has_all else count * bonus.each
            result.add(line.name, -worth if unearned else worth, f"{name}={count}")


def _beaten(result: Result, rules: Rules) -> bool:
    own = result.counts.get(result.caller or "")
    rivals = [count for name, count in result.counts.items() if name != result.caller]
    if own is None or not rivals:
        return False
    loses_ties = rules.scoring.tied_caller == "loses" and not result.call.unbeatable
    return min(rivals) < own or (min(rivals) == own and loses_ties)


def _collect(result: Result, rules: Rules) -> None:
    scoring, counts, caller = rules.scoring, result.counts, result.caller
    lowest = min(counts.values())
    winners = [name for name, count in counts.items() if count == lowest]
    if caller in winners and len(winners) > 1:
        if result.call.unbeatable:
            winners = [caller]
        elif scoring.tied_caller != "shares":
            winners.remove(caller)
    result.winners = winners
    owed = [
        (name, count - lowest, f"{name}'s {count}" + (f" less {lowest}" if lowest else ""))
        for name, count in counts.items()
        if count > lowest
    ]
    if caller and _beaten(result, rules):
        owed.append((caller, scoring.undercut, "undercut"))
    splitting = scoring.ties == "split" and len(winners) > 1
    total = sum(amount for _, amount, _ in owed)
    share, odd = divmod(total, len(winners))
    for winner in winners:
        if splitting:
            result.add(winner, share + odd * (winner == winners[0]), f"share of {total}")
        for _, amount, why in () if splitting else owed:
            result.add(winner, amount, why)
    for name, amount, why in owed if scoring.zero_sum else ():
        result.add(name, -amount * (1 if splitting else len(winners)), why)


def _score_call(result: Result, lines: dict[str, Line], rules: Rules) -> None:
    caller = result.caller
    if caller is None:
        return
    names = list(result.terms)
    from_caller = names[names.index(caller) :] + names[: names.index(caller)]
    for word, call in rules.all_calls.items():
        if call.counter is not None:
            claims = [name for name in from_caller if result.counts.get(name) == 0]
            if claims:
                _reward(result, claims[-1], call.bonus, word, rules)
                _reward(
                    result, claims[-1], call.counter * (len(claims) > 1), f"counter-{word}", rules
                )
    lost = rules.scoring.method == "collect" and _beaten(result, rules)
    if result.call.counter is None and not lost:
        _reward(result, caller, result.call.bonus, lines[caller].call, rules)


def _reward(result: Result, name: str, bonus: int, why: str, rules: Rules) -> None:
    """A bonus is in the player's favour. In a zero-sum game each of the others pays it."""
    payers = [other for other in result.terms if other != name] if rules.scoring.zero_sum else []
    for payer in payers:
        result.add(payer, -bonus, why)
    result.add(name, bonus * rules.favour * (len(payers) or 1), why)
