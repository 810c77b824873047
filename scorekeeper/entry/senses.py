"""Refusing a number whose sense is changed by a word that elsewhere only links."""

from collections.abc import Sequence
from itertools import pairwise

from scorekeeper.entry import english, tokens
from scorekeeper.entry.loose import number_in
from scorekeeper.entry.tokens import Called, Link, Part, Token, Word
from scorekeeper.errors import Ambiguous
from scorekeeper.rules.deck import deck_of
from scorekeeper.rules.schema import Rules

_LOSING = [Link(word) for word in english.LOSING]
_HAVING = [Link(word) for word in english.COUNT_LINKS]
_HAD = (Link("had"), Link("has"))
_CARDS = (Link("card"), Link("cards"))
# No more cards than this are ever counted one by one.
_MOST_CARDS = 20


def verify_senses(said: Sequence[Token], is_partnership: bool, rules: Rules) -> None:
    """`said` is one clause."""
    for before, token in pairwise(said):
        if token in _CARDS and _counts_cards(number_in(before), rules):
            raise Ambiguous("What do those cards count? Give that, or the cards themselves.")
        if before == Link("by") and number_in(token) is not None:
            _verify_winning_margin(said, rules)
        if token == Link("oh") and number_in(before) is not None:
            raise Ambiguous("Type the number once, in figures.")
    _verify_one_count(said, rules)
    if rules.scoring.may_be_negative:
        _verify_loss_is_signed(said)
    says_each = Link("each") in said or Link("both") in said
    if is_partnership and says_each and any(isinstance(token, Part) for token in said):
        raise Ambiguous("Give what the side had between them.")


def _verify_one_count(said: Sequence[Token], rules: Rules) -> None:
    """In `knocked with 4, he had 4` and `drew a king and knocked with 3`, nothing adds up."""
    if any(isinstance(token, Part) or token == tokens.SCORES for token in said):
        return
    words = [at for at, token in enumerate(said) if isinstance(token, Word)]
    for first, second in pairwise(words):
        between = said[first + 1 : second]
        has_again = any(token in _HAD for token in between) and number_in(said[second]) is not None
        calls_with = any(isinstance(token, Called) for token in between) and any(
            token in _HAVING for token in between
        )
        if has_again or (calls_with and not rules.scoring.melds):
            raise Ambiguous("That gives two counts. Give one, or list the cards.")


def _counts_cards(number: int | None, rules: Rules) -> bool:
    if number is None or not 0 < number <= _MOST_CARDS:
        return False
    return set(deck_of(rules).held_values) != {1}


def _verify_winning_margin(said: Sequence[Token], rules: Rules) -> None:
    """To win by 18 is to score 18 only where the loser scores nothing."""
    before = said[: said.index(Link("by"))]
    if len(before) == 1 and isinstance(before[0], Called) and rules.low_wins:  # Out by Jo 3.
        return
    has_won = tokens.WINS in before and (Link("was"), tokens.WINS) not in pairwise(before)
    has_won |= (tokens.SCORES, Link("that-one")) in pairwise(before)  # Jo takes that one by 19.
    if rules.scoring.melds or (before and not has_won):
        raise Ambiguous("That is a margin. Say what was scored, as in: NAME scores 18.")


def _verify_loss_is_signed(said: Sequence[Token]) -> None:
    """The scanner has made `lost 20` into -20, but not `lost only 20` or `20 lost`."""
    if not any(token in _LOSING for token in said) or any(token in _HAVING for token in said):
        return
    is_one_figure = not any(isinstance(token, Part) for token in said)
    if is_one_figure and any((number_in(token) or 0) > 0 for token in said):
        raise Ambiguous("Is that below nothing? If so, give it a minus sign.")
