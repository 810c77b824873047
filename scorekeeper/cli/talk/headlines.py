"""The sentence that answers a question outright, above the table that shows more. Pure."""

import re

from msgspec.structs import replace

from scorekeeper.cli.talk import corrections
from scorekeeper.cli.talk.gist import Gist, gist_of, sides_named
from scorekeeper.cli.talk.question_words import PAYING
from scorekeeper.reports.document import figure, money
from scorekeeper.reports.stakes import purse_of, what_is_owed
from scorekeeper.reports.subjects import does
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.settlement import stake_of, to_pennies
from scorekeeper.scoring.winnings import winnings
from scorekeeper.wording import listing

_LEAD = (
    r"ahead|lead|leading|winning|behind|losing|gap|margin|spread|difference"
    r"|by(?: in the end)?(?: please)?$|is in it$|^by how"
    r"|between (?:us|them)|in front|beat|beating|far back"
)
_POOL = (
    r"(?:split|chop|chopped|divided?) it|jar|tin|dish|saucer|bowl|tub|pot|pool|kitty|prize"
    r"|winner (?:actually )?(?:gets?|takes?|wins?)|takes? out"
    r"|(?:each|both) (?:of \w+ )?(?:gets?|takes?)|share"
)
_MONEY = (
    rf"{PAYING}|put in|leave on the table|sunk|cost @|much (?:did|has|have) @ (?:win|won|lose|lost)"
    r"|(?:up|down)(?: on the (?:night|evening|game|money)| in total| altogether|$)"
)
_PUT_IN = r"(?:put|paid|chipped) in(?:to)?"
_TO_GO = (
    r"(?:how (?:many|much)(?: more)?(?: points)?|what) (?:do|does) \S+ (?:and \S+ )?(?:still )?"
    r"(?:need|require)(?: now| still)?(?=$|(?: in order)? to (?:win|reach|finish))"
)
_HOW_THE_MONEY_CAME = (
    r"(?i)\b(?:how(?! much| many|'?s| is the money)|why|explain) .*"
    r"(?:[£$€₹]\d|\d\.\d\d|money|euro|pound|dollar|quid|buck)"
)


def headline(question: str, game: Game) -> str:
    """Empty if the table says it as well."""
    gist = gist_of(question, game)
    if re.search(_HOW_THE_MONEY_CAME, question) and (working := _money_worked_out(game)):
        return working
    if gist.says(_TO_GO) and not gist.says("beat|catch") and (to_go := _to_go(gist, game)):
        return to_go
    if gist.says(_PUT_IN) and (paid := _put_in(gist, game)):
        return paid
    if gist.says(_POOL):
        return _pool(gist, game)
    if gist.says(_LEAD) and not (gist.hands or gist.says("was|were|before|apart|except|ago")):
        return _lead(gist, game)
    if gist.says(_MONEY) and not gist.says("i|we|me|us") and len(sides_named(gist, game)) == 1:
        return _owed(sides_named(gist, game)[0], game)
    return ""


def why_this_dealer(question: str, game: Game) -> str:
    """Empty unless the deal has stayed where it was, which is what puzzles people."""
    if not (game.hands and gist_of(question, game).says("why|how come|again|really|still")):
        return ""
    last = game.hands[-1]
    if last.result and last.result.void and last.dealer == game.dealer:
        return "After a void hand, the same player deals again."
    return ""


def why_it_scored(question: str, number: str, game: Game) -> str:
    """The sum names an undercut, but does not say what one is."""
    gist = gist_of(question, game)
    row = corrections.hand_meant(replace(gist, hands=[number]), game)
    if row is None or row.result is None or not gist.says("why|how come"):
        return ""
    if not (row.result.beaten and row.rules.scoring.undercut):
        return ""
    return (
        "Whoever ended the hand did not have the lower count, and so was undercut. "
        f"The other side gets {row.rules.scoring.undercut} for that (scoring.undercut)."
    )


def _pool(gist: Gist, game: Game) -> str:
    purse = purse_of(game)
    if purse is None or not game.rules().has_pool:
        return ""
    if game.over:
        return taken_from_pool(game)
    pool = f"There is {money(purse.pool, purse.currency)} in the pool."
    if gist.says("split|chop|chopped|shared?|divided?"):
        share, odd_pennies = divmod(purse.pool, len(game.playing))
        each = f"{money(share, purse.currency)} each"
        if odd_pennies:
            each = f"about {each}"
        return f"{pool} `split the pot` gives {listing(game.playing)} {each}."
    if gist.says("winner|second|all of it|whole"):
        return f"{pool} It all goes to the winner, unless you agree to split it."
    return pool


def _put_in(gist: Gist, game: Game) -> str:
    """Once the pool is won, the standings no longer show it."""
    stake, sides = stake_of(game), sides_named(gist, game) or game.sides
    if stake is None or not (game.over and game.pool.taken) or game.rules().scoring.pays_units:
        return ""
    each = []
    for side in sides:
        units = game.pool.taken.get(side, 0) - game.units(side)
        each.append(f"{side} {money(round(units * stake.amount * 100), stake.currency)}")
    return f"Paid into the pool: {', '.join(each)}."


def taken_from_pool(game: Game) -> str:
    stake, taken = stake_of(game), game.pool.taken
    if stake is None or not taken:
        return ""
    pennies = to_pennies([units * stake.amount * 100 for units in taken.values()])
    each = [
        does(side, f"takes {money(n, stake.currency)}")
        for side, n in zip(taken, pennies, strict=True)
    ]
    return f"From the pool, {listing(each)}. If nobody has paid in yet, settle as below instead."


def _owed(side: str, game: Game) -> str:
    purse = purse_of(game)
    if purse and game.rules().has_pool and not game.over:
        return does(side, f"is in for {purse.paid(side)} so far.")
    return what_is_owed(side, game)


def _money_worked_out(game: Game) -> str:
    purse, won = purse_of(game), winnings(game)
    if purse is None or game.has_units or not game.hands:
        return ""
    each = [f"{side} {figure(points)} ({purse.shown(side)})" for side, points in won.items()]
    basis = "Each point of difference between the final scores, with any bonuses,"
    return f"{basis} is worth {game.rules().game.unit}. Points up or down: {', '.join(each)}."


def _to_go(gist: Gist, game: Game) -> str:
    rules = game.rules().game
    if game.over or rules.target is None or len(game.columns) > 1 or game.rules().low_wins:
        return ""
    short = {
        side: rules.to_go(game.score(side)) for side in sides_named(gist, game) or game.playing
    }
    if not all(short.values()):
        return ""
    return (
        f"{listing(does(side, f'needs {n}') for side, n in short.items())} to reach {rules.target}."
    )


def _leader_and(named: list[str], gist: Gist, game: Game) -> list[str]:
    """The leader, and whoever is asked about: a named side, the last, or else the second."""
    ranked = sorted(game.playing, key=lambda side: -game.standing(side) * game.rules().favour)
    if len(named) == 1 and named[0] in ranked[1:]:
        return [ranked[0], named[0]]
    if gist.says("losing"):
        return [*ranked[:1], *ranked[1:][-1:]]
    return ranked[:2]


def _lead(gist: Gist, game: Game) -> str:
    rules = game.rules()
    is_by_score = len(game.columns) == 1 and not rules.game.stages and game.has_points
    sides = sides_named(gist, game)
    if len(sides) != 2:
        sides = _leader_and(sides, gist, game)
    if not is_by_score or len(sides) < 2 or not game.hands:
        return ""
    first, second = sorted(sides, key=lambda side: -game.standing(side) * rules.favour)[:2]
    gap = abs(game.standing(first) - game.standing(second))
    if not gap:
        return f"{listing([first, second])} are level."
    if game.over:
        return f"{first} finished {gap} points clear of {second}."
    return does(first, f"leads {second} by {gap}.")
