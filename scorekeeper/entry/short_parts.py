"""Words that name a part of a score only beside the other part: `180 down, 95 hand`."""

from collections.abc import Sequence

from scorekeeper.entry import tokens
from scorekeeper.entry.loose import number_in
from scorekeeper.entry.tokens import Link, Part, Token
from scorekeeper.entry.vocabulary import HELD, MELDED

# Beside a side's bonus melds, these are what its melded cards come to.
_CARD_POINTS = (Link("cards"), Link("count"))


def with_short_parts(said: Sequence[Token]) -> list[Token]:
    """`said` is one side's clause, in a game where melds score."""
    parts = {token.part for token in said if isinstance(token, Part)}
    if tokens.LEFT in said:
        parts.add(HELD)
    read = list(said)
    for at in range(len(said)):
        if said[at] != Link("hand") or HELD in parts:
            continue
        follows_melds = at > 1 and said[at - 2] == Part(MELDED) and _has_number_behind(said, at - 2)
        if _is_beside_a_lone_number(said, at) or (follows_melds and _has_number_behind(said, at)):
            read[at] = Part(HELD)
    if MELDED in parts:
        return read
    for at in range(len(said)):
        if said[at] in _CARD_POINTS and parts - {HELD} and _is_beside_a_lone_number(said, at):
            read[at] = Part(MELDED)
            return read
    has_other_part = bool(parts) or Part(HELD) in read
    for at in range(1, len(said)):
        if said[at] == tokens.DOWN and has_other_part and _is_listed_first(said, at):
            read[at] = Part(MELDED)
            return read
    return list(said)


def _has_number_behind(said: Sequence[Token], at: int) -> bool:
    return at > 0 and number_in(said[at - 1]) is not None


def _is_listed_first(said: Sequence[Token], at: int) -> bool:
    """In `caught with 35, so 15 down`, it is what the other parts come to."""
    before = said[: at - 1]
    earlier = [token for token in before if isinstance(token, Part) or token == tokens.LEFT]
    if not _has_number_behind(said, at) or earlier[-1:] in ([Part(HELD)], [tokens.LEFT]):
        return False
    return before[-1:] not in ([Link("so")], [Link("is")], [Link("are")], [Link("went")])


def _is_beside_a_lone_number(said: Sequence[Token], at: int) -> bool:
    """Whether it and one number are all that lies between two commas."""
    start = end = at
    while start > 0 and said[start - 1] not in tokens.BREAKS:
        start -= 1
    while end < len(said) and said[end] not in tokens.BREAKS:
        end += 1
    return end - start == 2 and any(number_in(token) is not None for token in said[start:end])
