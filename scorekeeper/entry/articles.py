"""Telling the English word "a" from an ace."""

from scorekeeper.entry import english
from scorekeeper.entry.cursor import Cursor
from scorekeeper.entry.tokens import Called, Link, Noted, Part, Token, Word

_BETWEEN_CARDS = ("and", "&", "plus", "with", "or", "to")
_NOUNS = ("lot", "go", "hand", "round", "time", "card", "count", "total", "call", "first", "nice")
_LONGEST_DESCRIPTION = len(["score", "of", "just"])


def read_article(cursor: Cursor, phrase: Token | None, is_sentence: bool) -> list[Token]:
    """In `has a king` it is only English. In `has a 7` it could also be an ace.

    `phrase` is what the words after it mean, if anything.
    """
    typed, word = cursor.current_as_typed, cursor.take()
    article, ace = Link(word), Word(typed)
    following, ranks = cursor.current, cursor.vocabulary.cards.ranks
    is_spelled_out = len(following) > 2 and following in ranks
    if word not in ranks or _leads_to_no_card(cursor, phrase):
        return [article]
    if typed == "a" and (is_spelled_out or _is_counted(phrase, cursor) or _is_one_of_many(cursor)):
        return [article]
    if typed == "a" and _spells_out_ranks(cursor):
        return [article]
    if typed == "a" and isinstance(phrase, Link) and _describes_a_number(cursor):
        return [article]
    if typed == "a" and is_sentence and isinstance(phrase, Link) and phrase.word in _NOUNS:
        return [article]
    if typed == "a" and is_sentence and _is_the_only_card(cursor):
        return [article]
    if is_sentence and (is_spelled_out or isinstance(phrase, Called)):
        return [article]
    leads_to_a_card = following[:1].isalnum() and not (phrase or cursor.name_at(cursor.at))
    if is_spelled_out or (is_sentence and typed == "a" and leads_to_a_card):
        return [article, ace]
    return [ace]


def _leads_to_no_card(cursor: Cursor, phrase: Token | None) -> bool:
    """`a whopping 68`, or `a gin for Jo`."""
    if isinstance(phrase, Link):
        return phrase.word in english.EPITHETS
    return isinstance(phrase, Called) and cursor.following in ("for", "by", "from")


def _is_the_only_card(cursor: Cursor) -> bool:
    """`knocked with a 3 and Jo had 20`, where an ace would have been `an ace and a 3`."""
    before, after = cursor.word(cursor.at - 2), cursor.word(cursor.at + 1)
    if after in ("and", ","):
        after = cursor.word(cursor.at + 2)
    is_alone = after == "to" or not cursor.vocabulary.cards.knows(after)
    return (
        before in ("with", "on", "just", "only", "for", "had", "has", "holding")
        and cursor.current.isdecimal()
        and bool(is_alone)
    )


def _describes_a_number(cursor: Cursor) -> bool:
    """`a nice 5` and `a count of 5` are not an ace and a five."""
    for at in range(cursor.at, cursor.at + _LONGEST_DESCRIPTION + 1):
        word = cursor.word(at)
        if word.isdecimal() or word in english.NUMBERS:
            return True
        if not word.isalpha() or word in _BETWEEN_CARDS or cursor.name_at(at):
            break
    return False


def _spells_out_ranks(cursor: Cursor) -> bool:
    """Whoever writes `two kings and a 6` would write an ace as a word too."""
    cards = cursor.vocabulary.cards
    for word in cursor.words:
        is_a_rank = word in cards.plurals or word in cards.ranks
        if is_a_rank and len(word) > 3 and word not in english.NUMBERS:
            return cards.knows(cursor.current)
    return False


def _is_counted(phrase: Token | None, cursor: Cursor) -> bool:
    if isinstance(phrase, Part):
        return phrase.part in cursor.vocabulary.tallies
    return isinstance(phrase, Noted)


def _is_one_of_many(cursor: Cursor) -> bool:
    """Whether the `a` just read is one of those in `a 7, a 4 and a 3`, or ends `K Q and a 3`."""
    at, word, cards = cursor.at, cursor.word, cursor.vocabulary.cards
    if not cards.knows(word(at)):
        return False
    has_next = word(at + 1) in (",", "and") and word(at + 2) in english.ARTICLES
    has_last = word(at - 2) in (",", "and") and word(at - 4) in english.ARTICLES
    goes_on = bool(word(at + 1)) and cards.knows(word(at + 1))
    ends_a_list = word(at - 2) == "and" and cards.knows(word(at - 3)) and not goes_on
    return (has_next and cards.knows(word(at + 3))) or has_last or ends_a_list
