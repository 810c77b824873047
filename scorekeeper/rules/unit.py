"""What one point or unit is worth in real money."""

import re
from fractions import Fraction

from msgspec import Struct

from scorekeeper.errors import Ambiguous, Unreadable

_COINS = {"p": "£", "c": "", "¢": "$"}


class Unit(Struct, frozen=True):
    amount: Fraction
    currency: str


def read_unit(text: str) -> Unit:
    """0.05, 0,05, 10p, 25c, £1 or 1€."""
    sign = r"([£$€¥₹]?)"
    pattern = rf"{sign} ?([0-9]{{0,9}})(?:([.,])([0-9]{{1,6}}))? ?{sign}([pc¢]?)"
    found = re.fullmatch(pattern, text.strip().lower())
    if not found or not (found[2] or found[4]) or sum(map(bool, found.group(1, 5, 6))) > 1:
        raise Unreadable(f"'{text}' is not an amount of money. Write it like 0.05, 10p or £1.")
    before, whole, point, part, after, coin = found.groups("")
    if point == "," and len(part) == 3 and whole.strip("0"):
        raise Ambiguous(f"'{text}' could be {whole}{part} or {whole}.{part}. Type one of those.")
    amount = Fraction(f"{whole or 0}.{part or 0}")
    return Unit(amount / 100, _COINS[coin]) if coin else Unit(amount, before or after)
