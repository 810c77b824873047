"""Bonuses given by what they are worth, and not by how many: `800 in canastas, 100 for out`."""

from collections.abc import Sequence
from itertools import groupby, product

from scorekeeper.entry import tokens
from scorekeeper.entry.loose import number_in
from scorekeeper.entry.tokens import Called, Link, Part, Token, Word
from scorekeeper.errors import Ambiguous
from scorekeeper.rules.counted import cards_in_pack, counted_of, tallied_kinds
from scorekeeper.rules.schema import Rules
from scorekeeper.rules.spec import plain_name

# No side has so many of anything, so from here a number can only be points.
_LEAST_WORTH = 50
_MOST_MELDS = 12


def with_worths_counted(said: Sequence[Token], rules: Rules) -> list[Token]:
    """`said` is one side's clause. A sum that no tally would score is left to be refused."""
    read: list[Token] = []
    for _, group in groupby(said, lambda token: token in tokens.BREAKS):
        phrase = list(group)
        read += _as_tallies(phrase, rules) or phrase
    figures = [token for token in said if number_in(token) is not None]
    has_parts = any(isinstance(token, Part) for token in read)
    if len(figures) == 2 and not has_parts and sum(token in figures for token in read) == 1:
        return _with_bonus_added(said, figures, read)
    return read


def _with_bonus_added(
    said: Sequence[Token], figures: list[Token], read: list[Token]
) -> list[Token]:
    """In `850 and 100 for going out`, the 850 is not yet the finished score."""
    if Link("and") not in said[said.index(figures[0]) + 1 :]:
        raise Ambiguous("Is the bonus in that score already? Give just the finished score.")
    total = Word(str(sum(number_in(figure) or 0 for figure in figures)))
    return [total if token in figures else token for token in read]


def _as_tallies(phrase: list[Token], rules: Rules) -> list[Token]:
    telling = [token for token in phrase if not tokens.is_idle(token)]
    if len(telling) != 2:
        return []
    figure, thing = sorted(telling, key=lambda token: number_in(token) is None)
    points = number_in(figure) or 0
    if points < _LEAST_WORTH:
        return []
    match thing:
        case Called(call) if Link("for") in phrase[phrase.index(figure) : phrase.index(thing)]:
            if points == rules.all_calls[call].bonus:
                return [thing]
        case Part(name, "") if rules.bonus_cards.get(name):
            return _bonus_cards_worth(points, name, rules)
        case Part(name, ""):
            return _melds_worth(points, name, rules)
    return []


def _bonus_cards_worth(points: int, name: str, rules: Rules) -> list[Token]:
    bonus, in_pack = rules.bonus_cards[name], cards_in_pack(name, rules)
    assert bonus
    for count in range(1, in_pack + 1):
        worth = count * bonus.each
        if count == in_pack and bonus.all is not None:
            worth = bonus.all
        if worth == points and not bonus.ladder:
            return [Part(name, str(count))]
    return []


def _melds_worth(points: int, noun: str, rules: Rules) -> list[Token]:
    """`noun` is a kind of meld, or what several kinds count as. Just one mix of them may fit."""
    bonuses = {}
    for name in tallied_kinds(rules):
        kind = rules.kinds[name]
        if kind and noun in (name, plain_name(kind.counts_as)) and not kind.ladder:
            bonuses[name] = counted_of(rules)[name].each
    if not 0 < len(bonuses) <= 3:
        return []
    mixes = []
    for counts in product(range(_MOST_MELDS + 1), repeat=len(bonuses)):
        if (
            sum(count * each for count, each in zip(counts, bonuses.values(), strict=True))
            == points
        ):
            mixes.append(counts)
    if len(mixes) != 1:
        return []
    return [Part(name, str(count)) for name, count in zip(bonuses, mixes[0], strict=True) if count]
