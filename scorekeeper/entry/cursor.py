"""A typed hand parted into words, with the place that has been read up to."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from scorekeeper.cards.notation import tidy
from scorekeeper.entry.vocabulary import Vocabulary, vocabulary_of
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.seating import find_person, folded, matching, members

# Brackets; a number with commas for its thousands; a mark; any other word.
_PIECE = re.compile(r"\[[^\[\]]*\]|(?<![\w,])-?\d{1,3}(?:,\d{3})+(?!,?\w)|[:;+,|]|[^\s,:;+|\[\]]+")
# A score as it is printed, with its sum: scores 25 (gin) + 20 (Bob's 20) = 45.
_PRINTED_SUM = r"(?<=scores )(?:[-+ ]*\d+ \([^()]*\))+ = (-?\d+)"
_PRINTED_TERM = r"(?<=scores )(-?\d+) \([^()]*\)"


class Cursor:
    def __init__(self, text: str, game: Game, playing: Sequence[str]) -> None:
        self.game = game
        self.vocabulary = vocabulary_of(game.rules())
        self.active: list[str] = []  # The people in this hand.
        for side in playing:
            self.active += members(side)
        self.names = {person: _words_of(person) for person in game.seats}  # Each as its words.
        text = tidy(text)
        if "(" in text:
            text = re.sub(_PRINTED_TERM, r"\1", re.sub(_PRINTED_SUM, r"\1", text))
        self.typed = self._pieces(text)  # The words as they were typed.
        self.words = [folded(word) for word in self.typed]  # The same, fit to be compared.
        self.at = 0  # The place of the next word to read.

    def _pieces(self, text: str) -> list[str]:
        in_names = set(chain.from_iterable(self.names.values()))
        pieces = []
        for piece in _PIECE.findall(text):
            if piece.startswith("[") or folded(piece) in in_names:
                pieces.append(piece)
            else:
                pieces += _taken_apart(piece, in_names, self.vocabulary)
        return pieces

    @property
    def current(self) -> str:
        return self.word(self.at)

    @property
    def current_as_typed(self) -> str:
        return self.typed[self.at]

    @property
    def following(self) -> str:
        return self.word(self.at + 1)

    def word(self, at: int) -> str:
        """Empty beyond either end of the line."""
        if 0 <= at < len(self.words):
            return self.words[at]
        return ""

    def take(self) -> str:
        word = self.current
        self.at += 1
        return word

    def name_at(self, at: int) -> str | None:
        """Whoever has the longest whole name that starts here."""
        fits = []
        for person, words in self.names.items():
            if self.words[at : at + len(words)] == words:
                fits.append(person)
        return max(fits, key=lambda person: len(self.names[person]), default=None)

    def person(self, typed: str) -> str:
        """Whom a name, or the start of one, means. Those in the hand come first."""
        if matching(typed, self.active):
            return find_person(typed, self.active)
        return find_person(typed, self.game.seats)

    def words_before_a_name(self, at: int, most: int) -> list[str]:
        end = min(at + most, len(self.words))
        for place in range(at + 1, end):
            if self.name_at(place):
                return self.words[at:place]
        return self.words[at:end]

    def phrases_at(self, at: int) -> Iterator[tuple[str, int]]:
        """The words from here, joined by hyphens, and how many: the most first. None is a name."""
        words = self.words_before_a_name(at, self.vocabulary.longest_phrase)
        for count in range(len(words), 0, -1):
            yield "-".join(words[:count]), count


def _taken_apart(piece: str, names: set[str], vocabulary: Vocabulary) -> list[str]:
    """A word without what clings to it: Jo's, (20), Sam=5, Ann/Cy, or a full stop."""
    word = piece.strip("()").rstrip(".!").strip("()")
    pieces = [word]
    clinging = re.fullmatch(r"(\D+?)(?:['’]s|=?(-?\d+))", word)
    if clinging and len(clinging[1]) > 1 and folded(clinging[1]) in names:
        pieces = [clinging[1], clinging[2] or ""]
        if not vocabulary.rules.scoring.may_be_negative and "=" not in word:  # Ann-21
            pieces[1] = pieces[1].removeprefix("-")
    elif _is_name_and_s(word, names, vocabulary):
        pieces = [word[:-1]]
    elif word.lower().startswith("w/") and "w" not in names:
        pieces = ["with", word[2:]]
    elif "/" in word and all(each.isdecimal() or folded(each) in names for each in word.split("/")):
        pieces = word.replace("/", " / ").split()
    if piece.endswith((".", "!")):
        pieces.append(",")
    return [each for each in pieces if each]


def _is_name_and_s(word: str, names: set[str], vocabulary: Vocabulary) -> bool:
    """`rays` is Ray's, but `jacks` are cards even with Jack at the table."""
    word = folded(word)
    if len(word) < 4 or not word.endswith("s") or word[:-1] not in names:
        return False
    starts_a_name = any(name.startswith(word) for name in names)
    return not (starts_a_name or vocabulary.meaning(word) or vocabulary.cards.knows(word))


def _words_of(person: str) -> list[str]:
    return _PIECE.findall(folded(tidy(person)))
