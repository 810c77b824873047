"""What a side may leave unsaid in a hand, and what it must be asked for."""

from collections.abc import Sequence

from scorekeeper.entry.clause import Typed
from scorekeeper.entry.side import Holding
from scorekeeper.entry.special import is_taken_on_trust
from scorekeeper.errors import Missing
from scorekeeper.referee.kinds import kinds_of
from scorekeeper.rules.deck import deck_of
from scorekeeper.rules.schema import Rules
from scorekeeper.wording import listing


def is_excused(holding: Holding, caller: Holding | None, rules: Rules) -> bool:
    """Whether a side has told nothing of its cards, and the call means that it need not."""
    if caller is None:
        return False
    call = rules.all_calls[caller.call]
    if holding is caller:
        return call.whole_score and is_taken_on_trust(holding)
    if holding.cards or holding.count is not None or holding.score is not None:
        return False
    only_compared = rules.scoring.method == "compare" and not rules.pool.per_points
    return only_compared and call.limit == 0 and holding.melded is None


def verify_said_enough(
    holding: Holding, is_caller: bool, everyone: Sequence[Holding], typed: Typed, rules: Rules
) -> None:
    counts_matter = rules.scoring.method != "none"
    if holding.score is not None:
        return
    # A line that needed no count under one call may need it under another.
    if holding.settled and (holding.settled.count is not None or not counts_matter):
        return
    has_count = holding.count is not None or bool(holding.cards)
    emptied = is_caller and rules.all_calls[holding.call].limit == 0
    if counts_matter and not (has_count or emptied):
        how = "a number, or the cards"
        if holding.melded is not None:
            how = "held=N, or the cards"
        reason = f"What did {holding.side} have? Give {how}: a player left out is not a zero."
        if (is_caller and holding.melded is None) or holding.melded or holding.tally:
            reason = f"What did {holding.side} have left? Give {how}, or 0 for nothing."
        raise Missing(reason + _if_those_were_points(typed, rules))
    if rules.scoring.melds and holding.melded is None:
        _verify_tallies_valued(holding, rules)
        must_have_melded = is_caller or not counts_matter
        says_nothing = not (holding.cards or holding.tally)
        if must_have_melded and says_nothing and _melds_score(everyone, rules):
            raise Missing(
                f"What did {holding.side} meld? Give the melds in [brackets], or melded=N."
            )


def _verify_tallies_valued(holding: Holding, rules: Rules) -> None:
    tallied = sorted(holding.tally.keys() & rules.kinds)
    if tallied and any(deck_of(rules).held_values):
        raise Missing(
            f"What are the cards in {holding.side}'s {listing(tallied)} worth? Give that as "
            "melded=N. A meld in [brackets] is counted already, and needs no tally."
        )


def _melds_score(everyone: Sequence[Holding], rules: Rules) -> bool:
    """Where cards have no values, a table may be playing without points for melds."""
    if any(deck_of(rules).held_values) or any(each.kind.bonus for each in kinds_of(rules)):
        return True
    return any(each.melded for each in everyone)


def _if_those_were_points(typed: Typed, rules: Rules) -> str:
    if len(typed.clauses) != 1 or rules.scoring.method != "collect":
        return ""
    clause = typed.clauses[0]
    if clause.loose is None or not clause.loose.number:
        return ""
    return f" For points already worked out, type: {clause.side} scores {clause.loose.number}"
