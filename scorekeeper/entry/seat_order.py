"""A hand given with no names: a number, a call or a dash for each seat in turn."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from scorekeeper.entry import tokens
from scorekeeper.entry.clause import Clause, Loose, read_sum
from scorekeeper.entry.loose import number_in, with_sums_joined
from scorekeeper.entry.tokens import Called, Link, Noted, Token, Word
from scorekeeper.errors import Ambiguous, Unreadable
from scorekeeper.rules.schema import Rules
from scorekeeper.scoring.seating import members
from scorekeeper.wording import listing

_DASH = Word("-")


def is_in_seat_order(said: Sequence[Token]) -> bool:
    seats = _without_words(_seat_tokens(said))
    return bool(seats) and all(map(_could_fill_seat, seats))


def _could_fill_seat(token: Token) -> bool:
    if isinstance(token, Called) or token in (_DASH, tokens.SITS_OUT):
        return True
    return bool(_numbers_in(token))


def seat_readings(
    said: Sequence[Token], playing: Sequence[str], rules: Rules
) -> list[list[Clause]]:
    """There are several where a call could go with the number on either side of it."""
    _verify_no_bonus(said)
    said = _seat_tokens(said)
    found = []
    seats_given = len(_without_words(said))
    if seats_given <= 2 * len(playing) and len(said) <= 5 * len(playing):
        found = list(_ways(said, rules))
    fitting = [seats for seats in found if len(seats) == len(playing)]
    if not fitting:
        given = seats_given
        if found:
            given = len(found[0])
        raise Unreadable(f"Give {len(playing)} numbers, for {listing(playing)}; that is {given}.")
    for seats in fitting:
        for seat, other in zip(seats, fitting[0], strict=True):
            if doubtful := sorted(seat.words.keys() ^ other.words.keys()):
                raise Ambiguous(
                    f"Whose is {doubtful[0]}? Put a comma between players, or name them."
                )
    return [_named(seats, playing) for seats in fitting]


def _verify_no_bonus(said: Sequence[Token]) -> None:
    """`25 for gin` and `gin is 25` tell what a call is worth, and not who had what."""
    for at in range(len(said)):
        match said[at : at + 3]:
            case [Word(), Link("for"), Called(call)] | [Called(call), Link("is"), Word()]:
                raise Ambiguous(f"Whose {call} was it? Use each player's name.")


def _named(seats: Sequence[Clause], playing: Sequence[str]) -> list[Clause]:
    clauses = []
    for side, seat in zip(playing, seats, strict=True):
        clauses.append(replace(seat, side=side, people=tuple(members(side))))
    return clauses


def _seat_tokens(said: Sequence[Token]) -> list[Token]:
    """A comma is kept only beside a word, where it says whose that is."""
    joined = with_sums_joined(said)
    told = [token for token in joined if not isinstance(token, Link) and token != tokens.POINTS]
    kept: list[Token] = []
    for at, token in enumerate(told):
        beside = told[max(at - 1, 0) : at + 2]
        if token != tokens.COMMA or any(isinstance(each, Noted) for each in beside):
            kept.append(token)
    return kept


def _without_words(said: Sequence[Token]) -> list[Token]:
    return [each for each in said if not isinstance(each, Noted) and each != tokens.COMMA]


def _leading_words(said: Sequence[Token]) -> list[Noted]:
    words = []
    for token in said:
        if not isinstance(token, Noted):
            break
        words.append(token)
    return words


def _numbers_in(token: Token) -> list[list[int]]:
    """1,240 is two numbers, or one."""
    if not isinstance(token, Word):
        return []
    texts = dict.fromkeys((token.text.replace(",", " "), token.text.replace(",", "")))
    found = []
    for text in texts:
        numbers = [read_sum(word) for word in text.split()]
        if None not in numbers:
            found.append([number or 0 for number in numbers])
    return found


def _ways(said: Sequence[Token], rules: Rules) -> Iterator[list[Clause]]:
    if not said:
        yield []
        return
    if said[0] == tokens.COMMA:
        yield from _ways(said[1:], rules)
        return
    before = _leading_words(said)
    said = said[len(before) :]
    if not said or said[0] == tokens.COMMA:  # Words with no number are a seat of their own.
        for rest in _ways(said, rules):
            yield [_with_words(_seat(None), before), *rest]
        return
    for seats, used in _first_seats(said, rules):
        seats[0] = _with_words(seats[0], before)
        after = _leading_words(said[used:])
        for taken in range(len(after), -1, -1):
            last = _with_words(seats[-1], after[:taken])
            for rest in _ways(said[used + taken :], rules):
                yield [*seats[:-1], last, *rest]


def _with_words(seat: Clause, words: Sequence[Noted]) -> Clause:
    times = dict(seat.words)
    for each in words:
        times[each.word] = times.get(each.word, 0) + each.times
    return replace(seat, words=times)


def _first_seats(said: Sequence[Token], rules: Rules) -> Iterator[tuple[list[Clause], int]]:
    """Each way to fill a seat from the first said, and how many of them it takes."""
    first = said[0]
    second = next(iter(said[1:]), None)
    if isinstance(first, Called):
        call = rules.all_calls[first.call]
        if call.ends_hand and number_in(second) is not None:
            yield [_seat(number_in(second), first.call)], 2
        if not call.ends_hand or call.limit == 0:
            yield [_seat(None, first.call)], 1
    elif first in (_DASH, tokens.SITS_OUT):
        yield [replace(_seat(None), sits_out=True)], 1
    else:
        for numbers in _numbers_in(first):
            yield [_seat(number) for number in numbers], 1
        if not isinstance(second, Called):
            return
        if rules.all_calls[second.call].ends_hand and number_in(first) is not None:
            yield [_seat(number_in(first), second.call)], 2


def _seat(number: int | None, call: str = "") -> Clause:
    seat = Clause("", ())
    if number is not None:
        seat.loose = Loose.of_number(number)
    if call:
        seat.calls.append(call)
    return seat
