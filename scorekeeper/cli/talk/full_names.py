"""Writing out a name that is typed short: `Bron`, `Kevvy`, or `Barb` for Aunt Barb. Pure."""

import re

from scorekeeper.cli.talk.gist import words_of_names
from scorekeeper.cli.talk.key_words import FILLER
from scorekeeper.cli.talk.phrases import NOBODY
from scorekeeper.cli.talk.players_said import TITLES
from scorekeeper.cli.talk.small_talk import REMARKS
from scorekeeper.entry.vocabulary import vocabulary_of
from scorekeeper.reports.rulebook.topics import plain_words
from scorekeeper.scoring.game import Game
from scorekeeper.scoring.seating import folded, matching

WORD = r"(?<![\w=-])[A-Za-z']+(?![\w=:-])"
_SHORTEST_NAME = 3
_PET_NAME = r"(\w{2,}?(\w))\2(?:y|ie|o)"
_EVERYDAY_WORDS = FILLER | NOBODY | REMARKS | {"penny", "silly", "yes", "ups", "dos"}


def with_full_names(line: str, game: Game) -> str:
    return with_whole_names(re.sub(WORD, lambda word: _name_for(word[0], game), line), game)


def _name_for(word: str, game: Game) -> str:
    """The word itself, unless it is short for a name."""
    names = words_of_names(game)
    if folded(word) in names:
        return word
    accented = [name for name in names if plain_words(name) == word.lower()]
    if len(accented) == 1 and accented[0][-1].isalpha():  # `Mr` would gain stops for ever.
        return accented[0]
    if len(word) < _SHORTEST_NAME or _means_something(word, game):
        return word
    if len(word) == len("Als") and word.endswith("s") and folded(word[:-1]) in names:
        return f"{word[:-1]}'s"
    if (pet := re.fullmatch(_PET_NAME, word)) and folded(pet[1]) in names:
        return pet[1]
    match matching(word, game.seats):
        # In small letters, it is a name only where the table types its names so.
        case [person] if " " not in person and word.istitle() == person.istitle():
            return person
    return word


def with_whole_names(line: str, game: Game) -> str:
    """One word of a name stands for it, if it is in no other name and means nothing else."""
    every_word = folded(" ".join(game.seats)).split()
    for person in game.seats:
        for word in person.split():
            is_own = every_word.count(folded(word)) == 1 and word.isalpha() and len(word) > 1
            is_a_title = re.fullmatch(TITLES, word.lower())
            if word != person and is_own and not (is_a_title or _means_something(word, game)):
                either = rf"(?i)(?<!\w)(?:{re.escape(person)}|{re.escape(word)})(?=s?(?!\w))"
                line = re.sub(either, person.replace("\\", r"\\"), line)
    return line


def _means_something(word: str, game: Game) -> bool:
    vocabulary, word = vocabulary_of(game.rules()), folded(word)
    return word in _EVERYDAY_WORDS or bool(vocabulary.meaning(word)) or vocabulary.cards.knows(word)
