"""Cutting a typed hand into its facts and one clause a player."""

import re
from collections.abc import Sequence
from itertools import product

from msgspec import Struct

from scorekeeper.cards.notation import split_brackets
from scorekeeper.entry.words import ENDINGS, SUM, Ending, Scanner, Token, total
from scorekeeper.errors import Ambiguous, RummyError, Unreadable
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.seating import matching, members, seat_order
from scorekeeper.wording import listing

_MOST_DOUBLE_MEANINGS = 6


class Clause(Struct):
    """`number` is a count given by position, which is never read as a card."""

    side: str
    people: tuple[str, ...]
    calls: list[str] = []
    words: list[str] = []
    number: int | None = None

    def __str__(self) -> str:
        return f"{'+'.join(self.people)}: {' '.join(self.calls + self.words)}".strip()


class Typed(Struct):
    clauses: list[Clause] = []
    facts: dict[str, str] = {}
    ending: Ending = ""


def has_cards(clause: Clause) -> bool:
    rest = " ".join(
        word for word in clause.words if not re.fullmatch(r"left|[\w-]+=[-+0-9]+", word)
    )
    return bool(rest) and not SUM.fullmatch(rest)


def readings(text: str, game: Game, playing: Sequence[str]) -> list[Typed]:
    """Usually one. A player called Jack can make several, for the referee to choose between."""
    split_brackets(text)
    options = list(Scanner(text, game, playing).tokens())
    if sum(len(option) > 1 for option in options) > _MOST_DOUBLE_MEANINGS:
        raise Ambiguous("Some names here also read as cards or calls. Put a colon after each name.")
    found, refusals = [], []
    for tokens in product(*options):
        try:
            found.append(_assembled(tokens, game, playing))
        except RummyError as refusal:
            refusals.append(refusal)
    if not found:
        raise refusals[0]
    return found


def _assembled(tokens: Sequence[Token], game: Game, playing: Sequence[str]) -> Typed:
    typed = Typed()
    clause: Clause | None = None
    unowned: list[str] = []
    for token in tokens:
        if token.role == "fact":
            if typed.facts.setdefault(token.text, token.value) != token.value:
                raise Ambiguous(f"{token.text}= is given twice. Keep one.")
        elif token.role == "ending":
            typed.ending = "misdeal" if typed.ending == "misdeal" else ENDINGS[token.text]
        elif token.role == "stop":
            clause = None
        elif token.role == "name":
            side = game.side_of[token.text]
            if clause and clause.side == side and clause.words == ["+"]:
                clause.people, clause.words = (*clause.people, token.text), []
            else:
                typed.clauses.append(clause := Clause(side, (token.text,)))
        elif clause:
            (clause.calls if token.role == "call" else clause.words).extend(
                filter(None, [token.text])
            )
        elif token.text:
            unowned.append(token.text)
    headers = [frozenset(clause.people) for clause in typed.clauses]
    for clause in typed.clauses:
        if headers.count(frozenset(clause.people)) > 1:
            raise Ambiguous(f"{clause.people[0]} is named twice. Give each player one clause.")
    if unowned:
        typed.clauses = _by_position(unowned, typed, playing)
    return typed


def _by_position(words: list[str], typed: Typed, playing: Sequence[str]) -> list[Clause]:
    counts = re.sub(r" ?\+ ?", "+", " ".join(words)).split()
    if matching(words[0], seat_order(playing)) and not SUM.fullmatch(words[0]):
        raise Unreadable(f"'{words[0]}' reads as a card or a call. As a name, type {words[0]}:")
    if typed.clauses or not all(map(SUM.fullmatch, counts)):
        raise Unreadable(
            f"Whose is '{' '.join(words)}'? Put the name first, as in: {playing[0]} {words[0]}. "
            "Or give only numbers, one for each player in seat order."
        )
    if len(counts) != len(playing):
        raise Unreadable(
            f"Give {len(playing)} numbers, for {listing(playing)}; that is {len(counts)}."
        )
    return [
        Clause(side, tuple(members(side)), number=total(count))
        for side, count in zip(playing, counts, strict=True)
    ]
