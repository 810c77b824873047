"""A clause that leaves its name to the end: `27 left for Jo`, `knock on 4 by Al`."""

from collections.abc import Iterator, Sequence

from scorekeeper.entry import tokens
from scorekeeper.entry.loose import number_in
from scorekeeper.entry.tokens import Called, Link, Name, Part, Token
from scorekeeper.entry.vocabulary import HELD

# After one of these, a name is of whoever was beaten.
_AGAINST = [Link(word) for word in ("against", "over", "from", "vs", "versus", "to")]
_OF_A_COUNT = (tokens.LEFT, Part(HELD))


def with_owners_first(said: Sequence[Token]) -> list[Token]:
    ordered: list[Token] = []
    for clause in _clauses(said):
        ordered += _owner_first(clause)
    return ordered


def _clauses(said: Sequence[Token]) -> Iterator[list[Token]]:
    """Each break is a clause by itself."""
    clause: list[Token] = []
    for token in said:
        if token in (*tokens.BREAKS, Link("and")):
            yield clause
            yield [token]
            clause = []
        else:
            clause.append(token)
    yield clause


def _owner_first(clause: list[Token]) -> list[Token]:
    """It is left as it is unless it has one name, one number, and at most a call besides."""
    telling = [token for token in clause if not (tokens.is_idle(token) or token in _OF_A_COUNT)]
    match telling:
        case [figure, Name() as owner] | [figure, Name() as owner, Called()]:
            between = clause[clause.index(figure) + 1 : clause.index(owner)]
            if between in ([], [Link("for")]) or Link("by") in between:
                return clause
        case [Called(), figure, Name() as owner]:
            between = clause[clause.index(figure) + 1 : clause.index(owner)]
            if between not in ([], [Link("by")], [Link("for")]):
                return clause
        case _:
            return clause
    if number_in(figure) is None or any(token in _AGAINST for token in between):
        return clause
    told = [token for token in clause if token != owner and not tokens.is_idle(token)]
    calls = [token for token in told if isinstance(token, Called)]
    if calls:
        return [owner, *calls, Link("with"), figure]
    if Link("hand") in clause and Link("in") in between:
        return [owner, figure, Part(HELD)]
    return [owner, *told]
