"""What a table should hear about something that it has just agreed."""

from collections.abc import Iterator

from scorekeeper.reports.document import Text
from scorekeeper.rules.nested import flatten
from scorekeeper.rules.ruleset import Ruleset
from scorekeeper.rules.schema import Rules
from scorekeeper.rules.toml_text import toml_value
from scorekeeper.scoring.entries import End
from scorekeeper.scoring.game import Game
from scorekeeper.wording import listing


def who_takes_what(game: Game) -> Text:
    """For a game that has just ended with an agreed split."""
    ending = game.rows[-1].event
    assert isinstance(ending, End)
    whole = sum(ending.shares.values())
    takers = (f"{side} takes {100 * share / whole:.3g}%" for side, share in ending.shares.items())
    said = f"{listing(takers)}."
    left_out = [side for side in game.playing if side not in ending.shares]
    if left_out:
        verb = "gets" if len(left_out) == 1 else "get"
        said += f" {listing(left_out)} {verb} nothing."
    return Text(said)


def left_from_old_target(before: Ruleset, after: Ruleset) -> list[Text]:
    """The rules that were made for one target, and are still in force under another."""
    old, new = before.base.game.target, after.base.game.target
    if old is None or new is None or old == new:
        return []
    remarks = [
        *_buy_in_limit(before.base, after.base, old, new),
        *_costs_of_leaving_a_hand(before.base, after.base, old),
        *_steps(after, old, new),
    ]
    return [Text(remark) for remark in remarks]


def _buy_in_limit(before: Rules, after: Rules, old: int, new: int) -> Iterator[str]:
    limit = after.buy_in.up_to_score
    if limit is None or after.buy_in.cost is None or limit != before.buy_in.up_to_score:
        return
    moved = max(limit + new - old, 0)
    yield f"Buy-ins still stop once a score is over {limit}, as for a target of {old}."
    yield f"`agree buy_in.up_to_score={moved}` moves that with the target."


def _costs_of_leaving_a_hand(before: Rules, after: Rules, old: int) -> Iterator[str]:
    costs = {name: call.cost for name, call in after.all_calls.items() if call.cost}
    were = {name: call.cost for name, call in before.all_calls.items() if call.cost}
    if costs and costs == were:
        each = listing(f"{name} {cost}" for name, cost in costs.items())
        name, cost = next(iter(costs.items()))
        yield f"The costs are still those of a game to {old}: {each}."
        yield f"`agree calls.{name}.cost={cost}`, with your own number, changes one."


_STEPPED = {"opening.value": "What a first meld must be worth"}


def _steps(ruleset: Ruleset, old: int, new: int) -> Iterator[str]:
    """Rules that change as a side's score climbs."""
    steps: dict[str, dict[int, str]] = {}
    for when in ruleset.whens:
        score = when.conditions.get("score", {}).get("min", 0)
        if score > 0:
            for key, value in flatten(when.changes).items():
                steps.setdefault(key, {})[score] = toml_value(value)
    for key, values in steps.items():
        each = listing(f"{value} from {score}" for score, value in values.items())
        yield f"{_STEPPED.get(key, key)} still goes up as in a game to {old}: {each}."
        too_high = [score for score in values if score >= new]
        if too_high:
            yield f"The step at {min(too_high)} is never used, since the game is over by then."
        agree = f"agree {key}={values[min(values)]}"
        yield f"That may suit you. If not, `{agree}` sets it for every score."
