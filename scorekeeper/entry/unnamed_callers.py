"""A call with no name beside it: `Jo 7, Al 2, he knocked`, or `ginned and Al got 30`."""

from scorekeeper.entry import english, tokens
from scorekeeper.entry.cursor import Cursor
from scorekeeper.entry.tokens import Called, Link

_THIRD_PERSON = ("he", "she", "his", "her")
_JOINING = (",", "and", "but", "it")


def possible_callers(cursor: Cursor) -> list[str]:
    """At a pronoun that ends the line with a call, everyone whom it may stand for."""
    if cursor.current not in _THIRD_PERSON or not _ends_with_a_call(cursor, cursor.at + 1):
        return []
    before = [word for word in cursor.words[: cursor.at] if word not in _JOINING]
    if not before or not before[-1].isdecimal():
        return []
    named = _named(cursor)
    if len(named) == 1 and not has_a_speaker(cursor):
        return []
    return named


def lacks_its_speaker(cursor: Cursor) -> bool:
    """Whether the line opens with a call in the past tense that can only be the speaker's."""
    verb = int(cursor.word(0) == "went")
    is_past = verb or cursor.word(0).endswith("ed")
    if not (is_past and _is_a_call(cursor, cursor.word(verb))):
        return False
    at = verb + 1
    while cursor.word(at) in _JOINING:
        at += 1
    is_one_left = len(_named(cursor)) == len(cursor.active) - 1
    return bool(cursor.name_at(at)) and is_one_left


def has_a_speaker(cursor: Cursor) -> bool:
    return any(cursor.vocabulary.meaning(word) == tokens.ME for word in cursor.words)


def _named(cursor: Cursor) -> list[str]:
    people = (cursor.name_at(at) for at in range(len(cursor.words)))
    return list(dict.fromkeys(filter(None, people)))


def _ends_with_a_call(cursor: Cursor, at: int) -> bool:
    rest = [word for word in cursor.words[at:] if word not in _JOINING]
    if _is_a_call(cursor, "-".join(rest)):
        return True
    is_linked = len(rest) == 2 and isinstance(cursor.vocabulary.meaning(rest[0]), Link)
    return is_linked and _is_a_call(cursor, rest[1])


def _is_a_call(cursor: Cursor, phrase: str) -> bool:
    return phrase in english.CALL_VERBS or isinstance(cursor.vocabulary.meaning(phrase), Called)
