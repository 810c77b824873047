"""Telling what each word of a typed hand is: a name, a call, a fact, a number or a card."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from scorekeeper.cards.notation import notation, tidy
from scorekeeper.errors import Illegal, Unreadable
from scorekeeper.rules.deck import deck_of
from scorekeeper.rules.keys import plain_name
from scorekeeper.rules.library import bundled_calls
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.seating import find_person, folded, matching, members
from scorekeeper.wording import did_you_mean, listing

Ending = Literal["", "stock-out", "misdeal"]
ENDINGS: dict[str, Ending] = {"stock-out": "stock-out", "draw": "stock-out", "misdeal": "misdeal"}
FACTS = ("wild", "upcard", "dealer")
SUM = re.compile(r"[+-]? ?[0-9]{1,9}(?: ?[+-] ?[0-9]{1,9})*")
_TOKEN = re.compile(r"\[[^\[\]]*\]|[:;+]|[^\s,:;+\[\]]+")


class Token(Struct, frozen=True):
    role: Literal["name", "call", "ending", "fact", "word", "stop"]
    text: str = ""
    value: str = ""


def total(text: str) -> int:
    return sum(int(term) for term in re.findall(r"-?[0-9]+", text.replace(" ", "")))


def call_words(game: Game) -> dict[str, str]:
    """Every word that makes a call, with the call it makes."""
    rules = game.rules()
    words = {plain_name(also): name for name, call in rules.all_calls.items() for also in call.also}
    return words | {"out": rules.plain_call} | {name: name for name in rules.all_calls}


def tally_words(game: Game) -> list[str]:
    rules = game.rules()
    kinds = [name for name, kind in rules.kinds.items() if kind and kind.bonus]
    return [*kinds, *(name for name, bonus in rules.bonus_cards.items() if bonus)]


class Scanner:
    def __init__(self, text: str, game: Game, playing: Sequence[str]) -> None:
        self.game = game
        self.typed = _TOKEN.findall(tidy(text))
        self.words = [folded(word) for word in self.typed]
        self.active = [person for side in playing for person in members(side)]
        self.names = {person: folded(tidy(person)).split() for person in game.seats}
        self.calls = call_words(game)
        self.keys = [*FACTS, "held", "melded", *tally_words(game)]
        self.cards = notation(deck_of(game.rules()).style)
        self.at = 0

    def tokens(self) -> Iterator[list[Token]]:
        """Each word's possible meanings, a name first."""
        marked = {
            found[0] for at in range(len(self.words)) if (found := self._name(at)) and found[2]
        }
        while self.at < len(self.words):
            if found := self._name(self.at):
                person, length, has_colon = found
                other = None if has_colon or length > 1 else self._plain(self.words[self.at])
                self.at += length + has_colon
                name = [] if other and person in marked else [Token("name", person)]
                yield [*name, *filter(None, [other])]
            else:
                yield [self._next()]

    def _name(self, at: int) -> tuple[str, int, bool] | None:
        """The longest whole name here, its length in words, and whether a colon follows."""
        fits = [p for p, words in self.names.items() if self.words[at : at + len(words)] == words]
        if not fits:
            return None
        person = max(fits, key=lambda each: len(self.names[each]))
        length = len(self.names[person])
        return person, length, self._word(at + length) == ":"

    def _word(self, at: int) -> str:
        return self.words[at] if at < len(self.words) else ""

    def _plain(self, word: str) -> Token | None:
        """The word as a call, an ending or part of a list of cards."""
        name = plain_name(word)
        if name in ENDINGS or name == "stockout":
            return Token("ending", name.replace("stockout", "stock-out"))
        for spelling in (name, name.removesuffix("s"), name.removesuffix("ed")):
            if spelling in self.calls:
                return Token("call", self.calls[spelling])
        is_card = word == "left" or self.cards.knows(word)
        return Token("word", word) if is_card else None

    def _next(self) -> Token:
        word, typed, following = self.words[self.at], self.typed[self.at], self._word(self.at + 1)
        self.at += 1
        if word in (";", ":"):
            return Token("stop" if word == ";" else "word")
        pair = f"{word}-{following}"
        if "=" not in word and pair.partition("=")[0] in (*self.calls, *ENDINGS, *self.keys):
            word, following = pair, self._word(self.at + 1)
            self.at += 1
        if ("=" in word or following.startswith("=")) and (token := self._keyed(word)):
            return token
        if following == ":":
            self.at += 1
            return Token("name", self._person(typed))
        if token := self._plain(word):
            return token
        if not SUM.fullmatch(word) and matching(typed, self.game.seats):
            return Token("name", self._person(typed))
        if word in self.cards.suits or not re.fullmatch(
            r"[^\W\d_]{2,}|[^\W\d_]", word.replace("'", "")
        ):
            self._refuse_foreign_call(word)
            return Token("word", typed)
        self._refuse_foreign_call(word, following)
        hint = did_you_mean(word, [*self.game.seats, *self.calls, *ENDINGS])
        raise Unreadable(
            f"'{typed}' is not a player, a call or a card.{hint} "
            f"The players are {listing(self.active)}."
        )

    def _refuse_foreign_call(self, word: str, following: str = "") -> None:
        if word[0].isalpha() and len(word) > 2 and not re.search(r"\d", word):
            known = bundled_calls() | self.game.rules().calls.keys()
            for name in (
                name for name in (plain_name(word), f"{word}-{following}") if name in known
            ):
                raise Illegal(
                    f"{self.game.ruleset.title} has no call '{name}'. "
                    f"Its calls are {listing(self.game.rules().all_calls)}.",
                    f"calls.{name}",
                )

    def _person(self, typed: str) -> str:
        among_playing = matching(typed, self.active)
        return find_person(typed, self.active if among_playing else self.game.seats)

    def _keyed(self, word: str) -> Token | None:
        """KEY=VALUE, however it is spaced. None if it is a card, as in JK=8H."""
        typed_key, equals, value = word.partition("=")
        name = plain_name(typed_key)
        key = next((k for k in self.keys if name in (k, f"{k}s", k[:-1], k[:-2])), None)
        if key is None and self.cards.knows(typed_key):
            return None
        if key is None:
            counts = listing((f"{each}=" for each in self.keys), "or")
            hint = did_you_mean(name, self.keys)
            reason = f"{self.game.ruleset.title} has no {typed_key}=.{hint} It takes {counts}."
            raise Unreadable(reason, None if hint else "bonus_cards")
        if not equals:
            value = self._word(self.at)[1:]
            self.at += 1
        if not value:
            value = self._word(self.at)
            self.at += 1
        if value in ("", ";", ":"):
            raise Unreadable(f"Something must follow {key}=.")
        if key == "dealer":
            self.words[self.at - 1] = value
            found = self._name(self.at - 1)
            self.at += found[1] - 1 if found else 0
            return Token("fact", key, found[0] if found else self._person(value))
        while self._continues(key, value, self._word(self.at)):
            value += f" {self._word(self.at)}"
            self.at += 1
        return (
            Token("fact", key, value)
            if key in FACTS
            else Token("word", f"{key}={value.replace(' ', '')}")
        )

    def _continues(self, key: str, value: str, word: str) -> bool:
        if not word or self._name(self.at):
            return False
        if key not in FACTS:
            return word == "+" or value.endswith("+")
        is_suit = word in self.cards.suits and not (word.isalpha() and len(word) == 1)
        return word in ("of", "de") or is_suit or value in (*self.cards.suits, "red", "black")
