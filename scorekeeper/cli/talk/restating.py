"""A correction made by saying part of a hand again: `Walt actually knocked with 5`. Pure.

The words that mark it as a correction are taken out, and the reader of hands gets the rest.
"""

import re

from scorekeeper.cli.talk import corrections, key_words
from scorekeeper.cli.talk.gist import (
    HAND,
    SCRAP_THAT,
    Gist,
    clauses_of,
    gist_of,
    is_regretful,
    without_chatter,
    without_hands,
)
from scorekeeper.cli.talk.heard import Heard, amendment
from scorekeeper.cli.talk.trying import reading_of, stands
from scorekeeper.entry.amend import amended, players_of
from scorekeeper.entry.clause import Typed
from scorekeeper.entry.english import NUMBERS
from scorekeeper.entry.recalling import caller_of
from scorekeeper.entry.vocabulary import HELD, MELDED, vocabulary_of
from scorekeeper.errors import RummyError
from scorekeeper.scoring.entries import Hand
from scorekeeper.scoring.game import Game, Row

_MARKS = (
    r"(?i)\b(?:actually|really|in fact|after all|(?:by|small|my|(?:i've |i |we )?made a) mistake"
    r"|(?:should be )?the other way (?:a?round|about)(?=[:,] .*\d)"
    r"|(?:should|ought to|oughta|meant to|supposed to)(?! (?:finish|do|win|end|put))"
    r"(?:'ve| have)?(?: been| be| read| say| had| said)?|to read"
    r"|(?:i |we )?(?:forgot to (?:say|mention|tell you)(?: that)?|miscounted|recounted)"
    r"|^(?:just )?(?:redo|re-?enter|make|change|fix|correct|amend)(?: it)?)\b"
)
_OWNS_UP = r"(?i)\b(?:wrong|mistake|correction|my bad)\b"
_THAT_ONE = r"(?i)^(?:(?:that|the) last one\b)? ?(?:was\b)?|(?<=\w), (?=it(?:'?s| is| was) \d)"
# What it was wrongly said to be.
_NOT = r"(?i),? (?:and )?(?:not|it wasn'?t|instead of|rather than) (?:an? |the )?([\w-]+)[.!]*$"


def restated(line: str, game: Game) -> Heard | None:
    said = without_chatter(line, game)
    gist = gist_of(said, game)
    row = corrections.hand_meant(gist, game)
    if row is None or not gist.people or len(gist.hands) > 1:
        return None
    if gist.says(f"{key_words.SUPPOSING}|{key_words.NOT_YET_SO}|too|also|as well"):
        return None
    if gist.says(
        r"^@ \w+ # should\w* \w+ #$|@ is # (?:\w+ ){1,4}an? #"
    ):  # The old number, and then the new.
        return None
    rest, marks = _without_marks(said, game)
    marks += len(re.findall(_OWNS_UP, line.replace(said, "")))
    if gist.says("forgot") and not vocabulary_of(row.rules).calls_in(gist.text.split()):
        return None  # What was forgotten is added, and replaces nothing.
    rest, remarks = _without_remarks(rest, row, game)
    is_marked = bool(
        marks or (remarks and gist.hands and gist.hands != ["last"]) or re.search(_OWNS_UP, line)
    ) or is_regretful(line, game)
    typed = reading_of(rest, game, players_of(row.hand, game))
    if typed is None or not (is_marked or gist.hands):
        return None
    is_replaced = bool(re.search(f"(?i){SCRAP_THAT}", line)) and stands(rest, game)
    if _is_one_bare_number(typed) and not is_replaced:
        return None
    try:
        hand = amended(row.hand, rest, game, "")
    except RummyError:
        return None
    if is_replaced:
        is_certain = row is game.rows[-1]
    elif stands(rest, game):  # It could as well be the next hand, unless it says which it is.
        if gist.says("^this time") and not is_regretful(line, game):
            return Heard(["hand", rest], f"Record a new hand: {rest}?")
        if gist.hands == ["last"] and _has_the_same_numbers(gist, row):
            return amendment(row, rest.split(), is_certain=True).passing_over(remarks)
        if not is_marked and gist.hands == ["last"] and not game.over:
            question = f"Is that a new hand? (No leaves hand {row.number} as it is.)"
            return Heard(["hand", rest], question, is_certain=False, is_whole=False)
        is_certain = is_marked and gist.hands not in ([], ["last"])
    else:
        # `Jo had three kings last hand` tells of the play.
        only_recalls = typed.lists_cards and not is_marked
        is_certain = (
            not only_recalls and _is_clear(gist, typed, marks) and _has_same_caller(hand, row)
        )
    return amendment(row, rest.split(), is_certain).passing_over(remarks)


def _has_the_same_numbers(gist: Gist, row: Row) -> bool:
    return len(gist.numbers) > 1 and all(corrections.sides_with(each, row) for each in gist.numbers)


def _without_remarks(said: str, row: Row, game: Game) -> tuple[str, list[str]]:
    """If it cannot be read whole: the clauses that have a name or a number, and the others."""
    if reading_of(said, game, players_of(row.hand, game)):
        return said, []
    kept, remarks = [], []
    for clause in clauses_of(said):
        gist = gist_of(clause, game)
        if gist.people or gist.numbers:
            kept.append(clause)
        else:
            remarks.append(clause)
    return ", ".join(kept), remarks


def _without_marks(said: str, game: Game) -> tuple[str, int]:
    """And how many there were."""
    rest, marks = re.subn(_MARKS, "", without_hands(said, game)[0].replace(HAND, " "))
    rest = re.sub(r"(?i)\b(?:didn'?t|did not) (?:have|get) (?:any|an?)\b", "had 0", rest)
    wrong = re.search(_NOT, rest.rstrip())
    if wrong and _is_number_or_call(wrong[1].lower(), game):
        rest, marks = rest[: wrong.start()], marks + 1
    rest = re.sub(_THAT_ONE, " ", rest.strip())
    return " ".join(rest.split()).replace(" ,", ",").strip(":,.! "), marks


def _is_number_or_call(word: str, game: Game) -> bool:
    """A kind of meld is neither: to leave it out would keep it in the hand."""
    return word.isdecimal() or word in NUMBERS or bool(vocabulary_of(game.rules()).call(word))


def _is_one_bare_number(typed: Typed) -> bool:
    """Then it is in doubt whether a count or a score is meant, which `corrections` weighs."""
    told = [clause for clause in typed.clauses if clause.says_more_than_who]
    if len(told) != 1:
        return not told
    return not (told[0].calls or told[0].parts or told[0].left or told[0].cards)


def _has_same_caller(hand: Hand, row: Row) -> bool:
    old, new = caller_of(row.hand, row.rules), caller_of(hand, row.rules)
    return (old and old.name) == (new and new.name)


def _is_clear(gist: Gist, typed: Typed, marks: int) -> bool:
    """Whether part of a hand can only be meant in place of what was recorded."""
    parts = {part for clause in typed.clauses for part in clause.parts}
    if parts - {HELD, MELDED}:  # `Ann actually had a natural` may be as well as her others.
        return gist.says("not|didnt") or (gist.says("should") and bool(gist.numbers))
    if any(clause.calls for clause in typed.clauses):  # `Wait, Walt has gin!` is the next hand.
        is_advice = gist.says("should|ought|oughta") and not gist.hands
        return bool(marks or gist.hands) and not is_advice
    return bool(marks or gist.hands) or len(typed.clauses) == 1


def as_earlier_hand(line: str, game: Game) -> Heard | None:
    """A line that would stand as the next hand, but speaks of one that has been played."""
    gist = gist_of(line, game)
    if gist.hands or is_regretful(line, game):
        return restated(line, game)
    names_another = gist.says("it was (?:@|me) (?:who|that)|the one (?:who|that)")
    if not (gist.numbers and names_another) or gist.says("both"):
        return None
    rows = game.hands if len({*gist.numbers}) > 1 else game.hands[-1:]
    for row in reversed(rows):
        if all(corrections.sides_with(number, row) for number in gist.numbers):
            return amendment(row, without_chatter(line, game).split())
    return None
