"""What is said under the scores: the result, or who is out and what the next deal is."""

from collections.abc import Iterator

from scorekeeper.reports.contract import contract_of, with_other_ways
from scorekeeper.reports.document import (
    Block,
    Text,
    total_of,
)
from scorekeeper.reports.stakes import price_of_buying_in
from scorekeeper.reports.subjects import does
from scorekeeper.rules.schema import Rules
from scorekeeper.scoring.game import Game
from scorekeeper.wording import counted, listing


def what_next(game: Game, with_sums: bool = True) -> Iterator[Block]:
    if game.over:
        yield from _result(game, with_sums)
        return
    rules = game.rules()
    if closed := [number for number, column in enumerate(game.columns, 1) if column.closed]:
        yield Text(_closed(closed))
    for name, side in game.sides.items():
        if side.status == "just out":
            yield Text(does(name, _is_out(game, name)))
    if len(game.playing) == 1:
        yield Text(f"If nobody does, `end` gives {game.playing[0]} the game.")
        return
    reached = [name for name in game.playing if rules.game.is_reached_by(game.score(name))]
    if game.playing_off and rules.game.stages:
        yield Text(f"{listing(game.playing)} are tied, and play again: the first out wins.")
    elif game.playing_off or (reached and len(game.columns) == 1):
        best = game.columns[0].best(game.playing, rules)
        if not reached:
            yield Text("The game was tied, so another deal is played.")
        elif game.columns[0].is_tied(game.playing, rules) and rules.game.at_target == "end":
            yield Text(f"{listing(best)} are tied, so another hand is played.")
        else:
            yield Text(f"At the target: {listing(reached)}. That counts when the next hand ends.")
    yield from _next_deal(game)


def _is_out(game: Game, name: str) -> str:
    cost = game.rules().buy_in.cost
    refusal = game.why_no_buy_in(name)
    if refusal is None:
        return f"is out. Buying in, on {game.entry_score}, costs {price_of_buying_in(game)}."
    if cost is None:
        return "is out. "
    return f"is out. {refusal.reason}"


def _closed(numbers: list[int]) -> str:
    if len(numbers) == 1:
        return f"Game {numbers[0]} is over."
    return f"Games {listing(numbers)} are over."


def _result(game: Game, with_sums: bool) -> Iterator[Block]:
    if with_sums:
        yield from _final_sums(game)
    rules = game.rules()
    verb = "shares" if is_shared(game) else "wins"
    prize = "the game"
    if rules.pool.ante:
        prize += " and the pool"
    yield Text(does(game.winners, f"{verb} {prize}."), "good")


def is_shared(game: Game) -> bool:
    """Whether a tie has left more winners than the rules look for."""
    return len(game.winners) > game.rules().game.winners


def _final_sums(game: Game) -> Iterator[Block]:
    for name in game.sides:
        if bonuses := bonus_totals(game, name):
            terms = [(game.score(name), "points")]
            for why, points in bonuses.items():
                terms.append((points, why.lower()))
            yield Text(f"{name}: {total_of(terms)}")


def bonus_totals(game: Game, name: str) -> dict[str, int]:
    totals: dict[str, int] = {}
    for amount, why in game.columns.bonuses(name):
        totals[why] = totals.get(why, 0) + amount
    return totals


def _next_deal(game: Game) -> Iterator[Block]:
    rules = game.rules()
    yield from _deal_and_contract(game)
    if rules.game.stages:
        yield from _own_contracts(game)
    minimums = {name: game.rules(name).opening.value for name in game.playing}
    if any(minimums.values()) and game.ruleset.whens:
        each = ", ".join(f"{name} {value}" for name, value in minimums.items())
        yield Text(f"To open: {each}.")
    deals = "deals" if rules.pack.hand_size else "starts"
    if game.idle_dealer(game.playing):
        deals += ", and sits out"
    yield Text(f"{game.dealer} {deals}.")


def _deal_and_contract(game: Game) -> Iterator[Block]:
    """Which deal is next and what is special about it, if deals are counted or differ."""
    rules = game.rules()
    varying: set[str] = set()
    for when in game.ruleset.whens:
        if "deal" in when.conditions:
            varying.update(when.changes)
    if not (rules.game.deals or varying):
        return
    details = []
    if varying:
        details.append(f"{counted(rules.pack.hand_size, 'card')} each")
    if "wilds" in varying and rules.wilds.rank:
        details.append(f"{rules.wilds.rank} wild")
    if not rules.game.stages and (contract := _to_open(rules)):
        details.append(f"open with {contract}")
    said = f"Deal {game.deal}"
    if rules.game.deals:
        said += f" of {rules.game.deals}"
    if details:
        said += f": {'; '.join(details)}"
    yield Text(f"{said}.")


def _to_open(rules: Rules) -> str:
    contract = contract_of(rules)
    if contract and not rules.opening.exact:
        contract += ", or longer"
    if contract and rules.opening.loose == 0:
        contract += ", the whole hand at once"
    return with_other_ways(contract, rules)


def _own_contracts(game: Game) -> Iterator[Block]:
    """Those who need the same melds are told together."""
    needing: dict[str, list[str]] = {}
    for name in game.dealt_in:
        rules = game.rules(name)
        if contract := with_other_ways(contract_of(rules), rules):
            needing.setdefault(contract, []).append(name)
    for contract, names in needing.items():
        yield Text(does(names, f"needs {contract}."))
