"""Numbers, sums and lists of cards, as they are typed outside brackets."""

import re
from collections.abc import Sequence

from scorekeeper.cards.notation import card_readings
from scorekeeper.entry.clause import Loose, read_sum
from scorekeeper.entry.tokens import Token, Word
from scorekeeper.entry.vocabulary import vocabulary_of
from scorekeeper.errors import Ambiguous, UnknownWord, Unreadable
from scorekeeper.rules.deck import deck_of
from scorekeeper.rules.schema import Rules
from scorekeeper.rules.spec import plain_name

_SO_MANY_OR_TWO_CARDS = r"([2-4]) (10|[2-9])s"
_THOUSANDS = re.compile(r"-?\d{1,3}(,\d{3})+")


def number_in(token: Token | None) -> int | None:
    if isinstance(token, Word):
        return read_sum(_without_commas(token.text))
    return None


def with_sums_joined(said: Sequence[Token]) -> list[Token]:
    """10 + 10 + 4 as one word."""
    joined: list[Token] = []
    for token in said:
        if joined and isinstance(token, Word) and isinstance(last := joined[-1], Word):
            both = last.text + token.text
            adds = token.text == "+" or last.text.endswith("+")
            if adds and read_sum(both.removesuffix("+")) is not None:
                joined[-1] = Word(both)
                continue
        joined.append(token)
    return joined


def without_commas(token: Token) -> Token:
    if isinstance(token, Word):
        return Word(_without_commas(token.text))
    return token


def _without_commas(text: str) -> str:
    if _THOUSANDS.fullmatch(text):
        return text.replace(",", "")
    return text


def read_loose(text: str, side: str, rules: Rules) -> Loose:
    number = read_sum(text)
    words = text.replace("+", " ").split()
    if both := re.fullmatch(_SO_MANY_OR_TWO_CARDS, text):
        many, rank = int(both[1]), both[2]
        raise Ambiguous(
            f"Is {side}'s '{text}' {many} of those, or two cards? "
            f"Type {' '.join([rank] * many)}, or {many} {rank}S."
        )
    try:
        return Loose(text, number, card_readings(" ".join(words), deck_of(rules).pack))
    except Unreadable as not_cards:
        if number is not None:
            return Loose(text, number)
        reason = not_cards.reason
    ranks = vocabulary_of(rules).cards.ranks
    if len(words) > 1 and all(word.isdecimal() and word not in ranks for word in words):
        reason = f"That is more than one number for {side}. Give each player one, after the name."
        if re.fullmatch(r"\d \d{3}", text):
            reason += f" If it is one, type {''.join(words)}."
        elif "0" not in words:  # It may have been the word `no`.
            reason += f" To add them up, type {'+'.join(words)}."
        raise Ambiguous(reason)
    for word in words:
        if re.fullmatch("[0-9]+", word) and word not in ranks and int(word[:9]) > 1:
            others = " ".join(each for each in words if each != word) or word
            raise Ambiguous(
                f"{side}'s '{text}' mixes cards with the number {word}. Is {word} the whole count, "
                f"or on top of {others}? Type one number or sum, or else only cards."
            )
    raise UnknownWord(reason, [plain_name(word) for word in words])
