"""Reading a typed hand, once, into its facts and one clause a player."""

import re
from collections.abc import Sequence
from itertools import groupby, product

from msgspec.structs import replace

from scorekeeper.cards.notation import split_brackets
from scorekeeper.entry import tokens
from scorekeeper.entry.clause import Clause, Typed, read_sum
from scorekeeper.entry.loose import number_in
from scorekeeper.entry.saying import read_clause
from scorekeeper.entry.scanner import Scanner
from scorekeeper.entry.seat_order import is_in_seat_order, seat_readings
from scorekeeper.entry.tokens import (
    Brackets,
    Called,
    Ended,
    Fact,
    Link,
    Name,
    Noted,
    Part,
    Token,
    Word,
)
from scorekeeper.entry.vocabulary import HELD
from scorekeeper.entry.word_order import names_first
from scorekeeper.errors import Ambiguous, Missing, RummyError, Unreadable, blaming
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.seating import matching, seat_order

_MOST_DOUBLE_MEANINGS = 6
_JOINERS = (Word("+"), Link("and"), Link("&"), Link("n"), Link("/"), tokens.AND_ALSO)
# Where only one side is named, these may tell what it scored.
_OF_A_WINNER = (tokens.GETS, Link("by"), Link("for"))
_BETWEEN_THEM = [Link(word) for word in ("between-them", "between-us", "in-total", "altogether")]
# The people that a clause names, and the tokens that follow them.
_Said = tuple[list[str], list[Token]]


def readings(text: str, game: Game, playing: Sequence[str]) -> list[Typed]:
    """Usually one. A player called Jack can make several, for the referee to choose between."""
    split_brackets(text)  # Refuses a bracket that is empty or not closed.
    meanings = list(Scanner(text, game, playing).tokens())
    doubtful = [each for each in meanings if len(each) > 1]
    if len(doubtful) > _MOST_DOUBLE_MEANINGS:
        raise Ambiguous("Some names here also read as cards or calls. Put a colon after each name.")
    found, refusals = [], []
    for said in product(*meanings):
        try:
            found += _read(said, game, playing)
        except RummyError as refusal:
            refusals.append(refusal)
    if not found:
        raise refusals[0]
    return found


def _read(said: Sequence[Token], game: Game, playing: Sequence[str]) -> list[Typed]:
    typed = Typed()
    about_players = names_first(_take_facts(said, typed), playing, game)
    named, unowned = _by_name(about_players, game)
    named = _with_numbers_shared_out(named, is_in_order=tokens.AND_ALSO not in about_players)
    unowned = [token for token in unowned if not tokens.is_idle(token)]
    if unowned and (named or not is_in_seat_order(about_players)):
        raise _whose(unowned[0], playing)
    if unowned:
        tables = seat_readings(about_players, playing, game.rules())
    else:
        tables = [_clauses(named, game)]
    typed.as_points = _all_signed(about_players)
    found = [replace(typed, clauses=clauses) for clauses in tables]
    # Players say these of the cards in hand, and of what they score.
    calls_for = any(Link("for") in words and _has_call(words) for _, words in named)
    is_margin = len(named) == 1 and any(word in said for word in _OF_A_WINNER)
    is_margin &= Link(game.rules().count_name) not in said
    if tokens.POINTS in said or calls_for or is_margin:
        found += [replace(each, as_points=True) for each in found]
    return found


def _has_call(said: Sequence[Token]) -> bool:
    return any(isinstance(token, Called) for token in said)


def _all_signed(said: Sequence[Token]) -> bool:
    """Ann +0, Bob +27: points, as the prompt shows them."""
    signs = set()
    for is_word, run in groupby(said, lambda token: isinstance(token, Word)):
        if is_word:
            text = " ".join(token.text for token in run if isinstance(token, Word)).strip()
            if re.search(r"\d", text):
                signs.add(text[0])
    return "+" in signs and signs <= {"+", "-"}


def _take_facts(said: Sequence[Token], typed: Typed) -> list[Token]:
    """Put what is about the whole hand in `typed`, and give the rest."""
    rest: list[Token] = []
    waiting = list(said)
    while waiting:
        match token := waiting.pop(0):
            case Fact(fact, value):
                value = value or _value_beside(fact, rest, waiting)
                if typed.facts.setdefault(fact, value) != value:
                    raise Ambiguous(f"{fact}= is given twice. Keep one.")
            case Ended(ending):
                if typed.ending != "misdeal":
                    typed.ending = ending
            case _:
                rest.append(token)
    return rest


def _value_beside(fact: str, before: list[Token], after: list[Token]) -> str:
    """Take the one word on either side that a fact goes with: 7 wild, upcard 4S, Bob dealt."""
    while before and isinstance(before[-1], Link):
        before.pop()
    while after and isinstance(after[0], Link):
        after.pop(0)
    if fact == "dealer":
        for near, at in ((before, -1), (after, 0)):
            if near and isinstance(name := near[at], Name):
                near.pop(at)
                return name.person
    else:
        stands_alone = len(before) < 2 or not isinstance(before[-2], Word | Name | Called | Link)
        if before and isinstance(behind := before[-1], Word) and stands_alone:
            before.pop()
            return behind.text
        begins_list = len(after) > 1 and isinstance(after[1], Word)
        if after and isinstance(ahead := after[0], Word) and not begins_list:
            after.pop(0)
            return ahead.text
    example = {"wild": "7", "upcard": "4S", "dealer": "NAME"}[fact]
    raise Missing(f"Which {fact} do you mean? Type it as {fact}={example}.")


def _by_name(said: Sequence[Token], game: Game) -> tuple[list[_Said], list[Token]]:
    """What follows each name, and whatever follows none."""
    named: list[_Said] = []
    unowned: list[Token] = []
    people: list[str] = []
    words = unowned
    for at, token in enumerate(said):
        if token == tokens.STOP:
            people, words = [], unowned
        elif not isinstance(token, Name):
            words.append(token)
        elif (
            people and len(words) == 1 and (words[0] in _JOINERS or _is_in_a_list(said, at, words))
        ):
            words.clear()
            if game.side_of[people[0]] == game.side_of[token.person]:
                people.append(token.person)
            else:  # Bob and Cy drop: what follows is said of each.
                people = [token.person]
                named.append((people, words))
        else:
            people, words = [token.person], []
            named.append((people, words))
    return named, unowned


def _is_in_a_list(said: Sequence[Token], at: int, words: list[Token]) -> bool:
    """Whether the name here is the second of `Al, Bo and Cy had 14 each`."""
    is_followed = list(said[at + 1 : at + 2]) == [Link("and")]
    return words == [tokens.COMMA] and is_followed and Link("each") in said[at:]


def _with_numbers_shared_out(named: Sequence[_Said], is_in_order: bool) -> list[_Said]:
    """In `Bev and Dot had 10 and 8`, each has one of the numbers."""
    shared: list[_Said] = []
    for _, together in groupby(named, key=lambda each: id(each[1])):
        group = list(together)
        said = group[0][1]
        figures = [token for token in said if not tokens.is_idle(token)]
        if len(group) > 1 and any(word in said for word in _BETWEEN_THEM):
            raise Ambiguous("Give what each of them had, and not the sum.")
        is_one_each = 1 < len(group) == len(figures) and None not in map(number_in, figures)
        if not is_one_each or Link("each") in said or Link("both") in said:
            shared += group
        elif is_in_order:
            for (people, _), figure in zip(group, figures, strict=True):
                shared.append((people, [figure]))
        else:
            raise Ambiguous("Who had which? Give each number after its name.")
    return shared


def _clauses(named: Sequence[_Said], game: Game) -> list[Clause]:
    clauses: list[Clause] = []
    for people, said in named:
        side = game.side_of[people[0]]
        if clauses and _goes_on_holding(clauses[-1], people, said, game):
            said = [Part(HELD), *said]
        with blaming(side):
            clause = read_clause(side, people, said, game.rules())
        earlier = next((each for each in clauses if {*each.people} == {*people}), None)
        if earlier is None:
            clauses.append(clause)
        elif not _takes_in(earlier, clause):
            raise Ambiguous(f"{people[0]} is named twice. Say what each player had just once.")
    return clauses


def _goes_on_holding(before: Clause, people: list[str], said: list[Token], game: Game) -> bool:
    """In `Lou is holding 40 and Pat 25`, the 25 is in hand too."""
    figures = [token for token in said if not tokens.is_idle(token)]
    is_partner = before.side == game.side_of[people[0]] and people[0] not in before.people
    is_one_number = len(figures) == 1 and number_in(figures[0]) is not None
    is_holding = list(before.parts)[-1:] == [HELD] or (bool(before.parts) and Link("still") in said)
    return is_partner and is_one_number and is_holding


def _takes_in(earlier: Clause, later: Clause) -> bool:
    """A player may be named again for their call, a word or their score, as a printed hand does."""
    calls_twice = later.calls and earlier.calls and later.calls != earlier.calls
    scores_twice = later.points is not None and earlier.points is not None
    if calls_twice or scores_twice or later.sits_out:
        return False
    gives_cards = later.gives_cards_or_counts
    if gives_cards and _would_overlap(earlier, later):
        return False
    earlier.words |= later.words
    if gives_cards:
        earlier.melds, earlier.laid_off = later.melds, later.laid_off
        earlier.loose, earlier.left = later.loose, later.left
        earlier.parts |= later.parts
        earlier.said_count = later.said_count
        earlier.has_count_link |= later.has_count_link
    if later.points is not None:
        earlier.points = later.points
    earlier.calls += later.calls
    earlier.wins |= later.wins
    earlier.undercuts |= later.undercuts
    return gives_cards or later.wins or bool(later.calls or later.words) or later.points is not None


def _would_overlap(earlier: Clause, later: Clause) -> bool:
    if earlier.cards or earlier.loose or earlier.left:
        return True
    if earlier.parts:  # Each side had a natural, and Ann melded 280.
        return bool(later.cards or later.loose or earlier.parts.keys() & later.parts.keys())
    return earlier.points is not None and not (earlier.calls or earlier.words)


def _whose(token: Token, playing: Sequence[str]) -> Unreadable:
    match token:
        case Word(word) | Called(word) | Noted(word):
            if read_sum(word) is None and matching(word, seat_order(playing)):
                return Unreadable(
                    f"'{word}' reads as a card or a call. As a name, type {word.lower()}:"
                )
        case Part(part, value):
            word = f"{part}={value or 'N'}"
        case Brackets(inside):
            word = f"[{inside}]"
        case tokens.Mark(word):
            pass
    return Unreadable(
        f"Whose is '{word}'? Put the name first, as in: {playing[0]} {word}. "
        "Or give only numbers, one for each player in seat order."
    )
