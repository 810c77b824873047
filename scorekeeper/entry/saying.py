"""Reading what is said of one player into a clause: the call, the numbers and the cards."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from scorekeeper.cards.notation import read_cards
from scorekeeper.entry import english, tokens
from scorekeeper.entry.asides import verify_not_spelled_out, without_cards_laid_off
from scorekeeper.entry.beside import TokenReader
from scorekeeper.entry.caught import with_caught_cards
from scorekeeper.entry.clause import Clause, read_sum
from scorekeeper.entry.loose import number_in, read_loose, with_sums_joined, without_commas
from scorekeeper.entry.senses import verify_senses
from scorekeeper.entry.short_parts import with_short_parts
from scorekeeper.entry.tokens import Brackets, Called, Link, Noted, Part, Token, Word
from scorekeeper.entry.vocabulary import HELD, MELDED, vocabulary_of
from scorekeeper.entry.worths import with_worths_counted
from scorekeeper.errors import Ambiguous, Missing, Unreadable
from scorekeeper.referee.melds import check_meld
from scorekeeper.rules.deck import deck_of
from scorekeeper.rules.schema import Rules
from scorekeeper.rules.spec import plain_name
from scorekeeper.scoring.seating import members
from scorekeeper.wording import listing

# A higher number beside a tally is points.
_MOST_TALLIED = 30
# Beside a base, these mark the whole score or something taken from it.
_NO_HALF_OF_A_SCORE = (
    *(tokens.DOWN, tokens.BELOW_NOTHING, tokens.LEFT),
    *(Link(word) for word in ("total", "in-total", "in-all", "altogether", "of-it", "with")),
)


def read_clause(side: str, people: Sequence[str], said: Sequence[Token], rules: Rules) -> Clause:
    said = without_cards_laid_off(said)
    verify_not_spelled_out(said, side, rules)
    verify_senses(said, len(members(side)) > 1, rules)
    return _ClauseReader(Clause(side, tuple(people)), said, rules).read()


def read_part(part: str, value: str) -> int:
    number = read_sum(value.replace(",", ""))
    if number is None:
        raise Unreadable(f"{part}= needs a number after it, not '{value}'.")
    return number


class _ClauseReader(TokenReader):
    def __init__(self, clause: Clause, said: Sequence[Token], rules: Rules) -> None:
        self.clause, self.rules, self.pack = clause, rules, deck_of(rules).pack
        said = with_sums_joined([without_commas(token) for token in said])
        if rules.scoring.melds:
            said = with_short_parts(with_worths_counted(said, rules))
        # How many melds were said by a name that several kinds answer to: 3 canastas.
        self.of_any_kind: dict[str, int] = {}
        super().__init__(with_caught_cards(said, vocabulary_of(rules)))

    def read(self) -> Clause:
        self._take_dash()
        if tokens.BASE in self.said:
            self._take_base_and_count()
        while self.at < len(self.said):
            self.at += 1
            self._take(self.said[self.at - 1])
        if tokens.BAR in self.said:
            self._end_group()
        if self.words is self.left and not self.left:  # K Q left
            self.left, self.loose = self.loose, []
        clause = self.clause
        self._verify_kinds_told()
        self._take_implied_call()
        if clause.points is not None and clause.points < 0 and clause.parts == {MELDED: 0}:
            clause.parts.clear()  # Never got down, 185 in the hole.
        self._take_cards_held_as_a_minus()
        if self.loose:
            clause.loose = read_loose(" ".join(self.loose), clause.side, self.rules)
        if self.left:
            clause.left = read_loose(" ".join(self.left), clause.side, self.rules)
        return clause

    def _verify_kinds_told(self) -> None:
        """In `3 canastas, 1 clean and 2 dirty`, the first number only sums up the others."""
        for name, number in self.of_any_kind.items():
            told = [self.clause.parts.get(kind, 0) for kind in _kinds_called(name, self.rules)]
            is_added_to = (Part(name), Link("and")) in pairwise(self.said)
            if number == 1 or sum(told) != number or is_added_to:
                raise _which_kind(name, number, self.rules)

    def _take_cards_held_as_a_minus(self) -> None:
        """In `140 melded, 2 red threes, minus 95`, the last can only be the cards in hand."""
        parts, number = self.clause.parts, read_sum(" ".join(self.loose))
        is_a_last_part = (
            len(parts) > 1
            and parts.get(MELDED)
            and HELD not in parts
            and Link("so") not in self.said
        )
        if is_a_last_part and number and number < 0 and self.rules.scoring.method == "deduct":
            parts[HELD] = -number
            self.loose.clear()

    def _take_implied_call(self) -> None:
        """A word that only the caller can have says who went out."""
        words = vocabulary_of(self.rules).words
        for name, times in self.clause.words.items():
            if times and words[name].going_out == "only" and not self.clause.calls:
                self.clause.calls.append(self.rules.plain_call)

    def _take_dash(self) -> None:
        """After a name it is sitting out, or else only punctuation, unless it could be a minus."""
        if self._next() != Word("-"):
            return
        self.at += 1
        number = number_in(self._next())
        if self._next() in (None, tokens.COMMA):
            self.clause.sits_out = True
        elif number and self.rules.scoring.may_be_negative:
            raise Ambiguous(f"Is that {number} or -{number}? Type it with no dash, or no space.")

    def _take_base_and_count(self) -> None:
        """500 base and 315 count: the two halves of a finished score."""
        numbers = [number for number in map(number_in, self.said) if number is not None]
        others = [each for each in self.said if isinstance(each, Part | Brackets)]
        is_a_half = not any(token in _NO_HALF_OF_A_SCORE for token in self.said)
        are_halves = len(numbers) == 2 and others in ([], [Part(MELDED)]) and is_a_half
        if not are_halves or not self.rules.scoring.melds:
            raise Ambiguous("Give the base and the card count, as in: 500 base, 315 count.")
        self.said = [token for token in self.said if isinstance(token, Called | Noted)]
        self.clause.points = sum(numbers)

    def _take_loss(self) -> None:
        """Down 220, or 220 in the hole."""
        behind, ahead = self._number_behind(), self._take_number()
        if ahead and behind is None:
            self.clause.points = -abs(ahead.number)
        elif behind is not None and not ahead:
            self.words.pop()
            self.clause.points = -abs(behind)
        else:
            raise Missing("Down by how much? Give a score below nothing with a minus sign.")

    def _take(self, token: Token) -> None:
        clause = self.clause
        match token:
            case Word(text):
                self._verify_one_speaker(text)
                self.words.append(text)
                self.last_word_at = self.at - 1
            case Called(call):
                clause.calls.append(call)
            case Noted(word, times):
                clause.words[word] = clause.words.get(word, 0) + times
            case Part(part, ""):
                self._take_part(part)
            case Part(part, value):
                self._add(part, read_part(part, value))
            case Brackets(inside):
                self._take_brackets(inside)
            case Link(word):
                self._take_link(word)
            case tokens.LEFT:
                self.words = self.left
            case tokens.BAR:
                self._end_group()
            case tokens.SITS_OUT:
                clause.sits_out = True
            case tokens.DOWN | tokens.BELOW_NOTHING:
                self._take_loss()
            case tokens.COUNTS:
                self._take_count_of_cards()
            case tokens.PAYS:
                self._take_number()
            case tokens.SCORES:
                self._take_points()
            case tokens.WINS | tokens.UNDERCUTS:
                clause.wins, clause.undercuts = True, token == tokens.UNDERCUTS
                if token == tokens.WINS and number_in(self._next()) is not None:
                    self._take_points()

    def _take_count_of_cards(self) -> None:
        has_cards = self.loose or self.left or self.clause.melds
        if has_cards and (ahead := self._take_number()):
            self.clause.said_count = ahead.number

    def _verify_one_speaker(self, text: str) -> None:
        """`1455 and they were minus 130` must not be taken for a sum."""
        if not self.words or read_sum(self.words[-1]) is None:
            return
        between = self.said[self.last_word_at + 1 : self.at - 1]
        if text.startswith(("-", "+")) and any(Link(word) in between for word in english.SUBJECTS):
            raise Ambiguous("Whose is the second number? Use each player's name.")

    def _take_link(self, word: str) -> None:
        if word in english.COUNT_LINKS:
            self.clause.has_count_link = True
        if word == "count" and self.clause.parts and self._number_behind() is not None:
            self._take_part(MELDED)  # Two naturals, 380 count.
        if word == "so":  # An ace and a two, so 3.
            self._take_count_of_cards()
        if word in ("for", "by") and self.clause.wins:
            self._take_points()
        between_cards = self.last_word_at == self.at - 2 and isinstance(self._next(), Word)
        if word == "on" and self.words and between_cards:
            raise Ambiguous(f"For a lay-off, give just the cards laid off: [+{self.words[-1]}].")

    def _take_points(self) -> None:
        """The number that follows, unless it begins a list of cards."""
        while isinstance(self._next(), Link):
            self.at += 1
        words: list[str] = []
        while isinstance(word := self._next(len(words)), Word):
            words.append(word.text)
        length = len(words)
        points = read_sum(" ".join(words))
        if length == 1 and not self._goes_on_to_cards(length):
            points = english.NUMBERS.get(words[0].lower(), points)
        if points is not None and not isinstance(self._next(length), Part):
            self.clause.points = points
            self.at += length

    def _goes_on_to_cards(self, skipping: int) -> bool:
        return any(isinstance(token, Word) for token in self.said[self.at + skipping :])

    def _take_part(self, part: str) -> None:
        """A part goes with the number before it or after it: 2 natural, or melded 60."""
        behind, ahead = self._number_behind(), self._number_ahead()
        if ahead:
            beyond = self._next(ahead.length)
            begins_cards = part in (HELD, MELDED) and isinstance(beyond, Word)
            awaits_number = beyond == tokens.LEFT or (isinstance(beyond, Part) and not beyond.value)
            is_anothers = (behind is not None or self._has_article()) and awaits_number
            is_too_many = (
                behind is not None and part not in (HELD, MELDED) and ahead.number > _MOST_TALLIED
            )
            if begins_cards or is_anothers or is_too_many:
                ahead = None
        if ahead and ahead.number == behind:
            ahead = None
        if behind is not None and ahead:
            raise Ambiguous(
                f"Is that {part}={behind} or {part}={ahead.number}? "
                "Type it that way, or add a comma."
            )
        ends_cards = self.last_word_at > 0 and isinstance(self.said[self.last_word_at - 1], Word)
        if ends_cards and str(behind) in vocabulary_of(self.rules).cards.ranks and part != HELD:
            raise Ambiguous(f"Is the {behind} a card, or is that {part}={behind}? Add a comma.")
        if ahead and part == HELD and self._next(ahead.length) == Part(HELD):
            return  # Caught with 20 in hand.
        if ahead:
            self._add(part, ahead.number)
            self.at += ahead.length
        elif behind is not None and not (part == HELD and len(self.words) > 1):
            self._add(part, behind)
            self.words.pop()
            self.last_word_at = -1
        elif part == MELDED and isinstance(self._next(), Word):
            raise Ambiguous("Put each meld in brackets, as in [7S 8S 9S], or give melded=N.")
        elif part not in (HELD, MELDED):
            self._add_one(part)

    def _has_article(self) -> bool:
        return self.said[max(self.at - 2, 0)] in (Link("a"), Link("an"))

    def _add_one(self, part: str) -> None:
        """`a natural` is one, but `red threes` could be any number."""
        kind, cards = self.rules.kinds.get(part), self.rules.bonus_cards.get(part)
        is_one_penalty = (kind and kind.bonus < 0) or (cards and cards.per_player)
        if part.endswith("s") and not (self._has_article() or is_one_penalty):
            raise Missing(f"How many {part.replace('-', ' ')}? Put the number first.")
        self._add(part, 1)

    def _add(self, part: str, number: int) -> None:
        if part in vocabulary_of(self.rules).keys:
            self.clause.parts[part] = self.clause.parts.get(part, 0) + number
        elif number:
            self.of_any_kind[part] = self.of_any_kind.get(part, 0) + number

    def _take_brackets(self, inside: str) -> None:
        if inside.startswith("+"):
            cards, _, _meld = inside.replace("+", " ").partition(" on ")
            self.clause.laid_off += read_cards(cards, self.pack)
        else:
            self.clause.melds.append(read_cards(inside.replace("+", " "), self.pack))

    def _end_group(self) -> None:
        """Cards set apart by bars are a meld if they make one, and otherwise are held."""
        start = len(self.loose)
        read = self.said[: self.at]
        if self.said[self.at - 1] == tokens.BAR:
            read = read[:-1]
        for token in reversed(read):
            if token == tokens.BAR or start == 0:
                break
            if isinstance(token, Word):
                start -= 1
        with suppress(Unreadable):
            cards = read_cards(" ".join(self.loose[start:]), self.pack)
            if check_meld(cards, self.rules).legal:
                self.clause.melds.append(cards)
                del self.loose[start:]


def _kinds_called(name: str, rules: Rules) -> list[str]:
    return [
        each for each, kind in rules.kinds.items() if kind and plain_name(kind.counts_as) == name
    ]


def _which_kind(part: str, number: int, rules: Rules) -> Ambiguous:
    """For a name that several kinds of meld answer to."""
    named = _kinds_called(part, rules)
    offered = [name for name in named if name in vocabulary_of(rules).parts] or named
    example = f"{number} {offered[0]}"
    return Ambiguous(f"Which {part}: {listing(offered, 'or')}? Say so, as in: {example}.")
