"""Cards that are named beside a count, and are no part of it: `9 after laying off a five`."""

from collections.abc import Sequence
from itertools import takewhile

from scorekeeper.entry import english, tokens
from scorekeeper.entry.loose import number_in, read_loose
from scorekeeper.entry.tokens import Link, Token, Word
from scorekeeper.errors import Ambiguous
from scorekeeper.rules.deck import deck_of
from scorekeeper.rules.schema import Rules

_LAID_OFF = [Link(phrase) for phrase in english.AFTER_LAYING_OFF]
_NOT_LAID_OFF = [Link(phrase) for phrase in english.NOT_LAID_OFF]
_ARTICLES = [Link(word) for word in english.ARTICLES]
_AMONG_CARDS = [*_ARTICLES, *(Link(word) for word in ("the", "his", "her", "and"))]


def without_cards_laid_off(said: Sequence[Token]) -> list[Token]:
    """`said` is one clause."""
    for at, token in enumerate(said):
        if token not in (*_LAID_OFF, *_NOT_LAID_OFF):
            continue
        cards = list(takewhile(_is_of_cards, said[at + 1 :]))
        if not (_has_a_word(cards) and _has_a_word(said[:at])):
            continue
        if token in _NOT_LAID_OFF or not isinstance(_last_told(said[:at]), Word):
            raise Ambiguous("Give only what was left in hand at the end.")
        return [*said[:at], *said[at + 1 + len(cards) :]]
    return list(said)


def verify_not_spelled_out(said: Sequence[Token], side: str, rules: Rules) -> None:
    """In `9, a five and a four`, the cards may be what the 9 is made of."""
    places = [at for at, token in enumerate(said) if isinstance(token, Word)]
    if (
        not rules.scoring.melds
        and len(places) > 2
        and list(said[places[0] + 1 :][:2]) == [tokens.LEFT, tokens.COMMA]
    ):
        raise Ambiguous("Give what the cards left count, or only the cards, and not how many.")
    if len(places) < 2 or said[places[0] + 1] != tokens.COMMA:
        return
    if said[places[0] - 1] in _ARTICLES:  # In `a 7, a 4 and a 3`, it is plainly a card.
        return
    count, rest = number_in(said[places[0]]), said[places[0] + 2 :]
    words = [token.text for token in rest if isinstance(token, Word)]
    is_in_words = rest[0] in _AMONG_CARDS or words[0].lower() in english.NUMBERS
    up_to_last_card = said[places[0] + 2 : places[-1] + 1]
    if count is None or not is_in_words or not all(map(_is_of_cards, up_to_last_card)):
        return
    readings = read_loose(" ".join(words), side, rules).readings
    if any(deck_of(rules).count(cards) == count for cards in readings):
        raise Ambiguous(
            f"Is {count} the whole count, or a card? Give the count, or only the cards."
        )


def _is_of_cards(token: Token) -> bool:
    return isinstance(token, Word) or token in _AMONG_CARDS


def _has_a_word(said: Sequence[Token]) -> bool:
    return any(isinstance(token, Word) for token in said)


def _last_told(said: Sequence[Token]) -> Token:
    """Past any `left` or `in hand`. In `30 but after laying off 22`, it is the `but`."""
    return next(
        token for token in reversed(said) if isinstance(token, Word) or token in tokens.BREAKS
    )
