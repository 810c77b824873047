"""What is said of two sides in one breath: an undercut, or a score such as 1290 to 705."""

from collections.abc import Sequence
from itertools import pairwise

from scorekeeper.entry import tokens
from scorekeeper.entry.loose import number_in
from scorekeeper.entry.tokens import Called, Link, Name, Part, Token, Word
from scorekeeper.entry.vocabulary import HELD
from scorekeeper.errors import Ambiguous
from scorekeeper.referee.calls import count_limit
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.seating import members

_BETWEEN_FIGURES = (Link("to"), Word("to"), Link("against"), Link("vs"))
_OF_THE_OTHER = (Link("her"), Link("his"), Link("their"))
_HOLDING = (Part(HELD), tokens.LEFT)
_EACH = (Link("each"), Link("apiece"), Link("all"))
_ONLY_JOINING = (tokens.COMMA, Link("went"), Link("goes"), Link("is"), Link("has"), Link("gone"))
_HAS = (Link("has"), Link("had"), Link("on"))


def one_side_at_a_time(said: list[Token], playing: Sequence[str], game: Game) -> list[Token]:
    """The same hand, in which each thing that is said follows the name of its own side."""
    names = [token for token in said if isinstance(token, Name)]
    if not names or game.side_of[names[0].person] not in playing:
        return said
    pair = _Pair(playing, game)
    said = _with_undercut_side_calling(_with_loss_as_a_win(said, pair), pair)
    said = _with_figures_parted(_with_tie_spelled_out(said, pair), pair)
    return _with_call_given_away(said, pair)


class _Pair:
    def __init__(self, playing: Sequence[str], game: Game) -> None:
        self.playing, self.game, self.rules = playing, game, game.rules()

    def other(self, name: Name) -> Name:
        own = self.game.side_of[name.person]
        side = next(side for side in self.playing if side != own)
        return Name(members(side)[0])

    def are_opposed(self, name: Name, token: Token | None) -> bool:
        return isinstance(token, Name) and self.other(token) != self.other(name)


def _last_name(said: Sequence[Token]) -> Name | None:
    return next((token for token in reversed(said) if isinstance(token, Name)), None)


def _is_only_a_call(said: Sequence[Token], first: int, last: int) -> bool:
    """Any other word round `Lou went out, 1490 to 610` may make those totals, or a loss."""
    rest = [token for token in (*said[:first], *said[last + 1 :]) if token not in _ONLY_JOINING]
    match rest:
        case [Name(), Called()]:
            return True
    return False


def _with_loss_as_a_win(said: list[Token], pair: _Pair) -> list[Token]:
    match said:
        case [Name() as loser, Link("lost" | "loses"), Link("by"), *margin]:
            return [pair.other(loser), tokens.WINS, Link("by"), *margin]
    return said


def _with_undercut_side_calling(said: list[Token], pair: _Pair) -> list[Token]:
    """Whoever is undercut made the call."""
    verbs = [at for at, token in enumerate(said) if token in (tokens.UNDERCUTS, tokens.UNDERCUT)]
    if len(verbs) != 1 or not (subject := _last_name(said[: verbs[0]])):
        return said
    at, told = verbs[0], list(said)
    for by, margin in pairwise(said[at:]):
        if by == Link("by") and number_in(margin) is not None:
            raise Ambiguous("Give both counts, or the whole score: NAME scores N.")
    caller = pair.other(subject)
    if said[at] == tokens.UNDERCUT:
        caller = subject
        told[at] = Link("undercut")
        match said[at + 1 :]:
            case [Link("by"), Name(), *_]:
                del told[at + 1]
        told += [tokens.STOP, pair.other(subject), tokens.UNDERCUTS]
    else:
        match said[at + 1 :]:
            case [Name() as beaten, Link("with" | "on"), *_] if pair.are_opposed(subject, beaten):
                del told[at + 1]
            case [Name() as beaten, *_] if beaten in said[:at]:
                del told[at + 1]
    if not any(isinstance(token, Called) for token in said):
        told += [tokens.STOP, caller, Called(pair.rules.plain_call)]
    return told


def _with_tie_spelled_out(said: list[Token], pair: _Pair) -> list[Token]:
    """`Jo knocked, 7 each` gives the count to both."""
    places = [at for at, token in enumerate(said) if number_in(token) is not None]
    if len(places) != 1 or not any(isinstance(token, Called) for token in said):
        return said
    at = places[0]
    is_a_tie = said[at - 1] == tokens.COMMA and any(word in said[at + 1 : at + 2] for word in _EACH)
    if not is_a_tie or pair.rules.scoring.melds:
        return said
    told = [*said[:at], *said[at + 2 :]]
    for side in pair.playing:
        told += [tokens.STOP, Name(members(side)[0]), said[at]]
    return told


def _with_figures_parted(said: list[Token], pair: _Pair) -> list[Token]:
    """In `Ann beat Bob 1640 to 520` and `Jo knocked, 2 to his 8`, the subject's figure is first."""
    places = [at for at, token in enumerate(said) if number_in(token) is not None]
    if len(places) != 2 or not (subject := _subject(said[: places[0]])):
        return said
    first, last = places
    between = [token for token in said[first + 1 : last] if token not in _OF_THE_OTHER]
    if between and pair.are_opposed(subject, between[-1]):
        between.pop()
    if len(between) != 1 or between[0] not in _BETWEEN_FIGURES:
        return said
    names_both = last - first > 2  # We got 900 to their 400.
    has_call = any(isinstance(token, Called) for token in said)
    is_falling = (number_in(said[first]) or 0) > (number_in(said[last]) or 0)
    if pair.rules.scoring.melds:
        winner = _last_name(said[: said.index(tokens.WINS)]) if tokens.WINS in said else None
        # Whether the caller's figure comes first or the higher does, it is then the same.
        is_one_hand = (
            winner == subject or names_both or (is_falling and _is_only_a_call(said, first, last))
        )
    else:  # With no call they might be the running totals.
        is_one_hand = has_call and between[0] != Word("to")
    if not is_one_hand:
        return said
    opening = said[:first]
    if pair.rules.scoring.melds and has_call and is_falling:  # Whoever went out may not have won.
        opening = [tokens.SCORES if token == tokens.WINS else token for token in opening]
    if _last_name(opening) != subject:
        opening = [*opening, tokens.STOP, subject]
    return [*opening, said[first], tokens.STOP, pair.other(subject), *said[last:]]


def _subject(opening: Sequence[Token]) -> Name | None:
    """Whom a figure that follows these words is said of: the last named, unless just beaten."""
    for at, token in enumerate(opening):
        names_the_beaten = all(isinstance(t, Name) or tokens.is_idle(t) for t in opening[at + 1 :])
        if token in (tokens.WINS, tokens.UNDERCUTS) and names_the_beaten:
            return _last_name(opening[:at])
    return _last_name(opening)


def _with_call_given_away(said: list[Token], pair: _Pair) -> list[Token]:
    """In `Gin! Jo had 22`, Jo holds cards and so did not make the call."""
    telling = [token for token in said if not tokens.is_idle(token)]
    match telling:
        case [Called(call), Name() as holder, *rest] if not _is_given_the_call(holder, said):
            holds_nothing = count_limit(call, pair.rules, upcard=None)[0] == 0
            if holds_nothing and not pair.rules.scoring.melds and _is_one_count(rest, said):
                return [pair.other(holder), *said]
        case [tokens.GETS, Called(call), Name() as holder, figure] if number_in(figure):
            is_apart = said[said.index(holder) - 1] in tokens.BREAKS
            if is_apart and count_limit(call, pair.rules, upcard=None)[0] == 0:  # Got gin, Jo 42.
                return [pair.other(holder), *said]
        case [Called(call), Part("held"), Name() as holder, _, *_] if _opens_with(call, said):
            if count_limit(call, pair.rules, upcard=None)[0] == 0:  # Ginned, caught Jo with 14.
                return [pair.other(holder), *said]
        case [Called(), figure, Name() as holder, *rest] if number_in(figure) is not None:
            is_a_list = said[said.index(holder) - 1] in tokens.BREAKS
            if is_a_list and rest and not _last_name(rest):  # Knocked on 2, Jo had 16.
                return [pair.other(holder), *said]
    return said


def _opens_with(call: str, said: Sequence[Token]) -> bool:
    """Whether nothing but a link such as `finally got` comes before the call."""
    before = said[: said.index(Called(call))]
    return all(token in (Link("finally"), Link("got"), tokens.GETS) for token in before)


def _is_given_the_call(name: Name, said: Sequence[Token]) -> bool:
    return said[said.index(name) - 1] in (Link("for"), Link("to"), Link("by"), Link("from"))


def _is_one_count(telling: Sequence[Token], said: Sequence[Token]) -> bool:
    """Whether the `telling` words are cards in hand, and can be nobody's score."""
    figures = [token for token in telling if token not in _HOLDING]
    if len(figures) > 1 and all(isinstance(token, Word) for token in figures):
        return any(number_in(token) is None for token in figures)  # They are cards.
    is_held = len(figures) < len(telling) or any(token in _HAS for token in said)
    if not is_held or tokens.POINTS in said or Link("now") in said or len(figures) != 1:
        return False
    return bool(number_in(figures[0]))
