"""What one point or unit is worth in real money."""

import re
from functools import lru_cache
from typing import TYPE_CHECKING

from msgspec import Struct

from scorekeeper.errors import Ambiguous, Unreadable

if TYPE_CHECKING:
    from fractions import Fraction

# The default of `game.unit`: a point is just a point. A stake of one is written 1.00.
NO_STAKE = "1"
# Dollars and euros both have cents, so a stake in them is added to neither.
CENTS = "c"
_COINS = {"p": "£", "c": CENTS, "¢": "$"}
# The words for money, as patterns, and the sign or letter that each stands for.
_SPELLED = {
    r"(?<![a-z])rs\.?|inr|rupees?": "₹",
    r"pounds?|quid": "£",
    r"dollars?|bucks?": "$",
    r"euros?": "€",
    r"pences?|penny|pennies": "p",
    r"cents?": "c",
}
# Sums that have names of their own, after `a`.
_NICKNAMES = {
    "nickel": "$0.05",
    "dime": "$0.10",
    "quarter": "$0.25",
    "buck": "$1",
    "loonie": "$1",
    "toonie": "$2",
    "quid": "£1",
    "fiver": "£5",
    "tenner": "£10",
}
_NICKNAME = rf"\b(?:a|one) (?:{'|'.join(_NICKNAMES)})\b"
NUMBER = r"(?:[0-9]*[.,])?[0-9]+"
# A sum that says it is money, for finding one among other words.
MONEY = (
    rf"(?:{_NICKNAME}|(?:[£$€¥₹]|rs\.?|inr) ?{NUMBER}|{NUMBER}(?:[pc¢£$€¥₹]|(?-i: [pc]))"
    rf"|{NUMBER} ?(?:{'|'.join(_SPELLED)}|[£$€¥₹])(?! ?[0-9]))"
)
# What is said before and after a stake: for 10p a point.
BEFORE_STAKE = r"(?:(?:playing )?for|at|stakes?:?) "
AFTER_STAKE = r"(?:(?: a | per | ?/ ?)(?:point|pt|unit)| stakes?)"


class Unit(Struct, frozen=True):
    # What one unit is worth, in whole pounds, dollars or the like.
    amount: "Fraction"
    # A sign such as £, or CENTS, or nothing for a bare number.
    currency: str


def sign_of(currency: str) -> str:
    """What is written before a sum in this currency."""
    return "" if currency == CENTS else currency


def as_stake(text: str) -> str:
    """An amount that a player gave as the stake, spelled so that it cannot mean none."""
    amount = _amount_in(text)
    return "1.00" if amount == NO_STAKE else amount


def in_figures(text: str) -> str:
    """`a fiver each` is `£5 each`."""
    return re.sub(f"(?i){_NICKNAME}", lambda said: _NICKNAMES[said[0].split()[1].lower()], text)


def _amount_in(text: str) -> str:
    text = " ".join(text.split())
    if text.lower().partition(" ")[0] in _NICKNAMES:
        text = f"a {text}"
    text = re.sub(r"(?i)\b([0-9]{1,2}) ?euro ?cents?\b", lambda n: f"€0.{n[1]:0>2}", text)
    text = re.sub(r"(?i)\b([0-9]{1,2}) ?pais[ae]\b", lambda n: f"₹0.{n[1]:0>2}", in_figures(text))
    amount = re.sub(rf"(?i)^{BEFORE_STAKE}|{AFTER_STAKE}$", "", text.rstrip("."))
    return re.sub(r"(?i)^(?:a|one) ", "1 ", amount)


@lru_cache(maxsize=64)
def read_unit(text: str) -> Unit:
    """0.05, 0,05, 10p, 25c, £1, 1€, Rs100, 5 cents or 10p a point."""
    amount_text = _amount_in(text).lower()
    for word, symbol in _SPELLED.items():
        amount_text = re.sub(word, symbol, amount_text)
    sign = r"([£$€¥₹]?)"
    pattern = rf"{sign} ?([0-9]{{0,9}})(?:([.,])([0-9]{{1,6}}))? ?{sign}([pc¢]?)"
    found = re.fullmatch(pattern, amount_text)
    if not found or not (found[2] or found[4]) or sum(map(bool, found.group(1, 5, 6))) > 1:
        raise Unreadable(f"'{text}' is not an amount of money. Write it like 0.05, 10p or £1.")
    before, whole, point, part, after, coin = found.groups("")
    if point == "," and len(part) == 3 and whole.strip("0"):
        raise Ambiguous(f"'{text}' could be {whole}{part} or {whole}.{part}. Type one of those.")
    from fractions import Fraction  # Slow to load, and a ruling has no sums.

    amount = Fraction(f"{whole or 0}.{part or 0}")
    if coin:
        return Unit(amount / 100, _COINS[coin])
    return Unit(amount, before or after)
