"""The words that a hand can be typed in, made from the rules. The scanner, Tab and the interview
all use this one list."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import to_builtins

from scorekeeper.cards.notation import notation
from scorekeeper.entry import english, tokens
from scorekeeper.entry.tokens import Called, Ended, Ending, Fact, Link, Noted, Part, Token
from scorekeeper.rules.counted import counted_of, melds_asked_for, tallied_kinds, words_of
from scorekeeper.rules.deck import deck_of
from scorekeeper.rules.kinds import kinds_asked
from scorekeeper.rules.schema import Rules
from scorekeeper.rules.spec import plain_name

ENDINGS = ("stock-out", "draw", "misdeal")
FACTS = ("wild", "upcard", "dealer")
HELD, MELDED = "held", "melded"


class Vocabulary:
    def __init__(self, rules: Rules) -> None:
        deck = deck_of(rules)
        self.rules = rules
        self.cards = notation(deck.style)

        # Every word that the rules give for a call, with the call it makes.
        self.calls: dict[str, str] = {}
        for name, call in rules.all_calls.items():
            self.calls |= {plain_name(also): name for also in call.also}
        self.calls["out"] = rules.plain_call
        self.calls |= {name: name for name in rules.all_calls}

        # What is counted by name: melds that are worth something, and bonus cards.
        self.tallies = list(tallied_kinds(rules))
        self.tallies += [name for name, bonus in rules.bonus_cards.items() if bonus]

        # The rules' own words for what the cards left cannot show.
        self.words = words_of(rules)

        # The parts that a score is built from, in the order that players count them.
        self.parts = [name for name in self.tallies if not self._is_tallied_with_sets(name)]
        if rules.scoring.melds:
            self.parts.append(MELDED)
            if rules.scoring.method != "none":
                self.parts.append(HELD)

        # The facts that a hand under these rules may need.
        self.facts: list[str] = []
        if deck.wild_is_chosen:
            self.facts.append("wild")
        if deck.asks_upcard:
            self.facts.append("upcard")

        # What `wild` means in a list of melds, if the game has just one such meld to tally.
        self.wild_meld = None
        kinds = {name: rules.kinds.get(name) for name in self.tallies}
        self.wild_melds = [name for name, kind in kinds.items() if kind and kind.shape == "wilds"]
        if len(self.wild_melds) == 1 and "wild" not in self.facts:
            self.wild_meld = self.wild_melds[0]

        # All that may come before "=". Those that this game has no use for are refused with why.
        self.keys = [*FACTS, HELD, MELDED, *self.tallies, *self.words]
        self.keys += [name for name in counted_of(rules) if self._has_unpaid_bonus(name)]

        # Every phrase, spelled with hyphens. A rule file's word beats a built-in one.
        self.phrases: dict[str, Token] = dict(english.PHRASES)
        self._fit_english_to_game()
        self._add_tallies()
        self._add_calls()
        self._add_words()
        self.longest_phrase = max(phrase.count("-") for phrase in self.phrases) + 1

    def _is_tallied_with_sets(self, name: str) -> bool:
        """Whether it is a run that scores just as a kind of set does, so that one count will do."""
        rules = self.rules
        run = rules.kinds.get(name)
        if not run or run.shape != "run" or name in melds_asked_for(rules):
            return False
        if any(name in kinds_asked(call) for call in rules.all_calls.values()):
            return False
        ignored = {"shape": "", "also": ()}
        terms = to_builtins(run) | ignored
        for kind in rules.kinds.values():
            if kind and kind.shape == "set" and to_builtins(kind) | ignored == terms:
                return True
        return False

    def held_twin(self, name: str) -> str | None:
        """For cards that go on the table, the tally for being caught with them instead."""
        deck = deck_of(self.rules)
        if name not in self.rules.bonus_cards:
            return None
        tabled = [card for card in deck.pack.cards() if deck.tabled_as(card) == name]
        return next(iter(deck.caught_in_hand(tabled[:1])), None)

    def _has_unpaid_bonus(self, name: str) -> bool:
        return bool(counted_of(self.rules)[name].each) and name not in self.keys

    def _fit_english_to_game(self) -> None:
        rules, deck = self.rules, deck_of(self.rules)
        for word in (*self.cards.extras, *self.cards.plurals):  # Two skips are cards.
            is_extra = word in self.cards.extras or self.cards.plurals[word] in deck.style.extras
            if is_extra and word not in self.facts:
                self.phrases.pop(word, None)
        self.phrases[plain_name(rules.count_name)] = Link(rules.count_name)
        self.phrases |= dict.fromkeys(english.GOES_OUT, Called(rules.plain_call))
        if rules.scoring.melds:
            self.phrases |= dict.fromkeys(english.CARD_POINTS, Part(MELDED))
            self.phrases |= {phrase: Link(phrase) for phrase in english.WITH_BONUSES}
            self.phrases |= dict.fromkeys(english.ENDS_ON, Link("with"))
            self.phrases |= dict.fromkeys(english.NOTHING_MELDED, Part(MELDED, "0"))
        else:
            self.phrases |= dict.fromkeys(english.NOTHING_HELD, Part(HELD, "0"))
            self.phrases |= {phrase: Link(phrase) for phrase in english.NOTHING_MELDED}
        if rules.scoring.may_be_negative:
            self.phrases |= dict.fromkeys(english.BELOW_NOTHING, tokens.BELOW_NOTHING)
            self.phrases["down"] = tokens.DOWN
        if rules.low_wins:
            self.phrases |= {phrase: Link(phrase) for phrase in english.BUST}
            self.phrases |= dict.fromkeys(english.CALLS_IT, Called(rules.plain_call))
        if rules.turn.reserve:  # Cards that were never taken up count as held.
            for place in english.PLACES:
                self.phrases[f"{place}-{plain_name(rules.turn.reserve)}"] = Part(HELD)
        self.phrases |= {plain_name(word): Fact("upcard") for word in rules.upcard.also}

    def _add_tallies(self) -> None:
        for name in self.tallies:
            kind = self.rules.kinds.get(name)
            counted = counted_of(self.rules)[name]
            nouns = [plain_name(word) for word in (name, *counted.also)]
            if kind and kind.counts_as:  # A natural canasta is a natural.
                for noun in english.singular_and_plural(plain_name(kind.counts_as)):
                    self.phrases.setdefault(noun, Part(plain_name(kind.counts_as)))
                general = plain_name(kind.counts_as)
                for word in ("both", "all"):  # Two canastas, both mixed.
                    self.phrases |= {f"{general}s-{word}-{noun}": Part(name) for noun in nouns}
                nouns += [f"{noun}-{general}" for noun in nouns]
            for noun in nouns:
                self.phrases |= dict.fromkeys(english.singular_and_plural(noun), Part(name))

    def _add_calls(self) -> None:
        for word, name in self.calls.items():
            self.phrases |= dict.fromkeys(english.inflections(word), Called(name))
        for name, call in self.rules.all_calls.items():
            if call.said:
                self.phrases[plain_name(call.said)] = Called(name)
        for word in english.inflections(self.rules.plain_call):
            for nobody in english.NOBODY:
                self.phrases[f"{nobody}-{word}"] = Ended("stock-out")
        self.phrases |= {word: Called(name) for word, name in self.calls.items()}

    def _add_words(self) -> None:
        for name, word in self.words.items():
            for spelling in map(plain_name, (name, *word.also)):
                for denial in english.DENIALS:
                    for verb in (spelling, *english.stems(spelling)):
                        self.phrases.setdefault(f"{denial}-{verb}", Noted(name, times=0))
                for inflected in english.inflections(spelling):
                    self.phrases.setdefault(inflected, Noted(name))
                self.phrases[spelling] = Noted(name)

    def meaning(self, phrase: str) -> Token | None:
        return self.phrases.get(plain_name(phrase))

    def call(self, phrase: str) -> str | None:
        meaning = self.meaning(phrase)
        if isinstance(meaning, Called):
            return meaning.call
        return None

    def calls_in(self, words: Iterable[str]) -> set[str]:
        """The calls that any of these words makes by itself."""
        return {call for word in words if (call := self.call(word))}

    def ending(self, phrase: str) -> Ending:
        meaning = self.meaning(phrase)
        if isinstance(meaning, Ended):
            return meaning.ending
        return ""

    def key(self, phrase: str) -> str | None:
        """The key that a phrase names, where an equals sign follows it."""
        if self.wild_meld and self.meaning(phrase) == Fact("wild"):
            return self.wild_meld
        match self.meaning(phrase):
            case Part(key) | Fact(key) | Noted(key, 1) if key in self.keys:
                return key
        if plain_name(phrase) in self.keys:
            return plain_name(phrase)
        return None

    @property
    def after_a_name(self) -> list[str]:
        """The words that Tab offers once a player has been named."""
        return [*self.calls, *self.words, "left", "scores", "sits out"]

    @property
    def anywhere(self) -> list[str]:
        """The words that Tab offers at any point in a hand."""
        return [*ENDINGS, *(f"{key}=" for key in (*self.facts, "dealer", *self.parts))]


vocabulary_of = lru_cache(maxsize=64)(Vocabulary)
