"""Telling what each word of a typed hand is: a name, a call, a fact, a part, or something else."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scorekeeper.entry import english, tokens
from scorekeeper.entry.articles import read_article
from scorekeeper.entry.clause import read_sum
from scorekeeper.entry.cursor import Cursor
from scorekeeper.entry.keyed import read_keyed
from scorekeeper.entry.tokens import Brackets, Called, Link, Name, Part, Token, Word
from scorekeeper.entry.unnamed_callers import has_a_speaker, lacks_its_speaker, possible_callers
from scorekeeper.entry.vocabulary import ENDINGS, HELD
from scorekeeper.errors import Ambiguous, UnknownWord
from scorekeeper.rules.spec import plain_name
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.seating import folded, matching
from scorekeeper.wording import did_you_mean, listing

_MARKS = {";": tokens.STOP, ",": tokens.COMMA, "|": tokens.BAR}
_FEW = ("1", "2", "3", "4", "one", "two")
_LONGEST_NUMBER = len(["one", "thousand", "two", "hundred", "and", "thirty", "four"])


class _Phrase(NamedTuple):
    meaning: Token | None  # None if no phrase of the vocabulary starts there.
    length: int  # How many words it takes.


class Scanner:
    def __init__(self, text: str, game: Game, playing: Sequence[str]) -> None:
        self.cursor = Cursor(text, game, playing)
        self.game = game
        self.vocabulary = self.cursor.vocabulary
        self.cards = self.vocabulary.cards
        self.initials = self._initials(playing)
        self.is_sentence = False  # Whether a linking word has been met.
        self.is_after_going_out = False  # Whether a call that leaves no cards has been met.
        self.end_of_last_meld = -1  # The place after the last kind of meld that was named.
        self.is_listing_melds = False  # Whether the last part met was a kind of meld.

    @property
    def has_named_a_meld(self) -> bool:
        return self.end_of_last_meld >= 0

    def _initials(self, playing: Sequence[str]) -> dict[str, str]:
        """Who each initial is, if the line gives every side by an initial, once each."""
        if any(self.cursor.name_at(at) for at in range(len(self.cursor.words))):
            return {}
        people = {}
        for word in self.cursor.words:
            if len(word) != 1:
                continue
            named = matching(word, self.cursor.active)
            if len(named) == 1 and self.cursor.words.count(word) == 1:
                people[word] = named[0]
        sides = {self.game.side_of[person] for person in people.values()}
        if len(sides) == len(people) == len(playing):
            return people
        return {}

    def tokens(self) -> Iterator[list[Token]]:
        """Each word's possible meanings, a name first."""
        with_colons = set()
        for at in range(len(self.cursor.words)):
            person = self.cursor.name_at(at)
            if person and self.cursor.word(at + len(self.cursor.names[person])) == ":":
                with_colons.add(person)
        if lacks_its_speaker(self.cursor):
            yield [tokens.ME]
        while self.cursor.at < len(self.cursor.words):
            if person := self.cursor.name_at(self.cursor.at):
                yield self._meanings_of_name(person, person in with_colons)
            elif callers := possible_callers(self.cursor):
                self.cursor.at += 1
                yield [tokens.STOP]
                yield [Name(person) for person in callers]
            elif self.cursor.current == ":":
                self.cursor.at += 1
            else:
                yield self._meanings()

    def _meanings_of_name(self, person: str, has_colon_somewhere: bool) -> list[Token]:
        """A name may also be a card or a call. It is never one of the linking words."""
        word, length = self.cursor.current, len(self.cursor.names[person])
        self.is_listing_melds = False
        self.cursor.at += length
        if length > 1 or self.cursor.current == ":":
            return [Name(person)]
        other = self.vocabulary.meaning(word)
        if self.cards.knows(word):
            other = Word(word)
        if other is None:
            return [Name(person)]
        if has_colon_somewhere:
            return [other]
        return [Name(person), other]

    def _meanings(self) -> list[Token]:
        typed, word = self.cursor.current_as_typed, self.cursor.current
        if word in _MARKS:
            return [_MARKS[self.cursor.take()]]
        if word.startswith("["):
            self.cursor.at += 1
            return [Brackets(typed[1:-1].strip())]
        is_label = self.cursor.following == ":"
        if is_label and self.vocabulary.meaning(word) and not matching(typed, self.game.seats):
            is_label = False  # Ann went out: 2 natural
        if is_label or word in self.initials:
            self.cursor.at += 1
            return [Name(self.cursor.person(typed))]
        if word == "-" and self.cursor.name_at(self.cursor.at + 1):  # Between two clauses.
            self.cursor.at += 1
            if self.cursor.word(self.cursor.at - 2).isdecimal():
                return [tokens.COMMA]
            return [Word(word)]
        if token := read_keyed(self.cursor):
            return [token]
        if self._names_the_rank_of_a_meld():
            self.cursor.at += 2
            return [Link(word)]
        if self._counts_two():
            self.cursor.at += 3
            return [Word("2")]
        self._verify_subject_is_no_loser()
        self._verify_it_has_happened()
        if link := self._link_in_this_place():
            self.cursor.at += 1
            return [link]
        is_one_word = self._phrase_at(self.cursor.at).length <= 1
        if word in english.ARTICLES and is_one_word and not self._number_at(self.cursor.at):
            phrase = self._phrase_at(self.cursor.at + 1).meaning
            return read_article(self.cursor, phrase, self.is_sentence)
        following = self.cursor.following
        if word == "of" and not (self.cards.knows(following) or following in self.cards.suits):
            return [Link(self.cursor.take())]
        if word == "to" and self._is_in_range():
            return [Word(self.cursor.take())]
        return self._phrase_or_short_name()

    def _names_the_rank_of_a_meld(self) -> bool:
        """The end of `a natural of kings` changes no score."""
        at, rank = self.cursor.at, self.cursor.following
        if self.cursor.current not in ("of", "in") or not rank.endswith("s"):
            return False
        is_a_rank = rank in self.cards.plurals or rank[:-1] in self.cards.ranks
        return is_a_rank and at == self.end_of_last_meld

    def _verify_subject_is_no_loser(self) -> None:
        """`Got ginned` is no gin, and `lost 900 to 400` no score of -900."""
        at, word, following = self.cursor.at, self.cursor.current, self.cursor.following
        is_passive = (
            word in english.PASSIVE and following.endswith("ed") and self.vocabulary.call(following)
        )
        has_two_figures = self.cursor.word(at + 2) == "to" and any(
            self.cursor.word(place).isdecimal() for place in (at + 3, at + 4)
        )
        if is_passive or (word in english.LOSING and following.isdecimal() and has_two_figures):
            raise Ambiguous("Say who won and who had what, by name.")

    def _verify_it_has_happened(self) -> None:
        """Whoever was `going for gin` did not get it, and `now Jo deals` is of the next hand."""
        at, word, following = self.cursor.at, self.cursor.current, self.cursor.following
        aim = at + 2
        if self.cursor.word(aim) in ("a", "go"):
            aim += 1
        is_an_aim = word in english.GOING and following in ("for", "to")
        if is_an_aim and isinstance(self._phrase_at(aim).meaning, Called):
            raise Ambiguous("That tells what was hoped for. Say how the hand ended.")
        if word == "deals" and {self.cursor.word(at - 2), following} & {"now", "next"}:
            raise Ambiguous("Give the hand first, and then say who deals the next.")

    def _counts_two(self) -> bool:
        at = self.cursor.at
        words = "-".join(self.cursor.words[at : at + 3])
        return words in english.TWO_OF and self._counts_something(at + 3)

    def _link_in_this_place(self) -> Link | None:
        """Elsewhere these would ask a question, change a number's sense or be the ace of spades."""
        at, word = self.cursor.at, self.cursor.current
        before, leads_to_name = self.cursor.word(at - 1), self.cursor.name_at(at + 1)
        if word == "who" and at:
            following = self._phrase_at(at + 1).meaning
            calls = isinstance(following, Called) or self.cursor.following in english.CALL_VERBS
            if calls or self.cursor.name_at(at - 1):
                return Link(word)
        if word == "when" and at and (leads_to_name or self.cursor.following in ("i", "we")):
            return Link(word)
        following_word = self.cursor.following
        is_before_a_figure = following_word in english.MINUS or following_word[-1:].isdigit()
        if word in english.FINISHING and self.vocabulary.rules.scoring.melds and is_before_a_figure:
            return Link(word)  # They finished 120 in the hole.
        has_article = self.cursor.word(at - 2) in english.ARTICLES
        if word == "one" and at == self.end_of_last_meld and has_article:
            return Link(word)  # A dirty one.
        if word in english.FINISHING and self._is_too_high_to_call(at + 2):
            return Link(word)  # Jo finished with 27.
        if self.cursor.current_as_typed in english.ALSO_CARDS and self._is_among_words():
            return Link(word)
        if not (at and leads_to_name):
            return None
        follows_count = before.isdecimal() and not self.cards.knows(before)
        if self.cursor.current_as_typed == "as":  # After a card with no suit, it has none either.
            follows_count = before.isdecimal() or before in self.cards.ranks
        if word == "as" and self.is_sentence and follows_count:
            return Link(word)
        if word == "off" and self.is_after_going_out:  # Sam went gin, 33 off Jo.
            return Link("for")
        return None

    def _is_too_high_to_call(self, at: int) -> bool:
        rules, found = self.vocabulary.rules, self._number_at(at)
        limit = rules.all_calls[rules.plain_call].limit
        if found is None or not limit:
            return False
        return found[0] > limit

    def _is_among_words(self) -> bool:
        """Whether this stands in a sentence, where no list of cards or count is due."""
        before, following = self.cursor.word(self.cursor.at - 1), self.cursor.following
        if following in english.SUBJECTS or following in ("i", "i'm", "it", "you"):
            return True
        leads_to_cards = before in (*english.COUNT_LINKS, "and") or self.cards.knows(before)
        has_word_after = following.isalpha() and not self.cards.knows(following)
        follows_a_name = self.cursor.name_at(self.cursor.at - 1) or before == ":"
        is_due = leads_to_cards or follows_a_name or self.vocabulary.meaning(before) == Part(HELD)
        return self.is_sentence and has_word_after and not is_due and before != "left"

    def _phrase_or_short_name(self) -> list[Token]:
        typed, word = self.cursor.current_as_typed, self.cursor.current
        start = self.cursor.at
        meaning = self._signed() or self._phrase() or self._number() or self._card()
        # The start of a name stays one, though it may be an English word or spell cards too.
        named = matching(typed, self.cursor.active)
        is_long = len(word) > 1 or word not in self.cards.ranks
        is_word = self.cursor.at == start + 1 and is_long and read_sum(word) is None
        is_a_short_link = len(word) == 1 and isinstance(meaning, Link)
        if meaning and (meaning == tokens.ME or (is_a_short_link and has_a_speaker(self.cursor))):
            return [meaning]  # In `I called w 2`, nobody is Ian or Wren.
        if meaning and is_word and len(named) == 1 and not isinstance(meaning, Called):
            return [Name(named[0]), meaning]
        return [meaning or self._anything_else()]

    def _is_in_range(self) -> bool:
        """Whether there is a card on either side, as in 7H to 9H."""
        for at in (self.cursor.at - 1, self.cursor.at + 1):
            if self.cursor.name_at(at) or not self.cards.knows(self.cursor.word(at)):
                return False
        return True

    def _phrase_at(self, at: int) -> _Phrase:
        for phrase, length in self.cursor.phrases_at(at):
            if not phrase.endswith("-") and (meaning := self.vocabulary.meaning(phrase)):
                if phrase == "wild" and (meld := self._wild_meld_at(at)):
                    return _Phrase(Part(meld), length)
                return _Phrase(meaning, length)
        return self._meld_without_its_noun(at)

    def _meld_without_its_noun(self, at: int) -> _Phrase:
        """The last word of `2 red canastas and a black`, or the last two of `a black one`."""
        following = self.cursor.word(at + 1)
        is_counted = self.has_named_a_meld and self.cursor.word(at - 1) in _FEW
        begins_a_part = following.isdecimal() and self.vocabulary.meaning(
            f"{self.cursor.word(at + 2)}-{self.cursor.word(at + 3)}"
        )
        if following not in ("", ",", ";", "and", "one", "ones") and not begins_a_part:
            return _Phrase(None, 0)
        if not (self.is_listing_melds or is_counted):
            return _Phrase(None, 0)
        for kind in self.vocabulary.rules.kinds.values():
            if not (kind and kind.counts_as):
                continue
            if meaning := self.vocabulary.meaning(f"{self.cursor.word(at)}-{kind.counts_as}"):
                return _Phrase(meaning, 2 if following.startswith("one") else 1)
        return _Phrase(None, 0)

    def _wild_meld_at(self, at: int) -> str | None:
        """In `2 clean, 2 dirty, 1 wild` the last is a meld. In `1 wild in hand` it is not."""
        if self.is_listing_melds and self.cursor.word(at + 1) not in ("card", "in", "left"):
            return self.vocabulary.wild_meld
        return None

    def _phrase(self) -> Token | None:
        meaning, length = self._phrase_at(self.cursor.at)
        self.cursor.at += length
        if isinstance(meaning, Part):
            self.is_listing_melds = meaning.part in self.vocabulary.rules.kinds
            if self.is_listing_melds:
                self.end_of_last_meld = self.cursor.at
        rules = self.vocabulary.rules
        if isinstance(meaning, Called) and rules.scoring.method == "collect":
            self.is_after_going_out = rules.all_calls[meaning.call].limit == 0
        if isinstance(meaning, Link) or meaning in (tokens.GETS, Part(HELD)):
            self.is_sentence = True
        return meaning

    def _signed(self) -> Token | None:
        word = self.cursor.current
        if word == "plus":
            self.cursor.at += 1
            return Word("+")
        if word in english.MINUS and (found := self._number_at(self.cursor.at + 1)):
            number, length = found
            is_in_a_sum = self.cursor.word(self.cursor.at - 1).isdecimal()
            self.cursor.at += 1 + length
            at = self.cursor.at
            while self.cursor.word(at) in ("still", "left"):
                at += 1
            is_held = self._phrase_at(at).meaning == Part(HELD)
            is_held |= self.cursor.word(at) == "in" and self.cursor.word(at + 2) == "hand"
            if is_held and not is_in_a_sum:  # 170 melded, less 45 in hand.
                return Word(str(number))
            return Word(f"-{number}")
        return None

    def _number(self) -> Token | None:
        """A number in words. A seven may be a card, so stays a word unless it counts something."""
        word = self.cursor.current
        if word not in (*english.NUMBERS, *english.ARTICLES) and "-" not in word:
            return None
        if word == "no" and not self._may_be_none_of(self.cursor.at + 1):
            said = f"no {self.cursor.following}".strip()
            raise Ambiguous(f"'{said}' is not a count. Say what did happen; for nothing, type 0.")
        found = self._number_at(self.cursor.at)
        if found is None or read_sum(word) is not None:
            return None
        number, length = found
        is_counted = isinstance(self._phrase_at(self.cursor.at + length).meaning, Part)
        if self.cards.knows(word) and length == 1 and not is_counted:
            return None
        self.cursor.at += length
        return Word(str(number))

    def _may_be_none_of(self, at: int) -> bool:
        """`no deadwood` is 0, but `no gin` and `no one` are not."""
        meaning = self._phrase_at(at).meaning
        if isinstance(meaning, Link):
            return meaning.word in (*english.COUNTED, self.vocabulary.rules.count_name)
        return isinstance(meaning, Part) or meaning in (tokens.POINTS, tokens.LEFT, tokens.BASE)

    def _number_at(self, at: int) -> tuple[int, int] | None:
        """A whole number that starts here, and how many words it takes."""
        if self.cursor.word(at).replace(",", "").isdecimal():
            number = read_sum(self.cursor.word(at).replace(",", ""))
            if number is None:
                return None
            return number, 1
        found = english.number_said(self.cursor.words_before_a_name(at, _LONGEST_NUMBER))
        if found and found[0] > 100 and self._counts_something(at + found[1]):
            raise Ambiguous("Put a comma after the hundreds, or type the numbers in figures.")
        return found

    def _counts_something(self, at: int) -> bool:
        """In `three hundred and two naturals`, the two is no part of the number."""
        meaning = self._phrase_at(at).meaning
        return isinstance(meaning, Part) and meaning.part in self.vocabulary.tallies

    def _card(self) -> Token | None:
        if not self.cards.knows(self.cursor.current):
            return None
        self.cursor.at += 1
        return Word(self.cursor.typed[self.cursor.at - 1])

    def _anything_else(self) -> Token:
        typed, word = self.cursor.current_as_typed, self.cursor.take()
        if read_sum(word) is None and matching(typed, self.game.seats):
            return Name(self.cursor.person(typed))
        if word in self.cards.suits or not word.replace("'", "").isalpha():
            return Word(typed)
        tallies = [name for name in self.vocabulary.tallies if name.startswith(word)]
        if len(tallies) == 1 and len(word) > 2:  # 2 nat, 1 mix
            return Part(tallies[0])
        known = [*self.game.seats, *self.vocabulary.calls, *self.vocabulary.words, *ENDINGS]
        hint = did_you_mean(word, (each for each in known if folded(each)[0] == word[0]), 0.66)
        raise UnknownWord(
            f"'{typed}' is not a player, a call or a card.{hint} "
            f"The players are {listing(self.cursor.active)}.",
            [plain_name(word), f"{word}-{self.cursor.current}"],
        )
