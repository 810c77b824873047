"""Putting other ways of saying a hand into the usual order: a name, then what is said of it."""

from collections.abc import Sequence
from itertools import dropwhile, pairwise, takewhile

from scorekeeper.entry import english, tokens
from scorekeeper.entry.figure_first import with_owners_first
from scorekeeper.entry.head_to_head import one_side_at_a_time
from scorekeeper.entry.loose import number_in
from scorekeeper.entry.pronouns import everyone_else, with_names
from scorekeeper.entry.tokens import BREAKS, Called, Link, Mark, Name, Part, Token, Word
from scorekeeper.entry.vocabulary import HELD
from scorekeeper.errors import Ambiguous
from scorekeeper.scoring.game import Game

_TO, _FOR = Link("to"), Link("for")
_BEFORE_A_CALLER = (_TO, _FOR, Link("by"), Link("from"))
_JOINERS = (Link("and"), Link("&"), Link("n"), Word("+"))
_CALL_VERBS = [Link(word) for word in english.CALL_VERBS]


def names_first(said: Sequence[Token], playing: Sequence[str], game: Game) -> list[Token]:
    _verify_not_passive(said)
    said = _with_call_named(with_names(said, playing, game), game)
    said = _one_name_a_side(said, game)
    said = with_owners_first(said)
    if len(playing) == 2:
        said = one_side_at_a_time(said, playing, game)
    said = _with_leading_numbers_behind(_with_opening_call_owned(said, playing, game))
    ordered: list[Token] = []
    for before, token, following in zip([None, *said], said, [*said[1:], None], strict=False):
        if isinstance(before, Name) and isinstance(token, Name) and ordered[-1] in _BEFORE_A_CALLER:
            ordered.append(tokens.COMMA)  # In `gin for Al Jo had 9`, the call is taken.
        if isinstance(token, Mark) and token in (tokens.GETS, tokens.BOTH):
            ordered.append(Link(token.meaning))
        elif not isinstance(token, Name):
            ordered.append(token)
        elif ordered[-1:] == [Part(HELD)] and following == Link("with") and _is_verb(ordered):
            ordered.insert(-1, token)  # Caught Bob with 220
        elif following == Link("hand") and ordered[-1:] == [Link("in")]:
            _add_holder(token, ordered, game)
        elif _is_caught_with(ordered) and not game.rules().scoring.melds:
            ordered[-2:] = [token, Link("with"), ordered[-2]]
        elif not _is_the_loser(ordered, following):
            _add_name(token, ordered)
    return ordered


def _verify_not_passive(said: Sequence[Token]) -> None:
    if (tokens.GETS, tokens.WINS) in pairwise(said):  # Jo got beat.
        raise Ambiguous("Say who won, and not who was beaten.")
    match said:
        case [Called(), Link("against"), Name(), *_]:
            raise Ambiguous("Say who won, and not who was beaten.")


def _with_call_named(said: list[Token], game: Game) -> list[Token]:
    """`Dot called with 4` is the plain call, where the line names no other."""
    if any(isinstance(token, Called) for token in said):
        return said
    call = Called(game.rules().plain_call)
    return [call if token in _CALL_VERBS else token for token in said]


def _one_name_a_side(said: Sequence[Token], game: Game) -> list[Token]:
    """`900 to Pat and Lou` is `900 to Pat`, so that the number can move behind the name."""
    kept: list[Token] = []
    for token in said:
        kept.append(token)
        match kept[-5:]:
            case [before, last, Name(first), joiner, Name(second)] if joiner in _JOINERS:
                figure = before if last in (_TO, _FOR) else last
                if number_in(figure) is not None and game.side_of[first] == game.side_of[second]:
                    del kept[-2:]
    return kept


def _with_opening_call_owned(said: list[Token], playing: Sequence[str], game: Game) -> list[Token]:
    """`Knocked with 5, Jo had 15` is said by the one player who is not named."""
    opening = list(takewhile(lambda token: not isinstance(token, Name), said))
    telling = [token for token in opening if not tokens.is_idle(token)]
    if opening == said or len(telling) < 2 or opening[-1] not in BREAKS:
        return said
    unnamed = everyone_else(said, playing, game)
    has_count = isinstance(telling[0], Called) and (
        Link("with") in opening or Link("on") in opening
    )
    if has_count and len(unnamed) == 1 and game.rules().partners.per_side == 1:
        return [*unnamed, *said]
    return said


def _with_leading_numbers_behind(said: Sequence[Token]) -> list[Token]:
    """`16 Alf, 43 Bev`, where nothing else is said of them."""
    ordered = list(dropwhile(tokens.is_idle, said))
    numbers, names = ordered[::2], ordered[1::2]
    has_only_pairs = None not in map(number_in, numbers) and len(numbers) == len(names)
    if has_only_pairs and all(isinstance(token, Name) for token in names):
        ordered[::2], ordered[1::2] = names, numbers
        return ordered
    ordered = list(said)
    for at in range(len(said) - 1):
        if number_in(said[at]) is None or not isinstance(said[at + 1], Name):
            continue
        starts_clause = at == 0 or said[at - 1] in BREAKS
        match said[at + 2 :]:
            case [] | [tokens.STOP, *_] | [tokens.COMMA] | [tokens.COMMA, Name(), *_]:
                ends_clause = True
            case [tokens.COMMA | Link("and"), Word(), Name(), *_]:
                ends_clause = True
            case _:
                ends_clause = False
        if starts_clause and ends_clause:
            ordered[at : at + 2] = said[at + 1], said[at]
    return ordered


def _is_verb(before: list[Token]) -> bool:
    """Whether the `held` that ends these has no number of its own in front of it."""
    return len(before) < 2 or number_in(before[-2]) is None


def _is_caught_with(before: list[Token]) -> bool:
    """Whether these end as `gin, 22 against` does, so that the name to come had the 22."""
    match before:
        case [*_, tokens.COMMA | Link("and"), figure, Link("against")]:
            return number_in(figure) is not None and any(isinstance(t, Called) for t in before)
    return False


def _is_the_loser(before: list[Token], following: Token | None) -> bool:
    """In `Sam beat Jo by 18`, nothing more is said of Jo."""
    after_verb = before[-1:] in ([tokens.WINS], [tokens.UNDERCUTS])
    return after_verb and following in (Link("by"), _FOR)


def _add_holder(name: Name, ordered: list[Token], game: Game) -> None:
    """`25 in Cy's hand` stays with the side that is being told of, if that is Cy's."""
    ordered[-1] = Part(HELD)
    sides = [game.side_of[token.person] for token in ordered if isinstance(token, Name)]
    if sides[-1:] != [game.side_of[name.person]] and not _is_verb(ordered):
        ordered.insert(-2, name)


def _add_name(name: Name, ordered: list[Token]) -> None:
    """`18 to Ann` is what she scores; `7 for Ann` is as `Ann 7`."""
    if (start := _start_of_call_without_caller(ordered)) is not None:
        ordered.insert(start, name)
        return
    start = len(ordered) - 2
    if start > 0 and ordered[start] == tokens.POINTS:
        start -= 1
    if start >= 0 and ordered[-1] in (_TO, _FOR) and _is_a_figure(ordered, start):
        what = ordered[start]
        verb: Token = _FOR
        if ordered[-1] == _TO:
            verb = tokens.SCORES
        if start > 0 and ordered[start - 1] == tokens.SCORES:  # Score 20 for Jo
            start, verb = start - 1, tokens.SCORES
        ordered[start:] = [name, verb, what]
    else:
        ordered.append(name)


def _is_a_figure(ordered: list[Token], at: int) -> bool:
    """A number in words may be the last of some cards, unless it stands by itself."""
    token = ordered[at]
    if isinstance(token, Word) and token.text.lower() in english.NUMBERS:
        follows_a_figure = at > 1 and number_in(ordered[at - 2]) not in (None, *range(1, 11))
        if ordered[at - 1] == Link("and") and follows_a_figure:
            return True
        return at == 0 or ordered[at - 1] == tokens.COMMA
    return number_in(token) is not None


def _start_of_call_without_caller(ordered: list[Token]) -> int | None:
    """Where the name belongs after `gin!`, `a knock from` or `rummy called by`."""
    telling = [at for at, token in enumerate(ordered) if not tokens.is_idle(token)]
    if not telling or not isinstance(ordered[telling[-1]], Called):
        return None
    is_all_so_far = len(telling) == 1
    if is_all_so_far or (ordered[-1] in _BEFORE_A_CALLER and telling[-1] >= len(ordered) - 3):
        return telling[-1]
    return None
