"""Stakes and targets, as they are said in answer to the opening questions. Pure."""

import re
from decimal import Decimal
from fractions import Fraction

from scorekeeper.cli.talk.gist import without_chatter
from scorekeeper.cli.talk.key_words import ARITHMETIC, is_negated
from scorekeeper.cli.talk.phrases import NUMBER_IN_WORDS
from scorekeeper.entry.english import NUMBERS, number_said
from scorekeeper.errors import Ambiguous, Unreadable
from scorekeeper.rules.schema import Rules
from scorekeeper.rules.unit import CENTS, MONEY, NUMBER, as_stake, in_figures, read_unit

_FOR_FUN = (
    r"(?i)(?:(?:we'?re|we are|we|just|only|it'?s|playing|play|for|no|nothing|none"
    r"|a)\b,? ?)*(?:fun|love|nothing|none|friendly(?: game)?|matchsticks|pride|bragging rights"
    r"|the glory|(?:no|not for|not playing for|don'?t play for) (?:money|stakes?|bets?))[.!]?"
)
_NO_MONEY = (
    r"\b(?:fun|love|nothing|nil|nowt|skint|none|nope|nah|friendly|matchsticks|pride|bragging"
    r"|glory|laughs?|free|^zero$|for (?:chocolates?|sweets|candy|buttons|peanuts)"
    r"|^(?:the )?losers? (?:do|does|makes?|buys?|cooks?|wash(?:es)?)|^no(?=,|$)|(?:no|nae|not"
    r"|never|without"
    r"|don'?t|aren'?t"
    r"|won'?t)\b.*\b(?:money|cash|stakes?|bets?|betting|gambl\w+|anything|tonight|today"
    r"|this time))\b"
)
_UNSURE = (
    r"^(?!can we).*\?|\b(?:sure|know|decided|yet|but"
    r"|(?:not|n't) (?:just |only |playing )*for fun)\b"
)
_SUM = rf"(?<![\w.,])(?:{MONEY}|{NUMBER})(?!\w)"
_FROM_EVERYONE = (
    r"\b(?:each|apiece|(?:a|per) (?:head|player|person)|every(?:one|body)"
    r"|we(?:'?re| are|'ll)? all|all \w+(?:ing|ed)|all put|both|ante|pot|kitty)\b"
)
_PAYING_IN = r"\b(?:puts?|putting|pays?|each|ante|pot|kitty|in$)\b"
_NOT_AN_ANTE = (
    r"\b(?:points?|units?|hands?|rounds?|total|altogether|in all|between|or|losers?"
    r"|re-?(?:buy|join)s?|back in)\b"
)
_BEFORE_SUM = (
    r"(?i)^(?:(?:we|we'?re|let'?s|usually|all|everyone|play|playing|puts? in|puts?|for|say|it'?s"
    r"|just|always|normally|only|do|doing|it|is|make|call|we'?ll|will|would|like(?: to)?|go|with"
    r"|about|how|the|stakes?|are|usual|i|think|we'?ve|got|be|shall"
    r"|(?:each|one|a) (?:unit|point) is(?: worth)?),? )+"
)
_AFTER_SUM = (
    r"(?i)(?:[,.]? (?:(?:same )?(?:as|like) (?:usual|always|ever|normal)|usually|normally|tonight"
    r"|(?:will|should|would) do|is (?:fine|plenty|enough)|i (?:think|guess|suppose)|or so"
    r"|(?:just )?to (?:keep|make) it interesting|nothing (?:serious|mad|big)))+$"
)
_IN_THE_POT = r"(?: in| (?:in|into|to|for) the (?:pot|kitty|pool|middle))"
_A_HEAD = r" (?:each|a head|apiece|(?:a|per) (?:player|person|head))"
_EACH = rf"(?i)(?:{_A_HEAD}{_IN_THE_POT}?|{_IN_THE_POT}{_A_HEAD})(?: to start(?: with)?)?$"
_MONEY_WORD = r"(?:p(?=\b)|pound|quid|dollar|buck|euro|rupee|penny|pence|cent)s?\b"
_OF_THE_STAKE = (
    rf"\d|{_MONEY_WORD}|\b(?:{ARITHMETIC}|{'|'.join(NUMBERS)}|each|per|points?|units?|game|hand"
    r"|head|nickel|dime|quarter|not|but|kidding|joking|or|if)\b"
)
_CHANGES_A_SUM = (
    rf"\b(?!would|should)(?:{ARITHMETIC}|{NUMBER_IN_WORDS}|or|if|but|maybe|game|hand|round|losers?|winners?"
    r"|kidding|joking|most|max\w*|limit|buy\w*|total)\b"
)
_COINS_EACH = r"^\d\d? ?(?:p|c|pence|cents) (?:each|apiece)(?![^,]*\b(?:in|into|start|pot|kitty)\b)"
_NOT_RICH = r"(?i),? we(?:'?re| are) not (?:made of money|rich|millionaires|high rollers)"
_OTHER_CURRENCY = (
    r"(?i)\b(?:r|kr|rm|chf|zar) ?(\d{1,6}(?:\.\d\d?)?)\b"
    r"|\b(\d{1,6}(?:\.\d\d?)?) ?(?:rands?|kron[ae]r?|kronor|francs?|pesos?|ringgit|dirhams?)\b"
)
_COIN_NAMES = {
    "nickels": "a nickel",
    "dimes": "a dime",
    "quarters": "a quarter",
    "tuppence": "2p",
    "twopence": "2p",
    "two bits": "25c",
}
_COINS = rf"(?i)\b({'|'.join(_COIN_NAMES)})\b"
_COINS_AND_A_REMARK = rf"{_COINS}, (?:every\w+|we|i)(?:'ve)? (?:brought|have|got)\D*$"
_CURRENCIES = (
    r"£|\b(?:pounds?|quid)\b",
    r"\$|\b(?:dollars?|bucks?)\b",
    r"€|\beuro",
    r"₹|\b(?:rupees?|rs)\b",
)
_ROUND_NUMBERS = {**NUMBERS, "hundred": 100, "thousand": 1000}
_RATE = (
    r"(?i)(?: (?:for |on )?(?:a|per|every|each) | ?/ ?)(?:(?:a|one) )?"
    rf"([1-9][0-9]{{0,5}}|{'|'.join(word for word, n in _ROUND_NUMBERS.items() if n)})"
    r"(?: points?| pts)?$"
)
_BUYING_IN = (
    r"(?i)(?:(?:with|but|you|we|can|may) )*(?:buy(?:ing)?[- ](?:back in|backs?|ins?)|re-?buys?"
    r"|re-?entry)(?: (?:are )?allowed)?"
)
# In America a penny is a cent, so it is given no currency.
_A_PENNY = r"(?i)\b(?:a|one|1) penny\b"
_PARTS = {"half": Decimal("0.5"), "quarter": Decimal("0.25"), "tenth": Decimal("0.1")}
_PART_OF_A_COIN = rf"(?i)(?:a )?(?P<part>{'|'.join(_PARTS)})(?: of)?(?: a)? (?P<coin>cent|penny)"
_FLAT = r"\b(?:(?:a|per|for the|on the) game|losers? (?:pays?|gives?)|winners? (?:gets?|takes?))\b"


def without_other_currency(answer: str) -> str:
    """Money that has no sign here is kept as bare figures: `R10 each` is `10.00 each`."""
    return re.sub(_OTHER_CURRENCY, lambda sum_: f"{Decimal(sum_[1] or sum_[2]):.2f}", answer)


def verify_one_currency(answer: str) -> None:
    """`20 bucks each, rupees` must not be taken for dollars."""
    said = _with_figures(answer)
    if sum(bool(re.search(currency, said)) for currency in _CURRENCIES) > 1:
        raise Ambiguous("That names two currencies. Give the stake in one, as in $1 or Rs20.")


def is_shared_out(said: str) -> bool:
    """Whether a sum is for each player, or for several points."""
    return bool(re.search(_EACH, said) or re.search(_RATE, said))


def without_usual_terms(answer: str, rules: Rules) -> str:
    """`out at over 100, and you can buy back in` is `out at 101`, where the rules have buy-ins."""
    if rules.buy_in.cost is not None and not is_negated(answer.lower().replace("'", "")):
        answer = re.sub(_BUYING_IN, "", answer)
    answer = re.sub(r"(?i)\b(\d{1,3}) ?(?:k|grand|thousand)\b", r"\g<1>000", answer)
    answer = re.sub(
        r"(?i)\b(?:\w+ thousand )?\w+ (?:hundred|thousand)\b(?! and| \w+ty)", _round_number, answer
    )
    return re.sub(r"(?i)\b(?:over|above|more than) (\d{1,8})\b", _one_more, answer)


def _round_number(said: re.Match[str]) -> str:
    found = number_said(said[0].lower().split())
    if found is None:
        return said[0]
    number, _ = found
    return str(number)


def _one_more(number: re.Match[str]) -> str:
    return str(int(number[1]) + 1)


def is_for_fun(answer: str) -> bool:
    if re.fullmatch(_FOR_FUN, without_chatter(answer.replace("’", "'"))):
        return True
    said = re.sub(r"\bno [$£€]+(?!\d)", "no money", _with_figures(answer))
    if re.search(rf"\d|{_UNSURE}", said):
        return False
    return bool(re.search(_NO_MONEY, said))


def may_be_each_unit(answer: str, rules: Rules) -> bool:
    """Asked what one unit is worth, `20p each` may not be what each player puts in."""
    return rules.pool.ante > 1 and bool(re.search(_COINS_EACH, _with_figures(answer)))


def ante_in(answer: str) -> str:
    """`we're each putting in a pound` is `1 pound each`. Empty unless it is plainly the ante."""
    said = _with_figures(re.sub(r"(?i)^(?=(?:quid|pound|dollar|buck|fiver|euro)\b)", "a ", answer))
    sums = re.findall(_SUM, said)
    clauses = [
        each for each in re.split(r"[,;.!] ", said) if re.search(rf"{_SUM}|{_PAYING_IN}", each)
    ]
    if len(sums) != 1 or not re.search(_FROM_EVERYONE, " ".join(clauses)):
        return ""
    if any(NUMBERS.get(word) for word in re.findall(r"[a-z]+", said)):  # Two pounds fifty
        return ""
    if is_negated(said.replace("'", "")) or re.search(
        rf"{_NOT_AN_ANTE}|\b(?:{ARITHMETIC})\b", said
    ):
        return ""
    if not re.search(_FROM_EVERYONE, re.sub(r"\b(?:pot|kitty)\b", "", said)) and "put" not in said:
        raise Ambiguous(f"Is that from each player? If so, say: {sums[0]} each")
    return f"{sums[0]} each"


def _with_figures(answer: str) -> str:
    """In small letters, with each sum of money in figures."""
    return _with_sums_in_figures(in_figures(answer.replace("’", "'")).lower())


def _with_sums_in_figures(said: str) -> str:
    """`twenty five cents` is `25 cents`."""

    def figures(found: re.Match[str]) -> str:
        number = {"a": 1, **NUMBERS}.get(found[0].lower().replace(" ", "-"))
        return str(number or found[0])

    return re.sub(rf"(?i)(?<![\w-])(?:\w+ty )?[a-z-]+(?= {_MONEY_WORD})", figures, said)


def with_penny_as_a_number(said: str) -> str:
    return re.sub(_A_PENNY, "0.01", said)


def _in_cents(part: re.Match[str]) -> str:
    cents = _PARTS[part["part"].lower()]
    if part["coin"].lower() == "penny":
        return f"{cents / 100:f}"
    return f"{cents}c"


def for_the_game(answer: str, rules: Rules, sides: int) -> str:
    """What each side stakes, if `$5 a game` is said of a game that is settled by the point."""
    said = _with_figures(answer)
    sums = re.findall(_SUM, said)
    if rules.has_units or len(sums) != 1 or not re.search(_FLAT, said):
        return ""
    if re.search(rf"\bpoint|\b(?:{ARITHMETIC})\b", said) or is_negated(said.replace("'", "")):
        return ""
    if sides > 2 and "winner" in said:
        raise Ambiguous(f"Say what each loser pays, as in: {sums[0]} a game")
    stake = read_unit(sums[0])
    return _written(stake.amount * rules.partners.per_side, stake.currency)


def _written(amount: Fraction, currency: str) -> str:
    figure = Decimal(amount.numerator) / amount.denominator
    if currency == CENTS:
        return f"{(figure * 100).normalize():f}c"
    return as_stake(f"{currency}{figure:f}")


def stake_in(answer: str, rules: Rules) -> str:
    """The worth of a point or unit, from any sentence that has one plain sum in it."""
    answer = re.sub(_COINS_AND_A_REMARK, _one_coin, answer)
    try:
        return unit_in(ante_in(answer) or answer, rules)
    except Unreadable:
        said = with_penny_as_a_number(_with_figures(re.sub(_COINS, _one_coin, answer)))
        per_unit = re.findall(
            rf"({_SUM}) (?:a|per|each|apiece for (?:the|each)) (?:point|unit)", said
        )
        sums = per_unit or re.findall(rf"(?<![\w.,])(?:{MONEY}|0\.01)(?!\w)", said)
        rest = re.sub(_SUM, "", said)
        if re.search(r"\b(?:each|one|a) (?:unit|point)\b", said):
            per_unit = sums
        if len(sums) != 1 or re.search(_CHANGES_A_SUM, rest):
            raise
        if not per_unit and (
            re.search(rf"{_FROM_EVERYONE}|\b(?:all|in)\b", rest)
            or is_negated(rest.replace("'", ""))
        ):
            raise
        return unit_in(sums[0], rules)


def _one_coin(coins: re.Match[str]) -> str:
    return _COIN_NAMES[coins[1].lower()]


def unit_in(answer: str, rules: Rules) -> str:
    """What a point or unit is worth. `£2 each` is what everyone puts in, which may be two units."""
    said = _without_remarks(without_chatter(answer.replace("’", "'")))
    said = re.sub(_BEFORE_SUM, "", said).rstrip(".!")
    said = re.sub(_AFTER_SUM, "", said)
    said = re.sub(_PART_OF_A_COIN, _in_cents, said)
    said = _with_sums_in_figures(said)
    said = re.sub(rf"(?i)^(?={_MONEY_WORD}|nickel|dime|quarter)(?!\w+ ?[\d.])", "a ", said)
    said = with_penny_as_a_number(said)
    if rate := re.search(_RATE, said):
        points = _ROUND_NUMBERS.get(rate[1].lower()) or int(rate[1])
        if points == rules.pool.per_points:  # That is just what a unit is.
            points = 1
        return _for_one_point(said[: rate.start()], points)
    amount, is_each = re.subn(_EACH, "", said)
    stake, ante = read_unit(amount), rules.pool.ante
    if not is_each or ante == 1:
        return amount
    if not ante:
        raise Ambiguous("Nobody pays in to start this game. Say what a point is worth, as in 1p.")
    pennies = stake.amount * 100 / ante
    if pennies.denominator != 1:
        raise Ambiguous(f"{amount} does not make {ante} equal units. Say what one unit is worth.")
    if stake.currency == CENTS:
        return f"{pennies}c"
    return f"{stake.currency}{int(pennies) // 100}.{int(pennies) % 100:02}"


def _without_remarks(said: str) -> str:
    """Only the first clause of `5 cents a point, loser buys the coffee` bears on the stake."""
    clauses = re.split(r"[,;.!] | - ", re.sub(_NOT_RICH, "", said))
    telling = [clause for clause in clauses if re.search(_OF_THE_STAKE, _with_figures(clause))]
    if len(telling) != 1:
        return said
    return telling[0]


def _for_one_point(amount: str, points: int) -> str:
    """`10p a hundred` is £0.001."""
    stake = read_unit(amount)
    each = stake.amount / points
    if (each * 1_000_000).denominator != 1:
        raise Ambiguous(f"{amount} does not divide by {points}. Say what one point is worth.")
    return _written(each, stake.currency)
